//! The observer that an algorithm reports to.

use super::step::{Phrase, Step, Value};
use crate::{Board, Cancel};

/// A recording keeps this many steps. The run goes on unwatched.
pub const MOST_STEPS: usize = 2_000;
/// Roughly the cells that a run may look at or copy. It bounds memory as well as time.
const MOST_WORK: usize = 10_000_000;

pub(crate) struct Recorder {
    /// In the order of the method's counters. They are kept whether or not anyone watches.
    pub(crate) counts: [u64; 3],
    /// The board to draw on, where that is not the level's own.
    pub(crate) board: Option<Board>,
    watched: bool,
    steps: Vec<Step>,
    capped: bool,
    work: usize,
    cancel: Cancel,
}

impl Recorder {
    pub(super) fn new(watched: bool, cancel: &Cancel) -> Self {
        Self {
            counts: [0; 3],
            board: None,
            watched,
            steps: Vec::new(),
            capped: false,
            work: 0,
            cancel: cancel.clone(),
        }
    }

    /// Reports an event on a line of the pseudocode. `describe` is called only if the step is kept.
    pub(crate) fn step(
        &mut self,
        line: usize,
        key: &'static str,
        describe: impl FnOnce(&mut Step),
    ) {
        if !self.watched {
            return;
        }
        self.capped = self.steps.len() == MOST_STEPS;
        if !self.capped {
            let mut step = Step {
                line,
                counts: self.counts,
                sentence: Phrase { key, values: Vec::new() },
                ..Step::default()
            };
            describe(&mut step);
            self.steps.push(step);
        }
    }

    /// Counts work, and says whether the run may go on.
    pub(crate) fn spend(&mut self, work: usize) -> bool {
        self.work = self.work.saturating_add(work);
        self.work <= MOST_WORK && !self.cancel.is_cancelled()
    }

    /// The steps, and whether the run went on beyond them.
    pub(super) fn finish(mut self, unfinished: bool) -> (Vec<Step>, bool) {
        let capped = self.capped || unfinished;
        if let Some(last) = self.steps.last().filter(|_| capped) {
            let key = if unfinished { "unfinished" } else { "capped" };
            let sentence = Phrase { key, values: vec![("steps", Value::from(self.steps.len()))] };
            self.steps.push(Step {
                line: last.line,
                focus: last.focus,
                sentence,
                counts: self.counts,
                is_key: true,
                ..Step::default()
            });
        }
        (self.steps, capped)
    }
}
