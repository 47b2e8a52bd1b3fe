//! Gathering problems from records, to print or to publish.

use std::collections::HashSet;
use std::io;
use std::sync::Arc;

use glassbox_core::gomoku::Goal;
use glassbox_core::gomoku::Gomoku;
use glassbox_core::gomoku::record::GameRecord;
use glassbox_core::gomoku::study::{Problem, problems_of};
use glassbox_core::{Cancel, Game, Level, Pack, design};

use super::store::Shared;
use crate::platform::jobs::Job;
use crate::platform::paths::{describe_io, file_name};
use crate::platform::random::fresh_id;
use crate::text::worksheet::{self, problems};
use crate::ui::files::Companion;
use crate::ui::services::Services;
use crate::ui::widgets::{self, Button, DialogState};

const MOST_PROBLEMS: usize = 120;

/// The records to take problems from.
#[derive(Clone)]
pub(super) enum Problems {
    Of(Arc<GameRecord>),
    /// By their ids in a store.
    Listed(Arc<Shared>, Vec<String>),
}

#[derive(Clone, Copy)]
enum Purpose {
    Print,
    Publish,
}

pub(super) struct Handout {
    title: String,
    /// It reports how many it has found.
    job: Option<Job<io::Result<Vec<Problem>>, usize>>,
    source: Problems,
    count: usize,
    /// How many to look for.
    wanted: usize,
    purpose: Purpose,
}

fn gather(
    source: &Problems,
    wanted: usize,
    cancel: &Cancel,
    report: &dyn Fn(usize),
) -> io::Result<Vec<Problem>> {
    let (mut found, mut identities) = (Vec::new(), HashSet::new());
    let mut take = |record: &GameRecord| {
        for problem in problems_of(record, cancel).take(wanted - found.len()) {
            if identities.insert(design::identity(&Level::new(problem.board.clone()))) {
                found.push(problem);
                report(found.len());
            }
        }
        found.len() < wanted && !cancel.is_cancelled()
    };
    match source {
        Problems::Of(record) => _ = take(record),
        Problems::Listed(shared, ids) => {
            for id in ids {
                if shared
                    .run(|database| shared.record(database, id))?
                    .is_some_and(|record| !take(&record))
                {
                    break;
                }
            }
        }
    }
    Ok(found)
}

impl Handout {
    pub(super) fn new(source: Problems, title: String) -> Self {
        let wanted = if matches!(&source, Problems::Listed(_, ids) if ids.len() > 2 * problems::ON_A_PAGE)
        {
            problems::ON_A_PAGE
        } else {
            MOST_PROBLEMS
        };
        Self { title, job: None, source, count: 0, wanted, purpose: Purpose::Print }
    }

    /// Says whether it is still open.
    pub(super) fn show(&mut self, services: &mut Services) -> bool {
        if let Some(gathered) = services.finished(&mut self.job) {
            match gathered {
                Ok(found) if found.is_empty() => {
                    services.notices.alert(tr!("handout-none"), tr!("handout-about"))
                }
                Ok(found) => self.hand_out(&found, services),
                Err(error) => {
                    services.notices.alert(tr!("gomoku-archive-unread"), describe_io(&error))
                }
            }
            return false;
        }
        self.count = self.job.iter().flat_map(Job::reports).last().unwrap_or(self.count);
        let state =
            widgets::dialog(&services.context, "handout", &tr!("handout-title"), 440.0, |ui| {
                if self.job.is_some() {
                    ui.spinner();
                    ui.label(tr!("handout-gathering", count = self.count));
                    return None;
                }
                ui.label(tr!("handout-about"));
                widgets::text_field(ui, &mut self.title, &tr!("review-title"));
                widgets::stepper(ui, &mut self.wanted, 1..=MOST_PROBLEMS, &tr!("handout-most"));
                widgets::button_row(ui, |ui| {
                    let print = ui
                        .add(Button::primary(tr!("handout-print")).default_focus())
                        .clicked()
                        .then_some(Purpose::Print);
                    print.or(ui
                        .add(Button::new(tr!("handout-publish")))
                        .clicked()
                        .then_some(Purpose::Publish))
                })
            });
        if let DialogState::Done(purpose) = state {
            let (source, wanted) = (self.source.clone(), self.wanted);
            self.purpose = purpose;
            self.job = Some(Job::start_reporting(&services.context, move |cancel, report| {
                gather(&source, wanted, cancel, report)
            }));
        }
        !matches!(state, DialogState::Closed)
    }

    fn hand_out(&self, found: &[Problem], services: &mut Services) {
        let title = if self.title.trim().is_empty() {
            tr!("handout-untitled")
        } else {
            self.title.trim().to_owned()
        };
        if let Purpose::Print = self.purpose {
            let answers = Companion {
                path: worksheet::answers_path,
                bytes: problems::answers(found, &title).into_bytes(),
            };
            let pages = problems::pages(found, &title).into_bytes();
            return services.files.save_pair_as(
                tr!("handout-title"),
                file_name(&title, "html"),
                pages,
                answers,
            );
        }
        // A puzzle promises a win, so a study's word is not enough.
        let levels: Vec<Level> = found.iter().filter_map(level_of).collect();
        if levels.len() < found.len() {
            services.notices.alert(
                tr!("handout-title"),
                tr!("handout-unproven", count = found.len() - levels.len()),
            );
        }
        if !levels.is_empty() {
            let mut pack = Pack::of(levels);
            (pack.title, pack.id) = (title, Some(fresh_id()));
            services.publisher.start(pack, &services.context);
        }
    }
}

fn level_of(problem: &Problem) -> Option<Level> {
    let mut board = problem.board.clone();
    board.goal = Some(Goal::Win);
    let mut level = Level::new(board);
    level.solution = Some(Gomoku::write_moves(&problem.proof.as_ref()?.line));
    Some(level)
}
