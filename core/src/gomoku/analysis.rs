//! Gomoku's side of [`Analysis`].

use super::proof::Prover;
use super::{Board, Gomoku, Move, Stone, generator, rating, repair};
use crate::search::Meter;
use crate::{Aim, Analysis, Budget, Cancel, Fault, Game, Level, Rating, Recipe, Report};
use crate::{Status, Verdict};

impl Analysis for Gomoku {
    /// In a puzzle the verdict is for the side that must win, and a loss is no win in time. In an
    /// open game it is the mover's, a loss is a forced win for the opponent, and a draw is unknown.
    fn solve(&self, aim: Aim, budget: &Budget) -> Report<Move> {
        let verdict = match (self.status(), self.to_move()) {
            (Status::Playing, _) => {
                return Prover::run(self, budget, |prover| {
                    let verdict = prover.verdict(self, aim);
                    prover.search.meter.report(verdict)
                });
            }
            (Status::Won, _) | (Status::Black, Stone::Black) | (Status::White, Stone::White) => {
                Verdict::Win { moves: Vec::new(), shortest: true }
            }
            (Status::Lost | Status::Black | Status::White, _) => Verdict::Loss,
            (Status::Draw, _) => Verdict::Unknown,
        };
        Meter::start(budget).report(verdict)
    }

    fn rate(&self, solution: &[Move], cancel: &Cancel) -> Option<Rating> {
        rating::rate(self, solution, cancel)
    }

    fn generate(recipe: &Recipe, cancel: &Cancel) -> Result<Level, Fault> {
        generator::generate(recipe, cancel)
    }

    fn repair(board: &Board, budget: &Budget) -> Option<(Board, Vec<Move>)> {
        repair::repair(board, budget)
    }
}
