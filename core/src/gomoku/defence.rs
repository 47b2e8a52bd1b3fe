//! The other side's moves in a puzzle.

use super::{Engine, Gomoku, Move};
use crate::Budget;

impl Gomoku {
    /// The mover's most stubborn reply: one that spoils the puzzle if any is found, or else the one
    /// that puts off the five longest. A pass if the game is over.
    pub fn defence(&self, budget: &Budget) -> Move {
        Engine::new(budget.memory.min(1 << 22), 1)
            .think(self, budget, 1, |_| {})
            .best()
            .unwrap_or(Move::Pass)
    }
}
