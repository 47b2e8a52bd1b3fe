//! The lessons on Garden.

mod dijkstra;
mod flood;
mod propagate;
mod route_graph;
mod sets;
mod spanning;

use super::rules::Ground;
use super::{Board, Garden, Tile, Turn};
use crate::game::require_none;
use crate::recording::{self, Lesson, Piece, Recorder};
use crate::{Cell, Fault, Game, Level, Side};

pub(crate) const ALL: &[Lesson] = &[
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

/// The position and its board. Water is worth following in a garden that is already won, too.
fn open(level: &Level, recorder: &mut Recorder) -> Result<(Garden, Board), Fault> {
    let mut board = recording::board_of::<Garden>(level)?.clone();
    require_none(board.layout_problems())?;
    let mut garden = Garden::flooded(&board);
    garden.play_text(&level.moves, 0)?;
    board.tiles = rows(&garden.tiles, &garden.ground);
    recorder.board = Some(board.clone().into());
    Ok((garden, board))
}

fn rows(tiles: &[Tile], ground: &Ground) -> Vec<Vec<Tile>> {
    tiles.chunks(ground.width).map(<[Tile]>::to_vec).collect()
}

fn name(ground: &Ground, index: usize) -> String {
    recording::cell_name(index, ground.width)
}

fn piece(tile: Tile, wet: bool) -> Piece {
    Piece::Channel { tile, wet, ways: None }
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
