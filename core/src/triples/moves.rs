//! Moves and their notation.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::Fault;
use crate::fault::unreadable_move;

/// A way out of trouble, good once a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Power {
    /// Moves the tray's first three tiles to a row of their own.
    Aside,
    /// Returns the tile just taken.
    Back,
    /// Deals the board's kinds again.
    Shuffle,
}

impl Power {
    /// Every power.
    pub const ALL: &'static [Self] = &[Self::Aside, Self::Back, Self::Shuffle];

    /// The power's name as a move.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Aside => "aside",
            Self::Back => "back",
            Self::Shuffle => "shuffle",
        }
    }
}

/// One move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    /// Takes the tile with this index to the tray.
    Take(usize),
    /// Uses a power. A shuffle is stored as [`Move::Shuffled`]: see [`Game::settle`](crate::Game::settle).
    Use(Power),
    /// A shuffle with its outcome: the kinds of the tiles on the board, by rising index.
    Shuffled(Vec<u8>),
}

impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Take(index) => index.fmt(out),
            Self::Use(power) => out.write_str(power.name()),
            Self::Shuffled(kinds) => write!(
                out,
                "shuffle:{}",
                kinds.iter().map(u8::to_string).collect::<Vec<_>>().join(",")
            ),
        }
    }
}

impl FromStr for Move {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let word = text.to_ascii_lowercase();
        let chosen = if let Some(kinds) = word.strip_prefix("shuffle:") {
            kinds
                .split_terminator(',')
                .map(|kind| kind.parse().ok())
                .collect::<Option<_>>()
                .map(Self::Shuffled)
        } else {
            let power = Power::ALL.iter().find(|power| power.name() == word);
            power.map(|&power| Self::Use(power)).or_else(|| word.parse().ok().map(Self::Take))
        };
        chosen.ok_or_else(|| unreadable_move(text, "12, aside, back, shuffle"))
    }
}
