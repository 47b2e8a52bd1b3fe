//! The Play tab: which level is in play, and what comes after it.

mod picker;
mod screen;

use std::path::PathBuf;

use glassbox_core::{Fault, Level, Pack, Status};
pub(crate) use screen::{COPY_KEY, LEVELS_KEY, SAVE_KEY};

use crate::game_ui::Mode;
use crate::game_ui::session::{PanelRequest, Session, SessionPanel};
use crate::games;
use crate::platform::jobs::Job;
use crate::platform::random::fresh_seed;
use crate::platform::storage::{Place, Record};
use crate::tab::{PackEntry, PackList, PlayState};
use crate::ui::services::Services;

#[derive(Clone, Copy)]
enum Source {
    Level(usize),
    Made(&'static Mode, usize),
}

impl Source {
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
    /// With the revision of the session that was last stored.
    Playing(SessionPanel, Option<u64>),
}

enum Page {
    Game,
    Picker,
    /// The picker, under the form for a new game.
    Form(&'static Mode),
    /// The session, under the end-of-pack dialog.
    Finale,
}

pub(crate) struct Play {
    pub(crate) packs: PackList,
    entry: usize,
    source: Source,
    state: LevelState,
    page: Page,
    /// Whether the picker was just opened by keyboard, and should start at the current level.
    picker_takes_focus: bool,
    /// What the session last said the player should do.
    goal: String,
    /// The new game that waits for leave to replace one in progress.
    abandoning: Option<Source>,
    /// The file that the editor last handed over, and the key of its entry.
    edited: Option<(Option<PathBuf>, String)>,
}

impl Play {
    pub(crate) fn new(services: &mut Services) -> Self {
        let packs = PackList::load(&mut services.storage);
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
            abandoning: None,
            goal: String::new(),
            edited: None,
        };
        play.select(entry, services);
        play
    }

    pub(crate) fn selected(&self) -> usize {
        self.entry
    }

    pub(crate) fn entry(&self) -> &PackEntry {
        &self.packs.entries[self.entry]
    }

    pub(crate) fn session(&self) -> Option<&dyn Session> {
        if let LevelState::Playing(panel, _) = &self.state { Some(&*panel.session) } else { None }
    }

    pub(crate) fn state(&self) -> PlayState<'_> {
        PlayState { packs: &self.packs.entries, session: self.session() }
    }

    /// Goes to a game or pack, where it was left.
    pub(crate) fn select(&mut self, index: usize, services: &mut Services) {
        self.entry = index;
        let entry = self.entry();
        let remembered = match services.settings.places.get(&entry.key) {
            Some(Place::Level(key)) => (0..entry.pack.levels.len())
                .find(|&index| entry.progress_key(index) == key)
                .map(Source::Level),
            Some(Place::Made(name)) => {
                let mode =
                    entry.game.and_then(|game| game.modes.iter().find(|mode| mode.name == name));
                mode.map(|mode| {
                    Source::made(
                        mode,
                        services.settings.rounds.get(&mode.key(&entry.key)).copied().unwrap_or(0),
                    )
                })
            }
            None => None,
        };
        self.enter(remembered.unwrap_or(Source::Level(0)), Resumption::Resume, services);
    }

    /// Adds a pack to the sidebar and goes to it.
    pub(crate) fn open(&mut self, pack: Pack, services: &mut Services) {
        let is_saved_game = matches!(&pack.levels[..], [level] if !level.moves.is_empty());
        self.entry = self.packs.add(pack, &services.storage);
        if is_saved_game {
            self.enter(Source::Level(0), Resumption::Afresh, services);
        } else {
            self.select(self.entry, services);
        }
        if self.entry().pack.levels.len() > 1 {
            self.page = Page::Picker;
        }
    }

    /// Puts a pack from the editor on the sidebar, and goes to it only if `visit` is set.
    pub(crate) fn add_edited_pack(
        &mut self,
        pack: Pack,
        file: Option<PathBuf>,
        visit: bool,
        services: &mut Services,
    ) {
        let in_view = self.entry().key.clone();
        // A pack with no id gets another key with every change.
        if let Some((_, old)) = self.edited.take().filter(|(old, _)| file.is_some() && *old == file)
        {
            services.storage.forget_pack(&old);
            self.packs.entries.retain(|entry| entry.key != old);
        }
        let index = self.packs.add(pack, &services.storage);
        self.edited = Some((file, self.packs.entries[index].key.clone()));
        match self.packs.entries.iter().position(|entry| entry.key == in_view) {
            Some(other) if other != index && !visit => self.entry = other,
            _ => self.select(index, services),
        }
        if visit && self.entry().pack.levels.len() > 1 {
            self.page = Page::Picker;
        }
    }

    /// Takes an opened pack off the sidebar. Its file and the progress in it stay.
    fn close_pack(&mut self, services: &mut Services) {
        let entry = self.packs.entries.remove(self.entry);
        services.storage.forget_pack(&entry.key);
        services.settings.places.remove(&entry.key);
        self.select(0, services);
    }

    fn game_key(&self) -> String {
        match self.source {
            Source::Level(index) => self.entry().game_key(index),
            Source::Made(mode, _) => mode.key(&self.entry().key),
        }
    }

    fn enter(&mut self, source: Source, resumption: Resumption, services: &mut Services) {
        self.source = source;
        self.page = Page::Game;
        self.goal = String::new();
        services.context.request_repaint();
        services.settings.selected_pack.clone_from(&self.entry().key);
        let place = match source {
            Source::Level(index) if index >= self.entry().pack.levels.len() => {
                self.state = LevelState::Unplayable(Vec::new());
                self.page = Page::Picker;
                return;
            }
            Source::Level(index) => Place::Level(self.entry().progress_key(index).to_owned()),
            Source::Made(mode, round) => {
                services.settings.rounds.insert(self.game_key(), round);
                Place::Made(mode.name.to_owned())
            }
        };
        services.settings.places.insert(self.entry().key.clone(), place);
        self.state = self.resume(resumption, services).unwrap_or_else(|| self.begin(services));
    }

    /// What a file claims is no proof, so only the campaigns' and the generators' pars count as proven.
    fn checked(&self, mut level: Level) -> Level {
        level.par_proven &= self.entry().game.is_some();
        level
    }

    fn resume(&self, resumption: Resumption, services: &mut Services) -> Option<LevelState> {
        let saved = (resumption != Resumption::Afresh)
            .then(|| services.storage.load_game(&self.game_key()))??;
        if let Source::Made(mode, _) = self.source
            && mode.day(services).is_some_and(|today| saved.id != Some(today.to_string()))
        {
            return None;
        }
        let panel = games::open_panel(self.checked(saved), services).ok()?;
        let wanted =
            resumption == Resumption::Resume || panel.session.state(services).status != Status::Won;
        wanted.then_some(LevelState::Playing(panel, Some(0)))
    }

    fn begin(&self, services: &mut Services) -> LevelState {
        services.storage.forget_game(&self.game_key());
        let job = match self.source {
            Source::Level(index) => {
                let level = self.entry().pack.levels[index].clone();
                match games::open_panel(self.checked(level.clone()), services) {
                    Ok(panel) => return LevelState::Playing(panel, Some(0)),
                    Err(fault) if fault.code() == "undealt" => {
                        services.start_job(move |_| Ok(level.dealt(fresh_seed())))
                    }
                    Err(fault) => {
                        return LevelState::Unplayable(
                            Some(level.board.problems())
                                .filter(|all| !all.is_empty())
                                .unwrap_or(vec![fault]),
                        );
                    }
                }
            }
            Source::Made(mode, round) => {
                let game = self.entry().game.map_or("", |game| game.name);
                let request = mode.request(game, round, services);
                let day = mode.day(services);
                services.start_job(move |cancel| {
                    let mut level = (mode.make)(&request, cancel)?;
                    level.id = day.map(|day| day.to_string());
                    Ok(level)
                })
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
    }

    /// Stores the game in progress and any win, if the session has changed.
    fn store(&mut self, services: &mut Services) {
        let LevelState::Playing(panel, stored) = &mut self.state else { return };
        if stored.replace(panel.revision()) == Some(panel.revision()) {
            return;
        }
        let (saved, state) = (panel.session.saved(), panel.session.state(services));
        let progress_key = match self.source {
            Source::Level(index) => Some(self.entry().progress_key(index).to_owned()),
            Source::Made(..) => saved.id.as_ref().map(|day| format!("{}/{day}", self.game_key())),
        };
        if let (Some(key), Some(stars)) = (progress_key, state.stars) {
            services.storage.record_win(key, Record { stars, moves: state.moves });
        }
        services.storage.save_game(&self.game_key(), saved);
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
        }
    }

    fn handle_request(&mut self, request: PanelRequest, services: &mut Services) {
        match (request, self.following(), self.source) {
            (PanelRequest::Leave, ..) => {
                self.page = Page::Picker;
                self.picker_takes_focus =
                    !services.context.input(|input| input.pointer.any_click());
            }
            (PanelRequest::Next, Some(next @ Source::Level(_)), _) => {
                self.enter(next, Resumption::ResumeUnlessOver, services)
            }
            (PanelRequest::Next, Some(next), _) => self.enter(next, Resumption::Afresh, services),
            (PanelRequest::Next, None, _) => self.page = Page::Finale,
            (PanelRequest::Again, _, Source::Level(_)) => {
                self.enter(self.source, Resumption::Afresh, services)
            }
            (PanelRequest::Again, _, Source::Made(..)) => {
                if let Some(session) = self.session()
                    && let Ok(panel) = games::open_panel(session.level(), services)
                {
                    self.state = LevelState::Playing(panel, None);
                }
            }
        }
    }
}
