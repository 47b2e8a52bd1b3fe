//! Garden: turn tiles until water reaches every tree.

mod board;
mod rules;
mod tile;

pub use board::{Board, Fence, Goal};
pub use rules::{Flow, Garden, Turn};
pub use tile::Tile;

impl crate::Analysis for Garden {}
