//! Turning and mirroring points and moves.

use super::{Move, Point};
use crate::Cell;
pub use crate::game::design::Symmetry;

impl Symmetry {
    /// Where `point`, which is on a board of `size`, ends up.
    pub fn apply(self, point: Point, size: u8) -> Point {
        let cell = Cell::new(point.column.into(), point.row.into());
        let Cell { x, y } = self.cell(cell, (size.into(), size.into()));
        Point { column: x as u8, row: y as u8 }
    }

    /// As [`apply`](Self::apply). A pass stays a pass.
    pub fn apply_to_move(self, played: Move, size: u8) -> Move {
        match played {
            Move::Place(point) => Move::Place(self.apply(point, size)),
            Move::Pass => Move::Pass,
        }
    }
}
