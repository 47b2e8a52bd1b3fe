//! The channels of one tile.

use serde::{Deserialize, Serialize};

use crate::Side;
use crate::game::design::Symmetry;

/// A tile's symbol in files is the character at its bits. The tiles with two channels follow.
pub(super) const SYMBOLS: &str = ".╵╶└╷│┌├╴┘─┴┐┤┬┼╪╱╲";
const ALL_SIDES: u8 = 15;

/// The sides to which a tile has a channel, and above those bits how two channels share them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Tile(pub(crate) u8);

impl Tile {
    /// A tile with no channel.
    pub const BLANK: Self = Self(0);

    /// Two channels that cross and do not meet.
    pub const BRIDGE: Self = Self(16 | ALL_SIDES);
    /// `╱`, which joins north to west and south to east, and `╲`.
    pub const BENDS: [Self; 2] = [Self(32 | ALL_SIDES), Self(48 | ALL_SIDES)];

    pub(super) const fn of_symbol(place: u8) -> Self {
        if place <= ALL_SIDES { Self(place) } else { Self((place - ALL_SIDES) << 4 | ALL_SIDES) }
    }

    /// Whether a channel runs to `side`.
    pub const fn has(self, side: Side) -> bool {
        self.0 >> side as u8 & 1 == 1
    }

    /// Whether it has two channels that do not meet.
    pub const fn is_double(self) -> bool {
        self.0 > ALL_SIDES
    }

    /// Each channel as a tile of its own. Of two, the first is the one that runs north.
    pub const fn channels(self) -> [Self; 2] {
        let first = [self.0, 0b0101, 0b1001, 0b0011][(self.0 >> 4 & 3) as usize];
        [Self(first), Self(self.0 & ALL_SIDES & !first)]
    }

    /// The tile with the channel to `side` dug or filled in.
    #[must_use]
    pub const fn with(self, side: Side, channel: bool) -> Self {
        Self(if channel {
            self.0 | 1 << side as u8
        } else {
            self.0 & ALL_SIDES & !(1 << side as u8)
        })
    }

    /// The tile after `quarters` clockwise turns.
    #[must_use]
    pub const fn turned(self, quarters: u8) -> Self {
        if self.is_double() {
            // A quarter turn makes one double bend into the other.
            return Self(self.0 ^ (self.0 >> 5 & quarters & 1) << 4);
        }
        let shifted = self.0 << (quarters % 4);
        Self((shifted | shifted >> 4) & ALL_SIDES)
    }

    /// The tile turned or mirrored.
    #[must_use]
    pub fn transformed(self, symmetry: Symmetry) -> Self {
        let image = self.channels()[0]
            .sides()
            .fold(Self::BLANK, |image, side| image.with(symmetry.side(side), true));
        match self.is_double() {
            true => self.turned(u8::from(!self.channels().contains(&image))),
            false => image,
        }
    }

    /// The sides that have a channel, clockwise from the top.
    pub fn sides(self) -> impl Iterator<Item = Side> {
        Side::ALL.into_iter().filter(move |&side| self.has(side))
    }

    pub(super) fn symbol(self) -> char {
        SYMBOLS.chars().nth(usize::from((self.0 & ALL_SIDES) + (self.0 >> 4))).unwrap_or('.')
    }
}
