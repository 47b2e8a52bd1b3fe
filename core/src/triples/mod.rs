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

mod board;
mod design;
mod formats;
pub mod hint;
mod lessons;
mod moves;
mod options;
mod rules;
mod solver;

pub use board::{Board, Tile};
pub use design::challenge::challenge_round;
pub use design::classic::classic_round;
pub use design::player::{Style, wins_with_powers};
use design::{dealer, generator, rating};
pub(crate) use formats::sheep::read_sheep_map;
pub use hint::{powers, stuck};
pub use lessons::Fruit;
pub use moves::{Move, Power};
pub use options::Options;
pub use rules::{Place, Triples};
use solver::Finding;
use solver::puzzle::Puzzle;

use crate::search::Meter;
use crate::{
    Aim, Analysis, Annotated, Budget, Cancel, Fault, Game, Rating, Report, Status, Verdict,
};

impl Analysis for Triples {
    type Options = Options;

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

    fn generate(options: &Options, cancel: &Cancel) -> Result<Annotated<Board>, Fault> {
        generator::generate(options, cancel)
    }
}
