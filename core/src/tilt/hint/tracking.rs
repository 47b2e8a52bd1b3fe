//! Following each block through a line of tilts.

use std::collections::BTreeMap;

use crate::tilt::{Push, Square, Tilt};
use crate::{Cell, Game};

/// A game in which each block is known by the cell that it started in.
pub(crate) struct Tracker {
    game: Tilt,
    /// Where each block started, by where it is now.
    origins: BTreeMap<Cell, Cell>,
}

impl Tracker {
    pub(crate) fn new(game: &Tilt) -> Self {
        let cells = (0..game.squares.len()).map(|index| Cell::at_index(index, game.width));
        let blocks = cells.filter(|&cell| matches!(game.square(cell), Square::Block(_)));
        Self { game: game.clone(), origins: blocks.map(|cell| (cell, cell)).collect() }
    }

    /// Tilts, and gives the blocks that vanish, in reading order.
    pub(crate) fn tilt(&mut self, push: Push) -> Vec<Cell> {
        let mut cleared = Vec::new();
        // Slides come nearest the wall first, so no block lands on one that has yet to move.
        for slide in self.game.play(&push).ok().flatten().unwrap_or_default() {
            let Some(origin) = self.origins.remove(&slide.from) else { continue };
            if slide.vanished {
                cleared.push(origin);
            } else {
                self.origins.insert(slide.to, origin);
            }
        }
        cleared.sort_unstable();
        cleared
    }

    /// The blocks that are still on the board, in reading order.
    pub(crate) fn remaining(&self) -> Vec<Cell> {
        let mut cells: Vec<Cell> = self.origins.values().copied().collect();
        cells.sort_unstable();
        cells
    }
}
