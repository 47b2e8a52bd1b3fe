//! The classic game: four random rounds on an upside-down pyramid.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::dealer::{Dealer, Pressure, even_stock};
use super::heaps::side_piles;
use crate::Annotated;
use crate::random::{self, Random};
use crate::triples::solver::puzzle::Puzzle;
use crate::triples::{Board, Tile};

struct Round {
    kinds: usize,
    /// Of each kind, in the heap.
    triples: usize,
    floors: usize,
    has_side_piles: bool,
    pressure: Pressure,
}

const ROUNDS: [Round; 4] = [
    Round { kinds: 4, triples: 2, floors: 4, has_side_piles: false, pressure: 30 },
    Round { kinds: 6, triples: 3, floors: 6, has_side_piles: false, pressure: 40 },
    Round { kinds: 8, triples: 4, floors: 7, has_side_piles: true, pressure: 50 },
    Round { kinds: 10, triples: 6, floors: 8, has_side_piles: true, pressure: 60 },
];

/// A round of the classic game, from 0 to 3, with a solution. `None` after the last round.
pub fn classic_round(round: usize, seed: u64) -> Option<Annotated<Board>> {
    let round = ROUNDS.get(round)?;
    let random = &mut random::seeded(seed);
    let mut tiles = pyramid(round.floors, 3 * round.kinds * round.triples, random);
    if round.has_side_piles {
        let side = round.floors as i32 * Tile::SIZE;
        tiles.extend(side_piles(3 * round.kinds / 2, side, side));
    }
    let stock = even_stock(tiles.len() / 3, round.kinds, random);
    let layout = Board { tiles, ..Board::default() };
    let dealt = Dealer::new(Puzzle::of_board(&layout)).deal(&stock, round.pressure, random);
    Some(dealt.level(&layout))
}

/// `count` tiles on centred floors of 1×1, 2×2 and so on, each at least half full.
fn pyramid(floors: usize, count: usize, random: &mut Random) -> Vec<Tile> {
    let (mut tiles, mut spare) = (Vec::new(), Vec::new());
    for side in 1..=floors as i32 {
        let margin = (floors as i32 - side) * Tile::SIZE / 2;
        let place = |cell: i32| Tile {
            x: margin + cell % side * Tile::SIZE,
            y: margin + cell / side * Tile::SIZE,
            layer: side.unsigned_abs(),
            kind: 0,
        };
        let mut floor: Vec<Tile> = (0..side * side).map(place).collect();
        floor.shuffle(random);
        spare.extend(floor.split_off(floor.len().div_ceil(2)));
        tiles.extend(floor);
    }
    while tiles.len() < count {
        tiles.push(spare.swap_remove(random.random_range(0..spare.len())));
    }
    tiles.sort_by_key(|tile| (tile.layer, tile.y, tile.x));
    tiles
}
