//! The channels of one tile.

use serde::{Deserialize, Serialize};

use crate::Side;

/// A tile's symbol in files is the character at its bits.
pub(super) const SYMBOLS: &str = ".╵╶└╷│┌├╴┘─┴┐┤┬┼";

/// The sides to which a tile has a channel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Tile(pub(crate) u8);

impl Tile {
    /// A tile with no channel.
    pub const BLANK: Self = Self(0);

    /// Whether a channel runs to `side`.
    pub const fn has(self, side: Side) -> bool {
        self.0 >> side as u8 & 1 == 1
    }

    /// The tile with the channel to `side` dug or filled in.
    #[must_use]
    pub const fn with(self, side: Side, channel: bool) -> Self {
        Self(self.0 & !(1 << side as u8) | (channel as u8) << side as u8)
    }

    /// The tile after `quarters` clockwise turns.
    #[must_use]
    pub const fn turned(self, quarters: u8) -> Self {
        let shifted = self.0 << (quarters % 4);
        Self((shifted | shifted >> 4) & 15)
    }

    /// The sides that have a channel, clockwise from the top.
    pub fn sides(self) -> impl Iterator<Item = Side> {
        Side::ALL.into_iter().filter(move |&side| self.has(side))
    }

    pub(super) fn symbol(self) -> char {
        SYMBOLS.chars().nth(usize::from(self.0)).unwrap_or('.')
    }
}
