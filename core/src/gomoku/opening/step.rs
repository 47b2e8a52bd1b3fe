//! The opening rules, their stages and the steps that players take in them.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::Fault;
use crate::gomoku::{Board, Move, Rule, Stone};

/// How a game begins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum OpeningRule {
    /// Black plays anywhere.
    #[default]
    Free,
    /// The first moves are dealt by [`balanced_opening`](super::balanced_opening).
    Balanced,
    /// One player places three stones, and the other picks a colour or adds two more.
    Swap2,
    /// One of the 26 openings, a swap, and two fifth moves.
    Rif,
    /// One of the 26 openings, two swaps, and up to eight fifth moves.
    Soosyrv8,
    /// A swap after each of five central moves, or ten fifth moves.
    Taraguchi10,
}

impl OpeningRule {
    /// Every opening rule.
    pub const ALL: [Self; 6] =
        [Self::Free, Self::Balanced, Self::Swap2, Self::Rif, Self::Soosyrv8, Self::Taraguchi10];

    /// The rule's name in files.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Free => "Free",
            Self::Balanced => "Balanced",
            Self::Swap2 => "Swap2",
            Self::Rif => "RIF",
            Self::Soosyrv8 => "Soosyrv-8",
            Self::Taraguchi10 => "Taraguchi-10",
        }
    }

    /// Whether a game on `board` can begin this way.
    pub fn suits(self, board: &Board) -> bool {
        let is_empty = board.black.is_empty() && board.white.is_empty();
        let is_fresh = is_empty && board.to_move == Stone::Black && !board.is_puzzle();
        // The Renju rules need a centre point and a central 9×9.
        let has_centre = board.size >= 9 && board.size % 2 == 1;
        match self {
            Self::Free => true,
            Self::Balanced => is_fresh,
            Self::Swap2 => is_fresh && board.rule != Rule::Renju,
            Self::Rif | Self::Soosyrv8 | Self::Taraguchi10 => {
                is_fresh && board.rule == Rule::Renju && has_centre
            }
        }
    }
}

/// One of the two players, whatever colour they hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// Places the first stone.
    Opener,
    /// The other player.
    Responder,
}

impl Player {
    /// The opponent.
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::Opener => Self::Responder,
            Self::Responder => Self::Opener,
        }
    }
}

/// What a player may do in place of picking a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alternative {
    /// See [`Step::AddTwo`].
    AddTwo,
    /// See [`Step::OfferTen`].
    OfferTen,
}

/// What the game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// A stone of the opening.
    Place {
        /// The side of the central square that it must lie in, if there is one.
        square: Option<u8>,
    },
    /// A choice of colour.
    Choose {
        /// What else may be done.
        or: Option<Alternative>,
    },
    /// The number of fifth moves that Black must offer.
    Declare,
    /// Another fifth move.
    Offer {
        /// How many there must be in all.
        count: u8,
    },
    /// White's pick among the fifth moves.
    Keep,
    /// An ordinary move: the opening is over.
    Play,
}

/// One thing that a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Step {
    /// Places, offers or keeps a stone, as the stage has it, or passes.
    Move(Move),
    /// Takes this colour, which may be the one already held.
    Take(Stone),
    /// Swap2: adds a stone of each colour, and leaves the choice to the opener.
    AddTwo,
    /// Taraguchi-10: stays Black and offers ten fifth moves.
    OfferTen,
    /// Soosyrv-8: names the number of fifth moves.
    Declare(u8),
}

impl fmt::Display for Step {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(played) => played.fmt(out),
            Self::Take(stone) => out.write_str(stone.name()),
            Self::AddTwo => out.write_str("add-two"),
            Self::OfferTen => out.write_str("offer-ten"),
            Self::Declare(count) => count.fmt(out),
        }
    }
}

impl FromStr for Step {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        match text {
            "black" => Ok(Self::Take(Stone::Black)),
            "white" => Ok(Self::Take(Stone::White)),
            "add-two" => Ok(Self::AddTwo),
            "offer-ten" => Ok(Self::OfferTen),
            _ => text.parse().map(Self::Declare).or_else(|_| text.parse().map(Self::Move)),
        }
    }
}
