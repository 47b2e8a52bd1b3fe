//! Tilting the board.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::board::{Board, Square, row_text};
use crate::fault::{game_over, unreadable_move};
use crate::game::{flagged_pieces, require_none};
use crate::{Cell, Fault, Game, Side, Status};

/// A tilt towards one wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Push(pub Side);

const LETTERS: [&str; 4] = ["U", "R", "D", "L"];

impl fmt::Display for Push {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(LETTERS[self.0 as usize])
    }
}

impl FromStr for Push {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let side =
            Side::ALL.into_iter().find(|&side| LETTERS[side as usize].eq_ignore_ascii_case(text));
        side.map(Self).ok_or_else(|| unreadable_move(text, "U D L R"))
    }
}

/// What a tilt did to one block or crate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slide {
    /// Where it was.
    pub from: Cell,
    /// Where it stopped, or the cell by the wall if it vanished.
    pub to: Cell,
    /// What it is.
    pub square: Square,
    /// Whether the wall took it.
    pub vanished: bool,
}

/// A Tilt board in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tilt {
    pub(super) width: usize,
    pub(super) height: usize,
    /// In reading order.
    pub(super) squares: Vec<Square>,
    /// Indexed by `Side as usize`.
    pub(super) walls: [Option<u8>; 4],
    /// For each wall, a bit for each line that its gates leave shut.
    pub(super) shut: [u128; 4],
    blocks: usize,
}

const _: () = assert!(crate::limits::TILT_SIDE <= u128::BITS as usize);

impl Tilt {
    /// Width and height.
    pub fn size(&self) -> (usize, usize) {
        (self.width, self.height)
    }

    /// What is in `cell` now. Off the board it is empty.
    pub fn square(&self, cell: Cell) -> Square {
        if cell.x < self.width && cell.y < self.height {
            self.squares[cell.index(self.width)]
        } else {
            Square::Empty
        }
    }

    /// Blocks still to clear.
    pub fn blocks_left(&self) -> usize {
        self.blocks
    }

    /// The colour that vanishes at the end of this column or row.
    pub(super) fn exit(&self, side: Side, line: usize) -> Option<u8> {
        self.walls[side as usize].filter(|_| self.shut[side as usize] >> line & 1 == 0)
    }

    /// The cells that share an edge with `cell`.
    pub(super) fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        Side::ALL.into_iter().filter_map(move |side| {
            let (dx, dy) = side.step();
            let (x, y) = (cell.x.checked_add_signed(dx)?, cell.y.checked_add_signed(dy)?);
            (x < self.width && y < self.height).then_some(Cell::new(x, y))
        })
    }

    /// How many lines run to the wall at `side`, and how long they are.
    pub(super) fn lines_towards(&self, side: Side) -> (usize, usize) {
        match side {
            Side::Up | Side::Down => (self.width, self.height),
            Side::Left | Side::Right => (self.height, self.width),
        }
    }

    /// The cell of `line` that is `distance` away from the wall at `side`.
    pub(super) fn cell_on_line(&self, side: Side, line: usize, distance: usize) -> Cell {
        match side {
            Side::Up => Cell::new(line, distance),
            Side::Down => Cell::new(line, self.height - 1 - distance),
            Side::Left => Cell::new(distance, line),
            Side::Right => Cell::new(self.width - 1 - distance, line),
        }
    }

    fn pack_line(&mut self, side: Side, line: usize, length: usize, slides: &mut Vec<Slide>) {
        let mut landing = 0;
        for distance in 0..length {
            let from = self.cell_on_line(side, line, distance);
            match self.square(from) {
                Square::Empty => {}
                Square::Stone => landing = distance + 1,
                square @ (Square::Block(_) | Square::Crate) => {
                    let to = self.cell_on_line(side, line, landing);
                    let vanished =
                        landing == 0 && self.exit(side, line).map(Square::Block) == Some(square);
                    self.squares[from.index(self.width)] = Square::Empty;
                    if vanished {
                        self.blocks -= 1;
                    } else {
                        self.squares[to.index(self.width)] = square;
                        landing += 1;
                    }
                    if vanished || to != from {
                        slides.push(Slide { from, to, square, vanished });
                    }
                }
            }
        }
    }
}

impl Game for Tilt {
    const NAME: &'static str = "tilt";
    const HAS_PAR: bool = true;
    const HAS_DEAD_ENDS: bool = true;
    const SPECIAL_PIECES: &[&str] = &["gates", "crates"];
    type Board = Board;
    type Move = Push;
    /// Every block that moved or vanished.
    type Effect = Vec<Slide>;

    fn problems(board: &Board) -> Vec<Fault> {
        board.problems()
    }

    fn special_pieces(board: &Board) -> Vec<&'static str> {
        let has_gates = board.gates.iter().any(|gates| !gates.is_empty());
        flagged_pieces::<Self>(&[
            has_gates,
            board.rows.iter().any(|row| row.contains(&Square::Crate)),
        ])
    }

    fn start(board: &Board) -> Result<Self, Fault> {
        require_none(board.problems())?;
        let (width, height) = board.size();
        let squares = board.rows.concat();
        let blocks = squares.iter().filter(|square| matches!(square, Square::Block(_))).count();
        let shut = board.gates.each_ref().map(|gates| match gates.is_empty() {
            true => 0,
            false => !gates.iter().fold(0, |open, line| open | 1_u128 << line),
        });
        Ok(Self { width, height, squares, walls: board.walls, shut, blocks })
    }

    fn status(&self) -> Status {
        if self.blocks == 0 { Status::Won } else { Status::Playing }
    }

    fn legal_moves(&self) -> Vec<Push> {
        if self.blocks == 0 { Vec::new() } else { Side::ALL.map(Push).to_vec() }
    }

    fn play(&mut self, push: &Push) -> Result<Option<Vec<Slide>>, Fault> {
        if self.blocks == 0 {
            return Err(game_over(push));
        }
        let (lines, length) = self.lines_towards(push.0);
        let mut slides = Vec::new();
        (0..lines).for_each(|line| self.pack_line(push.0, line, length, &mut slides));
        Ok(Some(slides).filter(|slides| !slides.is_empty()))
    }

    fn snapshot(&self) -> Map<String, Value> {
        Map::from_iter([(
            "rows".to_owned(),
            self.squares.chunks(self.width).map(row_text).collect(),
        )])
    }

    fn split_moves(text: &str) -> Vec<&str> {
        text.matches(|letter: char| !letter.is_whitespace()).collect()
    }
}
