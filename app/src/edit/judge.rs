//! Keeps the verdicts on the levels in view up to date, in the background.

use std::collections::HashMap;
use std::sync::Arc;

use glassbox_core::{Level, Pack};

use super::document::{Document, Entry, Stamp};
use super::finding::{Effort, Finding};
use crate::games::Kind;
use crate::jobs::{self, Job};
use crate::services::Services;

/// Findings kept for boards that only undo can bring back.
const SPARE: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Task {
    Search(Effort),
    Rate,
}

struct Case {
    finding: Finding,
    searched_deep: bool,
    rated: bool,
}

/// Findings are filed by stamp, so a slow one can only land on the board that it is about.
#[derive(Default)]
pub(super) struct Judge {
    cases: HashMap<Stamp, Case>,
    task: Option<(Stamp, Task)>,
    job: Option<Job<Finding>>,
}

impl Judge {
    pub(super) fn finding(&self, entry: &Entry) -> Option<&Finding> {
        self.cases.get(&entry.stamp).map(|case| &case.finding)
    }

    /// Whether more may yet be said of this level.
    pub(super) fn is_busy_with(&self, entry: &Entry) -> bool {
        [Task::Search(Effort::Quick), Task::Rate, Task::Search(Effort::Deep)]
            .into_iter()
            .any(|task| self.needs(entry, task))
    }

    /// The level with the solution, par and difficulty that have been found.
    pub(super) fn annotated(&self, entry: &Entry) -> Level {
        let mut level = entry.level.clone();
        self.finding(entry).into_iter().for_each(|finding| finding.add_to(&mut level));
        level
    }

    pub(super) fn annotated_pack(&self, document: &Document) -> Pack {
        let mut pack = document.header().clone();
        pack.levels = document.entries().iter().map(|entry| self.annotated(entry)).collect();
        pack
    }

    /// Stops the work in hand. It is taken up again by `attend`.
    pub(super) fn rest(&mut self) {
        (self.task, self.job) = (None, None);
    }

    /// Call every frame, with the levels that the list shows.
    pub(super) fn attend(
        &mut self,
        document: &Document,
        listed: std::ops::Range<usize>,
        services: &mut Services,
    ) {
        self.collect(services);
        if self.cases.len() > document.entries().len() + 2 * SPARE {
            let mut current: Vec<Stamp> = document.entries().iter().map(|it| it.stamp).collect();
            current.sort_unstable();
            self.cases.retain(|stamp, _| current.binary_search(stamp).is_ok());
        }
        let (quick, deep) = (Task::Search(Effort::Quick), Task::Search(Effort::Deep));
        let selected = document.entry().map_or(&[][..], std::slice::from_ref);
        let listed = document.entries().get(listed).unwrap_or_default();
        let queue = [
            (selected, quick),
            (listed, quick),
            (selected, Task::Rate),
            (selected, deep),
            (listed, Task::Rate),
        ];
        let next = queue.into_iter().find_map(|(entries, task)| {
            entries.iter().find(|entry| self.needs(entry, task)).map(|entry| (entry, task))
        });
        let wanted = next.map(|(entry, task)| (entry.stamp, task));
        if wanted != self.task {
            self.job = next.map(|(entry, task)| self.start(entry, task, &services.context));
            self.task = wanted;
        }
    }

    fn needs(&self, entry: &Entry, task: Task) -> bool {
        match (self.cases.get(&entry.stamp), task) {
            (case, Task::Search(Effort::Quick)) => case.is_none(),
            (Some(case), Task::Search(Effort::Deep)) => {
                !case.searched_deep && case.finding.could_improve()
            }
            (Some(case), Task::Rate) => !case.rated && matches!(case.finding, Finding::Win(_)),
            (None, _) => false,
        }
    }

    fn start(&self, entry: &Arc<Entry>, task: Task, context: &egui::Context) -> Job<Finding> {
        let (entry, known) = (entry.clone(), self.finding(entry).cloned());
        Job::start(context, move |cancel| match (task, known) {
            (Task::Search(effort), known) => {
                // A deep search starts from the quick one's line, so it can only do better.
                let mut level = entry.level.clone();
                known.into_iter().for_each(|finding| finding.add_to(&mut level));
                (Kind::of(&level.board).workshop.examine)(&level, effort, cancel)
            }
            (Task::Rate, Some(Finding::Win(mut win))) => {
                let solution = win.level.solution.as_deref().unwrap_or_default();
                win.rating = win.level.rate(solution, 0, cancel);
                Finding::Win(win)
            }
            (Task::Rate, other) => other.unwrap_or(Finding::Unknown),
        })
    }

    fn collect(&mut self, services: &mut Services) {
        let found = jobs::finished(&mut self.job, &mut services.notices);
        let Some((stamp, task)) = self.task.take_if(|_| self.job.is_none()) else { return };
        services.context.request_repaint();
        let fresh = || Case { finding: Finding::Unknown, searched_deep: false, rated: false };
        let case = self.cases.entry(stamp).or_insert_with(fresh);
        case.searched_deep |= task == Task::Search(Effort::Deep);
        case.rated |= task == Task::Rate;
        match (&mut case.finding, found) {
            (Finding::Win(old), Some(Finding::Win(new)))
                if task != Task::Rate && new.moves >= old.moves =>
            {
                (old.shortest, old.level.par_proven) =
                    (new.shortest && new.moves == old.moves, new.level.par_proven);
            }
            // A proof stands, even if a later search ran out of time or failed.
            (Finding::Win(_), Some(Finding::Unknown)) | (_, None) => {}
            (finding, Some(new)) => (*finding, case.rated) = (new, task == Task::Rate),
        }
    }
}
