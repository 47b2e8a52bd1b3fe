//! The lessons on Garden.

mod dijkstra;
mod flood;
mod propagate;
mod route_graph;
mod sets;
mod spanning;
mod worksheet;

use super::rules::Ground;
use super::{Board, Garden, Tile, Turn};
use crate::game::require_none;
use crate::random::Random;
use crate::recording::{self, Example, Given, Lesson, Lessons, Piece, Printout, Recorder};
use crate::{Cell, Fault, Game, Side};

const ALL: &[Lesson] = &[
    Lesson {
        name: "flood-fill",
        game: Garden::NAME,
        methods: &[&flood::BY_QUEUE, &flood::BY_STACK],
        sample: r#"{"tiles": ["┌─┬╴", "├┬┤╷", "╵│└┐", "╶┘│╵"], "sources": [[1, 1]], "trees": [[3, 0], [0, 3], [3, 3], [3, 1]]}"#,
    },
    Lesson {
        name: "union-find",
        game: Garden::NAME,
        methods: &[&sets::UNION_FIND],
        sample: r#"{"tiles": ["┌┐╷╷", "├┼┤│", "└┴┘╵"], "sources": [[0, 0]], "trees": [[2, 0], [3, 0]]}"#,
    },
    Lesson {
        name: "propagation",
        game: Garden::NAME,
        methods: &[&propagate::PROPAGATION],
        sample: r#"{"tiles": ["╵╵└╴", "└─┼┐", "┌└┤┐", "╵└┐╴"], "sources": [[1, 1]], "goal": "all"}"#,
    },
    Lesson {
        name: "spanning-tree",
        game: Garden::NAME,
        methods: &[&spanning::PRIM, &spanning::KRUSKAL],
        sample: r#"{"tiles": ["╷╶┐╴", "┴┬│┘", "╵┌╴╴"], "sources": [[1, 1]], "goal": "all"}"#,
    },
    Lesson {
        name: "dijkstra",
        game: Garden::NAME,
        methods: &[&dijkstra::DIJKSTRA, &dijkstra::A_STAR],
        sample: r#"{"tiles": ["┐┌└┤", "┘┌│┴", "┬┬─┌"], "sources": [[0, 1]], "trees": [[3, 2]]}"#,
    },
];

impl Lessons for Garden {
    const LESSONS: &[Lesson] = ALL;

    fn vary(board: &mut Board, random: &mut Random) {
        worksheet::vary(board, random);
    }

    fn print(board: &Board, given: &Given<'_>) -> Printout {
        worksheet::print(board, given)
    }
}

/// The position and its board. Water is worth following in a garden that is already won, too.
fn open(example: &Example<'_>, recorder: &mut Recorder) -> Result<(Garden, Board), Fault> {
    let mut board = example.board::<Garden>()?.clone();
    require_none(board.layout_problems())?;
    let mut garden = Garden::flooded(&board);
    garden.play_text(example.moves, 0)?;
    board.tiles = rows(&garden.tiles, &garden.ground);
    recorder.board = Some(Box::new(board.clone()));
    Ok((garden, board))
}

fn rows(tiles: &[Tile], ground: &Ground) -> Vec<Vec<Tile>> {
    tiles.chunks(ground.width).map(<[Tile]>::to_vec).collect()
}

fn name(ground: &Ground, index: usize) -> String {
    recording::cell_name(index, ground.width)
}

/// A tile as a lesson shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Channel {
    /// Its channels.
    pub tile: Tile,
    /// Whether water has reached it.
    pub wet: bool,
    /// How many ways it may still be turned, or 0 where that is not being worked out.
    pub ways: u8,
}

impl From<Channel> for Piece {
    fn from(Channel { tile, wet, ways }: Channel) -> Self {
        Self::pack([tile.0, wet.into(), ways])
    }
}

impl From<Piece> for Channel {
    fn from(piece: Piece) -> Self {
        let [tile, wet, ways] = piece.unpack();
        Self { tile: Tile(tile), wet: wet == 1, ways }
    }
}

fn piece(tile: Tile, wet: bool) -> Piece {
    Channel { tile, wet, ways: 0 }.into()
}

fn dry(tiles: &[Tile]) -> Vec<Piece> {
    tiles.iter().map(|&tile| piece(tile, false)).collect()
}

fn sources(ground: &Ground) -> impl Iterator<Item = usize> {
    (0..ground.source.len()).filter(|&index| ground.source[index])
}

/// The neighbour whose channel meets this tile's at `side`.
fn joined(ground: &Ground, tiles: &[Tile], index: usize, side: Side) -> Option<usize> {
    ground
        .neighbour(index, side)
        .filter(|&next| tiles[index].has(side) && tiles[next].has(side.opposite()))
}

/// The fewest turns from one arrangement towards another, as far as the first win.
fn turns(mut garden: Garden, wanted: &[Tile]) -> String {
    let mut made = Vec::new();
    for (index, &tile) in wanted.iter().enumerate() {
        let clockwise = garden.tiles[index].turned(3) != tile;
        let turn = Turn { cell: Cell::at_index(index, garden.ground.width), clockwise };
        while garden.tiles[index] != tile && garden.play(&turn).is_ok() {
            made.push(turn);
        }
    }
    Garden::write_moves(&made)
}
