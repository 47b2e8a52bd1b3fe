//! Garden: turn tiles until water reaches every tree.
//!
//! ```
//! use glassbox_core::garden::{Board, Garden, Tile};
//! use glassbox_core::{Cell, Game, Side};
//!
//! let end = |side| Tile::BLANK.with(side, true);
//! let mut board = Board::default();
//! board.tiles = vec![vec![end(Side::Right), end(Side::Down)]];
//! (board.sources, board.trees) = (vec![Cell::new(0, 0)], vec![Cell::new(1, 0)]);
//! let mut garden = Garden::start(&board)?;
//! garden.play(&"1,0+".parse()?)?;
//! assert!(garden.is_wet(Cell::new(1, 0)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod belief;
mod board;
mod bound;
mod branch;
mod browser;
mod deduce;
mod design;
mod draft;
mod field;
mod flow;
mod generator;
mod grow;
mod guess;
#[doc(hidden)]
pub mod hint;
pub(crate) mod lessons;
mod net_id;
mod network;
mod pricing;
mod rating;
mod reasoning;
mod repair;
mod route;
mod rules;
mod solutions;
mod solver;
#[doc(hidden)]
pub mod stuck;
mod sweep;
mod tile;
mod tolls;
#[doc(hidden)]
pub mod waste;

pub use board::{Board, Fence, Goal};
pub(crate) use browser::read_browser_garden;
#[doc(hidden)]
pub use draft::maze;
pub(crate) use net_id::read_net_ids;
pub use rules::{Flow, Garden, Turn};
pub use tile::Tile;

use crate::{Aim, Analysis, Budget, Cancel, Fault, Level, Rating, Recipe, Report};

impl Analysis for Garden {
    fn solve(&self, aim: Aim, budget: &Budget) -> Report<Turn> {
        solver::solve(self, aim, budget)
    }

    fn rate(&self, solution: &[Turn], cancel: &Cancel) -> Option<Rating> {
        rating::rate(&field::Field::of(self), solution.len() as u32, cancel)
    }

    fn generate(recipe: &Recipe, cancel: &Cancel) -> Result<Level, Fault> {
        generator::generate(recipe, cancel)
    }
}
