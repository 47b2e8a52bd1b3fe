//! What a game's lessons are built from: an algorithm reports each step to a [`Recorder`].
#![allow(missing_docs, reason = "not part of the documented interface")]

mod method;
mod recorder;
mod step;
mod view;

pub use method::{Answer, Lesson, Method, Recording, Shape};
pub use recorder::MOST_STEPS;
pub(crate) use recorder::Recorder;
pub use step::{Chip, Choice, Figure, Node, Phrase, Question, Row, Step, Target, Tone, Value};
pub use view::View;

pub use crate::registry::Piece;
use crate::{Fault, Game, Level};

/// `level`'s board, if it is one of this game.
pub(crate) fn board_of<G: Game>(level: &Level) -> Result<&G::Board, Fault> {
    G::board_in(&level.board).ok_or_else(|| {
        fault!(
            "lesson-game",
            "this lesson needs a level of {wanted}, not of {found}",
            wanted = G::NAME,
            found = level.board.game()
        )
    })
}

/// A cell's name as in a spreadsheet, such as `B3`.
pub fn cell_name(index: usize, width: usize) -> String {
    format!("{}{}", column_name(index % width), index / width + 1)
}

pub fn column_name(column: usize) -> String {
    let letter = char::from(b'A' + (column % 26) as u8);
    if column < 26 { letter.into() } else { format!("{}{letter}", column_name(column / 26 - 1)) }
}
