//! Any game's board as a plain grid, which is what the drawing tools work on.

use glassbox_core::design::Symmetry;
use glassbox_core::{Cell, Side};

/// All that is in one cell. The default is an empty cell.
pub(crate) trait CellContent: Clone + Default + PartialEq + 'static {
    fn transformed(&self, _transform: Symmetry) -> Self {
        self.clone()
    }

    /// Whether cropping to what is drawn must keep it.
    fn is_drawn(&self) -> bool {
        *self != Self::default()
    }
}

/// A rectangle of at least one cell.
#[derive(Clone, PartialEq)]
pub(crate) struct CellGrid<P> {
    width: usize,
    contents: Vec<P>,
}

impl<P: CellContent> CellGrid<P> {
    pub(crate) fn from_fn(size: (usize, usize), content: impl FnMut(Cell) -> P) -> Self {
        let size = (size.0.max(1), size.1.max(1));
        Self { width: size.0, contents: cells(size).map(content).collect() }
    }

    pub(crate) fn empty(size: (usize, usize)) -> Self {
        Self::from_fn(size, |_| P::default())
    }

    pub(crate) fn size(&self) -> (usize, usize) {
        (self.width, self.contents.len() / self.width)
    }

    pub(crate) fn get(&self, cell: Cell) -> Option<&P> {
        (cell.x < self.width).then(|| self.contents.get(self.index(cell)?))?
    }

    /// Changes what is in `cell`, if that is on the grid.
    pub(crate) fn change(&mut self, cell: Cell, change: impl FnOnce(&mut P)) {
        let index = self.index(cell).filter(|_| cell.x < self.width);
        if let Some(content) = index.and_then(|index| self.contents.get_mut(index)) {
            change(content);
        }
    }

    fn index(&self, cell: Cell) -> Option<usize> {
        cell.y.checked_mul(self.width)?.checked_add(cell.x)
    }

    /// In reading order.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (Cell, &P)> {
        cells(self.size()).zip(&self.contents)
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = &[P]> {
        self.contents.chunks(self.width)
    }

    /// The cell across `side`, unless the grid ends there.
    pub(crate) fn neighbour(&self, cell: Cell, side: Side) -> Option<Cell> {
        let (dx, dy) = side.step();
        Some(Cell::new(cell.x.checked_add_signed(dx)?, cell.y.checked_add_signed(dy)?))
            .filter(|&next| self.get(next).is_some())
    }

    pub(crate) fn transformed(&self, transform: Symmetry) -> Self {
        let size = self.size();
        let mut transformed = Self::empty(transform.axes(size));
        for (cell, content) in self.iter() {
            transformed.change(transform.cell(cell, size), |place| {
                *place = content.transformed(transform)
            });
        }
        transformed
    }

    /// The corner and size of the smallest rectangle that holds all that is drawn, if anything is.
    pub(crate) fn drawn_bounds(&self) -> Option<(Cell, (usize, usize))> {
        let drawn = || self.iter().filter(|(_, content)| content.is_drawn()).map(|it| it.0);
        let (left, right) = (drawn().map(|it| it.x).min()?, drawn().map(|it| it.x).max()?);
        let (top, bottom) = (drawn().next()?.y, drawn().last()?.y);
        Some((Cell::new(left, top), (right - left + 1, bottom - top + 1)))
    }

    /// Cut or extended to `size`, with everything moved right and down by `shift`.
    pub(crate) fn resized(&self, size: (usize, usize), shift: (isize, isize)) -> Self {
        Self::from_fn(size, |Cell { x, y }| {
            let old = Cell::new(x.wrapping_add_signed(-shift.0), y.wrapping_add_signed(-shift.1));
            self.get(old).cloned().unwrap_or_default()
        })
    }
}

/// Every cell of a grid of this size, in reading order.
pub(crate) fn cells((width, height): (usize, usize)) -> impl Iterator<Item = Cell> {
    (0..height).flat_map(move |y| (0..width).map(move |x| Cell::new(x, y)))
}
