//! The rules, solvers, generators and file formats of Glassbox's four games.
//!
//! A file opens as a [`Pack`] of [`Level`]s. A level's [`Board`] is a draft that may break the
//! rules; [`Game::start`] turns it into a position that cannot.
//!
//! ```
//! use glassbox_core::{Game, Status, tilt::Tilt};
//!
//! let file = br#"{"glassbox": 1, "levels": [
//!     {"game": "tilt", "board": {"rows": ["1.", ".2"], "walls": {"up": 1, "left": 2}}}]}"#;
//! let pack = glassbox_core::open(file, &Default::default())?.pack;
//! let board = Tilt::board_in(&pack.levels[0].board).ok_or("not Tilt")?;
//! let mut game = Tilt::start(board)?;
//! game.play_text("U L", 0)?;
//! assert_eq!(game.status(), Status::Won);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![warn(missing_docs)]

#[macro_use]
mod fault;

mod algorithms;
mod catalogue;
mod game;
mod grid;
mod random;
mod recording;
mod search;
mod stars;
mod syntax;

pub mod garden;
pub mod gomoku;
pub mod graph;
pub mod limits;
pub mod rewards;
pub mod session;
pub mod tilt;
pub mod triples;

pub use catalogue::generate::{Recipe, generate};
pub use catalogue::import::{Contents, Format, OpenOptions, Opened, open, open_contents};
pub use catalogue::pack::{About, Level, Note, Pack, Replay, Wording, stable_hash};
pub use catalogue::{Board, Catalogued, GAMES, design, lesson, records, sharing};
pub use fault::{Fault, Spot};
pub use game::analysis::{Analysis, Rating};
pub use game::{Annotated, Dealt, Game, History, Status};
pub use grid::{Cell, Side};
pub use search::{Aim, Budget, Cancel, Report, Verdict};
pub use stars::Assists;
pub use syntax::text::decode as decode_text;
