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

/// The registry of games: it hands `$receiver` each game's type and module, in the order shown.
#[doc(hidden)]
#[macro_export]
macro_rules! with_games {
    ($receiver:ident $($arguments:tt)*) => {
        $receiver! { $($arguments)*; Garden garden, Tilt tilt, Gomoku gomoku, Triples triples }
    };
}

#[macro_use]
mod fault;
#[macro_use]
mod registry;

mod analysis;
mod game;
mod grid;
mod history;
mod import;
mod pack;
mod random;
mod recording;
mod search;
mod stars;
mod syntax;

#[doc(hidden)]
pub mod design;
pub mod garden;
pub mod gomoku;
pub mod lesson;
pub mod limits;
#[doc(hidden)]
pub mod session;
pub mod tilt;
pub mod triples;

pub use analysis::{Analysis, Rating, Recipe};
pub use fault::{Fault, Spot};
pub use game::{Dealt, Game, Status};
pub use grid::{Cell, Side};
pub use history::History;
#[doc(hidden)]
pub use import::{Contents, open_contents};
pub use import::{Format, OpenOptions, Opened, open};
pub use pack::{Level, Note, Pack, Replay, Wording, stable_hash};
pub use registry::{Board, GAMES, generate};
pub use search::{Aim, Budget, Cancel, Report, Verdict};
pub use stars::Assists;
#[doc(hidden)]
pub use syntax::text::decode as decode_text;
