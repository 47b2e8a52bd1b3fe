//! Changing the record on the board: undo, and keeping it in step with the archive.

use std::sync::Arc;

use glassbox_core::Game;
use glassbox_core::gomoku::record::{Edit, GameRecord, Gesture, NodeId};
use glassbox_core::gomoku::{Gomoku, Move};

use super::AnalysisScreen;
use super::evaluation::Evaluation;
use crate::club::database::{Change, RecordChange};
use crate::club::store::{self, Reading, Store};
use crate::platform::random::fresh_id;
use crate::ui::services::Services;

/// How the archive's record compares with the one on the board.
enum Stored {
    Same,
    /// With the database's version.
    Newer(Box<GameRecord>, u64),
    Missing,
}

/// What passes between the board and the archive.
pub(super) struct Outbox {
    /// What this frame has changed.
    pub(super) changes: Vec<Change>,
    /// The database's version when the record was last read.
    version: u64,
    /// The store's generation when it was last asked about the record.
    generation: Option<u64>,
    checking: Reading<Stored>,
}

impl Outbox {
    pub(super) fn new(version: u64) -> Self {
        Self { changes: Vec::new(), version, generation: None, checking: None }
    }
}

impl AnalysisScreen {
    pub(super) fn edit(&mut self, edits: Vec<Edit>) {
        self.edit_and_show(edits, self.moves().to_vec());
    }

    /// Makes `edits` as one step of Undo, and shows the position after the moves `after`.
    pub(super) fn edit_and_show(&mut self, edits: Vec<Edit>, after: Vec<Move>) {
        if !edits.is_empty() {
            let gesture = Gesture { edits, before: self.moves().to_vec(), after };
            self.undo_stack.push(gesture.clone());
            self.apply(gesture);
        }
    }

    pub(super) fn undo(&mut self) {
        self.undo_stack.undo().into_iter().for_each(|gesture| self.apply(gesture));
    }

    pub(super) fn redo(&mut self) {
        self.undo_stack.redo().into_iter().for_each(|gesture| self.apply(gesture));
    }

    /// Undo ends with the window, so more than a bare move also goes among the removed games.
    pub(super) fn delete(&mut self, services: &mut Services) {
        let (node, line) = (self.node(), self.moves().to_vec());
        let Some((_, before)) = line.split_last() else { return };
        if self.record.is_played(&line) {
            return services.notices.toast(tr!("review-played-stays"));
        }
        let branch = self.record.tree.branch(node);
        if branch.has_moves() || branch.has_notes(NodeId::ROOT) {
            let mut deleted = GameRecord::new(self.record.board.clone());
            let end = deleted.tree.add_line(NodeId::ROOT, &line);
            deleted.tree.merge(end, &branch);
            deleted.set_header("GN", &tr!("review-deleted-from", name = self.title()));
            let (id, today) = (fresh_id(), store::today(services));
            let changes =
                [RecordChange::Add(deleted.into(), String::new()), RecordChange::Remove(today)];
            self.outbox.changes.extend(changes.map(|change| Change::Record(id.clone(), change)));
            services.notices.toast(tr!("review-deleted", moves = 1 + branch.walk().count()));
        }
        self.edit_and_show(self.record.edit_removing(node), before.to_vec());
    }

    fn apply(&mut self, gesture: Gesture) {
        self.ensure_stored();
        let record = Arc::make_mut(&mut self.record);
        gesture.edits.iter().for_each(|edit| record.apply(edit));
        self.outbox
            .changes
            .push(Change::Record(self.id.clone(), RecordChange::Edit(gesture.edits)));
        self.show_again(&gesture.after);
    }

    pub(super) fn ensure_stored(&mut self) {
        if !std::mem::replace(&mut self.is_stored, true) {
            let added = RecordChange::Add(self.record.clone(), self.name.clone());
            self.outbox.changes.push(Change::Record(self.id.clone(), added));
        }
    }

    /// Shows as much of `line` as the changed record has.
    fn show_again(&mut self, line: &[Move]) {
        // A change of rule outdates all analysis.
        if let Some(start) = Gomoku::start(&self.record.board).ok().filter(|it| *it != self.start) {
            self.start = start;
            self.evaluation = Evaluation::default();
        }
        let mut starts =
            (0..=line.len()).rev().map(|length| self.record.tree.find(&line[..length]));
        let node = starts.find_map(|node| node).unwrap_or(NodeId::ROOT);
        self.follow(node);
    }

    /// Call at the end of every frame.
    pub(super) fn send_changes(&mut self, store: &mut Store, services: &Services) {
        self.outbox.changes.drain(..).for_each(|change| store.change(change));
        // A check from before this frame's edits is dropped, since its record would lack them.
        if self.is_stored
            && self.outbox.generation.replace(store.generation) != Some(store.generation)
        {
            let (id, known) = (self.id.clone(), self.outbox.version);
            self.outbox.checking = store.read(services, move |database, shared| {
                let version = database.version()?;
                if known == version {
                    return Ok(Stored::Same);
                }
                let record = shared.record(database, &id)?;
                Ok(record.map_or(Stored::Missing, |record| Stored::Newer(record.into(), version)))
            });
        }
    }

    /// Call at the start of every frame. An error needs no message: writing reports its own.
    pub(super) fn take_others_changes(&mut self, services: &mut Services) {
        match services.finished(&mut self.outbox.checking) {
            Some(Ok(Stored::Newer(record, version))) => {
                self.outbox.version = version;
                if record.board != self.record.board
                    || record.fingerprint() != self.record.fingerprint()
                {
                    self.record = record.into();
                    let in_view = self.moves().to_vec();
                    self.show_again(&in_view);
                }
            }
            // The database was damaged, and has been made anew.
            Some(Ok(Stored::Missing)) => {
                self.is_stored = false;
                self.ensure_stored();
            }
            _ => {}
        }
    }
}
