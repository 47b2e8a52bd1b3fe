//! Tilt: slide a picture of blocks into walls of their colours.

mod beam;
mod board;
mod browser;
mod field;
mod generator;
pub(crate) mod lessons;
mod picture;
mod rating;
mod repair;
mod rules;
mod seen;
mod solver;
mod sprite;
mod walls;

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

    fn repair(board: &Board, budget: &Budget) -> Option<(Board, Vec<Push>)> {
        repair::repair(board, budget)
    }
}
