//! The ways to turn, mirror and recolour a board without changing the puzzle.

use std::ops::Neg;

use crate::{Cell, Side};

/// One of the eight symmetries of a square: the flips come first, and then the transposition.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Symmetry(u8);

impl Symmetry {
    /// Swaps left and right.
    pub const LEFT_RIGHT: Self = Self(1);
    /// Swaps top and bottom.
    pub const TOP_BOTTOM: Self = Self(2);
    /// Swaps both.
    pub const HALF_TURN: Self = Self(3);
    const TRANSPOSE: Self = Self(4);
    /// A quarter turn, where rows are counted from the top.
    pub const CLOCKWISE: Self = Self(6);

    /// All eight, starting with the one that changes nothing.
    pub const ALL: [Self; 8] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    fn has(self, part: Self) -> bool {
        self.0 & part.0 != 0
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

    /// Whether it makes clockwise anticlockwise.
    pub fn is_mirror(self) -> bool {
        self.0.count_ones() % 2 == 1
    }

    /// Where a width and a height, or any such pair, end up.
    pub fn axes<T>(self, (across, down): (T, T)) -> (T, T) {
        if self.has(Self::TRANSPOSE) { (down, across) } else { (across, down) }
    }

    /// The image of a point about the origin.
    pub fn point<T: Neg<Output = T>>(self, x: T, y: T) -> (T, T) {
        let flip = |place: T, part| if self.has(part) { -place } else { place };
        self.axes((flip(x, Self::LEFT_RIGHT), flip(y, Self::TOP_BOTTOM)))
    }

    /// Where `cell` of a grid of this size ends up.
    pub fn cell(self, cell: Cell, (width, height): (usize, usize)) -> Cell {
        let flip = |place, length, part| if self.has(part) { length - 1 - place } else { place };
        let (x, y) = self
            .axes((flip(cell.x, width, Self::LEFT_RIGHT), flip(cell.y, height, Self::TOP_BOTTOM)));
        Cell::new(x, y)
    }

    /// Where `side` ends up.
    pub fn side(self, side: Side) -> Side {
        let step = self.point(side.step().0, side.step().1);
        Side::ALL.into_iter().find(|image| image.step() == step).unwrap_or(side)
    }

    /// The width of the image of a grid, and the cells that fill that image in reading order.
    pub(crate) fn cells(self, size: (usize, usize)) -> (usize, Vec<Cell>) {
        let image @ (width, height) = self.axes(size);
        let source = |index| self.inverse().cell(Cell::at_index(index, width), image);
        (width, (0..width * height).map(source).collect())
    }

    /// The sides that become the top, right, bottom and left of the image.
    pub(crate) fn sides(self) -> [Side; 4] {
        Side::ALL.map(|side| self.inverse().side(side))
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
