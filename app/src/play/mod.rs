//! The Play tab: which level is in play, and what comes after it.

mod calendar;
mod cards;
mod club_visits;
mod daily;
mod daily_challenge;
mod glass_box;
mod home;
mod mode_cards;
mod new_game;
mod opened_packs;
mod pages;
mod picker;
mod replaced_modes;
mod screen;
mod sharing;
mod statistics;
mod techniques;

use std::cell::RefCell;
use std::collections::BTreeMap;

use glassbox_core::{Assists, Fault, Level, Status};
use jiff::civil::Date;
use pages::{Destination, Page};
pub(crate) use screen::{COPY_KEY, LEVELS_KEY, SAVE_KEY};

use crate::game_ui::session::{PanelRequest, SavedPlay, Session, SessionPanel};
use crate::game_ui::{Mode, SavedField};
use crate::games;
use crate::platform::jobs::Job;
use crate::platform::random::fresh_seed;
use crate::platform::storage::{DailyResult, Place, Record};
use crate::tab::{PackEntry, PackList, PlayState};
use crate::ui::services::Services;

#[derive(Clone, Copy)]
enum Source {
    Level(usize),
    /// With the round, from 0.
    Made(&'static Mode, usize),
    Daily(&'static Mode, Date),
    /// A board that is only for learning, of which nothing is kept.
    Practice(Practice),
}

#[derive(Clone, Copy)]
enum Practice {
    Technique(&'static Level),
    /// The heap of a daily challenge that is over, with its winning line.
    Answer(&'static Mode, Date),
}

impl Source {
    /// Where a mode was left. For the daily puzzle `round` is a date, which gives way to today
    /// once that day's puzzle is solved.
    fn remembered(game: &str, mode: &'static Mode, round: usize, services: &Services) -> Self {
        if !mode.is_daily() {
            return Self::made(mode, round);
        }
        let today = (services.today)();
        let is_open =
            |&day: &Date| day <= today && services.storage.progress.daily(game, day).is_none();
        Self::Daily(mode, daily::from_number(round).filter(is_open).unwrap_or(today))
    }

    /// Keeps a round from the settings file within the mode's.
    fn made(mode: &'static Mode, round: usize) -> Self {
        Self::Made(mode, round.min(mode.rounds.unwrap_or(1 << 30) - 1))
    }
}

/// What to do with a game that was left in progress.
#[derive(Clone, Copy, PartialEq)]
enum Resumption {
    Resume,
    ResumeUnlessOver,
    Afresh,
}

enum LevelState {
    /// A level is being generated or dealt.
    Making(Option<Job<Result<Level, Fault>>>),
    Unplayable(Vec<Fault>),
    /// The mode or the level is the club's to show.
    InClub,
    /// With the revision of the session that was last stored.
    Playing(SessionPanel, Option<u64>),
}

pub(crate) struct Play {
    pub(crate) packs: PackList,
    entry: usize,
    source: Source,
    state: LevelState,
    page: Page,
    /// Whether the picker was just opened by keyboard, and should start at the current level.
    picker_takes_focus: bool,
    /// What to tell the session once its level is made.
    when_open: Option<fn(&mut dyn Session, &mut Services)>,
    glass_box: glass_box::GlassBox,
    /// What the session last said the player should do.
    goal: String,
    /// The new game that waits for leave to replace one in progress.
    abandoning: Option<Source>,
    /// The editor's document that was last put on the sidebar, and the key of its entry.
    edited: Option<(u64, String)>,
    /// Packs that wait for leave to replace another copy on the sidebar.
    arrivals: Vec<opened_packs::Arrival>,
    attempts: sharing::Attempts,
    /// The position that the club last had in view, for the other tabs.
    pub(crate) club_level: Option<Level>,
    /// Whether a game is stored under each key that a page has asked about.
    stored_games: RefCell<BTreeMap<String, bool>>,
}

impl Play {
    pub(crate) fn new(services: &mut Services) -> Self {
        let mut packs = PackList::load(&mut services.storage);
        replaced_modes::adopt_games(&mut packs, services);
        let entry = packs
            .entries
            .iter()
            .position(|entry| entry.key == services.settings.selected_pack)
            .unwrap_or(0);
        let mut play = Self {
            packs,
            entry,
            source: Source::Level(0),
            state: LevelState::Making(None),
            page: Page::Game,
            picker_takes_focus: false,
            when_open: None,
            glass_box: glass_box::GlassBox::default(),
            abandoning: None,
            goal: String::new(),
            edited: None,
            arrivals: Vec::new(),
            attempts: sharing::Attempts::default(),
            club_level: None,
            stored_games: RefCell::default(),
        };
        daily::adopt_old_games(&mut services.storage);
        play.select(entry, services);
        play.go_home();
        play
    }

    pub(crate) fn entry(&self) -> &PackEntry {
        &self.packs.entries[self.entry]
    }

    pub(crate) fn session(&self) -> Option<&dyn Session> {
        if let LevelState::Playing(panel, _) = &self.state { Some(&*panel.session) } else { None }
    }

    pub(crate) fn state(&self) -> PlayState<'_> {
        PlayState {
            packs: &self.packs.entries,
            session: self.session(),
            club_level: self.club_level.as_ref(),
        }
    }

    /// Goes to a game or pack, where it was left.
    fn select(&mut self, index: usize, services: &mut Services) {
        self.entry = index;
        let entry = self.entry();
        let remembered = match services.settings.places.get(&entry.key) {
            Some(Place::Level(key)) => (0..entry.pack.levels.len())
                .find(|&index| entry.progress_key(index) == key)
                .map(Source::Level),
            Some(Place::Made(name)) => {
                let modes = entry.game.map_or(&[][..], |game| game.modes);
                modes.iter().find(|mode| mode.name == name).map(|mode| {
                    let round = services.settings.rounds.get(&mode.key(&entry.key));
                    Source::remembered(&entry.key, mode, round.copied().unwrap_or(0), services)
                })
            }
            None => None,
        };
        self.enter(remembered.unwrap_or(Source::Level(0)), Resumption::Resume, services);
    }

    fn game_key(&self) -> String {
        match self.source {
            Source::Level(index) => self.entry().game_key(index),
            Source::Made(mode, _) => mode.key(&self.entry().key),
            Source::Daily(_, day) => daily::key(&self.entry().key, day),
            Source::Practice(_) => "practice".to_owned(),
        }
    }

    /// Whether a game is stored under `key`. The disk is asked once, not in every frame.
    fn has_game(&self, key: String, services: &Services) -> bool {
        let mut known = self.stored_games.borrow_mut();
        *known.entry(key).or_insert_with_key(|key| services.storage.has_game(key))
    }

    fn enter(&mut self, source: Source, resumption: Resumption, services: &mut Services) {
        let (source, resumption) = self.within_todays_challenge(source, resumption, services);
        self.source = source;
        self.when_open = None;
        self.page = Page::Game;
        self.goal = String::new();
        self.attempts.noted = None;
        services.context.request_repaint();
        services.settings.selected_pack.clone_from(&self.entry().key);
        let place = match source {
            Source::Level(index) if index >= self.entry().pack.levels.len() => {
                self.state = LevelState::Unplayable(Vec::new());
                self.page = Page::Picker;
                return;
            }
            Source::Practice(_) => {
                self.state = self.begin(resumption, services);
                return;
            }
            Source::Level(index) => Place::Level(self.entry().progress_key(index).to_owned()),
            Source::Made(mode, round) => {
                services.settings.rounds.insert(self.game_key(), round);
                Place::Made(mode.name.to_owned())
            }
            Source::Daily(mode, day) => {
                services.settings.rounds.insert(mode.key(&self.entry().key), daily::number(day));
                Place::Made(mode.name.to_owned())
            }
        };
        services.settings.places.insert(self.entry().key.clone(), place);
        self.state =
            self.resume(resumption, services).unwrap_or_else(|| self.begin(resumption, services));
    }

    /// What a file claims is no proof, so only the campaigns' and the generators' pars count as proven.
    fn checked(&self, mut level: Level) -> Level {
        level.par_proven &= self.entry().game.is_some();
        level
    }

    fn resume(&self, resumption: Resumption, services: &mut Services) -> Option<LevelState> {
        // A game by correspondence has no other copy, and is never begun again.
        let saved = (resumption != Resumption::Afresh || self.entry().correspondence().is_some())
            .then(|| services.storage.load_game(&self.game_key()))??;
        if games::is_record(&saved) {
            return Some(self.hand_to_club(Some(saved), resumption, services));
        }
        let panel = games::open_panel(self.checked(saved), services).ok()?;
        let wanted =
            resumption == Resumption::Resume || panel.session.state(services).status != Status::Won;
        wanted.then_some(LevelState::Playing(panel, Some(0)))
    }

    fn begin(&self, resumption: Resumption, services: &mut Services) -> LevelState {
        services.storage.forget_game(&self.game_key());
        let game = self.entry().game.map_or("", |game| game.name);
        let job = match self.source {
            Source::Level(index) => {
                let level = self.entry().pack.levels[index].clone();
                if games::is_record(&level) {
                    return self.hand_to_club(Some(level), resumption, services);
                }
                match games::open_panel(self.checked(level.clone()), services) {
                    Ok(panel) => return LevelState::Playing(panel, Some(0)),
                    Err(fault) if fault.code() == "undealt" => services
                        .start_task((level, fresh_seed()), |(it, seed), _| Ok(it.dealt(seed))),
                    Err(fault) => {
                        return LevelState::Unplayable(
                            Some(level.board.problems())
                                .filter(|all| !all.is_empty())
                                .unwrap_or(vec![fault]),
                        );
                    }
                }
            }
            Source::Practice(Practice::Technique(level)) => {
                services.start_task(level.clone(), |level, _| Ok(level))
            }
            Source::Made(mode, _)
            | Source::Daily(mode, _)
            | Source::Practice(Practice::Answer(mode, _)) => {
                let Some(make) = mode.make else {
                    return self.hand_to_club(None, resumption, services);
                };
                let mut request = mode.request(game, 0, services);
                match self.source {
                    Source::Made(_, round) if mode.is_daily_challenge() => {
                        daily_challenge::fill_in(&mut request, round, services)
                    }
                    Source::Made(_, round) => request.round = round,
                    Source::Practice(Practice::Answer(_, day)) => {
                        (request.round, request.seed) = (1, daily::number(day) as u64)
                    }
                    Source::Daily(_, day) => {
                        request.seed = daily::number(day) as u64;
                        request.setup.insert(
                            Mode::WEEKDAY.to_owned(),
                            day.weekday().to_monday_zero_offset().unsigned_abs().into(),
                        );
                    }
                    _ => {}
                }
                services.start_task(request, make)
            }
        };
        LevelState::Making(Some(job))
    }

    fn collect_level(&mut self, services: &mut Services) {
        if let LevelState::Making(job) = &mut self.state {
            let made = services.finished(job);
            match made.map(|made| games::open_panel(made?, services)) {
                Some(Ok(panel)) => self.state = LevelState::Playing(panel, None),
                Some(Err(fault)) => self.state = LevelState::Unplayable(vec![fault]),
                None if job.is_none() => self.state = LevelState::Unplayable(Vec::new()),
                None => {}
            }
        }
        let chapter = self.chapter();
        if let LevelState::Playing(panel, _) = &mut self.state {
            panel.chapter = chapter;
            self.when_open.take().into_iter().for_each(|tell| tell(&mut *panel.session, services));
        }
    }

    /// The chapter whose scenery is in view. Outside a pack it changes with the round or the day.
    fn chapter(&self) -> usize {
        match self.source {
            Source::Level(index) => self.entry().chapters.partition_point(|it| it.end <= index),
            Source::Made(_, round) => round,
            Source::Daily(_, day) => daily::number(day),
            Source::Practice(_) => 0,
        }
    }

    /// Stores the game in progress and any win, if the session has changed.
    fn store(&mut self, services: &mut Services) {
        let LevelState::Playing(panel, stored) = &mut self.state else { return };
        // Time is stored too, so that quitting gives none back. A level that is only looked at is
        // left alone, since another window may be playing it, unless it is a daily puzzle.
        let is_timed = panel.revision() > 0 || matches!(self.source, Source::Daily(..));
        let revision = panel.revision() + if is_timed { u64::from(panel.seconds()) } else { 0 };
        if stored.replace(revision) == Some(revision) || matches!(self.source, Source::Practice(_))
        {
            return;
        }
        let saved = panel.saved();
        let state = panel.session.state(services);
        if let Some(challenge) =
            panel.daily_challenge.filter(|_| matches!(self.source, Source::Made(..)))
        {
            daily_challenge::record(challenge, &state, services);
        }
        if let Some(stars) = state.stars {
            let seconds = (!state.assists.hint).then(|| panel.seconds());
            let moves = (!state.assists.watched).then_some(state.moves);
            let record = Record { stars, moves, seconds };
            let things = self.things_in_box(services);
            self.record_win(record, state.assists, saved.difficulty, services);
            if self.things_in_box(services) > things {
                services.notices.toast(tr!("box-news"));
            }
        }
        services.storage.save_game(&self.game_key(), saved);
        self.stored_games.get_mut().clear();
        self.note_attempt(services);
    }

    /// A win that was only watched earns a level's one star, and nothing else.
    fn record_win(
        &self,
        record: Record,
        assists: Assists,
        difficulty: Option<u8>,
        services: &mut Services,
    ) {
        let entry = self.entry();
        match self.source {
            Source::Level(index) => {
                services.storage.record_win(entry.stars_key(index).to_owned(), record);
            }
            Source::Daily(_, day) if assists.watched => {
                if services.storage.progress.daily(&entry.key, day).is_none() {
                    services.notices.toast(tr!("daily-watched"));
                }
            }
            Source::Daily(_, day) => {
                let on_the_day = day == (services.today)();
                services.storage.record_daily(&entry.key, day, DailyResult { record, on_the_day });
            }
            Source::Practice(_) => {}
            Source::Made(mode, _) if mode.is_daily_challenge() || assists.watched => {}
            Source::Made(mode, round) => {
                if let Some(stage) = mode.rounds.map(|_| round + 1).or(difficulty.map(usize::from))
                {
                    services.storage.record_win(made_record_key(mode, &entry.key, stage), record);
                }
            }
        }
    }

    /// What follows the level in play, unless it is the last.
    fn following(&self) -> Option<Source> {
        match self.source {
            Source::Level(index) => {
                (index + 1 < self.entry().pack.levels.len()).then_some(Source::Level(index + 1))
            }
            Source::Made(mode, round) => mode
                .rounds
                .is_none_or(|rounds| round + 1 < rounds)
                .then_some(Source::Made(mode, round + 1)),
            Source::Daily(..) | Source::Practice(_) => None,
        }
    }

    fn handle_request(&mut self, request: PanelRequest, services: &mut Services) {
        match (request, self.following(), self.source) {
            (PanelRequest::Leave, ..) => {
                self.page = Page::Picker;
                self.picker_takes_focus =
                    !services.context.input(|input| input.pointer.any_click());
            }
            (PanelRequest::Challenge, ..) => self.challenge_friend(services),
            (PanelRequest::Next, Some(next @ Source::Level(_)), _) => {
                self.enter(next, Resumption::ResumeUnlessOver, services)
            }
            (PanelRequest::Next, Some(next), _) => self.enter(next, Resumption::Afresh, services),
            (PanelRequest::Next, None, Source::Daily(_, day)) => self.page = Page::Calendar(day),
            (PanelRequest::Next, None, Source::Practice(Practice::Technique(_))) => {
                self.page = Page::Techniques
            }
            (PanelRequest::Next, None, Source::Practice(_)) => self.page = Page::Picker,
            (PanelRequest::Next, None, _) => self.page = Page::Finale,
            (PanelRequest::Again, _, Source::Level(_) | Source::Practice(_)) => {
                self.enter(self.source, Resumption::Afresh, services)
            }
            (PanelRequest::Again, _, Source::Made(mode, _)) if mode.is_daily_challenge() => {
                self.enter(self.source, Resumption::Afresh, services)
            }
            (PanelRequest::Again, ..) => {
                let Some(session) = self.session() else { return };
                let mut level = session.level();
                // Moves that were shown stay on a daily puzzle's record until it is solved.
                if let Source::Daily(_, day) = self.source
                    && services.storage.progress.daily(&self.entry().key, day).is_none()
                {
                    let mut shown = SavedPlay::default();
                    shown.assists.hint = session.state(services).assists.hint;
                    shown.write(&mut level);
                }
                if let Ok(panel) = games::open_panel(level, services) {
                    self.state = LevelState::Playing(panel, None);
                }
            }
        }
    }
}

/// What the best result of a mode is stored under. `stage` is the round from 1 in a mode that has
/// rounds, and otherwise the difficulty.
fn made_record_key(mode: &Mode, game: &str, stage: usize) -> String {
    format!("{}/best/{stage}", mode.key(game))
}

fn joined(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}
