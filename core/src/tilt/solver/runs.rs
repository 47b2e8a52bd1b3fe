//! The runs of cells between stones, and where blocks could ever get to along them.

use std::collections::VecDeque;

use super::field::Block;
use crate::Side;
use crate::tilt::{Square, Tilt};

/// Some of a position's blocks, a bit each by their places in its list.
pub(super) type Group = u64;

/// The cells along which blocks slide in a tilt to one side.
pub(super) struct Run {
    /// From the end at which blocks stop.
    pub(super) cells: Vec<usize>,
    /// The colour, from 0, that vanishes there.
    pub(super) exit: Option<usize>,
}

pub(super) struct Runs {
    pub(super) all: Vec<Run>,
    /// For each open cell and each side, its run and how far it is from the end.
    pub(super) through: Vec<[(usize, usize); 4]>,
}

/// The blocks of each colour.
pub(super) fn groups(blocks: &[Block]) -> [Group; 4] {
    let mut groups = [0; 4];
    for (index, block) in blocks.iter().enumerate() {
        groups[usize::from(block & 3)] |= 1 << index;
    }
    groups
}

impl Runs {
    pub(super) fn of(game: &Tilt) -> Self {
        let (mut all, mut through) = (Vec::new(), vec![[(0, 0); 4]; game.squares.len()]);
        for side in Side::ALL {
            let (lines, length) = game.lines_towards(side);
            for line in 0..lines {
                let at = |distance| game.cell_on_line(side, line, distance).index(game.width);
                let mut exit = game.exit(side, line).map(|colour| usize::from(colour - 1));
                let line: Vec<usize> = (0..length).map(at).collect();
                for cells in line.split(|&cell| game.squares[cell] == Square::Stone) {
                    for (place, &cell) in cells.iter().enumerate() {
                        through[cell][side as usize] = (all.len(), place);
                    }
                    all.push(Run { cells: cells.to_vec(), exit: exit.take() });
                }
            }
        }
        Self { all, through }
    }

    /// For each cell, the blocks that may ever rest there. It errs only by naming too many.
    ///
    /// A block never moves backwards, never rests against a wall that takes it, and stops short
    /// only by as many cells as other blocks may share its run.
    pub(super) fn visitors(&self, blocks: &[Block]) -> Vec<Group> {
        let (mut visitors, groups) = (vec![0; self.through.len()], groups(blocks));
        for (index, block) in blocks.iter().enumerate() {
            visitors[usize::from(block >> 2)] = 1 << index;
        }
        let mut waiting: VecDeque<usize> = (0..self.all.len()).collect();
        let mut is_waiting = vec![true; self.all.len()];
        while let Some(index) = waiting.pop_front() {
            is_waiting[index] = false;
            let Run { cells, exit } = &self.all[index];
            let crowd = cells.iter().fold(0, |crowd: Group, &cell| crowd | visitors[cell]);
            let mut behind = 0;
            for (place, &cell) in cells.iter().enumerate().rev() {
                behind |= visitors[cell];
                let taken = exit.filter(|_| place == 0).map_or(0, |colour| groups[colour]);
                let new = behind & !taken & !visitors[cell];
                if new != 0 && place < crowd.count_ones() as usize {
                    visitors[cell] |= new;
                    let runs = self.through[cell].iter().map(|&(run, _)| run);
                    waiting
                        .extend(runs.filter(|&run| !std::mem::replace(&mut is_waiting[run], true)));
                }
            }
        }
        visitors
    }
}
