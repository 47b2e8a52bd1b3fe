//! The result of a game, as SGF's `RE` spells it.

use std::fmt;

use crate::Status;
use crate::gomoku::Stone;

/// How a game was won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WonBy {
    /// A five or a foul, or a way that the record does not give.
    Play,
    /// The loser resigned.
    Resignation,
    /// The loser ran out of time.
    Time,
    /// The loser failed to move, or made an illegal move.
    Forfeit,
}

/// The result of a game. `Display` writes it as `B+`, `W+R`, `B+T`, `W+F` or `Draw`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The winner, and how.
    Win(Stone, WonBy),
    /// Neither side won.
    Draw,
}

impl Outcome {
    /// The result in `text`, such as `B+R`, `w+time`, `0` or `黑胜`. `None` if it gives none.
    pub fn read(text: &str) -> Option<Self> {
        let text = text.trim().to_lowercase();
        let (winner, how) = match text.as_str() {
            "0" | "draw" | "jigo" | "和" | "和棋" => return Some(Self::Draw),
            "黑胜" | "黑勝" => ("b", ""),
            "白胜" | "白勝" => ("w", ""),
            other => other.split_once('+')?,
        };
        let winner = match winner.trim() {
            "b" | "black" => Stone::Black,
            "w" | "white" => Stone::White,
            _ => return None,
        };
        let how = match how.trim() {
            "r" | "resign" => WonBy::Resignation,
            "t" | "time" => WonBy::Time,
            "f" | "forfeit" => WonBy::Forfeit,
            _ => WonBy::Play,
        };
        Some(Self::Win(winner, how))
    }

    /// The result that the board shows, if a game between two sides has ended on it.
    pub fn of(status: Status) -> Option<Self> {
        match status {
            Status::Black => Some(Self::Win(Stone::Black, WonBy::Play)),
            Status::White => Some(Self::Win(Stone::White, WonBy::Play)),
            Status::Draw => Some(Self::Draw),
            Status::Playing | Status::Won | Status::Lost => None,
        }
    }

    /// Who won, unless it is a draw.
    pub fn winner(self) -> Option<Stone> {
        if let Self::Win(winner, _) = self { Some(winner) } else { None }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self::Win(winner, how) = *self else { return out.write_str("Draw") };
        out.write_str(if winner == Stone::Black { "B+" } else { "W+" })?;
        out.write_str(match how {
            WonBy::Play => "",
            WonBy::Resignation => "R",
            WonBy::Time => "T",
            WonBy::Forfeit => "F",
        })
    }
}
