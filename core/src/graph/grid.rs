//! A grid of walls and of ground that costs something to enter.

use serde::{Deserialize, Serialize};

use super::{Board, Kind};
use crate::{Fault, Side, limits};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Grid {
    pub width: usize,
    /// In reading order. [`Grid::WALL`] cannot be entered.
    pub costs: Vec<u8>,
}

/// Whether it may stand between a row's cells, as it does when they come from a spreadsheet.
pub(super) fn is_gap(letter: char) -> bool {
    letter.is_whitespace() || ",;\"".contains(letter)
}

impl Grid {
    pub const WALL: u8 = 0;
    pub const DEAREST: u8 = 9;

    /// Open ground, with the start at the left and the goal at the right.
    pub fn open(width: usize, height: usize) -> Board {
        let (row, margin) = (height / 2 * width, width / 6);
        let grid = Self { width, costs: vec![1; width * height] };
        Board::new(Kind::Grid(grid), Some(row + margin), Some(row + width - 1 - margin))
    }

    pub fn size(&self) -> (usize, usize) {
        (self.width, self.costs.len() / self.width)
    }

    pub(super) fn neighbour(&self, cell: usize, side: Side) -> Option<usize> {
        let ((width, height), (dx, dy)) = (self.size(), side.step());
        let x = (cell % width).checked_add_signed(dx).filter(|&x| x < width)?;
        let y = (cell / width).checked_add_signed(dy).filter(|&y| y < height)?;
        Some(y * width + x).filter(|&next| self.costs[next] != Self::WALL)
    }

    /// Each row comes with the number of its line.
    pub(super) fn read<'a>(rows: impl Iterator<Item = (&'a str, usize)>) -> Result<Board, Fault> {
        let (mut grid, mut ends) = (Self { width: 0, costs: Vec::new() }, [None, None]);
        for ((row, line), height) in rows.zip(1..) {
            let cells = || row.chars().filter(|&letter| !is_gap(letter));
            let width = cells().count();
            limits::check_grid(width, height, limits::GRID_SIDE)
                .map_err(|fault| fault.on_line(line))?;
            if height > 1 && width != grid.width {
                let fault = fault!(
                    "grid-row",
                    "this row is {found} wide, but the first is {width}",
                    found = width,
                    width = grid.width
                );
                return Err(fault.on_line(line));
            }
            grid.width = width;
            for letter in cells() {
                let end = "SG".find(letter.to_ascii_uppercase());
                if end.is_some_and(|end| ends[end].replace(grid.costs.len()).is_some()) {
                    return Err(fault!(
                        "grid-twice",
                        "there is a second {letter}",
                        letter = letter
                    )
                    .on_line(line));
                }
                grid.costs.push(match letter {
                    '#' => Self::WALL,
                    '1'..='9' => letter as u8 - b'0',
                    _ if letter == '.' || end.is_some() => 1,
                    _ => {
                        let fault = fault!(
                            "grid-symbol",
                            "“{symbol}” is none of . # S G and 2 to 9",
                            symbol = letter.escape_debug()
                        );
                        return Err(fault.on_line(line));
                    }
                });
            }
        }
        if grid.width == 0 {
            return Err(fault!("empty-board", "the board is empty"));
        }
        Ok(Board::new(Kind::Grid(grid), ends[0], ends[1]))
    }

    pub(super) fn rows(&self, board: &Board) -> Vec<String> {
        let letter = |cell: usize| match self.costs[cell] {
            _ if board.start == Some(cell) => 'S',
            _ if board.goal == Some(cell) => 'G',
            Self::WALL => '#',
            1 => '.',
            cost => char::from(b'0' + cost),
        };
        let starts = (0..self.costs.len()).step_by(self.width);
        starts.map(|first| (first..first + self.width).map(letter).collect()).collect()
    }
}

/// A graph is left as it is.
impl Board {
    /// The start and the goal stay on plain ground.
    pub fn paint(&mut self, cell: usize, cost: u8) {
        if let Kind::Grid(grid) = &mut self.kind
            && ![self.start, self.goal].contains(&Some(cell))
        {
            grid.costs[cell] = cost;
        }
    }

    /// Moves the start or the goal of a grid, unless that would be onto a wall or the other.
    pub fn move_end(&mut self, is_start: bool, cell: usize) {
        if let Kind::Grid(grid) = &mut self.kind
            && grid.costs[cell] != Grid::WALL
            && ![self.start, self.goal].contains(&Some(cell))
        {
            grid.costs[cell] = 1;
            *if is_start { &mut self.start } else { &mut self.goal } = Some(cell);
        }
    }

    /// A start or a goal that would be cut off moves to the new edge.
    pub fn resize(&mut self, (width, height): (usize, usize)) {
        let Kind::Grid(old) = &self.kind else { return };
        let kept = |cell: usize| {
            old.costs
                .get(cell / width * old.width + cell % width)
                .filter(|_| cell % width < old.width)
        };
        let mut costs: Vec<u8> =
            (0..width * height).map(|cell| kept(cell).copied().unwrap_or(1)).collect();
        let moved = |cell: usize| {
            (cell / old.width).min(height - 1) * width + (cell % old.width).min(width - 1)
        };
        let start = self.start.map(moved);
        let goal = self
            .goal
            .map(moved)
            .map(|goal| if start == Some(goal) { (goal + 1) % costs.len() } else { goal });
        [start, goal].into_iter().flatten().for_each(|cell| costs[cell] = 1);
        (self.kind, self.start, self.goal) = (Kind::Grid(Grid { width, costs }), start, goal);
    }
}
