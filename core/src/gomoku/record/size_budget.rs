//! Measuring records against the size of a pack, before it is made.

use super::tree::{NodeId, Tree};
use crate::gomoku::{Board, Move};
use crate::{Fault, limits};

/// What is left of the largest pack that can be opened again. Each note repeats its whole line, so
/// a small tree can make a huge list: it is measured before it is made.
pub(crate) struct SizeBudget(usize);

impl SizeBudget {
    /// The bytes of JSON around a note's texts, a level, a set-up stone, and a header or label.
    const NOTE: usize = 72;
    const LEVEL: usize = 512;
    const STONE: usize = 18;
    const FIELD: usize = 24;

    pub(crate) fn new() -> Self {
        Self(limits::FILE_BYTES)
    }

    pub(crate) fn take(&mut self, bytes: usize) -> Result<(), Fault> {
        self.0 = self.0.checked_sub(bytes).ok_or_else(|| {
            fault!(
                "limit-record-size",
                "as a pack, the games and their variations would be over the limit of {limit} MB",
                limit = limits::FILE_BYTES >> 20
            )
        })?;
        Ok(())
    }

    fn take_text(&mut self, text: &str) -> Result<(), Fault> {
        let escapes = text.bytes().filter(|byte| matches!(byte, b'"' | b'\\' | b'\n')).count();
        self.take(text.len() + escapes)
    }

    pub(crate) fn take_field(&mut self, text: &str) -> Result<(), Fault> {
        self.take(Self::FIELD)?;
        self.take_text(text)
    }

    pub(crate) fn take_level(&mut self, board: &Board) -> Result<(), Fault> {
        self.take(Self::LEVEL + Self::STONE * (board.black.len() + board.white.len()))
    }

    /// Takes the note on `id`, whose line has `length` bytes. Gives its count of labels and marks.
    fn take_note(&mut self, tree: &Tree, id: NodeId, length: usize) -> Result<usize, Fault> {
        self.take(Self::NOTE + length)?;
        self.take_text(tree.comment(id))?;
        let labels = tree.labels(id).map(|(_, text)| text);
        let mut count = 0;
        for text in labels.chain(tree.marks(id).map(|(_, mark)| mark.name())) {
            self.take_field(text)?;
            count += 1;
        }
        Ok(count)
    }

    pub(crate) fn take_tree(&mut self, tree: &Tree) -> Result<(), Fault> {
        let mut notes = self.take_note(tree, NodeId::ROOT, 0)?;
        let mut lengths = vec![0];
        let mut on_main_line = true;
        for step in tree.walk() {
            lengths.truncate(step.depth);
            let length = lengths[step.depth - 1] + written_length(step.played) + 1;
            lengths.push(length);
            if on_main_line && step.is_leaf {
                self.take(length)?;
                on_main_line = false;
            }
            if step.is_leaf || tree.has_notes(step.id) {
                notes += 1 + self.take_note(tree, step.id, length)?;
            }
            if notes > limits::RECORD_NOTES {
                return Err(fault!(
                    "limit-record-notes",
                    "a game has more variations and comments than a pack's limit of {limit}; SGF and RenLib can hold it",
                    limit = limits::RECORD_NOTES
                ));
            }
        }
        Ok(())
    }
}

fn written_length(played: Move) -> usize {
    match played {
        Move::Place(point) if point.row < 9 => "h8".len(),
        Move::Place(_) => "h10".len(),
        Move::Pass => "pass".len(),
    }
}
