//! The boards that tilts lead to, and what a heuristic may know of one.

use std::cell::OnceCell;
use std::hash::{Hash, Hasher};
use std::rc::Rc;
use std::sync::Arc;

use super::{open, pieces};
use crate::algorithms::{Link, Space, explore};
use crate::recording::{Cost, Example, Formula, Heuristics, Piece, Recorder, State, StateGraph};
use crate::tilt::{Push, Square, Tilt};
use crate::{Fault, Game, Side};

/// The order in which tilts are tried.
const TILTS: [Side; 4] = [Side::Up, Side::Down, Side::Left, Side::Right];

/// A tilt clears one colour at most, so `colours` never overestimates the tilts to come.
pub(super) const HEURISTICS: Heuristics = Heuristics {
    quantities: &["colours", "blocks", "most", "rows", "columns"],
    presets: &["colours", "0", "blocks", "blocks / 3", "2 * colours"],
    graph,
};

/// A board, with its picture once a step that is kept has needed one.
#[derive(Clone)]
pub(super) struct Position(Rc<(Tilt, OnceCell<Arc<[Piece]>>)>);

impl Position {
    pub(super) fn new(tilt: Tilt) -> Self {
        Self(Rc::new((tilt, OnceCell::new())))
    }

    pub(super) fn tilt(&self) -> &Tilt {
        &self.0.0
    }

    pub(super) fn pieces(&self) -> Arc<[Piece]> {
        self.0.1.get_or_init(|| pieces(&self.tilt().squares)).clone()
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        self.tilt().squares == other.tilt().squares
    }
}

impl Eq for Position {}

impl Hash for Position {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.tilt().squares.hash(hasher);
    }
}

pub(super) struct Tilts<'a> {
    pub(super) start: Position,
    /// Without one, the estimate is the number of blocks.
    pub(super) formula: Option<&'a Formula>,
}

impl Space for Tilts<'_> {
    type State = Position;
    type Edge = Side;

    fn starts(&self) -> Vec<Position> {
        vec![self.start.clone()]
    }

    fn links(&self, from: &Position) -> Vec<Link<Self>> {
        let tilted = |side| {
            let mut tilt = from.tilt().clone();
            let has_moved = matches!(tilt.play(&Push(side)), Ok(Some(_)));
            has_moved.then(|| Link { edge: side, to: Position::new(tilt), weight: 1.into() })
        };
        TILTS.into_iter().filter_map(tilted).collect()
    }

    fn is_goal(&self, position: &Position) -> bool {
        position.tilt().blocks_left() == 0
    }

    fn estimate(&self, position: &Position) -> Result<Cost, Fault> {
        match self.formula {
            Some(formula) => formula.estimate(&self.quantities(position)),
            None => Ok(position.tilt().blocks_left().into()),
        }
    }

    fn quantities(&self, position: &Position) -> Vec<Cost> {
        let tilt = position.tilt();
        let of_colour = [1, 2, 3, 4].map(|colour| {
            tilt.squares.iter().filter(|&&square| square == Square::Block(colour)).count()
        });
        let is_block = |square: &Square| matches!(square, Square::Block(_));
        let has_block = |&x: &usize| tilt.squares[x..].iter().step_by(tilt.width).any(is_block);
        let counts = [
            of_colour.iter().filter(|&&count| count > 0).count(),
            tilt.blocks_left(),
            of_colour.into_iter().max().unwrap_or(0),
            tilt.squares.chunks(tilt.width).filter(|row| row.iter().any(is_block)).count(),
            (0..tilt.width).filter(has_block).count(),
        ];
        counts.map(Cost::from).to_vec()
    }

    fn work(&self) -> usize {
        TILTS.len() * (self.start.tilt().squares.len() + 64)
    }
}

fn graph(example: &Example<'_>, recorder: &mut Recorder) -> Result<StateGraph, Fault> {
    let (start, board) = open(example, recorder)?;
    let space = Tilts { start: Position::new(start), formula: None };
    Ok(explore(&space, recorder, move |position| {
        let Tilt { squares, width, .. } = position.tilt();
        let mut board = board.clone();
        board.rows = squares.chunks(*width).map(<[Square]>::to_vec).collect();
        State { board: Box::new(board), pieces: position.pieces(), place: None }
    }))
}
