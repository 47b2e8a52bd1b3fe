//! Gomoku: five in a row, under freestyle, standard or Renju rules.

mod analysis;
mod board;
mod defence;
mod engine;
mod generator;
pub(crate) mod lessons;
mod point;
mod proof;
mod rating;
pub(crate) mod record;
mod renju;
mod repair;
mod rules;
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
