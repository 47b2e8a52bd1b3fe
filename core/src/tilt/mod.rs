//! Tilt: slide a picture of blocks into walls of their colours.
//!
//! ```
//! use glassbox_core::tilt::{Board, Square, Tilt};
//! use glassbox_core::{Aim, Analysis, Budget, Game, Side, Verdict};
//!
//! // Each block stands between the other and its wall.
//! let mut board = Board::default();
//! board.rows = vec![vec![Square::Block(2), Square::Block(1)]];
//! (board.walls[Side::Left as usize], board.walls[Side::Right as usize]) = (Some(1), Some(2));
//! let report = Tilt::start(&board)?.solve(Aim::AnyWin, &Budget::of_nodes(1_000));
//! assert_eq!(report.verdict, Verdict::Loss);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod beam;
mod board;
mod browser;
mod design;
mod field;
mod generator;
#[doc(hidden)]
pub mod hint;
pub(crate) mod lessons;
mod line;
mod maze;
mod packed;
#[doc(hidden)]
pub mod patterns;
mod picture;
mod rating;
mod repair;
mod rules;
mod runs;
mod seen;
mod solutions;
mod solver;
mod space;
mod sprite;
#[doc(hidden)]
pub mod stuck;
mod tracking;
mod walls;
#[doc(hidden)]
pub mod waste;

pub use board::{Board, Square};
pub(crate) use browser::read_browser;
pub(crate) use picture::read_picture;
pub use picture::{Background, Picture, PictureOptions};
pub use rules::{Push, Slide, Tilt};

use crate::search::Meter;
use crate::{Aim, Analysis, Budget, Cancel, Fault, Level, Rating, Recipe, Report};

impl Analysis for Tilt {
    fn solve(&self, aim: Aim, budget: &Budget) -> Report<Push> {
        let mut meter = Meter::start(budget);
        let verdict = solver::solve(self, aim, &mut meter);
        meter.report(verdict)
    }

    fn rate(&self, solution: &[Push], cancel: &Cancel) -> Option<Rating> {
        rating::rate(self, solution, cancel)
    }

    fn generate(recipe: &Recipe, cancel: &Cancel) -> Result<Level, Fault> {
        generator::generate(recipe, cancel)
    }
}
