//! Gomoku: five in a row, under freestyle, standard or Renju rules.
//!
//! ```
//! use glassbox_core::gomoku::{Board, Engine, Gomoku};
//! use glassbox_core::{Budget, Game};
//!
//! let mut game = Gomoku::start(&Board::default())?;
//! game.play_text("h8 g8 i8 a1 j8 a3 k8", 0)?;
//! let thought = Engine::new(1 << 20, 1).think(&game, &Budget::of_nodes(1_000), 1, |_| {});
//! assert_eq!(thought.best(), Some("l8".parse()?));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod design;
mod engine;
pub mod foul;
pub mod hint;
pub(crate) mod lessons;
pub mod opening;
mod options;
pub mod play;
mod point;
pub mod record;
mod renju;
pub mod rows;
mod rules;
mod solver;
mod stones;
pub mod study;
pub mod symmetry;
pub mod training;

pub(crate) use board::no_rule;
pub use board::{Board, Goal, Rule};
use design::{generator, rating};
#[cfg(feature = "tuning")]
pub use engine::tuning;
pub use engine::{Engine, Line, Thought};
pub use options::Options;
pub use point::{Move, Point, Stone};
pub use rules::Gomoku;

pub use solver::proof;

use crate::search::Meter;
use crate::{
    Aim, Analysis, Annotated, Budget, Cancel, Fault, Game, Rating, Report, Status, Verdict,
};

impl Analysis for Gomoku {
    type Options = Options;

    /// In a puzzle the verdict is for the side that must win, and a loss is no win in time. In an
    /// open game it is the mover's, a loss is a forced win for the opponent, and a draw is unknown.
    fn solve(&self, aim: Aim, budget: &Budget) -> Report<Move> {
        let verdict = match (self.status(), self.to_move()) {
            (Status::Playing, _) => return solver::solve(self, aim, budget),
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

    fn generate(options: &Options, cancel: &Cancel) -> Result<Annotated<Board>, Fault> {
        generator::generate(options, cancel)
    }
}
