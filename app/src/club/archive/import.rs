//! Imports as the user sees them: their progress, their questions and how they went.

use std::collections::VecDeque;
use std::io;

use super::import_job::{self, Imported, Source};

use crate::club::store::Store;
use crate::platform::jobs::Job;
use crate::platform::paths::describe_io;
use crate::ui::files::{ask_rule, summarise};
use crate::ui::services::Services;
use crate::ui::widgets::DialogState;
use glassbox_core::Fault;

#[derive(Default)]
pub(in crate::club) struct Importer {
    /// Each reports how many games it has done, as does the next.
    jobs: VecDeque<Option<Job<Imported, usize>>>,
    settling: Option<Job<io::Result<()>, usize>>,
    games_done: usize,

    /// What to call some games that wait to be given a rule, and their ids.
    without_rule: Option<(String, Vec<String>)>,
}

impl Importer {
    pub(in crate::club) fn start(
        &mut self,
        name: String,
        source: Source,
        store: &Store,
        services: &Services,
    ) {
        let shared = store.shared.clone();
        self.jobs.push_back(Some(Job::start_reporting(
            &services.context,
            move |cancel, report| {
                import_job::run(name, source, &shared, cancel, &|count| report(count))
            },
        )));
    }

    pub(super) fn ask_for_rule(&mut self, name: String, ids: Vec<String>) {
        self.without_rule = Some((name, ids)).filter(|(_, ids)| !ids.is_empty());
    }

    /// What to say while it is at work.
    pub(super) fn progress(&self) -> Option<String> {
        let is_busy = !self.jobs.is_empty() || self.settling.is_some();
        is_busy.then(|| tr!("archive-importing", games = self.games_done))
    }

    /// Call every frame. Gives an import that has ended, after telling the user how it went.
    pub(in crate::club) fn poll(
        &mut self,
        store: &mut Store,
        services: &mut Services,
    ) -> Option<Imported> {
        self.settle_rule(store, services);
        let job = self.jobs.front_mut()?;
        self.games_done = job.iter().flat_map(Job::reports).last().unwrap_or(self.games_done);
        let imported = services.finished(job);
        self.jobs.pop_front_if(|job| job.is_none())?;
        self.games_done = 0;
        store.generation += 1;
        services.context.request_repaint();
        let mut imported = imported?;
        tell(&imported, store, services);
        self.ask_for_rule(imported.name.clone(), std::mem::take(&mut imported.without_rule));
        Some(imported)
    }

    fn settle_rule(&mut self, store: &mut Store, services: &mut Services) {
        if let Some(job) = &self.settling {
            self.games_done = job.reports().last().unwrap_or(self.games_done);
            let Some(outcome) = services.finished(&mut self.settling) else { return };
            self.games_done = 0;
            store.generation += 1;
            if let Err(error) = outcome {
                services.notices.alert(tr!("archive-rule-failed"), describe_io(&error));
            }
        }
        // The import's own message is read first.
        let Some((name, _)) =
            self.without_rule.as_ref().filter(|_| services.notices.alerts.is_empty())
        else {
            return;
        };
        let answer = ask_rule(services, name);
        if let (Some((_, ids)), DialogState::Done(rule)) =
            (self.without_rule.take_if(|_| !answer.is_open()), answer)
        {
            let shared = store.shared.clone();
            self.settling = Some(Job::start_reporting(&services.context, move |_, report| {
                import_job::settle_rule(&ids, rule, &shared, &|count| report(count))
            }));
        }
    }
}

fn tell(imported: &Imported, store: &Store, services: &mut Services) {
    let known = imported.ids.len() - imported.added;
    let counts = (!store.is_temporary())
        .then(|| tr!("gomoku-imported", added = imported.added, known = known));
    if imported.problems.is_empty() {
        return counts.into_iter().for_each(|counts| services.notices.toast(counts));
    }
    let problems = imported.problems.iter().map(|(file, error)| {
        let fault = error.get_ref().and_then(|cause| cause.downcast_ref::<Fault>());
        (fault.map_or("", Fault::code), move || format!("{file}: {}", describe_io(error)))
    });
    let lines: Vec<String> = counts.into_iter().chain(summarise(problems)).collect();
    services.notices.alert(tr!("opened-with-warnings", name = &imported.name), lines.join("\n"));
}
