//! The observer that an algorithm reports to.

use super::step::{LessonStep, Phrase, Value};
use super::{AnyBoard, question};
use crate::Cancel;

/// A recording keeps this many steps. The run goes on unwatched.
pub const MOST_STEPS: usize = 2_000;
/// Roughly the cells that a run may look at or copy. It bounds memory as well as time.
pub(crate) const MOST_WORK: usize = 10_000_000;

/// One row of the table that a pupil fills in: for each column, what is written there.
pub type TraceRow = Vec<Vec<Value>>;

pub(crate) struct Recorder {
    /// In the order of the method's counters. They are kept whether or not anyone watches.
    pub(crate) counts: [u64; 3],
    /// The board to draw on, where that is not the level's own.
    pub(crate) board: Option<AnyBoard>,
    /// The board that the method made, if that is what it does.
    pub(crate) made: Option<AnyBoard>,
    pub(crate) work: usize,
    /// Whether a search has found a cheaper way to some node that it knew.
    pub(crate) has_lowered: bool,
    /// Whether a pupil is to be asked for every step, and not a class for some.
    pub(crate) is_practice: bool,
    /// As in the [`Settings`](super::Settings).
    pub(crate) ties: Vec<(usize, usize)>,
    pub(crate) trace: Vec<TraceRow>,
    /// Counted whether or not anyone watches.
    pub(crate) trace_length: usize,
    watched: bool,
    steps: Vec<LessonStep>,
    capped: bool,
    most_work: usize,
    cancel: Cancel,
}

impl Recorder {
    pub(crate) fn watched(cancel: &Cancel) -> Self {
        Self { watched: true, ..Self::unwatched(MOST_WORK, cancel) }
    }

    pub(crate) fn unwatched(most_work: usize, cancel: &Cancel) -> Self {
        Self {
            counts: [0; 3],
            board: None,
            made: None,
            work: 0,
            has_lowered: false,
            is_practice: false,
            ties: Vec::new(),
            trace: Vec::new(),
            trace_length: 0,
            watched: false,
            steps: Vec::new(),
            capped: false,
            most_work,
            cancel: cancel.clone(),
        }
    }

    /// Reports an event on a line of the pseudocode. `describe` is called only if the step is kept.
    pub(crate) fn step(
        &mut self,
        line: usize,
        key: &'static str,
        describe: impl FnOnce(&mut LessonStep),
    ) {
        if !self.watched {
            return;
        }
        self.capped = self.steps.len() == MOST_STEPS;
        if !self.capped {
            let mut step = LessonStep {
                line,
                counts: self.counts,
                sentence: Phrase::new(key),
                ..LessonStep::default()
            };
            describe(&mut step);
            self.steps.push(step);
        }
    }

    /// Whether the next step will be kept.
    pub(crate) fn is_watching(&self) -> bool {
        self.watched && !self.capped
    }

    /// The node or edge that the next step is to take, if that ties with the one that is due.
    pub(crate) fn preferred(&self) -> Option<usize> {
        self.ties.iter().find(|&&(step, _)| step == self.steps.len()).map(|&(_, chosen)| chosen)
    }

    /// Starts a row of the trace table, with a value for each of its first columns.
    pub(crate) fn trace<const N: usize>(&mut self, cells: impl FnOnce() -> [Value; N]) {
        self.trace_length += 1;
        if self.is_watching() {
            self.trace.push(cells().map(|value| vec![value]).to_vec());
        }
    }

    /// Adds to a column of the latest row.
    pub(crate) fn trace_more<V: Into<Value>>(&mut self, column: usize, value: impl FnOnce() -> V) {
        if let Some(row) = self.trace.last_mut().filter(|_| !self.capped) {
            row.resize(row.len().max(column + 1), Vec::new());
            row[column].push(value().into());
        }
    }

    /// Counts work, and says whether the run may go on.
    pub(crate) fn spend(&mut self, work: usize) -> bool {
        self.work = self.work.saturating_add(work);
        self.work <= self.most_work && !self.cancel.is_cancelled()
    }

    /// The steps, and whether the run went on beyond them.
    pub(crate) fn finish(mut self, unfinished: bool) -> (Vec<LessonStep>, bool) {
        question::make_fair(&mut self.steps, self.is_practice);
        let capped = self.capped || unfinished;
        if let Some(last) = self.steps.last().filter(|_| capped) {
            let key = if unfinished { "unfinished" } else { "capped" };
            let sentence = Phrase::new(key).with("steps", self.steps.len());
            self.steps.push(LessonStep {
                line: last.line,
                focus: last.focus,
                sentence,
                counts: self.counts,
                is_key: true,
                ..LessonStep::default()
            });
        }
        (self.steps, capped)
    }
}
