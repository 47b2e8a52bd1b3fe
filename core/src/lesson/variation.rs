//! Small random changes to a board, which keep its size and its kinds of things.

use rand::RngExt;

use crate::garden::Tile;
use crate::gomoku::Point;
use crate::random::Random;
use crate::tilt::Square;
use crate::{Board, Cell, garden, gomoku, tilt, triples};

/// `board` with one thing changed. The result may break the rules.
pub(super) fn varied(board: &Board, random: &mut Random) -> Board {
    let mut board = board.clone();
    match &mut board {
        Board::Garden(board) => vary_garden(board, random),
        Board::Tilt(board) => vary_tilt(board, random),
        Board::Gomoku(board) => vary_gomoku(board, random),
        Board::Triples(board) => vary_triples(board, random),
        #[allow(unreachable_patterns, reason = "a new game need not have worksheets")]
        _ => {}
    }
    board
}

/// Drawn as 32 bits, so that it is the same on every machine.
fn below(limit: usize, random: &mut Random) -> usize {
    random.random_range(0..limit.max(1) as u32) as usize
}

fn any_cell((width, height): (usize, usize), random: &mut Random) -> Cell {
    Cell::new(below(width, random), below(height, random))
}

fn vary_garden(board: &mut garden::Board, random: &mut Random) {
    let cell = any_cell(board.size(), random);
    let other = any_cell(board.size(), random);
    let is_free = !board.sources.contains(&cell) && !board.trees.contains(&cell);
    let things = match below(10, random) {
        0 => &mut board.sources,
        1 => &mut board.trees,
        2..=5 => {
            let (a, b) = (board.tiles[cell.y][cell.x], board.tiles[other.y][other.x]);
            board.tiles[cell.y][cell.x] = b.turned(random.random_range(0..4));
            board.tiles[other.y][other.x] = if cell == other { a.turned(1) } else { a };
            return;
        }
        _ => {
            // All four channels would make a tile that turning does not change.
            board.tiles[cell.y][cell.x] = Tile(random.random_range(1..15));
            return;
        }
    };
    let index = below(things.len(), random);
    if let Some(thing) = things.get_mut(index).filter(|_| is_free) {
        *thing = cell;
    }
}

fn vary_tilt(board: &mut tilt::Board, random: &mut Random) {
    let cell = any_cell(board.size(), random);
    let other = any_cell(board.size(), random);
    let square = board.rows[cell.y][cell.x];
    match (square, board.walls[below(4, random)]) {
        (Square::Block(_), Some(colour)) if below(3, random) == 0 => {
            board.rows[cell.y][cell.x] = Square::Block(colour);
        }
        _ => {
            board.rows[cell.y][cell.x] =
                std::mem::replace(&mut board.rows[other.y][other.x], square)
        }
    }
}

/// Moves one stone a little, or turns the whole position.
fn vary_gomoku(board: &mut gomoku::Board, random: &mut Random) {
    let last = board.size - 1;
    let count = board.black.len() + board.white.len();
    let mut stones = board.black.iter_mut().chain(&mut board.white);
    if count == 0 {
        board.black.push(Point { column: last / 2, row: last / 2 });
    } else if below(8, random) == 0 {
        for stone in stones {
            *stone = Point { column: stone.row, row: last - stone.column };
        }
    } else if let Some(stone) = stones.nth(below(count, random)) {
        let mut near = |at: u8| at.saturating_add_signed(random.random_range(-1..=1)).min(last);
        *stone = Point { column: near(stone.column), row: near(stone.row) };
    }
}

/// Swaps two tiles' fruit or their numbers, or moves one tile by half its width within the layout's bounds.
fn vary_triples(board: &mut triples::Board, random: &mut Random) {
    let tiles = &mut board.tiles;
    let (index, other) = (below(tiles.len(), random), below(tiles.len(), random));
    match below(3, random) {
        0 => tiles.swap(index, other),
        1 => {
            let kind = tiles[index].kind;
            tiles[index].kind = std::mem::replace(&mut tiles[other].kind, kind);
        }
        _ => shift_tile(tiles, index, random),
    }
}

fn shift_tile(tiles: &mut [triples::Tile], index: usize, random: &mut Random) {
    let mut moved = tiles[index];
    moved.x +=
        if random.random_bool(0.5) { triples::Tile::SIZE / 2 } else { -triples::Tile::SIZE / 2 };
    let others = || tiles.iter().enumerate().filter(|&(at, _)| at != index).map(|(_, tile)| tile);
    let is_within =
        others().any(|tile| tile.x <= moved.x) && others().any(|tile| tile.x >= moved.x);
    // On paper, a tile straight under another could not be read.
    let is_legible = others().all(|tile| {
        tile.x.abs_diff(moved.x).max(tile.y.abs_diff(moved.y)) >= triples::Tile::SIZE as u32 / 2
    });
    if is_within && is_legible {
        tiles[index] = moved;
    }
}
