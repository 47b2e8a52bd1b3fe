//! Undo and redo for the edits of one record.

use super::edit::Edit;
use crate::gomoku::Move;

/// What one gesture did, and the moves to the position that was in view before and after it.
#[derive(Clone, Debug)]
pub struct Gesture {
    /// In the order in which they are applied.
    pub edits: Vec<Edit>,
    /// The position that was in view.
    pub before: Vec<Move>,
    /// The position to show afterwards.
    pub after: Vec<Move>,
}

impl Gesture {
    fn inverse(&self) -> Self {
        let edits = self.edits.iter().rev().map(Edit::inverse).collect();
        Self { edits, before: self.after.clone(), after: self.before.clone() }
    }
}

/// Every gesture so far. It holds edits and no copies of the record, so it needs no limit.
#[derive(Clone, Debug, Default)]
pub struct UndoStack {
    done: Vec<Gesture>,
    undone: Vec<Gesture>,
}

impl UndoStack {
    /// Notes a gesture. A run of typing in one field counts as one, and so does a run of erasing.
    pub fn push(&mut self, gesture: Gesture) {
        if self.undone.is_empty()
            && let Some(last) = self.done.last_mut()
            && let ([earlier], [later]) = (&mut last.edits[..], &gesture.edits[..])
            && earlier.absorb(later)
        {
            return;
        }
        // As in Emacs, what was undone stays within reach of Undo, so that no state is ever lost.
        let undoing: Vec<Gesture> = self.undone.iter().map(Gesture::inverse).collect();
        self.done.extend(self.undone.drain(..).rev().chain(undoing));
        self.done.push(gesture);
    }

    /// Whether there is anything to undo.
    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    /// Whether there is anything to redo.
    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// The gesture that takes the last one back, for the caller to apply.
    pub fn undo(&mut self) -> Option<Gesture> {
        Some(self.undone.push_mut(self.done.pop()?).inverse())
    }

    /// The gesture that was last undone, for the caller to apply.
    pub fn redo(&mut self) -> Option<Gesture> {
        Some(self.done.push_mut(self.undone.pop()?).clone())
    }
}
