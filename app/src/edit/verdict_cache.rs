//! Keeps the verdicts on the levels in view up to date, in the background.

use std::collections::HashMap;
use std::sync::Arc;

use glassbox_core::{Level, Pack};

use super::document::{Document, LevelEntry, Stamp};
use crate::game_ui::editor::{Effort, Finding};
use crate::games;
use crate::platform::jobs::Job;
use crate::ui::services::Services;

/// Findings kept for boards that only undo can bring back.
const SPARE: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Task {
    Search(Effort),
    Rate,
}

struct CachedFinding {
    finding: Finding,
    searched_deep: bool,
    rated: bool,
}

/// Findings are filed by stamp, so a slow one can only land on the board that it is about.
#[derive(Default)]
pub(super) struct VerdictCache {
    findings: HashMap<Stamp, CachedFinding>,
    task: Option<(Stamp, Task)>,
    job: Option<Job<Finding>>,
}

impl VerdictCache {
    pub(super) fn finding(&self, entry: &LevelEntry) -> Option<&Finding> {
        self.findings.get(&entry.stamp).map(|cached| &cached.finding)
    }

    /// Whether more may yet be said of this level.
    pub(super) fn is_busy_with(&self, entry: &LevelEntry) -> bool {
        [Task::Search(Effort::Quick), Task::Rate, Task::Search(Effort::Deep)]
            .into_iter()
            .any(|task| self.needs(entry, task))
    }

    /// The level with the solution, par and difficulty that have been found.
    pub(super) fn annotated(&self, entry: &LevelEntry) -> Level {
        let mut level = entry.level.clone();
        if let Some(finding) = self.finding(entry) {
            finding.add_to(&mut level);
        }
        level
    }

    pub(super) fn annotated_pack(&self, document: &Document) -> Pack {
        let mut pack = document.header().clone();
        pack.levels = document.entries().iter().map(|entry| self.annotated(entry)).collect();
        pack
    }

    /// Stops the work in hand. It is taken up again by `update`.
    pub(super) fn pause(&mut self) {
        self.task = None;
        self.job = None;
    }

    /// Call every frame, with the levels that the list shows.
    pub(super) fn update(
        &mut self,
        document: &Document,
        listed: std::ops::Range<usize>,
        services: &mut Services,
    ) {
        self.collect(services);
        if self.findings.len() > document.entries().len() + 2 * SPARE {
            let mut current: Vec<Stamp> = document.entries().iter().map(|it| it.stamp).collect();
            current.sort_unstable();
            self.findings.retain(|stamp, _| current.binary_search(stamp).is_ok());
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

    fn needs(&self, entry: &LevelEntry, task: Task) -> bool {
        match (self.findings.get(&entry.stamp), task) {
            (cached, Task::Search(Effort::Quick)) => cached.is_none(),
            (Some(cached), Task::Search(Effort::Deep)) => {
                !cached.searched_deep && cached.finding.could_improve()
            }
            (Some(cached), Task::Rate) => {
                !cached.rated && matches!(cached.finding, Finding::Win(_))
            }
            (None, _) => false,
        }
    }

    fn start(&self, entry: &Arc<LevelEntry>, task: Task, context: &egui::Context) -> Job<Finding> {
        let (entry, known) = (entry.clone(), self.finding(entry).cloned());
        Job::start(context, move |cancel| match (task, known) {
            (Task::Search(effort), known) => {
                // A deep search starts from the quick one's line, so it can only do better.
                let mut level = entry.level.clone();
                if let Some(finding) = known {
                    finding.add_to(&mut level);
                }
                (games::of(&level.board).editor.examine)(&level, effort, cancel)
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
        let found = services.finished(&mut self.job);
        let Some((stamp, task)) = self.task.take_if(|_| self.job.is_none()) else { return };
        services.context.request_repaint();
        let fresh =
            || CachedFinding { finding: Finding::Unknown, searched_deep: false, rated: false };
        let cached = self.findings.entry(stamp).or_insert_with(fresh);
        cached.searched_deep |= task == Task::Search(Effort::Deep);
        cached.rated |= task == Task::Rate;
        match (&mut cached.finding, found) {
            (Finding::Win(old), Some(Finding::Win(new)))
                if task != Task::Rate && new.moves >= old.moves =>
            {
                old.shortest = new.shortest && new.moves == old.moves;
                old.level.par_proven = new.level.par_proven;
            }
            // A proof stands, even if a later search ran out of time or failed.
            (Finding::Win(_), Some(Finding::Unknown)) | (_, None) => {}
            (finding, Some(new)) => (*finding, cached.rated) = (new, task == Task::Rate),
        }
    }
}
