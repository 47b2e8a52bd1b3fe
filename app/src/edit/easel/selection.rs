//! A selected rectangle. Once moved, it floats: what it passes over comes to no harm.

use glassbox_core::Cell;

use crate::edit::craft::Craft;
use crate::edit::sheet::{Piece, Sheet, Twist};

pub(super) struct Selection<P> {
    pub(super) corner: Cell,
    pub(super) size: (usize, usize),
    /// The part itself and the board without it.
    lifted: Option<(Sheet<P>, Sheet<P>)>,
}

impl<P: Piece> Selection<P> {
    pub(super) fn between(first: Cell, second: Cell) -> Self {
        Self {
            corner: Cell::new(first.x.min(second.x), first.y.min(second.y)),
            size: (first.x.abs_diff(second.x) + 1, first.y.abs_diff(second.y) + 1),
            lifted: None,
        }
    }

    pub(super) fn floating(part: Sheet<P>, under: Sheet<P>, corner: Cell) -> Self {
        let room = under.size();
        let mut selection = Self { corner, size: part.size(), lifted: Some((part, under)) };
        selection.move_to(corner, room);
        selection
    }

    pub(super) fn contains(&self, cell: Cell) -> bool {
        (self.corner.x..self.corner.x + self.size.0).contains(&cell.x)
            && (self.corner.y..self.corner.y + self.size.1).contains(&cell.y)
    }

    /// Takes the part off `sheet`, unless that has been done, and gives it.
    pub(super) fn lift(&mut self, craft: &impl Craft<Piece = P>, sheet: &Sheet<P>) -> &Sheet<P> {
        let (corner, size) = (self.corner, self.size);
        &self.lifted.get_or_insert_with(|| cut(craft, sheet.clone(), corner, size)).0
    }

    /// Keeps as much of the part as it can inside a board of size `room`.
    pub(super) fn move_to(&mut self, corner: Cell, room: (usize, usize)) {
        self.corner = Cell::new(
            corner.x.min(room.0.saturating_sub(self.size.0)),
            corner.y.min(room.1.saturating_sub(self.size.1)),
        );
    }

    pub(super) fn twist(&mut self, twist: Twist, room: (usize, usize)) {
        if let Some((part, _)) = &mut self.lifted {
            *part = part.twisted(twist);
            self.size = part.size();
            self.move_to(self.corner, room);
        }
    }

    pub(super) fn empty_out(&mut self) {
        if let Some((part, _)) = &mut self.lifted {
            *part = Sheet::empty(part.size());
        }
    }

    /// The board with the part where it now is. Until it is lifted, that is `sheet`.
    pub(super) fn laid(&self, craft: &impl Craft<Piece = P>, sheet: &Sheet<P>) -> Sheet<P> {
        let Some((part, under)) = &self.lifted else { return sheet.clone() };
        let mut laid = under.clone();
        for (cell, piece) in part.iter() {
            let place = Cell::new(self.corner.x + cell.x, self.corner.y + cell.y);
            laid.change(place, |place| craft.lay(place, piece));
        }
        laid
    }
}

fn cut<C: Craft>(
    craft: &C,
    mut under: Sheet<C::Piece>,
    corner: Cell,
    size: (usize, usize),
) -> (Sheet<C::Piece>, Sheet<C::Piece>) {
    let part = Sheet::from_fn(size, |cell| {
        let mut lifted = C::Piece::default();
        let place = Cell::new(corner.x + cell.x, corner.y + cell.y);
        under.change(place, |piece| lifted = craft.lift(piece));
        lifted
    });
    C::tidy(&mut under);
    (part, under)
}
