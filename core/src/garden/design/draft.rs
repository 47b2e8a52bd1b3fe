//! What can be done with a Garden that is still being drawn.

use std::collections::BTreeSet;

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::garden::{Board, Garden, Tile, Turn};
use crate::random::seeded;
use crate::search::Meter;
use crate::{Aim, Budget, Cell, Fault, Game, Side, Status, Verdict, limits};

impl Board {
    /// The board with its water run, even if it is already won or has a piece where none may be.
    /// `None` if it has ragged rows, or anything off the board.
    pub fn running(&self) -> Option<Garden> {
        let is_fatal = |problem: &Fault| {
            problem.spots().is_empty()
                && !matches!(problem.code(), "nothing-to-water" | "no-source")
        };
        let has_shape = limits::shape_problems(&self.tiles, limits::GARDEN_SIDE).is_empty();
        (has_shape && !self.layout_problems().iter().any(is_fatal)).then(|| Garden::flooded(self))
    }

    /// The tiles that water reaches, in reading order.
    pub fn wet_cells(&self) -> Vec<Cell> {
        let Some(garden) = self.running() else { return Vec::new() };
        self.cells().map(|(cell, _)| cell).filter(|&cell| garden.is_wet(cell)).collect()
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

    /// The board with tiles turned so that it takes exactly `par` moves, and a line of that many.
    /// `None` proves nothing.
    pub fn scrambled_to(&self, par: u32, seed: u64, budget: &Budget) -> Option<(Self, Vec<Turn>)> {
        /// For the par of one try.
        const NODES: u64 = 3_000_000;
        let can_turn =
            |&(cell, tile): &(Cell, Tile)| tile.turned(1) != tile && !self.fixed.contains(&cell);
        let cells: Vec<Cell> = self.cells().filter(can_turn).map(|(cell, _)| cell).collect();
        self.layout_problems().is_empty().then_some(())?;
        let (meter, random) = (&mut Meter::start(budget), &mut seeded(seed));
        let (mut nearest, mut miss) = (self.clone(), par as usize);
        // Turning tiles at random raises a par far more often than it lowers one, so it starts from a win.
        let Verdict::Win { moves, .. } = meter.solve(&Garden::flooded(self), Aim::AnyWin, u64::MAX)
        else {
            return None;
        };
        nearest.turn_tiles(&moves);
        while meter.charge(1) {
            let mut board = nearest.clone();
            for cell in cells.sample(random, miss.div_ceil(2)) {
                board.tiles[cell.y][cell.x] = board.tile(*cell).turned(random.random_range(1..4));
            }
            match meter.solve(&Garden::flooded(&board), Aim::Shortest, NODES) {
                Verdict::Win { moves, shortest: true } if moves.len() == par as usize => {
                    return Some((board, moves));
                }
                Verdict::Win { moves, .. } if moves.len().abs_diff(par as usize) <= miss => {
                    (nearest, miss) = (board, moves.len().abs_diff(par as usize).max(1));
                }
                Verdict::Win { .. } | Verdict::Unknown if !cells.is_empty() => {}
                _ => return None,
            }
        }
        None
    }

    /// Makes `turns`, which must be on the board, by no rule.
    pub(super) fn turn_tiles(&mut self, turns: &[Turn]) {
        for &Turn { cell, clockwise } in turns {
            self.tiles[cell.y][cell.x] = self.tile(cell).turned(if clockwise { 1 } else { 3 });
        }
    }

    /// The turns that make this board out of its `scrambled` form, if they lead to a win, and as
    /// far as the first.
    pub fn way_back(&self, scrambled: &Self) -> Option<Vec<Turn>> {
        let (mut garden, mut turns) = (Garden::start(scrambled).ok()?, Vec::new());
        // A tile that ends dry may still have to turn away from the water.
        for cell in self.wet_cells().into_iter().chain(self.cells().map(|(cell, _)| cell)) {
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
