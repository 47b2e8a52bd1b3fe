//! Where a block could go if it had the board to itself, which is how a person plans its way.

use crate::tilt::solver::field::Field;
use crate::tilt::{Slide, Square, Tilt};
use crate::{Cell, Side};

/// A way out that takes more tilts than this is too long to point at.
const LONGEST_ROUTE: u32 = 6;

pub(super) struct LoneBlock<'a> {
    game: &'a Tilt,
    field: &'a Field,
    /// For each colour, the fewest tilts that take a block out from each cell.
    distances: [Vec<Option<u32>>; 4],
}

impl<'a> LoneBlock<'a> {
    pub(super) fn new(game: &'a Tilt, field: &'a Field) -> Self {
        let mut lone = Self { game, field, distances: Default::default() };
        lone.distances = [1, 2, 3, 4].map(|colour| lone.distances_of(colour));
        lone
    }

    fn stop(&self, cell: Cell, side: Side) -> Cell {
        self.field.lone_stop(cell, side).0
    }

    fn leaves(&self, cell: Cell, side: Side, colour: u8) -> bool {
        self.field.lone_stop(cell, side).1 == Some(colour)
    }

    fn distances_of(&self, colour: u8) -> Vec<Option<u32>> {
        let width = self.game.width;
        let mut distances = vec![None; self.game.squares.len()];
        let mut earlier = vec![Vec::new(); distances.len()];
        let mut reached = Vec::new();
        for index in (0..distances.len()).filter(|&it| self.game.squares[it] != Square::Stone) {
            let cell = Cell::at_index(index, width);
            for side in Side::ALL {
                earlier[self.stop(cell, side).index(width)].push(index);
                reached.extend(self.leaves(cell, side, colour).then_some(index));
            }
        }
        for distance in 1.. {
            reached.retain(|&index| {
                let is_new = distances[index].is_none();
                distances[index].get_or_insert(distance);
                is_new
            });
            if reached.is_empty() {
                break;
            }
            reached = reached.iter().flat_map(|&index| &earlier[index]).copied().collect();
        }
        distances
    }

    fn distance(&self, cell: Cell, colour: u8) -> Option<u32> {
        self.distances[usize::from(colour - 1)][cell.index(self.game.width)]
    }

    /// The cell of the piece that stops a block which had no way out, if it now has one.
    pub(super) fn brake(&self, slide: &Slide, side: Side) -> Option<Cell> {
        let Square::Block(colour) = slide.square else { return None };
        let is_freed = self.distance(slide.from, colour).is_none()
            && self.distance(slide.to, colour).is_some();
        let (dx, dy) = side.step();
        let (x, y) = (slide.to.x.checked_add_signed(dx)?, slide.to.y.checked_add_signed(dy)?);
        is_freed.then_some(Cell::new(x, y))
    }

    /// The stops on a block's shortest way out, if `slide` is the start of one.
    pub(super) fn route(&self, slide: &Slide, side: Side) -> Option<Vec<Cell>> {
        let Square::Block(colour) = slide.square else { return None };
        let mut left = self.distance(slide.to, colour).filter(|&left| left < LONGEST_ROUTE)?;
        if self.stop(slide.from, side) != slide.to || self.distance(slide.from, colour)? != left + 1
        {
            return None;
        }
        let mut stops = vec![slide.from, slide.to];
        while left > 0 {
            let here = *stops.last()?;
            left -= 1;
            let leads_on = |&side: &Side| match left {
                0 => self.leaves(here, side, colour),
                _ => self.distance(self.stop(here, side), colour) == Some(left),
            };
            stops.push(self.stop(here, Side::ALL.into_iter().find(leads_on)?));
        }
        Some(stops)
    }
}
