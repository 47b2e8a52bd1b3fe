//! What a game's generator and its readers hand over.

use crate::Fault;

/// A board, with what its maker knows of it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Annotated<Board> {
    /// A draft, which may break the rules.
    pub board: Board,
    /// May be empty.
    pub title: String,
    /// A sentence to show with the board. May be empty.
    pub tip: String,
    /// Moves that win.
    pub solution: Option<String>,
    /// The fewest moves known to win.
    pub par: Option<u32>,
    /// Whether it is proven that `par` cannot be beaten.
    pub par_proven: bool,
    /// The measured difficulty, from 1 to 5.
    pub difficulty: Option<u8>,
}

impl<Board: Default> Annotated<Board> {
    pub(crate) fn new(board: Board) -> Self {
        Self { board, ..Self::default() }
    }
}

/// The boards of another program's file.
#[derive(Default)]
pub(crate) struct Imported<Board> {
    pub(crate) title: String,
    pub(crate) boards: Vec<Annotated<Board>>,
    /// What had to be dropped or assumed.
    pub(crate) warnings: Vec<Fault>,
}

impl<Board: Default> Imported<Board> {
    pub(crate) fn of(boards: Vec<Annotated<Board>>) -> Self {
        Self { boards, ..Self::default() }
    }
}
