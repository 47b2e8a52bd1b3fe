//! The ways to turn, mirror and recolour a board without changing the puzzle.

use crate::{Cell, Side};

/// One of the eight symmetries of a square: the flips come first, and then the transposition.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Symmetry {
    flip_x: bool,
    flip_y: bool,
    transpose: bool,
}

impl Symmetry {
    pub(crate) fn all() -> [Self; 8] {
        std::array::from_fn(|bits| Self {
            flip_x: bits & 1 != 0,
            flip_y: bits & 2 != 0,
            transpose: bits & 4 != 0,
        })
    }

    /// The image of a point about the origin.
    pub(crate) fn point(self, x: i64, y: i64) -> (i64, i64) {
        let x = if self.flip_x { -x } else { x };
        let y = if self.flip_y { -y } else { y };
        if self.transpose { (y, x) } else { (x, y) }
    }

    /// The width of the image of a grid, and the cells that fill that image in reading order.
    pub(crate) fn cells(self, (width, height): (usize, usize)) -> (usize, Vec<Cell>) {
        let mut cells: Vec<Cell> =
            (0..width * height).map(|index| Cell::at_index(index, width)).collect();
        cells.sort_by_key(|cell| {
            let (x, y) = self.point(cell.x as i64, cell.y as i64);
            (y, x)
        });
        (if self.transpose { height } else { width }, cells)
    }

    /// The sides that become the top, right, bottom and left of the image.
    pub(crate) fn sides(self) -> [Side; 4] {
        let image = |side: &Side| self.point(side.step().0 as i64, side.step().1 as i64);
        Side::ALL.map(|wanted| {
            let step = Self::default().point(wanted.step().0 as i64, wanted.step().1 as i64);
            Side::ALL.into_iter().find(|side| image(side) == step).unwrap_or(wanted)
        })
    }
}

/// Numbers colours or kinds from 1, in the order in which they are met.
#[derive(Default)]
pub(crate) struct Renaming(Vec<u8>);

impl Renaming {
    pub(crate) fn name(&mut self, colour: u8) -> u8 {
        self.known(colour).unwrap_or_else(|| {
            self.0.push(colour);
            self.0.len() as u8
        })
    }

    /// The new name of a colour that has been met.
    pub(crate) fn known(&self, colour: u8) -> Option<u8> {
        self.0.iter().position(|&met| met == colour).map(|index| (index + 1) as u8)
    }
}
