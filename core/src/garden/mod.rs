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

mod board;
mod design;
mod formats;
pub mod hint;
mod lessons;
mod options;
mod rules;
mod solver;
mod tile;
mod water;

pub use board::{Board, Fence, Goal};
pub use design::draft::maze;
use design::{generator, rating};
pub(crate) use formats::browser::read_browser_garden;
pub(crate) use formats::net_id::read_net_ids;
pub use hint::{stuck, waste};
pub use lessons::Channel;
pub use options::Options;
pub use rules::{Flow, Garden, Turn};
pub use tile::Tile;
pub use water::{Spill, Wetness};

use crate::{Aim, Analysis, Annotated, Budget, Cancel, Fault, Rating, Report};

impl Analysis for Garden {
    type Options = Options;

    fn solve(&self, aim: Aim, budget: &Budget) -> Report<Turn> {
        solver::solve(self, aim, budget)
    }

    fn rate(&self, solution: &[Turn], cancel: &Cancel) -> Option<Rating> {
        rating::rate(self, solution.len() as u32, cancel)
    }

    fn generate(options: &Options, cancel: &Cancel) -> Result<Annotated<Board>, Fault> {
        generator::generate(options, cancel)
    }
}
