//! The lessons on Tilt.

mod pointers;
mod search;
mod space;
mod worksheet;

use std::sync::Arc;

use super::{Board, Square, Tilt};
use crate::random::Random;
use crate::recording::{Example, Given, Lesson, Lessons, Piece, Printout, Recorder};
use crate::{Fault, Game};

/// The searches share a board, so that they can be compared.
const MAZE: &str =
    r#"{"rows": ["..4", ".43", ".14"], "walls": {"up": 1, "down": 2, "left": 3, "right": 4}}"#;

const ALL: &[Lesson] = &[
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
        methods: &[&search::DEPTH_FIRST, &search::GREEDY, &search::BEAM],
        sample: MAZE,
    },
    Lesson {
        name: "iterative-deepening",
        game: Tilt::NAME,
        methods: &[&search::ITERATIVE_DEEPENING],
        sample: MAZE,
    },
];

impl Lessons for Tilt {
    const LESSONS: &[Lesson] = ALL;

    fn vary(board: &mut Board, random: &mut Random) {
        worksheet::vary(board, random);
    }

    fn print(board: &Board, given: &Given<'_>) -> Printout {
        worksheet::print(board, given)
    }
}

fn open(example: &Example<'_>, recorder: &mut Recorder) -> Result<(Tilt, Board), Fault> {
    let mut board = example.board::<Tilt>()?.clone();
    let tilt: Tilt = example.position()?;
    board.rows = tilt.squares.chunks(tilt.width).map(<[Square]>::to_vec).collect();
    recorder.board = Some(Box::new(board.clone()));
    Ok((tilt, board))
}

fn pieces(squares: &[Square]) -> Arc<[Piece]> {
    squares.iter().copied().map(Piece::from).collect()
}

impl From<Square> for Piece {
    fn from(square: Square) -> Self {
        match square {
            Square::Empty => Self::EMPTY,
            Square::Block(colour) => Self::pack([1, colour, 0]),
            Square::Stone => Self::pack([2, 0, 0]),
            Square::Crate => Self::pack([3, 0, 0]),
        }
    }
}

impl From<Piece> for Square {
    fn from(piece: Piece) -> Self {
        match piece.unpack() {
            [1, colour, _] => Self::Block(colour),
            [2, ..] => Self::Stone,
            [3, ..] => Self::Crate,
            _ => Self::Empty,
        }
    }
}
