//! A selected rectangle. Once moved, it floats: what it passes over comes to no harm.

use glassbox_core::Cell;
use glassbox_core::design::Symmetry;

use crate::game_ui::editor::cell_grid::{CellContent, CellGrid};
use crate::game_ui::editor::interface::GameEditor;

pub(super) struct Selection<P> {
    pub(super) corner: Cell,
    pub(super) size: (usize, usize),
    /// The part itself and the board without it.
    lifted: Option<(CellGrid<P>, CellGrid<P>)>,
}

impl<P: CellContent> Selection<P> {
    pub(super) fn between(first: Cell, second: Cell) -> Self {
        Self {
            corner: Cell::new(first.x.min(second.x), first.y.min(second.y)),
            size: (first.x.abs_diff(second.x) + 1, first.y.abs_diff(second.y) + 1),
            lifted: None,
        }
    }

    pub(super) fn floating(part: CellGrid<P>, under: CellGrid<P>, corner: Cell) -> Self {
        let room = under.size();
        let mut selection = Self { corner, size: part.size(), lifted: Some((part, under)) };
        selection.move_to(corner, room);
        selection
    }

    pub(super) fn contains(&self, cell: Cell) -> bool {
        (self.corner.x..self.corner.x + self.size.0).contains(&cell.x)
            && (self.corner.y..self.corner.y + self.size.1).contains(&cell.y)
    }

    /// Takes the part off `cell_grid`, unless that has been done, and gives it.
    pub(super) fn lift(
        &mut self,
        editor: &impl GameEditor<Content = P>,
        cell_grid: &CellGrid<P>,
    ) -> &CellGrid<P> {
        let (corner, size) = (self.corner, self.size);
        &self.lifted.get_or_insert_with(|| cut(editor, cell_grid.clone(), corner, size)).0
    }

    /// Keeps as much of the part as it can inside a board of size `room`.
    pub(super) fn move_to(&mut self, corner: Cell, room: (usize, usize)) {
        self.corner = Cell::new(
            corner.x.min(room.0.saturating_sub(self.size.0)),
            corner.y.min(room.1.saturating_sub(self.size.1)),
        );
    }

    pub(super) fn transform(&mut self, transform: Symmetry, room: (usize, usize)) {
        if let Some((part, _)) = &mut self.lifted {
            *part = part.transformed(transform);
            self.size = part.size();
            self.move_to(self.corner, room);
        }
    }

    pub(super) fn empty_out(&mut self) {
        if let Some((part, _)) = &mut self.lifted {
            *part = CellGrid::empty(part.size());
        }
    }

    /// The board with the part where it now is. Until it is lifted, that is `cell_grid`.
    pub(super) fn laid(
        &self,
        editor: &impl GameEditor<Content = P>,
        cell_grid: &CellGrid<P>,
    ) -> CellGrid<P> {
        let Some((part, under)) = &self.lifted else { return cell_grid.clone() };
        let mut laid = under.clone();
        for (cell, content) in part.iter() {
            let place = Cell::new(self.corner.x + cell.x, self.corner.y + cell.y);
            laid.change(place, |place| editor.lay(place, content));
        }
        laid
    }
}

fn cut<E: GameEditor>(
    editor: &E,
    mut under: CellGrid<E::Content>,
    corner: Cell,
    size: (usize, usize),
) -> (CellGrid<E::Content>, CellGrid<E::Content>) {
    let part = CellGrid::from_fn(size, |cell| {
        let mut lifted = E::Content::default();
        let place = Cell::new(corner.x + cell.x, corner.y + cell.y);
        under.change(place, |content| lifted = editor.lift(content));
        lifted
    });
    E::tidy(&mut under);
    (part, under)
}
