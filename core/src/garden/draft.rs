//! What can be done with a Garden that is still being drawn.

use rand::RngExt;

use super::{Board, Garden};
use crate::random::seeded;
use crate::{Cell, Fault, Game, Status};

impl Board {
    /// The tiles that water reaches, in reading order, even on a board that is already won.
    /// Ragged rows or anything placed off the board leave all of them dry.
    pub fn wet_cells(&self) -> Vec<Cell> {
        let is_harmless =
            |problem: &Fault| matches!(problem.code(), "nothing-to-water" | "source-and-tree");
        if !self.layout_problems().iter().all(is_harmless) {
            return Vec::new();
        }
        let (garden, (width, height)) = (Garden::flooded(self), self.size());
        (0..width * height)
            .map(|index| Cell::at_index(index, width))
            .filter(|&cell| garden.is_wet(cell))
            .collect()
    }

    /// The board with its unfixed tiles turned at random, but never so that it is won. `None` if
    /// it was won however they were turned.
    pub fn scrambled(&self, seed: u64) -> Option<Self> {
        const ATTEMPTS: usize = 200;
        let playable = self.layout_problems().is_empty();
        let fixed: std::collections::BTreeSet<&Cell> = self.fixed.iter().collect();
        let (mut board, mut random) = (self.clone(), seeded(seed));
        for _ in 0..ATTEMPTS {
            for (y, row) in board.tiles.iter_mut().enumerate() {
                for (_, tile) in
                    row.iter_mut().enumerate().filter(|&(x, _)| !fixed.contains(&Cell::new(x, y)))
                {
                    *tile = tile.turned(random.random());
                }
            }
            if !playable || Garden::flooded(&board).status() != Status::Won {
                return Some(board);
            }
        }
        None
    }
}
