//! The other side's moves in a puzzle.

use super::{Prover, Reach};
use crate::gomoku::engine::spots::move_of;
use crate::gomoku::{Engine, Gomoku, Move};
use crate::{Budget, Game, Status};

impl Gomoku {
    /// The mover's most stubborn reply: one that spoils the puzzle if any is found, or else the one
    /// that puts off the five longest. A pass if the game is over.
    ///
    /// After a wrong move in a long puzzle it may spend the whole budget making sure. For anyone but
    /// a puzzle's defender it is the engine's best move.
    pub fn defence(&self, budget: &Budget) -> Move {
        match self.puzzle() {
            _ if self.status() != Status::Playing => Move::Pass,
            Some((attacker, _)) if attacker != self.to_move() && self.just_passed => Move::Pass,
            Some((attacker, moves)) if attacker != self.to_move() => {
                move_of(Prover::run(self, budget, |prover| {
                    let moves = moves.min(prover.search.position.empties as u32);
                    prover.longest_reply(moves, Reach::Everything)
                }))
            }
            _ => {
                let mut engine = Engine::new(budget.memory.min(4 << 20), 1);
                engine.think(self, budget, 1, |_| {}).best().unwrap_or(Move::Pass)
            }
        }
    }
}
