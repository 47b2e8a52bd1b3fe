//! The lessons on Gomoku.

mod five;
mod fours;
mod game_tree;
mod minimax;
mod monte_carlo;
mod position;
mod worksheet;

pub use game_tree::TreeNode;
pub(crate) use game_tree::game_tree;
pub use worksheet::tree_diagram;

use super::{Board, Gomoku, Stone};
use crate::Game;
use crate::random::Random;
use crate::recording::{Given, Lesson, Lessons, Piece, Printout, Value};

/// Minimax and alpha-beta share a position, so that they can be compared.
const MIDDLE_GAME: &str =
    r#"{"size": 7, "black": ["e4", "c6", "d6"], "white": ["e2", "c4", "d5"]}"#;

const ALL: &[Lesson] = &[
    Lesson {
        name: "five-in-a-row",
        game: Gomoku::NAME,
        methods: &[&five::FIVE_IN_A_ROW],
        sample: r#"{"size": 9, "black": ["c7", "d6", "f4", "g3", "d5", "f5", "e6", "d4"], "white": ["c5", "e4", "e7", "f6", "b8", "g5", "d7", "f3"]}"#,
    },
    Lesson {
        name: "minimax",
        game: Gomoku::NAME,
        methods: &[&minimax::MINIMAX],
        sample: MIDDLE_GAME,
    },
    Lesson {
        name: "alpha-beta",
        game: Gomoku::NAME,
        methods: &[&minimax::ALPHA_BETA, &minimax::BEST_FIRST],
        sample: MIDDLE_GAME,
    },
    Lesson {
        name: "monte-carlo",
        game: Gomoku::NAME,
        methods: &[&monte_carlo::MONTE_CARLO],
        sample: MIDDLE_GAME,
    },
    Lesson {
        name: "chain-of-fours",
        game: Gomoku::NAME,
        methods: &[&fours::CHAIN_OF_FOURS],
        sample: r#"{"size": 9, "black": ["e6", "f3", "c6", "e3", "g4", "g3", "f6"],
            "white": ["d3", "c5", "e4", "d6", "c3", "g7", "d7"]}"#,
    },
];

impl Lessons for Gomoku {
    const LESSONS: &[Lesson] = ALL;

    fn vary(board: &mut Board, random: &mut Random) {
        worksheet::vary(board, random);
    }

    fn print(board: &Board, given: &Given<'_>) -> Printout {
        worksheet::print(board, given)
    }
}

impl From<Stone> for Value {
    fn from(stone: Stone) -> Self {
        Self::Word(format!("stone-{}", stone.name()))
    }
}

impl From<Option<Stone>> for Piece {
    fn from(stone: Option<Stone>) -> Self {
        stone.map_or(Self::EMPTY, |stone| Self::pack([1 + stone as u8, 0, 0]))
    }
}

impl From<Piece> for Option<Stone> {
    fn from(piece: Piece) -> Self {
        [Stone::Black, Stone::White].into_iter().find(|&stone| Piece::from(Some(stone)) == piece)
    }
}
