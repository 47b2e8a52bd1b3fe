//! What a game's lessons are built from: an algorithm reports each step to a [`Recorder`].
#![allow(missing_docs, reason = "not part of the documented interface")]

mod formula;
mod heuristic;
mod method;
mod question;
mod recorder;
mod settings;
mod step;
mod view;

pub use heuristic::{Cost, Heuristics, StatePicture};
pub(crate) use heuristic::{Formula, StateGraph};
pub use method::{Answer, Lesson, Method, Recording, Shape};
pub use question::{Choice, Question, Target};
pub use recorder::{MOST_STEPS, TraceRow};
pub(crate) use recorder::{MOST_WORK, Recorder};
pub use settings::{Experiment, Settings};
pub use step::{Border, Chip, Figure, LessonStep, Node, Phrase, Row, Tone, Value};
pub use view::View;

use crate::random::{self, Random};
pub use crate::registry::Piece;
use crate::{Fault, Game, Level, Side};

/// `level`'s board, if it is one of this game.
pub(crate) fn board_of<G: Game>(level: &Level) -> Result<&G::Board, Fault> {
    G::board_in(&level.board).ok_or_else(|| wrong_game(G::NAME, level))
}

pub(crate) fn wrong_game(wanted: &str, level: &Level) -> Fault {
    fault!(
        "lesson-game",
        "this lesson needs a level of {wanted}, not of {found}",
        wanted = wanted,
        found = level.board.game()
    )
}

/// Chance that the board seeds, so that one board always gives one lesson.
pub(crate) fn chance_of(level: &Level) -> Random {
    random::seeded(u64::from_str_radix(&level.fingerprint(), 16).unwrap_or(0))
}

pub const fn arrow(side: Side) -> &'static str {
    ["↑", "→", "↓", "←"][side as usize]
}

/// A cell's name as in a spreadsheet, such as `B3`.
pub fn cell_name(index: usize, width: usize) -> String {
    format!("{}{}", column_name(index % width), index / width + 1)
}

pub fn column_name(column: usize) -> String {
    let letter = char::from(b'A' + (column % 26) as u8);
    if column < 26 { letter.into() } else { format!("{}{letter}", column_name(column / 26 - 1)) }
}
