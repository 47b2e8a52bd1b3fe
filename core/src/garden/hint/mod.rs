//! The turn that is easiest to see, and why it is right.

mod reasoning;
pub mod stuck;
pub mod waste;

use std::collections::{BTreeMap, BTreeSet};

use reasoning::Deduction;
pub use reasoning::{Clue, Rule};
use serde::{Deserialize, Serialize};

use super::solver::field::Field;
use super::{Garden, Goal, Spill, Tile, Turn};
use crate::{Cell, Game};

/// Why a tile should be turned.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// What is known of its sides leaves it one way to face, in every win.
    Forced(Vec<Clue>),
    /// As it faces now, the same rules leave the tile in this cell no way to face.
    Contradiction(Cell),
    /// It lies on a route that takes water to a tile that needs it.
    Route {
        /// The tiles from a source to the thirsty one.
        path: Vec<Cell>,
        /// The turns that open the whole route.
        turns: usize,
    },
    /// Left as it is, it would make a spill once the other tiles are turned.
    Spill {
        /// What would be wet.
        spill: Spill,
        /// The tiles from a source to that.
        path: Vec<Cell>,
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

impl Hint {
    /// The name of the technique that finds the turn, or `None` if only the search does.
    pub fn technique(&self) -> Option<&'static str> {
        Some(match &self.reason {
            Reason::Forced(clues) => match clues.iter().map(|clue| clue.rule).max()? {
                Rule::Border => "edges",
                Rule::Neighbour => "neighbours",
                Rule::ClosedOff | Rule::Loop => "one-network",
            },
            Reason::Contradiction(_) => "suppose",
            Reason::Route { .. } => "route",
            Reason::Spill { .. } => "spill",
            Reason::Search => return None,
        })
    }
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
        let cell = |tile| Cell::at_index(tile, field.width);
        match reasoning::easiest(&field) {
            Some(Deduction::Forced(tile, clues)) => (cell(tile), Reason::Forced(clues)),
            Some(Deduction::Contradiction { tile, stuck }) => {
                (cell(tile), Reason::Contradiction(cell(stuck)))
            }
            None => (line.iter().find(|turn| turns.contains_key(&turn.cell))?.cell, Reason::Search),
        }
    } else {
        let unexplained = || Some((*turns.keys().next()?, Reason::Search));
        let spill = || stopped_spill(garden, &end, &turns);
        // A spill that shows already is what the player is looking at.
        garden
            .spill()
            .and_then(|_| spill())
            .or_else(|| nearest_route(garden, &end, &field, &turns))
            .or_else(spill)
            .or_else(unexplained)?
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
    let cell_of = |channel: usize| end.cell(end.tile_of(channel));
    // Routes share their beginnings, so each channel's cost is worked out once.
    let mut costs: Vec<Option<usize>> = vec![None; 2 * field.len()];
    let mut cost_of = |goal: usize| {
        let new: Vec<usize> =
            end.upstream(goal).take_while(|&channel| costs[channel].is_none()).collect();
        let known = end.upstream(goal).nth(new.len());
        let mut cost = known.and_then(|channel| costs[channel]).unwrap_or(0);
        for &channel in new.iter().rev() {
            cost += turns.get(&cell_of(channel)).copied().unwrap_or(0);
            costs[channel] = Some(cost);
        }
        cost
    };
    let thirsty = field.thirsty.iter().flat_map(|&tile| end.channels_of(tile));
    let dry = thirsty.filter(|&channel| !garden.is_watered(channel));
    let (_, goal) =
        dry.map(|channel| (cost_of(channel), channel)).filter(|(cost, _)| *cost > 0).min()?;
    let mut path: Vec<Cell> = end.upstream(goal).map(cell_of).collect();
    path.reverse();
    let first = *path.iter().find(|cell| turns.contains_key(cell))?;
    // A route can pass a double tile twice.
    let cost =
        path.iter().collect::<BTreeSet<_>>().into_iter().filter_map(|cell| turns.get(cell)).sum();
    Some((first, Reason::Route { path, turns: cost }))
}

/// A tile that is turned in the won garden `end`, and the spill that there would be if it were not.
fn stopped_spill(
    garden: &Garden,
    end: &Garden,
    turns: &BTreeMap<Cell, usize>,
) -> Option<(Cell, Reason)> {
    turns.keys().find_map(|&cell| {
        let mut tiles = end.tiles.clone();
        tiles[end.index(cell)?] = garden.tile(cell);
        let unturned = end.with_tiles(tiles);
        let path = unturned.spill_route().into_iter().map(|tile| end.cell(tile)).collect();
        Some((cell, Reason::Spill { spill: unturned.spill()?, path }))
    })
}
