//! The lessons on Tilt.

mod depth_first;
mod estimate;
mod pointers;
mod search;
mod tree;

use std::sync::Arc;

use super::{Board, Square, Tilt};
use crate::recording::{self, Lesson, Piece, Recorder};
use crate::{Fault, Game, Level};

/// The searches share a board, so that they can be compared.
const MAZE: &str =
    r#"{"rows": ["..4", ".43", ".14"], "walls": {"up": 1, "down": 2, "left": 3, "right": 4}}"#;

pub(crate) const ALL: &[Lesson] = &[
    Lesson {
        name: "two-pointers",
        game: Tilt::NAME,
        methods: &[&pointers::TWO_POINTERS],
        sample: r#"{"rows": [".1.21", "2.#.1", "11.32"], "walls": {"up": 2, "down": 3, "left": 1, "right": 2}}"#,
    },
    Lesson {
        name: "breadth-first",
        game: Tilt::NAME,
        methods: &[&search::BREADTH_FIRST],
        sample: MAZE,
    },
    Lesson { name: "a-star", game: Tilt::NAME, methods: &[&search::A_STAR], sample: MAZE },
    Lesson {
        name: "quick-searches",
        game: Tilt::NAME,
        methods: &[&depth_first::DEPTH_FIRST, &search::GREEDY, &search::BEAM],
        sample: MAZE,
    },
    Lesson {
        name: "iterative-deepening",
        game: Tilt::NAME,
        methods: &[&depth_first::ITERATIVE_DEEPENING],
        sample: MAZE,
    },
];

fn open(level: &Level, recorder: &mut Recorder) -> Result<(Tilt, Board), Fault> {
    let mut board = recording::board_of::<Tilt>(level)?.clone();
    let tilt: Tilt = level.position(&board, "", 0)?;
    board.rows = tilt.squares.chunks(tilt.width).map(<[Square]>::to_vec).collect();
    recorder.board = Some(board.clone().into());
    Ok((tilt, board))
}

fn pieces(squares: &[Square]) -> Arc<[Piece]> {
    squares.iter().copied().map(Piece::Square).collect()
}
