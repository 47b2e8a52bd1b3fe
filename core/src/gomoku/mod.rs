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

mod analysis;
mod board;
mod defence;
mod engine;
mod generator;
pub(crate) mod lessons;
mod point;
mod proof;
mod rating;
pub(crate) mod record;
mod renju;
mod repair;
mod rules;
mod selfplay;
mod stones;
#[cfg(feature = "tuning")]
#[doc(hidden)]
pub mod tuning;

pub use board::{Board, Rule};
pub use engine::{Engine, Line, Thought};
pub use point::{Move, Point, Stone};
pub use record::{Exported, Record, RecordFormat, export};
pub use rules::Gomoku;
