//! Gomoku: five in a row, under freestyle, standard or Renju rules.
//!
//! ```
//! use glassbox_core::gomoku::{self, Board, Engine, Gomoku, RecordFormat};
//! use glassbox_core::{Budget, Game};
//!
//! let mut game = Gomoku::start(&Board::default())?;
//! game.play_text("h8 g8 i8 a1 j8 a3 k8", 0)?;
//! let thought = Engine::new(1 << 20, 1).think(&game, &Budget::of_nodes(1_000), 1, |_| {});
//! assert_eq!(thought.best(), Some("l8".parse()?));
//!
//! let record = glassbox_core::open(b"h8i9", &Default::default())?.pack;
//! assert!(gomoku::export(&record, RecordFormat::Sgf)?.text.contains("B[hh]"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod defence;
mod design;
mod engine;
#[doc(hidden)]
pub mod explorer;
#[doc(hidden)]
pub mod foul;
mod generator;
#[doc(hidden)]
pub mod hint;
pub(crate) mod lessons;
#[doc(hidden)]
pub mod opening;
#[doc(hidden)]
pub mod play;
mod point;
#[doc(hidden)]
pub mod proof;
mod rating;
#[doc(hidden)]
pub mod record;
mod renju;
mod repair;
mod rules;
mod selfplay;
mod solver;
mod stones;
#[doc(hidden)]
pub mod symmetry;
#[doc(hidden)]
pub mod training;
#[cfg(feature = "tuning")]
#[doc(hidden)]
pub mod tuning;

pub use board::{Board, Goal, Rule};
pub use engine::{Engine, Line, Thought};
pub use point::{Move, Point, Stone};
pub use record::{Exported, RecordFormat, export};
pub use rules::Gomoku;

use solver::Prover;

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
}
