//! A few blocks among stones, where it matters more where each block is than how many are left.
//!
//! A tilt that leaves any block in a run of cells between stones leaves one at the end of the run.
//! So from every filled cell a filled cell moves on just as a lone block would, whatever the other
//! blocks do, until it meets a wall whose colour is left and can get to that cell.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::field::{Block, Field};
use super::runs::{Group, Runs, groups};
use super::space::Space;
use crate::Side;
use crate::search::Meter;
use crate::tilt::{Square, Tilt};

/// With more blocks than this, they stop each other too often for a lone block to be a guide.
const MOST_BLOCKS: usize = Group::BITS as usize;
/// In a rank, the moves that it is worth to need another block to stop against.
const HELP: u16 = 12;
/// In a rank, the moves that it is worth to have a block left at all.
const BLOCK: usize = 4;
/// In a rank, the moves that it is worth for a block to have no way out alone.
const STRANDED: usize = 20;
const NEVER: u16 = u16::MAX;

pub(crate) struct Maze {
    field: Field,
    /// Some block can never reach its wall, however the others help.
    has_prisoner: bool,
    /// For each colour and cell, the fewest tilts that take a lone block into a wall of that colour.
    alone: [Vec<u16>; 4],
    /// The same where it may stop short, at a price, as if against other blocks.
    helped: [Vec<u16>; 4],
    /// How often each colour was on each cell while a block was stranded.
    visits: Vec<u64>,
}

impl Maze {
    /// The maze for `blocks` and all that follows them. `None` if there are too many, or no stones.
    pub(crate) fn of(game: &Tilt, blocks: &[Block]) -> Option<Self> {
        // A crate can be what is left at the end of a run, and it need never leave.
        if game.squares.contains(&Square::Crate) {
            return None;
        }
        if blocks.len() > MOST_BLOCKS || !game.squares.contains(&Square::Stone) {
            return None;
        }
        let runs = Runs::of(game);
        let (visitors, groups) = (runs.visitors(blocks), groups(blocks));
        let mut leaving = 0;
        for run in &runs.all {
            let taken = run.exit.map_or(0, |colour| groups[colour]);
            leaving = run.cells.iter().fold(leaving, |all, &cell| all | visitors[cell] & taken);
        }
        let tables = |help| {
            std::array::from_fn(|colour| {
                distances(&runs, colour, |cell| visitors[cell] & groups[colour] != 0, help)
            })
        };
        Some(Self {
            field: Field::of(game),
            has_prisoner: leaving.count_ones() as usize != blocks.len(),
            alone: tables(NEVER),
            helped: tables(HELP),
            visits: vec![0; 4 * game.squares.len()],
        })
    }

    /// No win is shorter than this. It is [`NEVER`] only if there is no win.
    pub(super) fn fewest_moves(&self, blocks: &[Block]) -> u16 {
        if self.has_prisoner {
            return NEVER;
        }
        let left = blocks.iter().fold(0_u8, |left, block| left | 1 << (block & 3));
        let to_a_wall = |block: &Block| {
            let colours = (0..4).filter(|colour| left >> colour & 1 == 1);
            colours.map(|colour| self.alone[colour][usize::from(block >> 2)]).min()
        };
        blocks.iter().filter_map(to_a_wall).fold(left.count_ones() as u16, u16::max)
    }
}

impl Space for Maze {
    type Position = Vec<Block>;

    fn follow(&mut self, before: &mut Vec<Block>, side: Side, after: &mut Vec<Block>) -> bool {
        self.field.tilt(before, side, after) && self.fewest_moves(after) != NEVER
    }

    fn blocks(blocks: &Vec<Block>) -> usize {
        blocks.len()
    }

    /// The sum of the blocks' ways out. While one is stranded, what counts is to keep others that
    /// can help it, and to bring them where they have seldom been.
    fn rank(&mut self, blocks: &Vec<Block>) -> u16 {
        let (mut ways_out, mut stranded) = (0, 0);
        for block in blocks {
            let (colour, cell) = (usize::from(block & 3), usize::from(block >> 2));
            let way_out = usize::from(self.helped[colour][cell]);
            ways_out += BLOCK + way_out;
            stranded += if self.alone[colour][cell] == NEVER { STRANDED + way_out } else { 0 };
        }
        let half = usize::from(u16::MAX / 2);
        if stranded == 0 {
            return ways_out.min(half) as u16;
        }
        let mut rarest = u64::MAX;
        for &block in blocks {
            self.visits[usize::from(block)] += 1;
            rarest = rarest.min(self.visits[usize::from(block)]);
        }
        let dullness = MOST_BLOCKS - blocks.len() + rarest.ilog2() as usize;
        (half + (stranded + BLOCK * dullness).min(half)) as u16
    }

    fn may_win_within(&mut self, blocks: &mut Vec<Block>, moves: usize, _: &mut Meter) -> bool {
        usize::from(self.fewest_moves(blocks)) <= moves
    }

    fn encode(&self, blocks: &Vec<Block>, key: &mut Vec<u8>) {
        self.field.encode(blocks, key);
    }

    fn decode(&self, key: &[u8], blocks: &mut Vec<Block>) {
        self.field.decode(key, blocks);
    }
}

/// For each cell, the tilts that take a block into a wall of `colour`, which it must enter from a
/// cell that `is_start` allows. Each cell by which it stops short counts as `help` more.
fn distances(runs: &Runs, colour: usize, is_start: impl Fn(usize) -> bool, help: u16) -> Vec<u16> {
    let exits = runs.all.iter().filter(|run| run.exit == Some(colour));
    let starts = exits.flat_map(|run| &run.cells).filter(|&&cell| is_start(cell));
    let mut queue: BinaryHeap<_> = starts.map(|&cell| Reverse((1, cell))).collect();
    let mut distance = vec![NEVER; runs.through.len()];
    queue.iter().for_each(|&Reverse((moves, cell))| distance[cell] = moves);
    while let Some(Reverse((moves, cell))) = queue.pop() {
        if moves > distance[cell] {
            continue;
        }
        for (run, short) in runs.through[cell] {
            let moves = help.saturating_mul(short as u16).saturating_add(moves + 1);
            for &from in runs.all[run].cells[short..].iter().take_while(|_| moves < NEVER) {
                if moves < distance[from] {
                    distance[from] = moves;
                    queue.push(Reverse((moves, from)));
                }
            }
        }
    }
    distance
}
