//! Triples: take layered tiles to a small tray, where three of a kind vanish.
//!
//! ```
//! use glassbox_core::Game;
//! use glassbox_core::triples::{Board, Move, Tile, Triples};
//!
//! let mut board = Board::default();
//! board.tiles = [(0, 1), (4, 2), (16, 1)].map(|(x, layer)| Tile { x, y: 0, layer, kind: 1 }).into();
//! let mut game = Triples::start(&board)?;
//! assert!(!game.is_free(0));
//! game.play(&Move::Take(1))?;
//! assert!(game.is_free(0));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod beam;
mod board;
mod classic;
mod dealer;
mod design;
mod generator;
mod heaps;
#[doc(hidden)]
pub mod hint;
pub(crate) mod lessons;
mod moves;
mod player;
#[doc(hidden)]
pub mod powers;
mod puzzle;
mod rating;
mod repair;
mod rules;
mod sheep;
mod solver;
mod steps;
#[doc(hidden)]
pub mod stuck;
mod target;
mod tile_set;

pub use board::{Board, Tile};
pub use classic::classic_round;
pub use moves::{Move, Power};
pub use rules::{Place, Triples};
pub(crate) use sheep::read_sheep_map;

use crate::search::Meter;
use crate::{
    Aim, Analysis, Budget, Cancel, Fault, Game, Level, Rating, Recipe, Report, Status, Verdict,
};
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

    /// Traps are looked for only as far as the solution's first power.
    fn rate(&self, solution: &[Move], cancel: &Cancel) -> Option<Rating> {
        let taken = |chosen: &Move| if let Move::Take(tile) = *chosen { Some(tile) } else { None };
        let order: Vec<usize> = solution.iter().map_while(taken).collect();
        rating::rate(&Puzzle::of_position(self), &order, cancel)
    }

    fn generate(recipe: &Recipe, cancel: &Cancel) -> Result<Level, Fault> {
        generator::generate(recipe, cancel)
    }
}
