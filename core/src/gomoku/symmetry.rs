//! The eight ways to turn and mirror a square board.

use super::{Move, Point};

/// One of the board's eight symmetries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Symmetry(u8);

impl Symmetry {
    const MIRROR_COLUMNS: u8 = 1;
    const MIRROR_ROWS: u8 = 2;
    const TRANSPOSE: u8 = 4;

    /// All eight, starting with the one that changes nothing.
    pub const ALL: [Self; 8] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    /// Where `point`, which is on a board of `size`, ends up.
    pub fn apply(self, point: Point, size: u8) -> Point {
        let mirror = |place: u8, bit| if self.0 & bit == 0 { place } else { size - 1 - place };
        let column = mirror(point.column, Self::MIRROR_COLUMNS);
        let row = mirror(point.row, Self::MIRROR_ROWS);
        if self.0 & Self::TRANSPOSE == 0 {
            Point { column, row }
        } else {
            Point { column: row, row: column }
        }
    }

    /// As [`apply`](Self::apply). A pass stays a pass.
    pub fn apply_to_move(self, played: Move, size: u8) -> Move {
        match played {
            Move::Place(point) => Move::Place(self.apply(point, size)),
            Move::Pass => Move::Pass,
        }
    }

    /// The symmetry that undoes this one. Only the two quarter turns do not undo themselves.
    #[must_use]
    pub fn inverse(self) -> Self {
        match self.0 {
            5 => Self(6),
            6 => Self(5),
            _ => self,
        }
    }
}
