//! Which tiles are stuck in a position that cannot be won.

use serde::{Deserialize, Serialize};

use super::target::{Covers, Target, after_taking};
use crate::search::Meter;
use crate::triples::design::dealer;
use crate::triples::solver::beam::{self, Outcome};
use crate::triples::solver::puzzle::Puzzle;
use crate::triples::solver::steps::{Direction, SearchSpace};
use crate::triples::solver::tile_set::with_words;
use crate::triples::solver::{self, Finding};
use crate::triples::{Move, Triples};
use crate::{Budget, Game, Status};

/// The width of the beam that looks for the line that gets furthest.
const WIDTH: usize = 32;

/// Where a lost position comes to a stop.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stuck {
    /// The line that was found to get furthest. Empty if no triple can be made at all.
    pub line: Vec<Move>,
    /// The tiles in the tray after that line.
    pub tray: Vec<usize>,
    /// The tray's empty slots after that line.
    pub empty_slots: usize,
    /// A triple that is then near, but that the tray has no room to dig out.
    pub nearest: Option<Target>,
    /// The frozen tiles that nothing covers then.
    pub frozen: Vec<usize>,
}

impl Stuck {
    /// The tiles to mark: those that clog the tray, those that it is waiting for, and the ice.
    pub fn tiles(&self) -> Vec<usize> {
        let wanted = self.nearest.iter().flat_map(|target| &target.tiles);
        self.tray.iter().chain(wanted).chain(&self.frozen).copied().collect()
    }
}

/// What is stuck in `position`. `None` unless it is proven within `budget` that it cannot be won.
pub fn find(position: &Triples, budget: &Budget) -> Option<Stuck> {
    let mut meter = Meter::start(budget);
    let mut order = Vec::new();
    let mut end = position.clone();
    if position.status() != Status::Lost {
        let puzzle = Puzzle::of_position(position);
        if !matches!(solver::solve(&puzzle, u64::MAX, &mut meter), Finding::Loss) {
            return None;
        }
        order = match puzzle.is_special() {
            true => solver::special::solve(&puzzle, u64::MAX, &mut meter).1,
            false => {
                with_words!(puzzle.pieces.len(), WORDS => furthest::<WORDS>(&puzzle, &mut meter))?
            }
        };
        order.iter().try_for_each(|&tile| end.play(&Move::Take(tile)).map(drop)).ok()?;
    }
    let targets = Covers::of(&end).simple_targets();
    let is_too_deep = |target: &Target| after_taking(&end, &target.order(&end)).is_none();
    Some(Stuck {
        line: dealer::takes(order),
        tray: end.tray().to_vec(),
        empty_slots: end.heap.slots - end.tray().len(),
        nearest: targets.into_iter().filter(is_too_deep).min_by_key(Target::picks),
        frozen: end
            .on_board()
            .filter(|&tile| end.is_uncovered(tile) && !end.is_free(tile))
            .collect(),
    })
}

/// The tiles of a line that gets as far as a narrow beam can.
fn furthest<const WORDS: usize>(puzzle: &Puzzle, meter: &mut Meter) -> Option<Vec<usize>> {
    let space = SearchSpace::<WORDS>::new(puzzle, Direction::Forwards, meter)?;
    match beam::search(&space, &space.start, WIDTH, 6 * SearchSpace::<WORDS>::UNIT, meter) {
        Outcome::Died { furthest, .. } => Some(space.winning_order(&furthest)),
        Outcome::Won(_) | Outcome::OverBudget => None,
    }
}
