//! How a game ends.

use serde::{Deserialize, Serialize};

use crate::gomoku::record::{Outcome, WonBy};
use crate::gomoku::{Gomoku, Stone};
use crate::{Game, Status};

/// What ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// Five in a row.
    Five,
    /// Both sides passed, or no point was left to play.
    Draw,
    /// The players agreed to a draw.
    Agreement,
    /// The loser gave up.
    Resignation,
    /// Black played a forbidden move.
    Forbidden,
    /// The loser's time ran out.
    Time,
    /// A program played on a taken point or off the board.
    Illegal,
    /// A program exited, or refused to move.
    Crash,
}

impl Ending {
    /// Whether the loser broke a rule or failed to move.
    pub fn is_forfeit(self) -> bool {
        matches!(self, Self::Forbidden | Self::Time | Self::Illegal | Self::Crash)
    }

    /// The ending as `glassbox-cli` prints it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Five => "five",
            Self::Draw => "draw",
            Self::Agreement => "agreement",
            Self::Resignation => "resignation",
            Self::Forbidden => "forbidden",
            Self::Time => "time",
            Self::Illegal => "illegal",
            Self::Crash => "crash",
        }
    }
}

/// Who won a game, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameResult {
    /// `None` in a draw.
    pub winner: Option<Stone>,
    /// What ended the game.
    pub ending: Ending,
}

impl GameResult {
    /// A loss for `loser`.
    pub const fn lost_by(loser: Stone, ending: Ending) -> Self {
        Self { winner: Some(loser.other()), ending }
    }

    /// A draw.
    pub const fn drawn(ending: Ending) -> Self {
        Self { winner: None, ending }
    }

    /// The result that the stones give, if they end the game.
    pub fn on_board(position: &Gomoku) -> Option<Self> {
        let ending = if position.five().is_empty() { Ending::Forbidden } else { Ending::Five };
        match position.status() {
            Status::Playing => None,
            Status::Black => Some(Self::lost_by(Stone::White, ending)),
            Status::White => Some(Self::lost_by(Stone::Black, ending)),
            _ => Some(Self::drawn(Ending::Draw)),
        }
    }

    /// As a record has it.
    pub fn outcome(self) -> Outcome {
        let how = match self.ending {
            Ending::Five | Ending::Draw | Ending::Agreement => WonBy::Play,
            Ending::Resignation => WonBy::Resignation,
            Ending::Time => WonBy::Time,
            Ending::Forbidden | Ending::Illegal | Ending::Crash => WonBy::Forfeit,
        };
        self.winner.map_or(Outcome::Draw, |winner| Outcome::Win(winner, how))
    }
}
