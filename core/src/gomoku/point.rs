//! Points, stones and moves, and their notation.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::fault::unreadable_move;
use crate::{Cell, Fault};

/// A side, or one of its stones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Stone {
    /// Moves first.
    #[default]
    Black,
    /// Moves second.
    White,
}

impl Stone {
    /// The opponent.
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }

    /// Turns this side's chance of winning into Black's, or Black's into this side's.
    pub fn convert_chance(self, chance: f32) -> f32 {
        if self == Self::Black { chance } else { 1.0 - chance }
    }

    /// `black` or `white`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Black => "black",
            Self::White => "white",
        }
    }
}

/// An intersection, counted from 0 at the bottom left as its name is: `a1` is column 0, row 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Point {
    /// From the left.
    pub column: u8,
    /// From the bottom.
    pub row: u8,
}

impl Point {
    /// The point at `cell`, counted from the top left of a board of `size`.
    pub fn at_cell(cell: Cell, size: u8) -> Option<Self> {
        let (column, y) = (u8::try_from(cell.x).ok()?, u8::try_from(cell.y).ok()?);
        (column < size && y < size).then(|| Self { column, row: size - 1 - y })
    }

    /// The star points of a board of `size`.
    pub fn stars(size: u8) -> impl Iterator<Item = Cell> {
        let size = usize::from(size);
        let near = if size >= 12 { 3 } else { 2 };
        let ends = (size >= 8).then(|| [near, size - 1 - near]).into_iter();
        let corners =
            ends.flat_map(|ends| ends.into_iter().flat_map(move |x| ends.map(|y| Cell::new(x, y))));
        corners.chain((size % 2 == 1).then_some(Cell::new(size / 2, size / 2)))
    }

    /// The point counted from the top left of a board of `size`, if it is on that board.
    pub fn cell(self, size: u8) -> Option<Cell> {
        (self.column < size && self.row < size)
            .then(|| Cell::new(self.column.into(), (size - 1 - self.row).into()))
    }
}

impl fmt::Display for Point {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}{}", char::from(b'a'.saturating_add(self.column)), u16::from(self.row) + 1)
    }
}

impl FromStr for Point {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let point = match text.as_bytes() {
            [letter, b'0'..=b'9', ..] if letter.is_ascii_alphabetic() => {
                let row = text[1..].parse::<u8>().ok().and_then(|row| row.checked_sub(1));
                row.map(|row| Self { column: letter.to_ascii_lowercase() - b'a', row })
            }
            _ => None,
        };
        point.ok_or_else(|| unreadable_move(text, "h8"))
    }
}

/// One side's turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Move {
    /// Put a stone down.
    Place(Point),
    /// Let the other side move.
    Pass,
}

impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(point) => point.fmt(out),
            Self::Pass => out.write_str("pass"),
        }
    }
}

impl FromStr for Move {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        if text.eq_ignore_ascii_case("pass") {
            Ok(Self::Pass)
        } else {
            text.parse().map(Self::Place)
        }
    }
}

/// Cuts `h8i9 pass j10` into its moves: a new one starts at a space, or at a letter after a digit or a pass.
pub(super) fn split_moves(text: &str) -> Vec<&str> {
    let mut moves = Vec::new();
    for mut rest in
        text.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty())
    {
        while !rest.is_empty() {
            let passes = rest.get(..4).is_some_and(|start| start.eq_ignore_ascii_case("pass"));
            let next_letter = rest
                .as_bytes()
                .windows(2)
                .position(|pair| pair[0].is_ascii_digit() && pair[1].is_ascii_alphabetic());
            let (word, after) = rest.split_at(if passes {
                4
            } else {
                next_letter.map_or(rest.len(), |digit| digit + 1)
            });
            moves.push(word);
            rest = after;
        }
    }
    moves
}
