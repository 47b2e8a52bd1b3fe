//! A record as a level stores it: the main line in `moves`, and the rest in flat `notes`.

use std::collections::BTreeMap;

use super::tree::{Id, ROOT, Record, Step};
use super::{board_of, cell_of, check_note_count};
use crate::fault::off_board;
use crate::gomoku::{Board, Gomoku, Move};
use crate::{Fault, Game, Level, Note, Status, limits};

/// What is left of the largest pack that can be opened again. Each note repeats its whole line, so
/// a small tree can make a huge list: it is measured before it is made.
pub(super) struct SizeBudget(usize);

impl SizeBudget {
    /// The bytes of JSON around a note's texts, around a level, and for a set-up stone.
    const NOTE: usize = 72;
    const LEVEL: usize = 512;
    const STONE: usize = 18;

    pub(super) fn new() -> Self {
        Self(limits::FILE_BYTES)
    }

    fn take(&mut self, bytes: usize) -> Result<(), Fault> {
        self.0 = self.0.checked_sub(bytes).ok_or_else(|| {
            fault!(
                "limit-record-size",
                "as a pack, the games and their variations would be over the limit of {limit} MB",
                limit = limits::FILE_BYTES >> 20
            )
        })?;
        Ok(())
    }

    pub(super) fn take_text(&mut self, text: &str) -> Result<(), Fault> {
        let escapes = text.bytes().filter(|byte| matches!(byte, b'"' | b'\\' | b'\n')).count();
        self.take(text.len() + escapes)
    }
}

impl Record {
    /// The record in a Gomoku level's `moves` and `notes`.
    pub fn from_level(level: &Level) -> Result<Self, Fault> {
        board_of(level)?;
        let mut record = Self::default();
        record.add(&Gomoku::parse_moves(&level.moves)?);
        for (note, number) in level.notes.iter().zip(1_usize..) {
            let line = Gomoku::parse_moves(&note.line).map_err(|cause| {
                fault!("bad-note", "note {number}: {cause}", number = number, cause = cause)
            })?;
            let id = record.reach(&line);
            record.append_comment(id, &note.comment);
        }
        Ok(record)
    }

    /// Replaces the level's `moves` and `notes`, or changes nothing if a line breaks the rules.
    ///
    /// `moves` stops where the game ends; a main line that goes on is kept whole as a note.
    pub fn write_to(&self, level: &mut Level) -> Result<(), Fault> {
        self.store(level, &mut SizeBudget::new(), |_| None)
    }

    /// As [`write_to`](Self::write_to), within `room`. `line_of` finds a node in its file.
    pub(super) fn store(
        &self,
        level: &mut Level,
        room: &mut SizeBudget,
        line_of: impl Fn(Id) -> Option<usize>,
    ) -> Result<(), Fault> {
        let board = board_of(level)?;
        room.take(SizeBudget::LEVEL + SizeBudget::STONE * (board.black.len() + board.white.len()))?;
        self.measure(room)?;
        let played = self.check(board, line_of)?;
        let main_line = self.line_through(&[]);
        let moves = Gomoku::write_moves(&main_line[..played]);
        if moves != level.moves {
            level.solution = None;
        }
        level.moves = moves;
        level.notes = self.notes(played, std::mem::take(&mut level.notes));
        Ok(())
    }

    fn measure(&self, room: &mut SizeBudget) -> Result<(), Fault> {
        room.take_text(self.comment_at(ROOT))?;
        let (mut lengths, mut on_main_line, mut notes) = (vec![0], true, 0);
        for step in self.walk() {
            lengths.truncate(step.depth);
            let length = lengths[step.depth - 1] + written_length(step.played) + 1;
            lengths.push(length);
            if on_main_line && step.is_leaf {
                room.take(length)?;
                on_main_line = false;
            }
            let comment = self.comment_at(step.id);
            if step.is_leaf || !comment.is_empty() {
                room.take(SizeBudget::NOTE + length)?;
                room.take_text(comment)?;
                notes += 1;
            }
            check_note_count(notes)?;
        }
        Ok(())
    }

    /// Plays every line on `board`. Gives how many moves of the main line come before the end.
    pub(super) fn check(
        &self,
        board: &Board,
        line_of: impl Fn(Id) -> Option<usize>,
    ) -> Result<usize, Fault> {
        // With no moves the board may be a draft, which the editor can mend.
        if self.walk().next().is_none() {
            return Ok(0);
        }
        let mut game = Gomoku::start(board)?;
        let (mut forks, mut played, mut on_main_line) = (Vec::new(), 0, true);
        for step in self.walk() {
            if !step.is_first {
                on_main_line = false;
                game = forks.pop().unwrap_or(game);
            }
            if step.has_sibling {
                forks.push(game.clone());
            }
            let outcome = if game.status() == Status::Playing {
                played += usize::from(on_main_line);
                game.play(&step.played).map(drop)
            } else if step.played == Move::Pass || cell_of(step.played, board.size).is_some() {
                Ok(())
            } else {
                Err(off_board(&step.played))
            };
            outcome.map_err(|fault| match line_of(step.id) {
                Some(line) => fault.at_move(step.depth).on_line(line),
                None => fault.at_move(step.depth),
            })?;
        }
        Ok(played)
    }

    /// The notes for a level whose `moves` are the first `played` of the main line.
    fn notes(&self, played: usize, old: Vec<Note>) -> Vec<Note> {
        // An old note is reused, since it may have fields that this release does not know.
        let mut old: BTreeMap<_, _> =
            old.into_iter().map(|note| (note.line.clone(), note)).collect();
        let mut note = |line: &str, comment: &str| {
            let mut note = old.remove(line).unwrap_or_else(|| Note::new(line, ""));
            note.comment = comment.to_owned();
            note
        };
        let opening_comment = Some(self.comment_at(ROOT)).filter(|comment| !comment.is_empty());
        let mut notes = Vec::from_iter(opening_comment.map(|comment| note("", comment)));
        let (mut line, mut lengths, mut on_main_line) = (String::new(), vec![0], true);
        for Step { id, played: next, depth, is_first, is_leaf, .. } in self.walk() {
            on_main_line &= is_first;
            lengths.truncate(depth);
            line.truncate(lengths[depth - 1]);
            line += &format!(" {next}");
            lengths.push(line.len());
            let is_in_moves = on_main_line && depth <= played;
            if (is_leaf && !is_in_moves) || !self.comment_at(id).is_empty() {
                notes.push(note(line.trim_start(), self.comment_at(id)));
            }
        }
        notes
    }
}

fn written_length(played: Move) -> usize {
    match played {
        Move::Place(point) if point.row < 9 => "h8".len(),
        Move::Place(_) => "h10".len(),
        Move::Pass => "pass".len(),
    }
}
