//! The turn that is easiest to see, and why it is right.

mod reasoning;
pub mod stuck;
pub mod waste;

use std::collections::BTreeMap;

pub use reasoning::{Clue, Rule};
use serde::{Deserialize, Serialize};

use super::solver::field::Field;
use super::{Garden, Goal, Tile, Turn};
use crate::{Cell, Game};

/// Why a tile should be turned.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// What is known of its sides leaves it one way to face, in every win.
    Forced(Vec<Clue>),
    /// It lies on a route that takes water to a tile that needs it.
    Route {
        /// The tiles from a source to the thirsty one.
        path: Vec<Cell>,
        /// The turns that open the whole route.
        turns: usize,
    },
    /// Only the search knows why.
    Search,
}

/// A turn that leads to a win, and why.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    /// The turn.
    pub turn: Turn,
    /// How its tile should end up.
    pub target: Tile,
    /// Why.
    pub reason: Reason,
    /// A win that starts with the turn, and is no longer than the line that was explained.
    pub line: Vec<Turn>,
}

/// Picks the turn of `line`, which must win `garden`, that is easiest to explain.
pub fn explain(garden: &Garden, line: &[Turn]) -> Option<Hint> {
    let mut end = garden.clone();
    let mut turns = BTreeMap::<Cell, usize>::new();
    for turn in line {
        end.play(turn).ok()?;
        *turns.entry(turn.cell).or_default() += 1;
    }
    turns.retain(|&cell, _| garden.tile(cell) != end.tile(cell));
    let field = Field::of(garden);
    let (cell, reason) = if field.goal == Goal::All && field.spare_ends() == 0 {
        match reasoning::easiest(&field) {
            Some((tile, clues)) => (Cell::at_index(tile, field.width), Reason::Forced(clues)),
            None => (line.iter().find(|turn| turns.contains_key(&turn.cell))?.cell, Reason::Search),
        }
    } else {
        nearest_route(garden, &end, &field, &turns)?
    };
    // Turns can be made in any order.
    let mut line = line.to_vec();
    line.sort_by_key(|turn| turn.cell != cell);
    let line = super::solver::field::until_won(garden, line);
    Some(Hint { turn: *line.first()?, target: end.tile(cell), reason, line })
}

/// Of the routes in the won garden `end`, the one to a dry tile that is fewest turns away, and the
/// first tile on it that must turn.
fn nearest_route(
    garden: &Garden,
    end: &Garden,
    field: &Field,
    turns: &BTreeMap<Cell, usize>,
) -> Option<(Cell, Reason)> {
    let route_to = |goal: Cell| {
        std::iter::successors(Some(goal), |&cell| end.fed_from(cell).map(|(_, feeder)| feeder))
    };
    // Routes share their beginnings, so each tile's cost is worked out once.
    let mut costs: Vec<Option<usize>> = vec![None; field.len()];
    let mut cost_of = |goal: Cell| {
        let is_new = |cell: &Cell| costs[cell.index(field.width)].is_none();
        let new: Vec<Cell> = route_to(goal).take_while(is_new).collect();
        let known = route_to(goal).nth(new.len());
        let mut cost = known.and_then(|cell| costs[cell.index(field.width)]).unwrap_or(0);
        for cell in new.iter().rev() {
            cost += turns.get(cell).copied().unwrap_or(0);
            costs[cell.index(field.width)] = Some(cost);
        }
        cost
    };
    let thirsty = field.thirsty.iter().map(|&tile| Cell::at_index(tile, field.width));
    let dry = thirsty.filter(|&cell| !garden.is_wet(cell));
    let (cost, goal) = dry.map(|cell| (cost_of(cell), cell)).min()?;
    let mut path: Vec<Cell> = route_to(goal).collect();
    path.reverse();
    let first = *path.iter().find(|cell| turns.contains_key(cell))?;
    Some((first, Reason::Route { path, turns: cost }))
}
