//! Game records: a tree of variations, and the files that other Gomoku programs use.

mod encoding;
mod export;
mod move_string;
mod notes;
mod psq;
mod renlib;
mod sgf;
mod tree;

use std::fmt::Display;

use serde_json::json;

pub use export::{Exported, RecordFormat, export};
pub(crate) use move_string::read as read_move_string;
pub(crate) use psq::read as read_psq;
pub(crate) use renlib::read as read_renlib;
pub(crate) use sgf::{
    read as read_sgf, read_in_prose as read_sgf_in_prose, read_legacy as read_legacy_sgf,
};
pub use tree::Record;

use super::{Board, Gomoku, Move, Point};
use crate::fault::off_board;
use crate::{Cell, Fault, Format, Game, Level, Opened, Pack, limits};

fn board_of(level: &Level) -> Result<&Board, Fault> {
    Gomoku::board_in(&level.board).ok_or_else(not_gomoku)
}

fn not_gomoku() -> Fault {
    fault!("not-gomoku", "only Gomoku has game records, and there is no Gomoku here")
}

/// The point in column `x` of row `y`, from 0 at the top left, which the file spells as `written`.
fn point_at(x: usize, y: usize, size: u8, written: &dyn Display) -> Result<Point, Fault> {
    Point::at_cell(Cell::new(x, y), size).ok_or_else(|| off_board(written))
}

/// Where a move is, counted from the top left. A pass is nowhere.
fn cell_of(played: Move, size: u8) -> Option<Cell> {
    if let Move::Place(point) = played { point.cell(size) } else { None }
}

fn square_size(width: u64, height: u64) -> Result<u8, Fault> {
    if width != height {
        return Err(fault!(
            "not-square",
            "the board is {width}×{height}, but a Gomoku board is square",
            width = width,
            height = height
        ));
    }
    super::board::checked_size(width)
}

fn check_move_count(count: usize) -> Result<(), Fault> {
    if count > limits::RECORD_MOVES {
        return Err(fault!(
            "limit-record-moves",
            "there are more moves than the limit of {limit}",
            limit = limits::RECORD_MOVES
        ));
    }
    Ok(())
}

fn check_note_count(count: usize) -> Result<(), Fault> {
    if count > limits::RECORD_NOTES {
        return Err(fault!(
            "limit-record-notes",
            "a game has more variations and comments than the limit of {limit}",
            limit = limits::RECORD_NOTES
        ));
    }
    Ok(())
}

fn check_depth(depth: usize) -> Result<(), Fault> {
    if depth > limits::VARIATION_DEPTH {
        return Err(fault!(
            "limit-variations",
            "variations are nested deeper than the limit of {limit}",
            limit = limits::VARIATION_DEPTH
        ));
    }
    Ok(())
}

/// `text` with `\n` as its only line break and no other control character.
fn plain_text(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    text.replace(|c: char| c.is_control() && c != '\n', " ")
}

fn one_line(text: &str) -> String {
    plain_text(text).replace('\n', " ").trim().to_owned()
}

fn set_player(level: &mut Level, side: &str, name: &str) {
    if !name.is_empty() {
        level.players.get_or_insert_with(|| json!({}))[side] = name.into();
    }
}

fn player<'a>(level: &'a Level, side: &str) -> Option<&'a str> {
    level.players.as_ref()?.get(side)?.as_str()
}

fn opened(levels: Vec<Level>, format: Format, warnings: Vec<Fault>) -> Opened {
    Opened { warnings, ..Opened::new(Pack::of(levels), format) }
}
