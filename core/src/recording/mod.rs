//! What a game's lessons are built from: an algorithm reports each step to a [`Recorder`].
#![allow(missing_docs, reason = "not part of the documented interface")]

mod cost;
mod diagram;
mod example;
mod formula;
mod heuristic;
mod method;
mod question;
mod recorder;
mod settings;
mod step;
mod view;

pub use cost::Cost;
pub(crate) use cost::read_number;
pub(crate) use diagram::{CELL, Given, across, centre, towards};
pub use diagram::{Diagram, Element, Printout, Xy};
pub(crate) use example::{AnyBoard, Example, wrong_game};
pub use heuristic::Heuristics;
pub(crate) use heuristic::{Formula, State, StateGraph};
pub(crate) use method::ON_GRAPH;
pub use method::{Answer, Lesson, Method, Shape};
pub use question::{Choice, Input, Question, Target};
pub use recorder::{MOST_STEPS, TraceRow};
pub(crate) use recorder::{MOST_WORK, Recorder};
pub use settings::{Experiment, Settings};
pub use step::{Border, Chip, Figure, LessonStep, Node, Phrase, Piece, Row, Tone, Value};
pub use view::{TableRow, View};

use crate::random::{Random, below};
use crate::{Cell, Game, Side};

/// What a game supplies in order to be taught with.
pub(crate) trait Lessons: Game {
    const LESSONS: &[Lesson];

    /// Changes one thing at random, and keeps the board's size. The result may break the rules.
    fn vary(board: &mut Self::Board, random: &mut Random);

    /// The board as a worksheet shows it.
    fn print(board: &Self::Board, given: &Given<'_>) -> Printout;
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

pub(crate) fn any_cell((width, height): (usize, usize), random: &mut Random) -> Cell {
    Cell::new(below(width, random), below(height, random))
}
