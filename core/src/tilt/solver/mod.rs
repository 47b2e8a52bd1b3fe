//! Finding a win, then a shorter one, then the proof that none is shorter.

pub(super) mod beam;
pub(super) mod field;
mod line;
pub(super) mod maze;
pub(super) mod packed;
mod runs;
pub(super) mod seen;
pub(super) mod space;

use beam::{Beam, End, Want};
use field::{Block, Field, blocks_of, walled_in};
use maze::Maze;
use packed::Packed;
use space::Space;

use super::{Push, Tilt};
use crate::search::Meter;
use crate::{Aim, Verdict};

/// The first beam, in blocks: about a hundred positions of a picture that is half cleared.
const FIRST_WIDTH: usize = 16_000;
/// A beam for when any line will do, however long.
pub(super) const NARROW: usize = 500;
const WIDENING: usize = 4;
/// When a proof looks no more than this many times the work of the last beam, it comes next.
const NEAR: f64 = 32.0;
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
    let floor = field.colours_left(&root);
    if let Some(mut maze) = Maze::of(game, &root) {
        return search(&mut maze, &root, floor, None, aim, meter);
    }
    search(&mut field, &root, floor, Packed::of(game), aim, meter)
}

/// Finds a line in `space`, and unless it has only `floor` moves, looks for shorter ones, in `packed` if the board allows that.
fn search<S: Space<Position = Vec<Block>>>(
    space: &mut S,
    root: &S::Position,
    floor: usize,
    packed: Option<Packed>,
    aim: Aim,
    meter: &mut Meter,
) -> Verdict<Push> {
    let mut beam = Beam::new(space, root, FIRST_WIDTH, Want::Any);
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
        || moves.len() == floor
        || match packed {
            Some(mut packed) => {
                let start = packed.start.clone();
                shorten(&mut packed, &start, &mut moves, widest, meter)
            }
            None => shorten(space, root, &mut moves, widest, meter),
        };
    Verdict::Win { moves, shortest }
}

/// Looks for a line shorter than `best` with ever wider beams. True once none can exist.
fn shorten<S: Space>(
    space: &mut S,
    root: &S::Position,
    best: &mut Vec<Push>,
    widest: usize,
    meter: &mut Meter,
) -> bool {
    let mut width = FIRST_WIDTH * WIDENING;
    while width <= widest {
        let mut beam = Beam::new(space, root, width, Want::Under(best.len()));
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
        let is_near = widest == usize::MAX && beam.shortfall() < NEAR;
        width = if is_near { usize::MAX } else { width.saturating_mul(WIDENING) };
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

#[cfg(test)]
mod tests {
    use std::collections::{HashSet, VecDeque};

    use rand::RngExt;

    use super::super::{Board, Square};
    use super::*;
    use crate::random::{Random, seeded};
    use crate::{Budget, Game, Side, Status};

    /// Some walls share a colour, and some have none.
    fn scatter(size: (usize, usize), stones: usize, blocks: usize, random: &mut Random) -> Tilt {
        loop {
            let mut walls = [1, 2, 3, 4].map(Some);
            for _ in 0..random.random_range(0..3) {
                walls[random.random_range(0..4)] =
                    Some(random.random_range(0..5)).filter(|&it| it > 0);
            }
            let mut rows = vec![vec![Square::Empty; size.0]; size.1];
            for count in 0..stones + blocks {
                let block = walls[random.random_range(0..4)].map_or(Square::Empty, Square::Block);
                rows[random.random_range(0..size.1)][random.random_range(0..size.0)] =
                    if count < stones { Square::Stone } else { block };
            }
            if let Ok(game) = Tilt::start(&Board { rows, walls, ..Board::default() }) {
                return game;
            }
        }
    }

    /// `None` if there are too many positions to try.
    fn fewest_by_the_rules(start: &Tilt) -> Option<Option<usize>> {
        let (mut seen, mut queue) = (HashSet::new(), VecDeque::from([(start.clone(), 0)]));
        while let Some((game, moves)) = queue.pop_front() {
            (seen.len() < 6_000).then_some(())?;
            if game.status() == Status::Won {
                return Some(Some(moves));
            }
            for side in Side::ALL {
                let mut next = game.clone();
                next.play(&Push(side)).unwrap();
                if seen.insert(blocks_of(&next)) {
                    queue.push_back((next, moves + 1));
                }
            }
        }
        Some(None)
    }

    /// Checks that the space's pruning keeps a shortest win, however few moves there are to spare.
    /// Gives the length of that win.
    fn check<S: Space>(game: &Tilt, space: &mut S, root: &S::Position) -> Option<usize> {
        let (fewest, budget) = (fewest_by_the_rules(game)?, Budget::of_nodes(u64::MAX));
        let meter = &mut Meter::start(&budget);
        let length = |line: Vec<Push>| {
            let mut game = game.clone();
            assert!(line.iter().all(|push| matches!(game.play(push), Ok(Some(_)))));
            assert_eq!(game.status(), Status::Won);
            line.len()
        };
        let bounds = fewest.into_iter().flat_map(|fewest| [fewest + 1, fewest + 4]);
        for want in bounds.map(Want::Under).chain([Want::Any]) {
            let end = Beam::new(space, root, usize::MAX, want).run(meter, u64::MAX);
            assert_eq!(
                if let End::Won(line) = end { Some(length(line)) } else { None },
                fewest,
                "{game:?}"
            );
        }
        if let Some(fewest @ ..=10) = fewest {
            let mut best = vec![Push(Side::Up); fewest + 2];
            let mut beam = Beam::new(space, root, usize::MAX, Want::Under(best.len()));
            if beam.run(meter, 10) == End::Stopped {
                assert!(beam.finish_depth_first(&mut best, meter));
                assert_eq!(length(best), fewest, "{game:?}");
            }
        }
        fewest
    }

    #[test]
    fn packed_positions_agree_with_exhaustive_search() {
        let (mut random, mut long) = (seeded(2), 0);
        let sizes = [(1, 6), (3, 3), (4, 5), (6, 5), (7, 7), (31, 2), (2, 31)];
        for size in sizes.repeat(80) {
            let blocks = random.random_range(2..5 * size.0 * size.1);
            let game = scatter(size, 0, blocks, &mut random);
            let mut packed = Packed::of(&game).unwrap();
            let start = packed.start.clone();
            long += usize::from(check(&game, &mut packed, &start) > Some(10));
        }
        assert!(long > 30, "only {long} wins go past the look ahead");
    }

    #[test]
    fn mazes_agree_with_exhaustive_search() {
        let (mut random, mut won, mut lost_at_once) = (seeded(3), 0, 0);
        for side in [3, 4, 5, 6, 7, 8].repeat(300) {
            let (stones, blocks) =
                (random.random_range(side..side * side / 2), random.random_range(1..7));
            let game = scatter((side, side), stones, blocks, &mut random);
            let root = blocks_of(&game);
            let Some(mut maze) = Maze::of(&game, &root) else { continue };
            let floor = maze.fewest_moves(&root);
            if let Some(fewest) = check(&game, &mut maze, &root) {
                assert!(usize::from(floor) <= fewest, "{game:?}");
                won += 1;
            }
            lost_at_once += usize::from(floor == u16::MAX && walled_in(&game).is_empty());
        }
        assert!(won > 500 && lost_at_once > 20, "{won} won, {lost_at_once} lost at once");
    }
}
