//! Cells and sides, shared by the games that are played on a grid.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A place on a grid, counted from 0 at the top left. Cells sort in reading order.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
pub struct Cell {
    /// The row.
    pub y: usize,
    /// The column.
    pub x: usize,
}

impl Cell {
    /// The cell in column `x` of row `y`.
    pub const fn new(x: usize, y: usize) -> Self {
        Self { x, y }
    }

    pub(crate) const fn at_index(index: usize, width: usize) -> Self {
        Self::new(index % width, index / width)
    }

    pub(crate) const fn index(self, width: usize) -> usize {
        self.y * width + self.x
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{},{}", self.x, self.y)
    }
}

/// A side of a tile or a board, and the direction towards it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Side {
    /// North.
    Up,
    /// East.
    Right,
    /// South.
    Down,
    /// West.
    Left,
}

impl Side {
    /// The four sides, clockwise from the top. `side as usize` indexes this.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The side across from this one.
    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// One step this way, as `(dx, dy)` with y growing downwards.
    pub const fn step(self) -> (isize, isize) {
        [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize]
    }

    /// `up`, `right`, `down` or `left`.
    pub const fn name(self) -> &'static str {
        ["up", "right", "down", "left"][self as usize]
    }
}

/// The width of the longest row, and the number of rows.
pub(crate) fn extent<T>(rows: &[Vec<T>]) -> (usize, usize) {
    (rows.iter().map(Vec::len).max().unwrap_or(0), rows.len())
}
