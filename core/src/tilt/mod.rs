//! Tilt: slide a picture of blocks into walls of their colours.

mod board;
mod rules;

pub use board::{Board, Square};
pub use rules::{Push, Slide, Tilt};

impl crate::Analysis for Tilt {}
