//! Small boards, seeded or written out.

use glassbox_core::gomoku::{self, Point, Rule, Stone};
use glassbox_core::tilt::{self, Square};
use glassbox_core::{Cell, Level, Side, garden, triples};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

pub type Random = rand::rngs::Xoshiro256PlusPlus;

/// The first `count` valid boards that `draw` makes.
pub fn seeded<B>(count: usize, draw: impl Fn(&mut Random) -> B) -> Vec<B>
where
    B: Clone + Into<glassbox_core::Board>,
{
    let boards = (0..).map(|seed| draw(&mut Random::seed_from_u64(seed)));
    boards.filter(|board| board.clone().into().problems().is_empty()).take(count).collect()
}

/// A level from its fields as a file has them.
pub fn level(fields: &str) -> Level {
    let file = format!(r#"{{"glassbox": 1, "levels": [{{{fields}}}]}}"#);
    glassbox_core::open(file.as_bytes(), &Default::default()).unwrap().pack.levels.remove(0)
}

pub fn tilt(random: &mut Random) -> tilt::Board {
    let (width, height) = (random.random_range(3..=4), random.random_range(2..=3));
    let mut square = || match random.random_range(0..10) {
        0 => Square::Stone,
        colour @ 1..=6 => Square::Block(1 + colour % 3),
        _ => Square::Empty,
    };
    let mut board = tilt::Board::default();
    board.rows = (0..height).map(|_| (0..width).map(|_| square()).collect()).collect();
    board.walls = [Some(1), Some(2), Some(3), [None, Some(1)][random.random_range(0..2)]];
    board.walls.shuffle(random);
    board
}

pub fn garden(random: &mut Random) -> garden::Board {
    let mut tile = || {
        let dig = |tile: garden::Tile, side| tile.with(side, random.random_ratio(3, 5));
        Side::ALL.into_iter().fold(garden::Tile::BLANK, dig)
    };
    let mut board = garden::Board::default();
    board.tiles = (0..2).map(|_| (0..3).map(|_| tile()).collect()).collect();
    let mut cells: Vec<Cell> = (0..6).map(|index| Cell::new(index % 3, index / 3)).collect();
    cells.shuffle(random);
    board.sources = vec![cells[0]];
    board.trees = cells[1..random.random_range(2..5)].to_vec();
    board.fixed = cells[5..].iter().copied().filter(|_| random.random_ratio(1, 4)).collect();
    board.fences.extend(random.random_ratio(1, 4).then_some(garden::Fence::East(cells[2])));
    board.wrap = random.random_ratio(1, 3);
    if random.random_ratio(1, 3) {
        board.goal = garden::Goal::All;
    }
    board
}

pub fn gomoku(random: &mut Random) -> gomoku::Board {
    let mut points: Vec<Point> = (0..36).map(|at| Point { column: at % 6, row: at / 6 }).collect();
    points.shuffle(random);
    let mut board = gomoku::Board::default();
    board.size = 6;
    board.rule = [Rule::Freestyle, Rule::Standard][random.random_range(0..2)];
    (board.black, board.white) = (points[..15].to_vec(), points[15..27].to_vec());
    board.to_move = Stone::Black;
    board.win_in = Some(random.random_range(2..=3));
    board
}

pub fn triples(random: &mut Random) -> triples::Board {
    let mut kinds = [1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4];
    kinds.shuffle(random);
    let mut board = triples::Board::default();
    for (kind, layer) in kinds.into_iter().zip(1..) {
        board.tiles.push(triples::Tile { x: 6 * random.random_range(0..7), y: 0, layer, kind });
    }
    board.tray = random.random_range(4..=5);
    board
}
