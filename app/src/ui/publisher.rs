//! Publishing from the window: checking the levels, getting the web player, and saving the page.

use std::time::Duration;

use glassbox_core::{Budget, Cancel, Fault, Pack, sharing};

use super::files::Files;
use super::widgets::{self, Button};
use crate::platform::i18n;
use crate::platform::jobs::{self, Job};
use crate::platform::notices::Notices;
use crate::platform::web_player::WebPlayer;
use crate::text::published_page;

const TIME_FOR_A_LEVEL: Duration = Duration::from_secs(10);
const REFUSALS_NAMED: usize = 12;

#[derive(Clone, Copy)]
enum Stage {
    Checking { done: usize, count: usize },
    Building,
}

/// The page, and the numbers of the levels in it that no win was found for.
type Published = Result<(String, Vec<usize>), String>;

#[derive(Default)]
pub(crate) struct Publisher {
    job: Option<Job<Published, Stage>>,
    stage: Option<Stage>,
    title: String,
}

fn make_page(pack: &Pack, cancel: &Cancel, report: &dyn Fn(Stage)) -> Published {
    let (budget, count) = (Budget::of_time(TIME_FOR_A_LEVEL).stopped_by(cancel), pack.levels.len());
    let publication =
        sharing::publish(pack, &budget, |done| report(Stage::Checking { done, count }));
    let publication = publication.map_err(|refusals| listed(&refusals))?;
    if cancel.is_cancelled() {
        return Err(String::new());
    }
    let player = WebPlayer::find()?;
    if matches!(player, WebPlayer::Source(_)) {
        report(Stage::Building);
    }
    Ok((published_page::write(&player.page()?, &publication.pack)?, publication.undecided))
}

fn listed(refusals: &[Fault]) -> String {
    let named = refusals.iter().take(REFUSALS_NAMED).map(i18n::describe);
    let more = refusals.len().checked_sub(REFUSALS_NAMED).filter(|&more| more > 0);
    let more = more.map(|count| tr!("gomoku-more-problems", count = count));
    named.chain(more).collect::<Vec<_>>().join("\n")
}

impl Publisher {
    pub(crate) fn start(&mut self, pack: Pack, context: &egui::Context) {
        self.stage = Some(Stage::Checking { done: 0, count: pack.levels.len() });
        self.title = match pack.about().release {
            1 => pack.title.clone(),
            number => tr!("published-file", title = pack.title.as_str(), number = number),
        };
        let language = i18n::language();
        self.job = Some(Job::start_reporting(context, move |cancel, report| {
            i18n::set_language(language);
            make_page(&pack, cancel, report)
        }));
    }

    pub(crate) fn show(
        &mut self,
        context: &egui::Context,
        files: &mut Files,
        notices: &mut Notices,
    ) {
        match jobs::finished(&mut self.job, notices) {
            Some(Ok((page, undecided))) => {
                if !undecided.is_empty() {
                    let numbers: Vec<String> = undecided.iter().map(usize::to_string).collect();
                    let text = tr!("publish-undecided", numbers = numbers.join(", "));
                    notices.alert(tr!("publish-title"), text);
                }
                files.save_as(tr!("publish-title"), &self.title, "html", page.into_bytes());
            }
            Some(Err(cause)) => notices.alert(tr!("publish-refused"), cause),
            None => {}
        }
        let Some(job) = &self.job else { return };
        self.stage = job.reports().last().or(self.stage);
        let state = widgets::dialog(context, "publishing", &tr!("publish-title"), 420.0, |ui| {
            ui.spinner();
            ui.label(match self.stage {
                Some(Stage::Checking { done, count }) => {
                    tr!("publish-checking", done = done, count = count)
                }
                _ => tr!("publish-building"),
            });
            widgets::button_row(ui, |ui| ui.add(Button::new(tr!("cancel"))).clicked().then_some(()))
        });
        self.job.take_if(|_| !state.is_open());
    }
}
