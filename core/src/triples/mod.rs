//! Triples: take layered tiles to a small tray, where three of a kind vanish.

mod beam;
mod board;
mod classic;
mod dealer;
mod heaps;
mod moves;
mod puzzle;
mod rules;
mod solver;
mod steps;
mod tile_set;

pub use board::{Board, Tile};
pub use classic::classic_round;
pub use moves::{Move, Power};
pub use rules::{Place, Triples};

use crate::search::Meter;
use crate::{Aim, Analysis, Budget, Game, Report, Status, Verdict};
use puzzle::Puzzle;
use solver::Finding;

impl Analysis for Triples {
    /// Never uses a power. Every win takes each tile once, so any is the shortest.
    fn solve(&self, _aim: Aim, budget: &Budget) -> Report<Move> {
        let mut meter = Meter::start(budget);
        let finding = match self.status() {
            Status::Lost => Finding::Loss,
            _ => solver::solve(&Puzzle::of_position(self), u64::MAX, &mut meter),
        };
        meter.report(match finding {
            Finding::Win(order) => Verdict::Win { moves: dealer::takes(order), shortest: true },
            Finding::Loss => Verdict::Loss,
            Finding::Unknown => Verdict::Unknown,
        })
    }
}
