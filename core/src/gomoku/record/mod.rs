//! Game records: a tree of variations, and the files that other Gomoku programs use.
//!
//! [`open_contents`](crate::open_contents) reads a file as [`Records`](crate::records::Records). Each [`GameRecord`] has a
//! board, headers and a [`Tree`], and [`write()`] makes a file of them again. A level holds the same
//! as a list of whole lines, which suits a game but not a library.
//!
//! ```
//! use glassbox_core::gomoku::record::{self, FileFormat, NodeId};
//!
//! let file = glassbox_core::open_contents(b"(;PB[North];B[hh];W[ig])", &Default::default())?;
//! let mut game = file.into_records()?.games.remove(0);
//! let corner = game.tree.add(NodeId::ROOT, "a15".parse()?);
//! game.tree.set_label(corner, "b14".parse()?, "A");
//! game.tree.promote(corner);
//! assert_eq!((game.header("PB"), game.to_level()?.moves.as_str()), ("North", "a15"));
//!
//! let sgf = record::write(&[game], FileFormat::Sgf)?.bytes;
//! assert!(str::from_utf8(&sgf)?.contains("(;B[aa]LB[bb:A])"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod collection;
mod competition;
mod edit;
mod export;
mod fingerprint;
mod game;
mod game_list;
pub(crate) mod legality;
mod move_string;
mod offsets;
mod outcome;
mod played;
mod playok;
mod psq;
mod puzzles;
#[cfg(not(target_family = "wasm"))]
mod renjunet;
mod renlib;
mod rule_names;
mod sgf;
mod size_budget;
mod tree;
mod undo;
mod yixin;

use std::borrow::Cow;
use std::fmt::Display;

pub(crate) use collection::{EachGame, Reading};
pub(crate) use competition::read as read_competition;
pub use edit::{Edit, TextField};
pub(crate) use export::{Dropped, place, write_numbered};
pub use export::{FileFormat, Written, write};
pub use game::GameRecord;
pub(crate) use game::{HEADERS_FIELD, LEVEL_HEADERS};
pub(crate) use move_string::read as read_move_string;
pub use offsets::points_of_offsets;
pub(crate) use offsets::read as read_offsets;
pub use outcome::{Outcome, WonBy};
pub(crate) use playok::read as read_playok;
pub(crate) use psq::read as read_psq;
pub(crate) use puzzles::read as read_puzzles;
#[cfg(not(target_family = "wasm"))]
pub(crate) use renjunet::read as read_renjunet;
pub(crate) use renlib::read as read_renlib;
pub(crate) use sgf::{
    charset as sgf_charset, read as read_sgf, read_in_prose as read_sgf_in_prose,
};
pub(crate) use size_budget::SizeBudget;
pub use tree::{Mark, NodeId, Tree, WalkedMove};
pub use undo::{Gesture, UndoStack};
pub(crate) use yixin::{read_pos as read_yixin_pos, read_sav as read_yixin_sav};

use super::{Board, Move, Point, Stone};
use crate::fault::off_board;
use crate::{Cell, Fault, limits};

pub(crate) fn not_gomoku() -> Fault {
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

/// Who moves next in a set-up position that does not say.
fn mover_by_counts(board: &Board) -> Stone {
    if board.black.len() > board.white.len() { Stone::White } else { Stone::Black }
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

fn check_annotation_count(count: usize) -> Result<(), Fault> {
    if count > limits::RECORD_ANNOTATIONS {
        return Err(fault!(
            "limit-record-annotations",
            "there are more headers, comments, labels and marks than the limit of {limit}",
            limit = limits::RECORD_ANNOTATIONS
        ));
    }
    Ok(())
}

fn check_game_count(count: usize) -> Result<(), Fault> {
    if count > limits::RECORD_GAMES {
        return Err(fault!(
            "limit-record-games",
            "there are more games than the limit of {limit}",
            limit = limits::RECORD_GAMES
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
fn plain_text(text: &str) -> Cow<'_, str> {
    let is_stray = |c: char| c.is_control() && c != '\n';
    if !text.contains(is_stray) {
        return text.into();
    }
    text.replace("\r\n", "\n").replace('\r', "\n").replace(is_stray, " ").into()
}

fn one_line(text: &str) -> String {
    plain_text(text).trim().replace('\n', " ")
}
