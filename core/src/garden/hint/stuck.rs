//! Which tiles keep a garden from being won.

use serde::{Deserialize, Serialize};

use crate::garden::solver::field::{Best, Field};
use crate::garden::{Garden, Goal, solver};
use crate::search::Meter;
use crate::{Budget, Cell, Verdict};

/// Nodes for asking whether some of the tiles can be watered without the others.
const NODES_A_QUESTION: u64 = 40_000;

/// Why tiles cannot be watered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    /// However the tiles are turned, water reaches none of them.
    OutOfReach,
    /// They cannot all be wet at once.
    Conflict,
    /// They cannot all have their water unless some of it spills.
    Spill,
}

/// What keeps a garden from being won.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stuck {
    /// Tiles that the goal needs wet, in reading order.
    pub cells: Vec<Cell>,
    /// Why they cannot be.
    pub cause: Cause,
}

/// What is stuck in `garden`. `None` unless it is proven within `budget` that it cannot be won.
pub fn find(garden: &Garden, budget: &Budget) -> Option<Stuck> {
    let mut field = Field::of(garden);
    let width = field.width;
    let stuck = |tiles: Vec<usize>, cause| {
        let cells = tiles.into_iter().map(|tile| Cell::at_index(tile, width)).collect();
        Some(Stuck { cells, cause })
    };
    let dry = out_of_reach(&field);
    if !dry.is_empty() {
        return stuck(dry, Cause::OutOfReach);
    }
    let mut meter = Meter::start(budget);
    if solver::improve(garden, &field, Best::default(), 0, &mut meter) != Verdict::Loss {
        let ground = &garden.ground;
        (ground.is_special && solver::special::solve(garden, 0, &mut meter) == Verdict::Loss)
            .then_some(())?;
        let can_spill = !ground.cacti.is_empty() || !ground.second_water.is_empty();
        return stuck(field.thirsty, if can_spill { Cause::Spill } else { Cause::Conflict });
    }
    // Tiles are dropped, in ever smaller runs, for as long as the rest are still proven to clash.
    field.goal = Goal::Trees;
    let mut clashing = field.thirsty.clone();
    let mut run = clashing.len() / 2;
    while run > 0 {
        let mut first = 0;
        while first + run <= clashing.len() && run < clashing.len() && meter.spend(1) {
            let rest = [&clashing[..first], &clashing[first + run..]].concat();
            if cannot_water(garden, &mut field, &rest, &mut meter) {
                clashing = rest;
            } else {
                first += run;
            }
        }
        run /= 2;
    }
    let cause = if clashing.len() == 1 { Cause::OutOfReach } else { Cause::Conflict };
    stuck(clashing, cause)
}

/// Whether it is proven that `tiles` cannot all be wet at once.
fn cannot_water(garden: &Garden, field: &mut Field, tiles: &[usize], meter: &mut Meter) -> bool {
    field.thirsty = tiles.to_vec();
    field.is_thirsty.fill(false);
    for &tile in tiles {
        field.is_thirsty[tile] = true;
    }
    let budget = Budget { nodes: NODES_A_QUESTION, ..meter.budget.clone() };
    let mut question = Meter::start(&budget);
    let verdict = solver::improve(garden, field, Best::default(), 0, &mut question);
    meter.spend(question.nodes + field.len() as u64);
    verdict == Verdict::Loss
}

/// The thirsty tiles that stay dry even if a tile may face another way each time water passes it.
fn out_of_reach(field: &Field) -> Vec<usize> {
    let mut entered = vec![0_u8; field.len()];
    let mut waiting: Vec<(usize, u8)> = field.sources.iter().map(|&tile| (tile, 0)).collect();
    while let Some((tile, inlet)) = waiting.pop() {
        for (side, next) in field.beside(tile, 15 & !inlet) {
            let facing = 1 << (side ^ 2);
            let flows = field.pieces[tile].fit(inlet | 1 << side).missing == 0
                && field.pieces[next].fit(facing).missing == 0;
            if flows && entered[next] & facing == 0 {
                entered[next] |= facing;
                waiting.push((next, facing));
            }
        }
    }
    field.thirsty.iter().copied().filter(|&tile| entered[tile] == 0).collect()
}
