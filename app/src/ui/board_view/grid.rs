//! Where a grid's cells are on screen.

use egui::{Pos2, Rect, Vec2, vec2};
use glassbox_core::{Cell, Side};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Grid {
    origin: Pos2,
    /// A cell's width and height, in points.
    pub(crate) cell: f32,
    pub(crate) width: usize,
    pub(crate) height: usize,
}

impl Grid {
    /// The largest grid that fits in `area` with `border` cells to spare on each side.
    pub(crate) fn fit(area: Rect, (width, height): (usize, usize), border: f32) -> Self {
        let cells = vec2(width.max(1) as f32, height.max(1) as f32);
        let cell = (area.size() / (cells + Vec2::splat(2.0 * border))).min_elem().max(0.01);
        // Whole points keep every gap between cells the same width.
        let cell = if cell >= 12.0 { cell.floor() } else { cell };
        Self { origin: (area.center() - cells * cell / 2.0).round(), cell, width, height }
    }

    pub(crate) fn bounds(&self) -> Rect {
        Rect::from_min_size(self.origin, vec2(self.width as f32, self.height as f32) * self.cell)
    }

    pub(crate) fn rect(&self, cell: Cell) -> Rect {
        Rect::from_min_size(
            self.origin + vec2(cell.x as f32, cell.y as f32) * self.cell,
            Vec2::splat(self.cell),
        )
    }

    pub(crate) fn cell_at(&self, at: Pos2) -> Option<Cell> {
        let place = (at - self.origin) / self.cell;
        let cell = Cell::new(place.x as usize, place.y as usize);
        (place.min_elem() >= 0.0 && cell.x < self.width && cell.y < self.height).then_some(cell)
    }

    /// The cell at `at`, or the nearest if that is off the grid.
    pub(crate) fn nearest(&self, at: Pos2) -> Cell {
        let place = (at - self.origin) / self.cell;
        Cell::new(
            (place.x as usize).min(self.width.saturating_sub(1)),
            (place.y as usize).min(self.height.saturating_sub(1)),
        )
    }

    /// Every cell, in reading order.
    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.cells_in(Rect::EVERYTHING)
    }

    /// The cells that show inside `clip`, in reading order.
    pub(crate) fn cells_in(&self, clip: Rect) -> impl Iterator<Item = Cell> + Clone + use<> {
        self.sampled_cells_in(clip, 1)
    }

    /// Every `stride`th of them each way, for a board drawn smaller than a pixel a cell.
    pub(crate) fn sampled_cells_in(
        &self,
        clip: Rect,
        stride: usize,
    ) -> impl Iterator<Item = Cell> + Clone + use<> {
        let (first, last) =
            ((clip.min - self.origin) / self.cell, ((clip.max - self.origin) / self.cell).ceil());
        let columns = first.x as usize..(last.x as usize).min(self.width);
        let rows = first.y as usize..(last.y as usize).min(self.height);
        rows.step_by(stride)
            .flat_map(move |y| columns.clone().step_by(stride).map(move |x| Cell::new(x, y)))
    }

    /// The stride at which each sampled cell is at least two points wide.
    pub(crate) fn stride(&self) -> usize {
        (2.0 / self.cell).ceil().max(1.0) as usize
    }

    /// The cell next to `cell`, or `cell` itself at the edge.
    pub(crate) fn step(&self, cell: Cell, side: Side) -> Cell {
        let (dx, dy) = side.step();
        let along = |place: usize, by: isize, length: usize| {
            place.saturating_add_signed(by).min(length.saturating_sub(1))
        };
        Cell::new(along(cell.x, dx, self.width), along(cell.y, dy, self.height))
    }

    /// A unit step towards `side`.
    pub(crate) fn towards(side: Side) -> Vec2 {
        vec2(side.step().0 as f32, side.step().1 as f32)
    }
}
