//! Triples: take layered tiles to a small tray, where three of a kind vanish.

mod board;
mod moves;
mod rules;

pub use board::{Board, Tile};
pub use moves::{Move, Power};
pub use rules::{Place, Triples};

impl crate::Analysis for Triples {}
