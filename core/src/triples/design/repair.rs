//! Making a lost deal winnable by changing at most three tiles.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rustc_hash::FxHashSet;

use super::dealer;
use crate::Game;
use crate::random::{self, Random};
use crate::search::Meter;
use crate::triples::solver::beam::{self, Outcome};
use crate::triples::solver::puzzle::Puzzle;
use crate::triples::solver::steps::{Direction, SearchSpace};
use crate::triples::solver::tile_set::with_words;
use crate::triples::solver::{self, Finding};
use crate::triples::{Board, Move, Tile, Triples};

const ATTEMPTS: u64 = 20_000;
/// Swaps change the least, so they have the first attempts to themselves.
const SWAPS_FIRST: u64 = 200;
/// Moving tiles spoils the shape, so it comes last.
const KINDS_FIRST: u64 = 600;

#[derive(Clone, PartialEq, Eq, Hash)]
enum Change {
    /// New kinds for some pieces. Every kind stays a multiple of three.
    Repaint(Vec<(usize, u8)>),
    /// Pieces to lay out in a row below the heap.
    Lift(Vec<usize>),
}

impl Change {
    fn applied_to(&self, puzzle: &Puzzle) -> Puzzle {
        let mut changed = puzzle.clone();
        match self {
            Self::Repaint(kinds) => {
                kinds.iter().for_each(|&(piece, kind)| changed.pieces[piece].tile.kind = kind);
            }
            Self::Lift(lifted) => {
                let tiles = puzzle.pieces.iter().map(|piece| piece.tile);
                let left = tiles.clone().map(|tile| tile.x).min().unwrap_or(0);
                let y = tiles.map(|tile| tile.y).max().unwrap_or(0) + Tile::SIZE * 3 / 2;
                for (&piece, slot) in lifted.iter().zip(0..) {
                    let tile = &mut changed.pieces[piece].tile;
                    *tile = Tile { x: left + slot * Tile::SIZE, y, layer: 1, ..*tile };
                }
            }
        }
        changed
    }
}

/// A board that can already be won comes back unchanged.
pub(super) fn mend(board: &Board, meter: &mut Meter) -> Option<(Board, Vec<Move>)> {
    Triples::start(board).ok()?;
    let puzzle = Puzzle::of_board(board);
    if let Finding::Win(order) = solver::solve(&puzzle, 1_000_000, meter) {
        return Some((board.clone(), dealer::takes(order)));
    }
    let jam = with_words!(puzzle.pieces.len(), WORDS => jam::<WORDS>(&puzzle, meter))?;
    let (random, mut tried) = (&mut random::seeded(0), FxHashSet::default());
    for attempt in 0..ATTEMPTS {
        let change = if attempt >= KINDS_FIRST && random.random() {
            let mut lifted: Vec<usize> = jam.sample(random, 3).copied().collect();
            lifted.sort_unstable();
            Some(Change::Lift(lifted))
        } else {
            repaint(&puzzle, &jam, attempt < SWAPS_FIRST, random)
        };
        let Some(change) = change.filter(|change| tried.insert(change.clone())) else { continue };
        let changed = change.applied_to(&puzzle);
        if let Finding::Win(order) = solver::solve(&changed, 40_000 + 50 * attempt, meter) {
            let repaired = changed.onto(board);
            return Triples::start(&repaired).is_ok().then(|| (repaired, dealer::takes(order)));
        }
        meter.spend(1).then_some(())?;
    }
    None
}

/// The pieces around the place where lines die, at whichever end of the game they die sooner.
fn jam<const WORDS: usize>(puzzle: &Puzzle, meter: &mut Meter) -> Option<Vec<usize>> {
    let count = puzzle.pieces.len();
    let (mut jam, mut least_moved) = ((0..count).collect::<Vec<_>>(), count);
    for direction in [Direction::Forwards, Direction::Backwards] {
        let space = SearchSpace::<WORDS>::new(puzzle, direction, meter)?;
        let slot_cost = 6 * SearchSpace::<WORDS>::UNIT;
        let outcome = beam::search(&space, &space.start, 256, slot_cost, meter);
        let Outcome::Died { furthest, .. } = outcome else { continue };
        let mut tiles = space.tiles_of(&space.start, &furthest);
        if tiles.len() >= least_moved {
            continue;
        }
        least_moved = tiles.len();
        let mut state = space.start;
        tiles.iter().for_each(|&tile| _ = space.shift(&mut state, tile));
        tiles.drain(..tiles.len().saturating_sub(puzzle.room));
        // Tray sizes no longer matter here: this only peels off the next few layers.
        for _ in 0..3 {
            let free = space.free(&state);
            free.iter().for_each(|&tile| state.moved.insert(tile));
            tiles.extend(free);
        }
        let is_mirrored = direction == Direction::Backwards;
        jam = tiles.iter().map(|&tile| if is_mirrored { count - 1 - tile } else { tile }).collect();
    }
    Some(jam)
}

/// Gives a piece in the jam the kind of another there, and puts the counts right elsewhere.
fn repaint(puzzle: &Puzzle, jam: &[usize], swap_only: bool, random: &mut Random) -> Option<Change> {
    let kind = |piece: usize| puzzle.pieces[piece].tile.kind;
    let all_of = |wanted: u8| (0..puzzle.pieces.len()).filter(move |&piece| kind(piece) == wanted);
    let like_one_in_jam = |random: &mut Random| {
        all_of(kind(*jam.choose(random)?)).collect::<Vec<_>>().choose(random).copied()
    };
    let first = *jam.choose(random)?;
    let second = like_one_in_jam(random).filter(|&second| kind(second) != kind(first))?;
    let mut change = match if swap_only { 0 } else { random.random_range(0..3) } {
        0 => vec![(first, kind(second)), (second, kind(first))],
        1 => {
            let third = like_one_in_jam(random).filter(|third| ![first, second].contains(third))?;
            vec![(first, kind(second)), (second, kind(third)), (third, kind(first))]
        }
        _ => {
            let mut triple: Vec<usize> = all_of(kind(first)).collect();
            triple.shuffle(random);
            if random.random() {
                triple.sort_by_key(|piece| !jam.contains(piece));
            }
            triple.into_iter().take(3).map(|piece| (piece, kind(second))).collect()
        }
    };
    change.sort_unstable();
    Some(Change::Repaint(change))
}
