//! What Tilt tells the analysis and the search for variants.

pub(super) mod generator;
pub mod patterns;
pub(super) mod rating;
mod repair;
mod sketch;
mod solutions;
mod sprite;
mod walls;

use patterns::Mindless;
use repair::Change;

use super::hint::stuck;
use super::{Board, Push, Square, Tilt};
use crate::game::design::{
    Design, Renaming, Solutions, Symmetry, shares_of_blame, shuffled_by_weight,
};
use crate::random::Random;
use crate::search::Meter;
use crate::{Budget, Cancel, Cell, Side, Spot};

fn squares(board: &Board) -> impl Iterator<Item = (Cell, Square)> {
    board.rows.iter().enumerate().flat_map(|(y, row)| {
        row.iter().enumerate().map(move |(x, &square)| (Cell::new(x, y), square))
    })
}

/// The column or row that `line`, which ends at `side`, becomes.
fn image_of_line(board: &Board, side: Side, line: usize, symmetry: Symmetry) -> i64 {
    let (width, height) = board.size();
    let size = (width.max(1), height.max(1));
    let Cell { x, y } = symmetry.cell(Cell::new(line.min(size.0 - 1), line.min(size.1 - 1)), size);
    (if matches!(symmetry.side(side), Side::Up | Side::Down) { x } else { y }) as i64
}

impl Design for Tilt {
    type Edit = Change;

    /// One changed cell can double the par, so only a far shorter repair is left out.
    const SHORTCUT: f32 = 0.3;

    fn spot_of(&self, push: &Push) -> Option<Spot> {
        Some(Spot::Wall(push.0))
    }

    /// Solutions differ by their moves, at par.
    fn solutions(
        &self,
        best: &[Push],
        shortest: bool,
        most: usize,
        meter: &mut Meter,
    ) -> Solutions<Push> {
        solutions::solutions(self, best, shortest, most, meter)
    }

    fn count_at_par(
        &self,
        old: &[Push],
        most: usize,
        cap: u64,
        meter: &mut Meter,
    ) -> Option<usize> {
        meter.capped(cap.saturating_mul(8), |meter| solutions::count_at_par(self, old, most, meter))
    }

    /// Blocks, stones and crates.
    fn pieces(board: &Board) -> Vec<Spot> {
        let filled = squares(board).filter(|(_, square)| *square != Square::Empty);
        filled.map(|(cell, _)| Spot::Cell(cell)).collect()
    }

    fn remove(board: &mut Board, piece: Spot) {
        if let Spot::Cell(cell) = piece {
            board.rows[cell.y][cell.x] = Square::Empty;
        }
    }

    /// The blocks that are left when the player gives up.
    fn failures(&self, solution: &[Push], cancel: &Cancel) -> Vec<(Spot, f32)> {
        let games = rating::games(self, solution.len() as u32, cancel);
        let games = games.iter().take_while(|_| !cancel.is_cancelled());
        let left_over: Vec<_> = games.map(|line| repair::survivors(self, line)).collect();
        shares_of_blame(&left_over)
    }

    fn mindless(&self, budget: &Budget) -> Option<Vec<Push>> {
        match patterns::winning_pattern(self, budget) {
            Mindless::Wins(keys) => Some(keys),
            Mindless::Never | Mindless::Unknown => None,
        }
    }

    fn stuck(&self, budget: &Budget) -> Vec<Spot> {
        stuck::find(self, budget).into_iter().flat_map(|it| it.cells).map(Spot::Cell).collect()
    }

    fn edits(board: &Board, random: &mut Random) -> Vec<Change> {
        let colours = board.colours();
        // Crates are added only to a level that has them.
        let crates = squares(board).map(|(_, square)| square).find(|&it| it == Square::Crate);
        let mut edits = Vec::new();
        for (cell, now) in squares(board) {
            let blocks = colours.iter().map(|&colour| Square::Block(colour));
            for square in
                blocks.chain([Square::Empty, Square::Stone]).chain(crates).filter(|&it| it != now)
            {
                // There are more ways to add a block than to do anything else.
                let weight = if matches!(square, Square::Block(_)) { 1 } else { 2 };
                edits.push((Change::Cell(cell, square), weight));
            }
        }
        for side in Side::ALL {
            let walls = colours.iter().copied().map(Some).chain([None]);
            let others = walls.filter(|&wall| wall != board.walls[side as usize]);
            edits.extend(others.map(|wall| (Change::Wall(side, wall), 3)));
            for &from in &board.gates[side as usize] {
                let shut = (0..board.lines_at(side)).filter(|&line| !board.is_open(side, line));
                edits.extend(shut.map(|to| (Change::Gate(side, from, to), 3)));
            }
        }
        shuffled_by_weight(edits, random)
    }

    fn apply(board: &mut Board, edit: &Change) {
        edit.apply(board);
    }

    fn differences(old: &Board, new: &Board) -> Vec<Spot> {
        let cells = squares(old).zip(squares(new)).filter(|(old, new)| old != new);
        let differs = |&side: &Side| {
            let at = side as usize;
            old.walls[at] != new.walls[at] || old.gates[at] != new.gates[at]
        };
        let walls = Side::ALL.into_iter().filter(differs).map(Spot::Wall);
        cells.map(|((cell, _), _)| Spot::Cell(cell)).chain(walls).collect()
    }

    fn mend(board: &Board, meter: &mut Meter) -> Option<(Board, Vec<Push>)> {
        repair::mend(board, meter)
    }

    fn mirror_move(_board: &Board, push: &Push, symmetry: Symmetry) -> Push {
        Push(symmetry.side(push.0))
    }

    fn outline(board: &Board, symmetry: Symmetry) -> Vec<i64> {
        let (width, cells) = symmetry.cells(board.size());
        let mut colours = Renaming::default();
        let mut outline = vec![width as i64];
        for cell in cells {
            outline.push(match board.rows[cell.y].get(cell.x) {
                Some(Square::Block(colour)) => colours.name(*colour).into(),
                Some(Square::Stone) => -1,
                Some(Square::Crate) => -2,
                Some(Square::Empty) | None => 0,
            });
        }
        for side in symmetry.sides() {
            // A wall of a colour that no block has is as good as bare.
            let wall = board.walls[side as usize].and_then(|colour| colours.known(colour));
            outline.push(wall.unwrap_or(0).into());
            let mut gates: Vec<i64> = board.gates[side as usize]
                .iter()
                .map(|&line| image_of_line(board, side, line, symmetry))
                .collect();
            gates.sort_unstable();
            outline.extend(gates.into_iter().map(|line| -1 - line));
        }
        outline
    }
}
