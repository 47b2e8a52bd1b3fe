//! Widening beams from both ends of the game, until one wins or proves that nothing does.

pub(super) mod beam;
pub(super) mod puzzle;
pub(super) mod special;
pub(super) mod steps;
pub(super) mod tile_set;

use beam::Outcome;
use puzzle::Puzzle;
use steps::{Direction, SearchSpace};
use tile_set::with_words;

use crate::search::Meter;

/// Sorting a wider layer would keep a cancelled search waiting.
const WIDEST: usize = 1 << 18;

pub(super) enum Finding {
    /// Tiles in an order that wins.
    Win(Vec<usize>),
    Loss,
    Unknown,
}

/// Searches until the budget ends or the meter has counted about `patience` more nodes.
pub(super) fn solve(puzzle: &Puzzle, patience: u64, meter: &mut Meter) -> Finding {
    if puzzle.is_special() {
        return special::solve(puzzle, patience, meter).0;
    }
    with_words!(puzzle.pieces.len(), WORDS => widen::<WORDS>(puzzle, patience, meter))
}

/// The search from one end.
struct Front<const WORDS: usize> {
    space: SearchSpace<WORDS>,
    width: usize,
    runs: usize,
    /// Nodes spent, weighted by how far the lines got.
    charge: u64,
}

fn widen<const WORDS: usize>(puzzle: &Puzzle, patience: u64, meter: &mut Meter) -> Finding {
    let give_up = meter.nodes.saturating_add(patience);
    let mut fronts = Vec::new();
    for direction in [Direction::Forwards, Direction::Backwards] {
        let Some(space) = SearchSpace::<WORDS>::new(puzzle, direction, meter) else {
            return Finding::Unknown;
        };
        fronts.push(Front { space, width: 1, runs: 0, charge: 0 });
    }
    let tiles = puzzle.pieces.len() as u64;
    // The end at which lines die early holds the bottleneck, so it gets most of the work.
    while meter.nodes < give_up
        && let Some(front) =
            fronts.iter_mut().filter(|front| front.width <= WIDEST).min_by_key(|front| front.charge)
    {
        let (space, before) = (&front.space, meter.nodes);
        let slot_cost = [6, 3, 10][front.runs % 3] * SearchSpace::<WORDS>::UNIT;
        match beam::search(space, &space.start, front.width, slot_cost, meter) {
            Outcome::Won(steps) => return Finding::Win(space.winning_order(&steps)),
            Outcome::Died { proven: true, .. } => return Finding::Loss,
            Outcome::Died { furthest, .. } => {
                let moved = space.tiles_of(&space.start, &furthest).len() as u64;
                front.charge += (meter.nodes - before) * (2 + 10 * moved / tiles);
                front.width *= 2;
            }
            Outcome::OverBudget => front.width = usize::MAX,
        }
        front.runs += 1;
    }
    Finding::Unknown
}
