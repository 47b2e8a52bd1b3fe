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

mod board;
mod design;
mod formats;
pub mod hint;
mod lessons;
mod options;
mod rules;
mod solver;

pub use board::{Board, Square};
pub use design::patterns;
use design::{generator, rating};
pub(crate) use formats::browser::read_browser;
pub(crate) use formats::picture::read_picture;
pub use formats::picture::{Background, Picture, PictureOptions};
pub use hint::{stuck, waste};
pub use options::Options;
pub use rules::{Push, Slide, Tilt};

use crate::search::Meter;
use crate::{Aim, Analysis, Annotated, Budget, Cancel, Fault, Rating, Report};

impl Analysis for Tilt {
    type Options = Options;

    fn solve(&self, aim: Aim, budget: &Budget) -> Report<Push> {
        let mut meter = Meter::start(budget);
        let verdict = solver::solve(self, aim, &mut meter);
        meter.report(verdict)
    }

    fn rate(&self, solution: &[Push], cancel: &Cancel) -> Option<Rating> {
        rating::rate(self, solution, cancel)
    }

    fn generate(options: &Options, cancel: &Cancel) -> Result<Annotated<Board>, Fault> {
        generator::generate(options, cancel)
    }
}
