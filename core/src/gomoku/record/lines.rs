//! The documented way to edit a record, in which a place is named by the moves that lead to it.

use super::notes::{self, SizeBudget};
use super::tree::{NodeId, Tree};
use crate::gomoku::Move;
use crate::{Fault, Level};

/// A game with its variations and comments.
///
/// A place in it is named by its line: the moves from the start. Where there is a choice, the first
/// continuation is the main one. An imported line can go on after the game has ended.
///
/// ```
/// use glassbox_core::gomoku::{Board, Gomoku, Record};
/// use glassbox_core::{Game, Level};
///
/// let mut record = Record::default();
/// record.add(&Gomoku::parse_moves("h8 i9")?);
/// let direct = Gomoku::parse_moves("h8 h9")?;
/// record.set_comment(&direct, "The direct opening");
/// record.promote(&direct);
///
/// let mut level = Level::new(Board::default());
/// record.write_to(&mut level)?;
/// assert_eq!((level.moves.as_str(), level.notes.len()), ("h8 h9", 2));
/// # Ok::<(), glassbox_core::Fault>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Record(Tree);

impl Record {
    /// The record in a Gomoku level's `moves` and `notes`.
    pub fn from_level(level: &Level) -> Result<Self, Fault> {
        notes::read(level).map(Self)
    }

    /// Replaces the level's `moves` and `notes`, or changes nothing if a line breaks the rules.
    ///
    /// `moves` stops where the game ends; a main line that goes on is kept whole as a note.
    pub fn write_to(&self, level: &mut Level) -> Result<(), Fault> {
        let board = super::board_of(level)?.clone();
        notes::write(&self.0, &board, level, &mut SizeBudget::new())
    }

    /// Adds whatever part of `line` is new, after the continuations that are already there.
    pub fn add(&mut self, line: &[Move]) {
        self.0.add_line(NodeId::ROOT, line);
    }

    /// The moves that follow `line`, the main one first.
    pub fn continuations(&self, line: &[Move]) -> Vec<Move> {
        let children = self.0.find(line).into_iter().flat_map(|id| self.0.children(id));
        children.filter_map(|child| self.0.played(child)).collect()
    }

    /// `line`, and then the main continuation to its end. The empty line gives the main line.
    pub fn line_through(&self, line: &[Move]) -> Vec<Move> {
        self.0.find(line).map_or_else(|| line.to_vec(), |id| self.0.line_to(self.0.end_of(id)))
    }

    /// The comment after `line`. It is empty if there is none.
    pub fn comment(&self, line: &[Move]) -> &str {
        self.0.find(line).map_or("", |id| self.0.comment(id))
    }

    /// Replaces the comment after `line`, adding the line if it is new. Empty text removes it.
    pub fn set_comment(&mut self, line: &[Move], text: &str) {
        let id = self.0.add_line(NodeId::ROOT, line);
        self.0.set_comment(id, text);
    }

    /// Removes the last move of `line` and all that follows it. False if there is no such move.
    pub fn remove(&mut self, line: &[Move]) -> bool {
        self.0.find(line).and_then(|id| self.0.remove(id)).is_some()
    }

    /// Makes `line` the start of the main line, adding it if it is new.
    pub fn promote(&mut self, line: &[Move]) {
        let id = self.0.add_line(NodeId::ROOT, line);
        self.0.promote(id);
    }
}
