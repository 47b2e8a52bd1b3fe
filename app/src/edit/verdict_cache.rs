//! Keeps what is known of the pack's levels up to date, in the background.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use glassbox_core::design::{self, Depth, Findings, Judgement, Standing, Win};
use glassbox_core::{Budget, Cancel, Level, Pack, Rating};

use super::document::{Document, LevelEntry, Stamp};
use super::pack_report;
use crate::platform::jobs::{self, Job};
use crate::platform::storage::locked;
use crate::ui::services::Services;

/// Findings kept for boards that only undo can bring back.
const SPARE: usize = 200;
/// A pack of up to this many levels is checked whole, without being asked.
const SMALL_PACK: usize = 300;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Effort {
    /// Short enough to follow the brush.
    Quick,
    /// For the level in view, once nothing else waits.
    Deep,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Task {
    Search(Effort),
    Rate,
    Analyse(Effort),
}

/// What a task gives.
enum Answer {
    /// With the level's [`design::identity`], unless it is a draft.
    Searched(Judgement, Option<String>),
    Rated(Option<Rating>),
    Analysed(Option<Box<Findings>>),
}

type Measured = (Stamp, Task, Answer);

/// What is known of one board.
struct Known {
    judgement: Judgement,
    identity: Option<String>,
    findings: Option<Box<Findings>>,
    done: Vec<Task>,
}

/// Everything is filed by stamp, so a slow answer can only land on the board that it is about.
#[derive(Default)]
pub(super) struct VerdictCache {
    known: HashMap<Stamp, Known>,
    task: Option<(Stamp, Task)>,
    job: Option<Job<Answer>>,
    /// Measures all the overview's levels without waiting for a frame after each, and the version of the pack that it is about.
    sweep: Option<Job<()>>,
    measured: Arc<Mutex<Vec<Measured>>>,
    swept: Option<Stamp>,
    /// For each level, the earlier one that it repeats, and the version of the pack that is about.
    originals: Vec<Option<usize>>,
    originals_of: Option<Stamp>,
}

impl VerdictCache {
    pub(super) fn judgement(&self, entry: &LevelEntry) -> Option<&Judgement> {
        self.known.get(&entry.stamp).map(|known| &known.judgement)
    }

    pub(super) fn standing(&self, entry: &LevelEntry) -> Option<&Standing> {
        self.judgement(entry).map(|judgement| &judgement.standing)
    }

    pub(super) fn win(&self, entry: &LevelEntry) -> Option<&Win> {
        self.judgement(entry)?.win()
    }

    /// The analysis of a level that is won or lost.
    pub(super) fn findings(&self, entry: &LevelEntry) -> Option<&Findings> {
        self.known.get(&entry.stamp)?.findings.as_deref()
    }

    pub(super) fn originals(&self) -> &[Option<usize>] {
        &self.originals
    }

    /// Whether the level has its verdict and, if that is a win, its rating.
    pub(super) fn is_measured(&self, entry: &LevelEntry) -> bool {
        !self.needs(entry, Task::Search(Effort::Quick)) && !self.needs(entry, Task::Rate)
    }

    /// Whether more may yet be said of this level.
    pub(super) fn is_busy_with(&self, entry: &LevelEntry) -> bool {
        let later = [Task::Search(Effort::Deep), Task::Analyse(Effort::Quick)];
        !self.is_measured(entry) || later.into_iter().any(|task| self.needs(entry, task))
    }

    /// The level with the solution, par and difficulty that have been found.
    pub(super) fn annotated(&self, entry: &LevelEntry) -> Level {
        let mut level = entry.level.clone();
        if let Some(judgement) = self.judgement(entry) {
            judgement.add_to(&mut level);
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
        (self.task, self.job, self.sweep, self.swept) = (None, None, None, None);
    }

    /// Call every frame, with the levels that show and whether they do so in the overview.
    pub(super) fn update(
        &mut self,
        document: &Document,
        listed: Range<usize>,
        is_overview: bool,
        services: &mut Services,
    ) {
        self.collect(services);
        self.sweep(document, listed.start, is_overview, services);
        self.tidy(document, &services.context);
        let entries = document.entries();
        let selected = document.entry().map_or(&[][..], std::slice::from_ref);
        let listed = entries.get(listed).unwrap_or_default();
        if self.sweep.is_some() {
            (self.task, self.job) = (None, None);
            return;
        }
        let all_if = |wanted: bool| if wanted { entries } else { &[] };
        let queue = [
            (selected, Task::Search(Effort::Quick)),
            (listed, Task::Search(Effort::Quick)),
            (selected, Task::Rate),
            (all_if(is_overview), Task::Rate),
            (selected, Task::Analyse(Effort::Quick)),
            (listed, Task::Rate),
            (if is_overview { listed } else { &[] }, Task::Analyse(Effort::Quick)),
            (selected, Task::Search(Effort::Deep)),
            (all_if(entries.len() <= SMALL_PACK), Task::Search(Effort::Quick)),
            (selected, Task::Analyse(Effort::Deep)),
        ];
        let next = queue.into_iter().find_map(|(entries, task)| {
            entries.iter().find(|entry| self.needs(entry, task)).map(|entry| (entry, task))
        });
        let wanted = next.map(|(entry, task)| (entry.stamp, task));
        if wanted != self.task {
            self.job = next.map(|(entry, task)| self.start(entry, task, services));
            self.task = wanted;
        }
    }

    /// Keeps every core at work on the levels that are not measured, from the `first` in view on.
    fn sweep(
        &mut self,
        document: &Document,
        first: usize,
        is_overview: bool,
        services: &mut Services,
    ) {
        services.finished(&mut self.sweep);
        let measured = std::mem::take(&mut *locked(&self.measured));
        measured.into_iter().for_each(|(stamp, task, answer)| self.file(stamp, task, Some(answer)));
        let wanted = is_overview.then(|| document.version());
        if std::mem::replace(&mut self.swept, wanted) == wanted {
            return;
        }
        let (before, after) = document.entries().split_at(first.min(document.entries().len()));
        let waiting =
            after.iter().chain(before).filter(|entry| is_overview && !self.is_measured(entry));
        let waiting: Vec<_> = waiting.cloned().collect();
        let (measured, context) = (self.measured.clone(), services.context.clone());
        let keep = move |answer| {
            locked(&measured).push(answer);
            context.request_repaint_after_secs(0.1);
        };
        self.sweep = (!waiting.is_empty())
            .then(|| services.start_job(move |cancel| measure_all(&waiting, cancel, &keep)));
    }

    /// Forgets old boards, and finds the duplicates again if anything has changed.
    fn tidy(&mut self, document: &Document, context: &egui::Context) {
        let entries = document.entries();
        if self.known.len() > entries.len() + 2 * SPARE {
            let mut current: Vec<Stamp> = entries.iter().map(|entry| entry.stamp).collect();
            current.sort_unstable();
            self.known.retain(|stamp, _| current.binary_search(stamp).is_ok());
        }
        if self.originals_of.replace(document.version()) != Some(document.version()) {
            let identities =
                entries.iter().map(|it| self.known.get(&it.stamp)?.identity.as_deref());
            self.originals = pack_report::originals(identities);
            context.request_repaint();
        }
    }

    fn needs(&self, entry: &LevelEntry, task: Task) -> bool {
        let Some(known) = self.known.get(&entry.stamp) else {
            return task == Task::Search(Effort::Quick);
        };
        let is_whole = |it: &Findings| it.solutions_proven && it.traps_proven && it.spare_proven;
        let is_won = known.judgement.win().is_some();
        !known.done.contains(&task)
            && match task {
                Task::Search(effort) => effort == Effort::Deep && known.judgement.could_improve(),
                Task::Rate => is_won,
                Task::Analyse(Effort::Quick) => {
                    is_won || matches!(known.judgement.standing, Standing::Loss { .. })
                }
                Task::Analyse(Effort::Deep) => {
                    is_won && !known.findings.as_deref().is_some_and(is_whole)
                }
            }
    }

    fn start(&self, entry: &Arc<LevelEntry>, task: Task, services: &Services) -> Job<Answer> {
        // Later tasks start from the best line so far, so they can only do better.
        let level = match (task, self.win(entry)) {
            (Task::Rate | Task::Analyse(_), Some(win)) => win.level.clone(),
            _ => self.annotated(entry),
        };
        services.start_job(move |cancel| run(&level, task, cancel))
    }

    fn collect(&mut self, services: &mut Services) {
        let answer = services.finished(&mut self.job);
        let Some((stamp, task)) = self.task.take_if(|_| self.job.is_none()) else { return };
        services.context.request_repaint();
        self.file(stamp, task, answer);
    }

    fn file(&mut self, stamp: Stamp, task: Task, answer: Option<Answer>) {
        let known = self.known.entry(stamp).or_insert_with(|| Known {
            judgement: Standing::Unknown.into(),
            identity: None,
            findings: None,
            done: Vec::new(),
        });
        match answer {
            Some(Answer::Searched(judgement, identity)) => {
                // The rating and the analysis may be of another line.
                if known.judgement.merge(judgement) {
                    known.findings = None;
                    known.done.retain(|task| matches!(task, Task::Search(_)));
                }
                known.identity = identity;
                self.originals_of = None;
            }
            Some(Answer::Rated(rating)) => {
                if let Standing::Win(win) = &mut known.judgement.standing {
                    win.rating = rating;
                }
            }
            Some(Answer::Analysed(Some(findings))) => {
                // The analysis solves the level too, and the verdict must not lag behind it.
                if known.judgement.merge(findings.judgement.clone()) {
                    known.done.retain(|task| *task != Task::Rate);
                }
                known.findings = Some(findings);
            }
            Some(Answer::Analysed(None)) | None => {}
        }
        known.done.push(task);
    }
}

/// What the level's own lines prove. It searches nothing, so it may be called on the UI thread.
pub(super) fn replayed(level: &Level) -> Judgement {
    design::judge(level, Depth::Replay, &Budget::of_nodes(0))
}

/// Gives each level its verdict and, if that is a win, its rating.
fn measure_all(entries: &[Arc<LevelEntry>], cancel: &Cancel, keep: &(dyn Fn(Measured) + Sync)) {
    let next = AtomicUsize::new(0);
    jobs::on_every_core(|| {
        while let Some(entry) = entries.get(next.fetch_add(1, Ordering::Relaxed)) {
            let searched = run(&entry.level, Task::Search(Effort::Quick), cancel);
            let win =
                if let Answer::Searched(judgement, _) = &searched { judgement.win() } else { None };
            let rated = win.map(|win| run(&win.level, Task::Rate, cancel));
            // A search that was cut short would pass for one that found nothing.
            if cancel.is_cancelled() {
                break;
            }
            keep((entry.stamp, Task::Search(Effort::Quick), searched));
            rated.into_iter().for_each(|answer| keep((entry.stamp, Task::Rate, answer)));
        }
    });
}

fn run(level: &Level, task: Task, cancel: &Cancel) -> Answer {
    match task {
        Task::Search(effort) => {
            let time = Duration::from_millis(if effort == Effort::Quick { 400 } else { 6_000 });
            let budget = Budget::of_time(time).stopped_by(cancel);
            let judgement = design::judge(level, Depth::Par, &budget);
            let is_draft = matches!(judgement.standing, Standing::Invalid(_));
            Answer::Searched(judgement, (!is_draft).then(|| design::identity(level)))
        }
        Task::Rate => {
            Answer::Rated(level.rate(level.solution.as_deref().unwrap_or_default(), 0, cancel))
        }
        Task::Analyse(effort) => {
            let time = Duration::from_secs(if effort == Effort::Quick { 1 } else { 8 });
            let findings = design::analyse(
                level,
                0,
                &Budget::of_time(time).on_every_core().stopped_by(cancel),
            );
            Answer::Analysed(findings.ok().map(Box::new))
        }
    }
}
