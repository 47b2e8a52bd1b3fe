//! Positions of a board with no stones, on which a tilt costs a few operations a line.
//!
//! After a tilt every line is packed against a wall, so the order of its blocks is all that matters.
//! So is the order of the lines that are not empty.

use super::field::{Field, blocks_of};
use super::line::Line;
use super::space::Space;
use crate::Side;
use crate::search::Meter;
use crate::tilt::{Square, Tilt};

/// With this many moves to spare or fewer, trying every line costs less than storing positions.
const LOOK_AHEAD: usize = 5;

/// The rows or the columns that are not empty, in reading order.
#[derive(Clone, Default)]
struct Lines {
    all: [Line; Line::LONGEST + 1],
    count: usize,
}

impl Lines {
    fn of(game: &Tilt, side: Side) -> Self {
        let (count, length) = game.lines_towards(side);
        let mut lines = Self::default();
        for index in 0..count {
            let cells = (0..length).rev().map(|place| game.cell_on_line(side, index, place));
            let mut word = Line::EMPTY_WORD;
            for square in cells.map(|cell| game.square(cell)) {
                if let Square::Block(colour) = square {
                    word = word << 2 | u64::from(colour - 1);
                }
            }
            lines.push(Line::of_word(word));
        }
        lines
    }

    fn get(&self) -> &[Line] {
        &self.all[..self.count]
    }

    fn push(&mut self, line: Line) {
        self.all[self.count] = line;
        self.count += usize::from(line.length > 0);
    }

    fn longest(&self) -> usize {
        self.get().iter().map(|line| line.length).max().unwrap_or(0)
    }
}

/// Lines are read from the top or the left, so these walls meet their ends.
fn is_at_end(side: Side) -> bool {
    matches!(side, Side::Right | Side::Down)
}

fn is_parallel(one: Side, other: Side) -> bool {
    one == other || one == other.opposite()
}

#[derive(Clone, Default)]
pub(crate) struct Position {
    /// The last tilt. The start has none, and its lines are its rows.
    side: Option<Side>,
    /// Whether the opposite tilt can come next in a shortest win. After a tilt that took nothing,
    /// or two along the same lines, a shorter line reaches the same position.
    may_go_back: bool,
    /// The lines that the last tilt packed.
    along: Lines,
    /// The lines that cross those: none until a tilt needs them.
    across: Lines,
    blocks: usize,
    /// A bit for each colour that is left.
    colours: u8,
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        (self.blocks, self.side) == (other.blocks, other.side)
            && self.along.get() == other.along.get()
    }
}

impl Position {
    /// Sets what follows from `along`.
    fn take_stock(&mut self) {
        let lines = self.along.get();
        let has = |colour| lines.iter().any(|line| line.marks(colour).0 != 0);
        self.colours = (0..4).map(|colour| u8::from(has(colour)) << colour).sum();
        (self.blocks, self.across.count) = (lines.iter().map(|line| line.length).sum(), 0);
    }

    /// Makes `along` what is left of `lines` when a wall has taken its `colour`.
    fn take(&mut self, lines: &Lines, colour: u8, at_end: bool) {
        let (mut count, mut blocks, mut remains) = (0, 0, false);
        for line in lines.get() {
            let (left, has_more) = line.stripped(colour, at_end);
            self.along.all[count] = left;
            count += usize::from(left.length > 0);
            blocks += left.length;
            remains |= has_more;
        }
        (self.along.count, self.blocks) = (count, blocks);
        self.colours &= !(u8::from(!remains) << colour);
    }

    fn cross(&mut self) {
        let (longest, at_end) = (self.along.longest(), self.side.is_some_and(is_at_end));
        let mut words = [Line::EMPTY_WORD; Line::LONGEST];
        for &Line { mut colours, length } in self.along.get().iter().rev() {
            for word in &mut words[if at_end { longest - length } else { 0 }..][..length] {
                (*word, colours) = (*word << 2 | colours & 3, colours >> 2);
            }
        }
        for (line, &word) in self.across.all.iter_mut().zip(&words[..longest]) {
            *line = Line::of_word(word);
        }
        self.across.count = longest;
    }

    /// Whether a tilt to `side` after one to `last` leaves each block beside the same neighbours.
    fn keeps_shape(&self, last: Side, side: Side) -> bool {
        let lengths = self.along.get().iter().map(|line| line.length);
        if is_parallel(last, side) {
            lengths.is_sorted_by(|one, next| one == next)
        } else if is_at_end(side) {
            lengths.is_sorted()
        } else {
            lengths.rev().is_sorted()
        }
    }

    /// Whether a tilt to `side` would take every block of `colour`. The first few lines most
    /// often show that it would not, so this is far cheaper than the tilt.
    fn loses_all(&self, colour: u8, last: Side, side: Side) -> bool {
        let mut lines = self.along.get().iter();
        if is_parallel(last, side) {
            return lines.all(|line| !line.stripped(colour, is_at_end(side)).1);
        }
        let mut shielded = 0;
        let is_exposed = |line: &Line| {
            let shift = if is_at_end(last) { 2 * (Line::LONGEST - line.length) } else { 0 };
            let (own, others) = line.marks(colour);
            let hidden = own << shift & shielded;
            shielded |= others << shift;
            hidden == 0
        };
        if is_at_end(side) { lines.rev().all(is_exposed) } else { lines.all(is_exposed) }
    }
}

pub(crate) struct Packed {
    /// The colour, from 0, that each wall takes.
    walls: [Option<u8>; 4],
    pub(crate) start: Position,
    /// The tilts that change the start, whose gaps are not in its lines.
    opening: [bool; 4],
    /// Scratch for looking ahead.
    #[allow(clippy::vec_box, reason = "taking one out must not copy it")]
    unused: Vec<Box<Position>>,
}

impl Packed {
    /// `None` if the board has stones, gates, crates, or lines that are too long.
    pub(crate) fn of(game: &Tilt) -> Option<Self> {
        let (width, height) = game.size();
        if width.max(height) > Line::LONGEST
            || game.shut != [0; 4]
            || game.squares.iter().any(|it| matches!(it, Square::Stone | Square::Crate))
        {
            return None;
        }
        let mut start = Position { along: Lines::of(game, Side::Left), ..Position::default() };
        start.take_stock();
        start.across = Lines::of(game, Side::Up);
        let (mut field, blocks) = (Field::of(game), blocks_of(game));
        Some(Self {
            walls: game.walls.map(|wall| wall.map(|colour| colour - 1)),
            start,
            unused: Vec::new(),
            opening: Side::ALL.map(|side| field.tilt(&blocks, side, &mut Vec::new())),
        })
    }

    /// Whether a tilt to `side` would take the last blocks of a colour.
    fn clears_a_colour(&self, position: &Position, last: Side, side: Side) -> bool {
        self.walls[side as usize].is_some_and(|colour| {
            position.colours >> colour & 1 == 1 && position.loses_all(colour, last, side)
        })
    }
}

impl Space for Packed {
    type Position = Position;

    fn follow(&mut self, before: &mut Position, side: Side, after: &mut Position) -> bool {
        let is_idle = |last: Side| last == side || last == side.opposite() && !before.may_go_back;
        if before.side.map_or(!self.opening[side as usize], is_idle) {
            return false;
        }
        let lines = if is_parallel(before.side.unwrap_or(Side::Left), side) {
            &before.along
        } else {
            if before.across.count == 0 {
                before.cross();
            }
            &before.across
        };
        (after.blocks, after.colours, after.across.count) = (before.blocks, before.colours, 0);
        match self.walls[side as usize].filter(|colour| before.colours >> colour & 1 == 1) {
            Some(colour) => after.take(lines, colour, is_at_end(side)),
            None => after.along.clone_from(lines),
        }
        let took = after.blocks < before.blocks;
        after.side = Some(side);
        after.may_go_back = took && before.side != Some(side.opposite());
        took || before.side.is_none_or(|last| !before.keeps_shape(last, side))
    }

    fn blocks(position: &Position) -> usize {
        position.blocks
    }

    /// Each colour needs a tilt of its own, which must find all of its blocks exposed.
    fn may_win_within(&mut self, position: &mut Position, moves: usize, meter: &mut Meter) -> bool {
        let Some(spare) = moves.checked_sub(position.colours.count_ones() as usize) else {
            return false;
        };
        let Some(last) = position.side.filter(|_| position.blocks > 0 && spare <= LOOK_AHEAD)
        else {
            return true;
        };
        let ahead = [1, 3, 2].map(|quarters| Side::ALL[(last as usize + quarters) % 4]);
        let ahead = &ahead[..2 + usize::from(position.may_go_back)];
        if spare == 0 && !ahead.iter().any(|&side| self.clears_a_colour(position, last, side)) {
            return false;
        }
        let mut after = self.unused.pop().unwrap_or_default();
        // A spent budget proves nothing.
        let may_win = ahead.iter().any(|&side| {
            !meter.spend(1)
                || self.follow(position, side, &mut after)
                    && self.may_win_within(&mut after, moves - 1, meter)
        });
        self.unused.push(after);
        may_win
    }

    /// The last tilt, the bytes in a line, and the lines. The start's key is empty.
    fn encode(&self, position: &Position, key: &mut Vec<u8>) {
        let Some(side) = position.side else { return };
        let bytes = position.along.longest() / 4 + 1;
        key.push((bytes as u8) << 3 | u8::from(position.may_go_back) << 2 | side as u8);
        for line in position.along.get() {
            key.extend(line.word().to_le_bytes());
            key.truncate(key.len() - (size_of::<u64>() - bytes));
        }
    }

    fn decode(&self, key: &[u8], position: &mut Position) {
        let Some((&head, lines)) = key.split_first() else {
            return position.clone_from(&self.start);
        };
        (position.side, position.may_go_back) =
            (Some(Side::ALL[usize::from(head & 3)]), head & 4 != 0);
        position.along.count = 0;
        for bytes in lines.chunks(usize::from(head >> 3)) {
            let word = bytes.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte));
            position.along.push(Line::of_word(word));
        }
        position.take_stock();
    }
}
