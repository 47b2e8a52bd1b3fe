//! The daily challenge: a tiny first round, and then a heap that can be won, but seldom is.

use super::dealer::{Dealer, Pressure, even_stock};
use super::heaps::{HeapArea, side_piles};
use super::player::{Style, wins_with_powers};
use crate::random::{self, Random};
use crate::triples::solver::puzzle::Puzzle;
use crate::triples::{Board, Tile, Triples};
use crate::{Annotated, Game};

/// The heap hides nine stacks of this depth. Only their tops show, which is what makes it cruel.
const STACK_DEPTH: u32 = 15;
const KINDS: usize = 16;
const PRESSURE: Pressure = 80;
/// A deal is kept if the careful player wins about this many of so many tries.
const WANTED_WINS: usize = 8;
const TRIES: u64 = 300;
const MOST_DEALS: usize = 4;

/// The level of a day's challenge, with a solution. `day` is a date such as 20270201. Round 0 is
/// the tiny one, and any other the heap.
pub fn challenge_round(round: usize, day: u64) -> Annotated<Board> {
    let random = &mut random::seeded(day);
    if round == 0 {
        return deal(HeapArea { width: 4, height: 3, layers: 2 }.heap(18, random), 3, 0, random);
    }
    let tiles = layout(random);
    let mut attempt = || {
        let level = deal(tiles.clone(), KINDS, PRESSURE, random);
        let wins = Triples::start(&level.board).map_or(0, |start| {
            (0..TRIES)
                .filter(|seed| wins_with_powers(&start, Style::Careful, day << 16 | seed))
                .count()
        });
        (wins.abs_diff(WANTED_WINS), level)
    };
    let mut best = attempt();
    for _ in 1..MOST_DEALS {
        if best.0 > 2 {
            best = std::cmp::min_by_key(best, attempt(), |(miss, _)| *miss);
        }
    }
    best.1
}

fn layout(random: &mut Random) -> Vec<Tile> {
    let area = HeapArea { width: 7, height: 6, layers: 5 };
    // A stack leans a little, so that it can be told from a single tile.
    let stacked = |layer: u32, at: i32| Tile {
        x: 6 + 16 * (at % 3) + layer as i32 / 4,
        y: 8 + 12 * (at / 3),
        layer,
        kind: 0,
    };
    let stacks = (1..=STACK_DEPTH).flat_map(|layer| (0..9).map(move |at| stacked(layer, at)));
    let heap = area
        .heap(96, random)
        .into_iter()
        .map(|tile| Tile { layer: tile.layer + STACK_DEPTH, ..tile });
    let [width, height] = [area.width, area.height].map(|tiles| tiles as i32 * Tile::SIZE);
    stacks.chain(heap).chain(side_piles(12, width, height)).collect()
}

fn deal(
    tiles: Vec<Tile>,
    kinds: usize,
    pressure: Pressure,
    random: &mut Random,
) -> Annotated<Board> {
    let stock = even_stock(tiles.len() / 3, kinds, random);
    let layout = Board { tiles, ..Board::default() };
    Dealer::new(Puzzle::of_board(&layout)).deal(&stock, pressure, random).level(&layout)
}
