//! What can be done with a Garden that is still being drawn.

use std::collections::BTreeSet;

use rand::RngExt;

use crate::garden::{Board, Garden, Turn};
use crate::random::seeded;
use crate::{Cell, Fault, Game, Side, Status};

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
        let fixed: BTreeSet<&Cell> = self.fixed.iter().collect();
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

    /// The turns that make this board out of its `scrambled` form, if they lead to a win, and as
    /// far as the first.
    pub fn way_back(&self, scrambled: &Self) -> Option<Vec<Turn>> {
        let (mut garden, mut turns) = (Garden::start(scrambled).ok()?, Vec::new());
        for cell in self.wet_cells() {
            let wanted = self.tiles[cell.y][cell.x];
            // No tile is more than two turns from any of its shapes.
            for _ in 0..2 {
                if garden.tile(cell) != wanted && garden.status() == Status::Playing {
                    let turn = Turn { cell, clockwise: garden.tile(cell).turned(3) != wanted };
                    garden.play(&turn).ok()?;
                    turns.push(turn);
                }
            }
        }
        (garden.status() == Status::Won).then_some(turns)
    }
}

/// Channels that join `cells` to the first of them, and that branch and never loop. Each is a cell
/// and the side through which it is dug. The same cells always give the same maze.
pub fn maze(cells: &[Cell]) -> Vec<(Cell, Side)> {
    let mut undug: BTreeSet<Cell> = cells.iter().copied().collect();
    let mut growing = Vec::from_iter(cells.first().and_then(|first| undug.take(first)));
    let (mut random, mut channels) = (seeded(0), Vec::new());
    while !growing.is_empty() {
        // Mostly the newest end grows, which makes long channels; sometimes an older one branches.
        let index = random.random_range(0..3 * growing.len()).min(growing.len() - 1);
        let (cell, first) = (growing[index], random.random_range(0..4));
        let dug = (first..first + 4).map(|turn| Side::ALL[turn % 4]).find_map(|side| {
            let (dx, dy) = side.step();
            let next = Cell::new(cell.x.checked_add_signed(dx)?, cell.y.checked_add_signed(dy)?);
            Some((side, undug.take(&next)?))
        });
        match dug {
            Some((side, next)) => {
                channels.push((cell, side));
                growing.push(next);
            }
            None => _ = growing.swap_remove(index),
        }
    }
    channels
}
