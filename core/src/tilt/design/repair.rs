//! Mending a board that cannot be won, with as few changes as will do.

use crate::search::Meter;
use crate::tilt::hint::tracking::Tracker;
use crate::tilt::solver::field::walled_in;
use crate::tilt::solver::{Probe, probe, tidy};
use crate::tilt::{Board, Push, Square, Tilt};
use crate::{Cell, Game, Side};

const MOST_CHANGES: usize = 3;
/// Each round tries more cells, keeps more drafts and searches each for longer.
const ROUNDS: u32 = 6;

/// What a wall or a cell is to be.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Change {
    Wall(Side, Option<u8>),
    Cell(Cell, Square),
    /// A gate is moved from one line of its wall to another.
    Gate(Side, usize, usize),
}

impl Change {
    pub(super) fn apply(self, board: &mut Board) {
        match self {
            Self::Wall(side, colour) => board.walls[side as usize] = colour,
            Self::Cell(cell, square) => board.rows[cell.y][cell.x] = square,
            Self::Gate(side, from, to) => {
                board.gates[side as usize].remove(&from);
                board.gates[side as usize].insert(to);
            }
        }
    }
}

/// A board with some changes, and how near it comes to a win.
struct Draft {
    changes: Vec<Change>,
    game: Tilt,
    found: Probe,
    /// Blocks that stones cut off, then blocks left: the smaller, the more promising.
    distance: (usize, usize),
}

struct RepairSearch<'a, 'b> {
    board: &'a Board,
    meter: &'a mut Meter<'b>,
    /// 1 in the first round, and doubled in each.
    effort: usize,
}

pub(super) fn mend(board: &Board, meter: &mut Meter) -> Option<(Board, Vec<Push>)> {
    let mut search = RepairSearch { board, meter, effort: 1 };
    for round in 0..ROUNDS {
        search.effort = 1 << round;
        if let Some(Draft { changes, game, found, .. }) = search.round() {
            return Some((search.changed(&changes), tidy(&game, found.line, search.meter)));
        }
    }
    None
}

impl RepairSearch<'_, '_> {
    /// Tries one change, then two, then three, building on the drafts that came nearest.
    fn round(&mut self) -> Option<Draft> {
        let mut kept = vec![self.assess(Vec::new())?];
        if kept[0].found.blocks == 0 {
            return kept.pop();
        }
        for count in 1..=MOST_CHANGES {
            let mut plans = self.wall_plans(count);
            plans.extend(kept.iter().flat_map(|draft| self.cell_plans(draft)));
            kept.clear();
            for changes in plans {
                if !self.meter.spend(1) {
                    return None;
                }
                let Some(draft) = self.assess(changes) else { continue };
                if draft.found.blocks == 0 {
                    return Some(draft);
                }
                if kept.iter().all(|other| other.game != draft.game) {
                    let place = kept.partition_point(|other| other.distance <= draft.distance);
                    kept.insert(place, draft);
                    kept.truncate(3 * self.effort);
                }
            }
        }
        None
    }

    fn changed(&self, changes: &[Change]) -> Board {
        let mut board = self.board.clone();
        changes.iter().for_each(|change| change.apply(&mut board));
        board
    }

    /// `None` if the changes break a rule.
    fn assess(&mut self, changes: Vec<Change>) -> Option<Draft> {
        let game = Tilt::start(&self.changed(&changes)).ok()?;
        let cut_off = walled_in(&game).len();
        let cap = if cut_off > 0 { 0 } else { (1_000 + 20 * game.blocks_left()) * self.effort };
        let found = probe(&game, self.meter, cap as u64);
        Some(Draft { changes, game, distance: (cut_off, found.blocks), found })
    }

    /// Every way to change exactly `count` walls. These come first: they leave the picture alone.
    fn wall_plans(&self, count: usize) -> Vec<Vec<Change>> {
        // A wall of a colour that no block has is as good as bare.
        let colours = self.board.colours();
        let now = self.board.walls.map(|wall| wall.filter(|colour| colours.contains(colour)));
        let differences = |walls: [Option<u8>; 4]| {
            let sides = Side::ALL.into_iter().zip(walls);
            let changed = sides.filter(|&(side, wall)| now[side as usize] != wall);
            changed.map(|(side, wall)| Change::Wall(side, wall)).collect::<Vec<_>>()
        };
        let choices = self.board.wall_choices().into_iter();
        choices.map(differences).filter(|changes| changes.len() == count).collect()
    }

    /// `draft` with one more cell changed, the likeliest cells first.
    fn cell_plans(&self, draft: &Draft) -> Vec<Vec<Change>> {
        let blocks = self.board.colours().into_iter().map(Square::Block);
        let squares: Vec<Square> = blocks.chain([Square::Empty, Square::Stone]).collect();
        let mut plans = Vec::new();
        for cell in suspects(draft).into_iter().take(12 * self.effort * self.effort) {
            for &square in squares.iter().filter(|&&square| square != draft.game.square(cell)) {
                plans.push([&draft.changes[..], &[Change::Cell(cell, square)]].concat());
            }
        }
        plans
    }
}

/// Every cell, starting with the blocks that would not clear and the stones around them, and
/// spreading out from there.
fn suspects(draft: &Draft) -> Vec<Cell> {
    let game = &draft.game;
    let mut cells = walled_in(game);
    if cells.is_empty() {
        cells = survivors(game, &draft.found.line);
    }
    let mut listed = vec![false; game.squares.len()];
    cells.iter().for_each(|cell| listed[cell.index(game.width)] = true);
    let culprits = cells.len();
    let mut next = 0;
    while let Some(&cell) = cells.get(next) {
        let mut is_new =
            |cell: &Cell| !std::mem::replace(&mut listed[cell.index(game.width)], true);
        cells.extend(game.neighbours(cell).filter(&mut is_new));
        next += 1;
    }
    let is_stone = |cell: &Cell| game.square(*cell) == Square::Stone;
    let stones: Vec<Cell> = cells.iter().copied().filter(is_stone).take(8).collect();
    cells.retain(|cell| !stones.contains(cell));
    let place = culprits.min(4);
    cells.splice(place..place, stones);
    cells
}

/// Where the blocks that are left after `line` began.
pub(super) fn survivors(game: &Tilt, line: &[Push]) -> Vec<Cell> {
    let mut tracker = Tracker::new(game);
    for &push in line {
        tracker.tilt(push);
    }
    tracker.remaining()
}
