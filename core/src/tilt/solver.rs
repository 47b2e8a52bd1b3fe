//! Finding a win, then a shorter one, then the proof that none is shorter.

use super::beam::{Beam, End, Want};
use super::field::{Block, Field, blocks_of, colours_left, walled_in};
use super::{Push, Tilt};
use crate::search::Meter;
use crate::{Aim, Verdict};

/// The first beam, in blocks: about a hundred positions of a picture that is half cleared.
const FIRST_WIDTH: usize = 16_000;
/// A beam for when any line will do, however long.
pub(super) const NARROW: usize = 500;
const WIDENING: usize = 4;
/// A first line found within this many nodes leaves time for a second, wider beam.
const CHEAP: u64 = 30_000;

pub(super) fn solve(game: &Tilt, aim: Aim, meter: &mut Meter) -> Verdict<Push> {
    let root = blocks_of(game);
    if root.is_empty() {
        return Verdict::Win { moves: Vec::new(), shortest: true };
    }
    if !walled_in(game).is_empty() {
        return Verdict::Loss;
    }
    let mut field = Field::of(game);
    let mut beam = Beam::new(&mut field, &root, FIRST_WIDTH, Want::Any);
    let mut moves = match beam.run(meter, u64::MAX) {
        End::Won(moves) => moves,
        End::Exhausted => return Verdict::Loss,
        End::OutOfMemory | End::Stopped => return Verdict::Unknown,
    };
    let Beam { complete, restarted, .. } = beam;
    drop(beam);
    let widest = match aim {
        Aim::Shortest => usize::MAX,
        Aim::AnyWin if restarted || meter.nodes < CHEAP => FIRST_WIDTH * WIDENING,
        Aim::AnyWin => FIRST_WIDTH,
    };
    let shortest = complete
        || moves.len() == colours_left(&root)
        || shorten(&mut field, &root, &mut moves, widest, meter);
    Verdict::Win { moves, shortest }
}

/// Looks for a line shorter than `best` with ever wider beams. True once none can exist.
fn shorten(
    field: &mut Field,
    root: &[Block],
    best: &mut Vec<Push>,
    widest: usize,
    meter: &mut Meter,
) -> bool {
    let mut width = FIRST_WIDTH * WIDENING;
    while width <= widest {
        let mut beam = Beam::new(field, root, width, Want::Under(best.len()));
        match beam.run(meter, u64::MAX) {
            End::Won(line) => *best = line,
            End::Exhausted => {}
            End::Stopped => return false,
            End::OutOfMemory if beam.complete => {
                return widest == usize::MAX && beam.finish_depth_first(best, meter);
            }
            End::OutOfMemory => width = usize::MAX,
        }
        if beam.complete {
            return true;
        }
        width = width.saturating_mul(WIDENING);
    }
    false
}

/// How near to a win a short search came.
pub(super) struct Probe {
    /// The fewest blocks left after any line: none if `line` wins.
    pub(super) blocks: usize,
    pub(super) line: Vec<Push>,
}

/// A quick look, of at most `cap` nodes, at one of many candidate boards.
pub(super) fn probe(game: &Tilt, meter: &mut Meter, cap: u64) -> Probe {
    // Setting up costs by the cell.
    meter.spend(1 + game.squares.len() as u64 / 32);
    let mut field = Field::of(game);
    let mut beam = Beam::new(&mut field, &blocks_of(game), NARROW, Want::Any);
    let (blocks, line) = match beam.run(meter, cap) {
        End::Won(line) => (0, line),
        _ => beam.closest(),
    };
    Probe { blocks, line }
}

/// A line for `game` that is as short as `known` or shorter, if `meter` has anything left.
pub(super) fn tidy(game: &Tilt, known: Vec<Push>, meter: &mut Meter) -> Vec<Push> {
    let mut field = Field::of(game);
    let mut beam = Beam::new(&mut field, &blocks_of(game), FIRST_WIDTH, Want::Under(known.len()));
    if let End::Won(line) = beam.run(meter, u64::MAX) { line } else { known }
}
