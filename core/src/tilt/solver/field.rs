//! The rules again, shaped for search: a tilt costs a few operations a block and nothing a cell.

use super::space::Space;
use crate::search::Meter;
use crate::tilt::{Square, Tilt};
use crate::{Cell, Side};

/// A block's cell in reading order, above two bits of colour. A position is a sorted list of them,
/// and then of its crates. A won position is empty, wherever its crates are.
pub(crate) type Block = u16;

const _: () = assert!(crate::limits::TILT_SIDE.pow(2) <= 1 << (Block::BITS - 2));

/// An exit that no colour fits.
const CLOSED: u8 = 4;
/// What a crate has for a colour during a tilt. It fits no exit.
const CRATE: u8 = 5;

/// Where a block in some cell would stop if it were alone.
#[derive(Clone, Copy, Default)]
struct Stop {
    cell: u16,
    /// The colour, from 0, that vanishes there.
    exit: u8,
}

/// What no move changes: the size, the stones and the walls.
pub(crate) struct Field {
    width: usize,
    crates: usize,
    /// For each side, the stop of each cell.
    stops: [Vec<Stop>; 4],
    /// Scratch: blocks piled on each stop.
    piles: Vec<u8>,
    /// Scratch: the cells filled by a tilt, a bit each, and their colours.
    filled: Vec<u64>,
    colours: Vec<u8>,
}

pub(crate) fn blocks_of(game: &Tilt) -> Vec<Block> {
    let block = |(square, cell): (&Square, u16)| match square {
        Square::Block(colour) => Some(cell << 2 | u16::from(colour - 1)),
        _ => None,
    };
    let mut blocks: Vec<Block> = game.squares.iter().zip(0..).filter_map(block).collect();
    let crates = (0..).zip(&game.squares).filter(|(_, square)| **square == Square::Crate);
    if !blocks.is_empty() {
        blocks.extend(crates.map(|(cell, _): (Block, _)| cell << 2));
    }
    blocks
}

fn colours_left(blocks: &[Block]) -> usize {
    let (mut first, mut second, mut third, mut fourth) = (false, false, false, false);
    // Four comparisons, where a shift by the colour would not be vectorised.
    for colour in blocks.iter().map(|block| block & 3) {
        first |= colour == 0;
        second |= colour == 1;
        third |= colour == 2;
        fourth |= colour == 3;
    }
    [first, second, third, fourth].into_iter().map(usize::from).sum()
}

impl Field {
    pub(crate) fn of(game: &Tilt) -> Self {
        let cells = game.squares.len();
        Self {
            width: game.width,
            crates: game.squares.iter().filter(|&&square| square == Square::Crate).count(),
            stops: Side::ALL.map(|side| stops(game, side)),
            piles: vec![0; cells],
            filled: vec![0; cells.div_ceil(64)],
            colours: vec![0; cells],
        }
    }

    /// Where a block in `cell` would stop if it were alone, and the colour that vanishes there.
    pub(crate) fn lone_stop(&self, cell: Cell, side: Side) -> (Cell, Option<u8>) {
        let Stop { cell, exit } = self.stops[side as usize][cell.index(self.width)];
        (Cell::at_index(cell.into(), self.width), (exit != CLOSED).then_some(exit + 1))
    }

    /// A position's blocks and its crates.
    pub(crate) fn split<'a>(&self, position: &'a [Block]) -> (&'a [Block], &'a [Block]) {
        position.split_at(position.len().saturating_sub(self.crates))
    }

    /// A tilt clears one colour at most, so no win is shorter than this.
    pub(crate) fn colours_left(&self, position: &[Block]) -> usize {
        colours_left(self.split(position).0)
    }

    /// Bits in the number of a cell.
    fn cell_bits(&self) -> u32 {
        self.piles.len().next_power_of_two().ilog2()
    }

    /// Piles `pieces`, which are cells and colours in reading order, against their stops.
    #[inline(always)]
    fn slide(&mut self, pieces: impl DoubleEndedIterator<Item = (u16, u8)>, side: Side) {
        let (dx, dy) = side.step();
        let backwards = -(dx + dy * self.width as isize);
        let stops = &self.stops[side as usize][..];
        let (piles, filled, colours) =
            (&mut self.piles[..], &mut self.filled[..], &mut self.colours[..]);
        let slide = |(from, colour): (u16, u8)| {
            let stop = stops[usize::from(from)];
            let pile = &mut piles[usize::from(stop.cell)];
            if *pile != 0 || stop.exit != colour {
                let cell = (stop.cell as isize + isize::from(*pile) * backwards) as usize;
                *pile += 1;
                filled[cell / 64] |= 1 << (cell % 64);
                colours[cell] = colour;
            }
        };
        match side {
            Side::Up | Side::Left => pieces.for_each(slide),
            Side::Down | Side::Right => pieces.rev().for_each(slide),
        }
    }

    /// Crates have no colour to be told by, so they are merged in first and sorted out afterwards.
    #[inline(never)]
    fn tilt_with_crates(&mut self, before: &[Block], side: Side, after: &mut Vec<Block>) {
        let (blocks, crates) = self.split(before);
        let blocks = blocks.iter().map(|&block| (block >> 2, (block & 3) as u8));
        let mut pieces: Vec<_> = blocks.chain(crates.iter().map(|&it| (it >> 2, CRATE))).collect();
        pieces.sort_unstable();
        self.slide(pieces.into_iter(), side);
        self.gather(after, 3);
        after.sort_by_key(|&piece| self.colours[usize::from(piece >> 2)] == CRATE);
        if after.len() == self.crates {
            after.clear();
        }
        after.iter_mut().rev().take(self.crates).for_each(|piece| *piece &= !3);
    }

    /// Writes the position after a tilt to `after`, and says whether it differs from `before`.
    pub(crate) fn tilt(&mut self, before: &[Block], side: Side, after: &mut Vec<Block>) -> bool {
        if self.crates > 0 {
            self.tilt_with_crates(before, side, after);
        } else {
            self.slide(before.iter().map(|&block| (block >> 2, (block & 3) as u8)), side);
            self.gather(after, u8::MAX);
        }
        after != before
    }

    /// Lists what has slid with the bits of its colour in `mask`, and clears the scratch for the next tilt.
    #[inline(always)]
    fn gather(&mut self, after: &mut Vec<Block>, mask: u8) {
        let (piles, filled, colours) =
            (&mut self.piles[..], &mut self.filled[..], &self.colours[..]);
        after.clear();
        for (index, word) in filled.iter_mut().enumerate().filter(|(_, word)| **word != 0) {
            let mut bits = std::mem::take(word);
            after.extend((0..bits.count_ones()).map(|_| {
                let cell = index * 64 + bits.trailing_zeros() as usize;
                bits &= bits - 1;
                // Every pile has a block on its stop, so this clears them all.
                piles[cell] = 0;
                (cell as u16) << 2 | u16::from(colours[cell] & mask)
            }));
        }
    }
}

impl Space for Field {
    type Position = Vec<Block>;

    fn follow(&mut self, before: &mut Vec<Block>, side: Side, after: &mut Vec<Block>) -> bool {
        self.tilt(before, side, after)
    }

    fn blocks(blocks: &Vec<Block>) -> usize {
        blocks.len()
    }

    fn may_win_within(&mut self, blocks: &mut Vec<Block>, moves: usize, _: &mut Meter) -> bool {
        self.colours_left(blocks) <= moves
    }

    /// Each block is its colour, a bit that says whether it skips cells, and if so its cell. A
    /// final set bit marks the end.
    fn encode(&self, blocks: &Vec<Block>, key: &mut Vec<u8>) {
        let cell_bits = self.cell_bits();
        let (mut bits, mut count, mut expected) = (0_u64, 0, 0);
        for &block in blocks {
            let (cell, colour) = (u64::from(block >> 2), u64::from(block & 3));
            let (code, length) = if cell == expected {
                (colour, 3)
            } else {
                (cell << 3 | 4 | colour, 3 + cell_bits)
            };
            bits |= code << count;
            count += length;
            expected = cell + 1;
            if count >= 32 {
                key.extend((bits as u32).to_le_bytes());
                (bits, count) = (bits >> 32, count - 32);
            }
        }
        key.extend(&(bits | 1 << count).to_le_bytes()[..=count as usize / 8]);
    }

    fn decode(&self, mut rest: &[u8], blocks: &mut Vec<Block>) {
        blocks.clear();
        let cell_bits = self.cell_bits();
        let (mut bits, mut count, mut cell) = (0_u64, 0, 0);
        loop {
            while count <= 56
                && let Some((&byte, tail)) = rest.split_first()
            {
                (bits, count, rest) = (bits | u64::from(byte) << count, count + 8, tail);
            }
            if bits == 1 && rest.is_empty() {
                return;
            }
            let mut length = 3;
            if bits & 4 != 0 {
                cell = (bits >> 3) as u16 & ((1 << cell_bits) - 1);
                length += cell_bits;
            }
            blocks.push(cell << 2 | (bits & 3) as u16);
            (bits, count, cell) = (bits >> length, count - length, cell + 1);
        }
    }
}

fn stops(game: &Tilt, side: Side) -> Vec<Stop> {
    let mut stops = vec![Stop::default(); game.squares.len()];
    let (lines, length) = game.lines_towards(side);
    for line in 0..lines {
        let (mut stop, wall) = (None, game.exit(side, line));
        for distance in 0..length {
            let cell = game.cell_on_line(side, line, distance).index(game.width);
            if game.squares[cell] == Square::Stone {
                stop = None;
            } else {
                let exit = wall.filter(|_| distance == 0).map_or(CLOSED, |colour| colour - 1);
                stops[cell] = *stop.get_or_insert(Stop { cell: cell as u16, exit });
            }
        }
    }
    stops
}

/// The blocks that stones cut off from every wall and gate of their colour.
pub(crate) fn walled_in(game: &Tilt) -> Vec<Cell> {
    if !game.squares.contains(&Square::Stone) {
        return Vec::new();
    }
    // Each wall's colour floods inwards, as one bit of `reached`.
    let mut reached = vec![0_u8; game.squares.len()];
    for side in Side::ALL {
        let Some(colour) = game.walls[side as usize] else { continue };
        let lines = (0..game.lines_towards(side).0).filter(|&line| game.exit(side, line).is_some());
        let mut open: Vec<Cell> = lines.map(|line| game.cell_on_line(side, line, 0)).collect();
        while let Some(cell) = open.pop() {
            let here = &mut reached[cell.index(game.width)];
            if *here & 1 << colour == 0 && game.square(cell) != Square::Stone {
                *here |= 1 << colour;
                open.extend(game.neighbours(cell));
            }
        }
    }
    let cut_off = |&index: &usize| matches!(game.squares[index], Square::Block(colour) if reached[index] & 1 << colour == 0);
    (0..reached.len()).filter(cut_off).map(|index| Cell::at_index(index, game.width)).collect()
}
