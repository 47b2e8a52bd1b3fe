//! Gomoku: five in a row, under freestyle, standard or Renju rules.

mod board;
mod point;
mod renju;
mod rules;
mod stones;

pub use board::{Board, Rule};
pub use point::{Move, Point, Stone};
pub use rules::Gomoku;

impl crate::Analysis for Gomoku {}
