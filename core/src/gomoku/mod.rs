//! Gomoku: five in a row, under freestyle, standard or Renju rules.

mod board;
mod defence;
mod engine;
mod point;
pub(crate) mod record;
mod renju;
mod rules;
#[cfg(feature = "tuning")]
mod selfplay;
mod stones;
#[cfg(feature = "tuning")]
#[doc(hidden)]
pub mod tuning;

pub use board::{Board, Rule};
pub use engine::{Engine, Line, Thought};
pub use point::{Move, Point, Stone};
pub use record::{Exported, Record, RecordFormat, export};
pub use rules::Gomoku;

impl crate::Analysis for Gomoku {}
