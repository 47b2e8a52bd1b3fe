//! Reading a file or pasted text in the background, and saying what went wrong.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use glassbox_core::gomoku::Rule;
use glassbox_core::{Contents, Fault, OpenOptions, Opened, limits, records};

use super::FrameChoice;
use crate::platform::jobs::Job;
use crate::platform::paths::{describe_io, display_name};
use crate::platform::{disk, i18n};
use crate::ui::services::{Request, Services};
use crate::ui::widgets::{self, DialogState};

const MANY_GAMES: usize = 5_000;

/// Something to open.
#[derive(Clone)]
pub(crate) enum Input {
    File(PathBuf),
    /// Pasted text, or with its name, a file that a browser has handed over.
    Bytes(Option<String>, Vec<u8>),
}

impl Input {
    pub(crate) fn name(&self) -> String {
        match self {
            Self::File(path) => display_name(path),
            Self::Bytes(None, _) if cfg!(target_family = "wasm") => tr!("text-or-link"),
            Self::Bytes(name, _) => name.clone().unwrap_or_else(|| tr!("pasted-text")),
        }
    }

    pub(crate) fn bytes(&self) -> std::io::Result<Cow<'_, [u8]>> {
        match self {
            Self::File(path) => disk::read_limited(path).map(Cow::Owned),
            Self::Bytes(_, bytes) => Ok(bytes.into()),
        }
    }

    /// `None` for a file of so many records that the club should read it game by game.
    fn read(&self, options: &OpenOptions, takes_records: bool) -> Option<Outcome> {
        let is_for_club = takes_records && matches!(self, Self::File(_));
        let contents = match self.bytes() {
            Ok(bytes) if is_for_club && records::has_more_games_than(MANY_GAMES, &bytes) => {
                return None;
            }
            Ok(bytes) => glassbox_core::open_contents(
                &bytes,
                &OpenOptions { may_lack_start: true, ..options.clone() },
            ),
            Err(error) => return Some(Err(error)),
        };
        Some(Ok(contents.and_then(|contents| for_caller(contents, takes_records))))
    }
}

/// The contents as levels, unless the caller `takes_records` or a rule must be asked for first.
fn for_caller(contents: Contents, takes_records: bool) -> Result<Contents, Fault> {
    if takes_records || contents.lacks_rule() {
        return Ok(contents);
    }
    contents.into_opened().map(Contents::Levels)
}

/// Asks for the rule of the records in `name`. The last answer comes first, so Enter repeats it.
pub(crate) fn ask_rule(services: &mut Services, name: &str) -> DialogState<Rule> {
    let last = services.settings.last_record_rule.as_deref();
    let mut rules = [Rule::Renju, Rule::Freestyle, Rule::Standard];
    rules.sort_by_key(|rule| Some(rule.name()) != last);
    let answers = rules.map(|rule| (rule, i18n::get(&format!("rule-{}", rule.name()))));
    let question = tr!("ask-rule-text", name = name);
    let answer = widgets::ask(&services.context, &tr!("ask-rule"), &question, answers);
    if let DialogState::Done(rule) = answer {
        services.settings.last_record_rule = Some(rule.name().to_owned());
    }
    answer
}

/// A line for each kind of warning, with the first of that kind and a count of the others.
pub(crate) fn summarise<'a>(
    warnings: impl Iterator<Item = (&'a str, impl FnOnce() -> String)>,
) -> Vec<String> {
    let mut kinds: Vec<(&str, String, usize)> = Vec::new();
    for (kind, describe) in warnings {
        match kinds.iter_mut().find(|known| known.0 == kind) {
            Some((.., others)) => *others += 1,
            None => kinds.push((kind, describe(), 0)),
        }
    }
    let line = |(_, first, others)| {
        if others == 0 { first } else { tr!("warnings-alike", first = first, count = others) }
    };
    kinds.into_iter().map(line).collect()
}

type Outcome = std::io::Result<Result<Contents, Fault>>;

#[derive(Default)]
pub(crate) struct Opener {
    waiting: std::collections::VecDeque<(Input, OpenOptions)>,
    reading: Option<Job<(Input, Option<Outcome>)>>,
    /// An input that does not say how wide its board is, and the user's answer so far.
    needs_width: Option<(Input, u32, Fault)>,
    /// An input that names no rule, and what it holds.
    needs_rule: Option<(Input, Contents)>,
    needs_frame: Option<(Input, FrameChoice)>,
}

impl Opener {
    pub(crate) fn open(&mut self, input: Input) {
        self.waiting.push_back((input, OpenOptions::default()));
    }

    pub(crate) fn open_path(&mut self, path: &Path) {
        self.open(Input::File(path.to_owned()));
    }

    pub(crate) fn open_text(&mut self, text: String) {
        self.open(Input::Bytes(None, text.into_bytes()));
    }

    /// Call every frame. Gives the levels that were opened, with the path if they came from a file.
    pub(crate) fn poll(
        &mut self,
        allows_empty: bool,
        services: &mut Services,
    ) -> Option<(Opened, Option<PathBuf>)> {
        let (contents, path) = self.poll_contents(allows_empty, false, services)?;
        let opened = contents.into_opened().ok()?;
        if opened.pack.is_for_lessons_only() {
            services.notices.alert(tr!("tab-teach"), tr!("graph-for-teach"));
            return None;
        }
        Some((opened, path))
    }

    /// As [`Self::poll`], but game records stay trees if the caller `takes_records`.
    pub(crate) fn poll_contents(
        &mut self,
        allows_empty: bool,
        takes_records: bool,
        services: &mut Services,
    ) -> Option<(Contents, Option<PathBuf>)> {
        self.ask_width(&services.context);
        self.ask_frame(&services.context);
        self.ask_rule(takes_records, services);
        let finished = services.finished(&mut self.reading);
        // The next file waits, since this one may need an answer first.
        let is_asking =
            self.needs_width.is_some() || self.needs_rule.is_some() || self.needs_frame.is_some();
        let is_free = self.reading.is_none() && finished.is_none() && !is_asking;
        if let Some((input, options)) = self.waiting.pop_front_if(|_| is_free) {
            self.reading = Some(
                services.start_job(move |_| (input.clone(), input.read(&options, takes_records))),
            );
        }
        let (input, outcome) = finished?;
        services.context.request_repaint();
        if let (Input::File(path), None) = (&input, &outcome) {
            services.requests.push(Request::OpenCollection(path.clone()));
        }
        // A move string takes the rule of the board that it is pasted on.
        let needs_rule = |it: &Contents| it.lacks_rule() && !(takes_records && it.is_move_string());
        let cause = match outcome? {
            Ok(Ok(contents)) if needs_rule(&contents) => {
                self.needs_rule = Some((input, contents));
                return None;
            }
            Ok(Ok(Contents::Levels(opened))) if opened.pack.levels.is_empty() && !allows_empty => {
                tr!("no-levels")
            }
            Ok(Ok(opened)) => {
                let warnings = match &opened {
                    Contents::Levels(levels) => &levels.warnings,
                    Contents::Records(records) => &records.warnings,
                };
                // The question of the rule has already dealt with one that is not known.
                let warnings = warnings.iter().filter(|warning| warning.code() != "unknown-rule");
                let warnings =
                    summarise(warnings.map(|warning| (warning.code(), || i18n::describe(warning))));
                if !warnings.is_empty() {
                    services.notices.alert(
                        tr!("opened-with-warnings", name = input.name()),
                        warnings.join("\n"),
                    );
                }
                return Some((
                    opened,
                    if let Input::File(path) = input { Some(path) } else { None },
                ));
            }
            Ok(Err(fault)) if fault.code() == "is-report" && cfg!(feature = "window") => {
                services.requests.push(Request::OpenReports(input));
                return None;
            }
            Ok(Err(fault)) if fault.code() == "needs-width" => {
                self.needs_width = Some((input, 4, fault));
                return None;
            }
            Ok(Err(fault)) if let Some(choice) = FrameChoice::asked_by(&fault) => {
                self.needs_frame = Some((input, choice));
                return None;
            }
            Ok(Err(fault)) => i18n::describe(&fault),
            Err(error) => describe_io(&error),
        };
        services.notices.alert(tr!("open-failed", name = input.name()), cause);
        None
    }

    fn ask_rule(&mut self, takes_records: bool, services: &mut Services) {
        let Some((input, _)) = &self.needs_rule else { return };
        let answer = ask_rule(services, &input.name());
        if let Some((input, mut contents)) = self.needs_rule.take_if(|_| !answer.is_open())
            && let DialogState::Done(rule) = answer
        {
            self.reading = Some(services.start_job(move |_| {
                let named = contents.name_rule(rule);
                (input, Some(Ok(named.and_then(|()| for_caller(contents, takes_records)))))
            }));
        }
    }

    fn ask_frame(&mut self, context: &egui::Context) {
        let Some((input, choice)) = &mut self.needs_frame else { return };
        let answered = widgets::dialog(context, "frame", &input.name(), 400.0, |ui| {
            choice.show(ui);
            widgets::confirm_button(ui, tr!("open"))
        });
        if let Some((input, choice)) = self.needs_frame.take_if(|_| !answered.is_open())
            && answered == DialogState::Done(())
        {
            let options = OpenOptions { picture_frame: Some(choice.frame()), ..Default::default() };
            self.waiting.push_front((input, options));
        }
    }

    fn ask_width(&mut self, context: &egui::Context) {
        let Some((input, width, fault)) = &mut self.needs_width else { return };
        let answered = widgets::dialog(context, "width", &input.name(), 400.0, |ui| {
            ui.label(i18n::describe(fault));
            let tiles = fault
                .details()
                .find_map(|(name, value)| value.parse().ok().filter(|_| name == "tiles"));
            widgets::slider(
                ui,
                width,
                1..=tiles.unwrap_or(u32::MAX).min(limits::GARDEN_SIDE as u32),
                &tr!("option-width"),
            );
            widgets::confirm_button(ui, tr!("open"))
        });
        if let Some((input, width, _)) = self.needs_width.take_if(|_| !answered.is_open())
            && answered == DialogState::Done(())
        {
            let options = OpenOptions { width: Some(width as usize), ..OpenOptions::default() };
            self.waiting.push_front((input, options));
        }
    }
}
