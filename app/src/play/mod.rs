//! The Play tab: which level is in play, and what comes after it.

mod coach;
mod library;
mod offers;
mod picker;
mod result;
mod screen;
mod seat;
mod sitting;
mod table;

use std::path::PathBuf;

use glassbox_core::{Fault, Level, Pack, Status};
pub(crate) use library::{Library, Shelf, level_title};
pub(crate) use offers::{Knob, Offer, Order, Setup};
pub(crate) use screen::{COPY_KEY, LEVELS_KEY, SAVE_KEY};
pub(crate) use seat::{Host, Seat, Wish};
use serde::{Deserialize, Serialize};
pub(crate) use sitting::Sitting;
pub(crate) use table::{Advice, Command, Input, Standing, Table};

use crate::games;
use crate::jobs::{self, Job};
use crate::services::{Services, fresh_seed};
use crate::storage::Record;

/// Where play is within a game or pack, as the settings remember it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Place {
    /// By its progress key, which survives reordering.
    Level(String),
    /// By the name of its offer.
    Made(String),
}

#[derive(Clone, Copy)]
enum Source {
    Level(usize),
    Made(&'static Offer, usize),
}

impl Source {
    /// Keeps a round from the settings file within the offer's.
    fn made(offer: &'static Offer, round: usize) -> Self {
        Self::Made(offer, round.min(offer.rounds.unwrap_or(1 << 30) - 1))
    }
}

/// What to do with a game that was left in progress.
#[derive(Clone, Copy, PartialEq)]
enum Entry {
    Resume,
    ResumeUnlessOver,
    Afresh,
}

enum Stage {
    /// A level is being generated or dealt.
    Making(Option<Job<Result<Level, Fault>>>),
    Unplayable(Vec<Fault>),
    /// With the revision of the table that was last stored.
    Seated(Seat, Option<u64>),
}

enum Page {
    Table,
    Picker,
    /// The picker, under the form for a new game.
    Form(&'static Offer),
    /// The table, under the end-of-pack dialog.
    Finale,
}

pub(crate) struct Play {
    pub(crate) library: Library,
    shelf: usize,
    source: Source,
    stage: Stage,
    page: Page,
    /// Whether the picker was just opened by keyboard, and should start at the current level.
    picker_takes_focus: bool,
    /// What the table last said the player should do.
    goal: String,
    /// The file that the editor last handed over, and the key of its shelf.
    edited: Option<(Option<PathBuf>, String)>,
}

impl Play {
    pub(crate) fn new(services: &mut Services) -> Self {
        let library = Library::load(&mut services.storage);
        let shelf = library
            .shelves
            .iter()
            .position(|shelf| shelf.key == services.settings.shelf)
            .unwrap_or(0);
        let mut play = Self {
            library,
            shelf,
            source: Source::Level(0),
            stage: Stage::Making(None),
            page: Page::Table,
            picker_takes_focus: false,
            goal: String::new(),
            edited: None,
        };
        play.select(shelf, services);
        play
    }

    pub(crate) fn selected(&self) -> usize {
        self.shelf
    }

    pub(crate) fn shelf(&self) -> &Shelf {
        &self.library.shelves[self.shelf]
    }

    pub(crate) fn table(&self) -> Option<&dyn Table> {
        if let Stage::Seated(seat, _) = &self.stage { Some(&*seat.table) } else { None }
    }

    /// Goes to a game or pack, where it was left.
    pub(crate) fn select(&mut self, index: usize, services: &mut Services) {
        self.shelf = index;
        let shelf = self.shelf();
        let remembered = match services.settings.places.get(&shelf.key) {
            Some(Place::Level(key)) => (0..shelf.pack.levels.len())
                .find(|&index| shelf.progress_key(index) == key)
                .map(Source::Level),
            Some(Place::Made(name)) => {
                let offer =
                    shelf.kind.and_then(|kind| kind.offers.iter().find(|offer| offer.name == name));
                offer.map(|offer| {
                    Source::made(
                        offer,
                        services.settings.rounds.get(&offer.key(&shelf.key)).copied().unwrap_or(0),
                    )
                })
            }
            None => None,
        };
        self.enter(remembered.unwrap_or(Source::Level(0)), Entry::Resume, services);
    }

    /// Adds a pack to the sidebar and goes to it.
    pub(crate) fn open(&mut self, pack: Pack, services: &mut Services) {
        let is_saved_game = matches!(&pack.levels[..], [level] if !level.moves.is_empty());
        self.shelf = self.library.add(pack, &services.storage);
        if is_saved_game {
            self.enter(Source::Level(0), Entry::Afresh, services);
        } else {
            self.select(self.shelf, services);
        }
        if self.shelf().pack.levels.len() > 1 {
            self.page = Page::Picker;
        }
    }

    /// Puts a pack from the editor on the sidebar, and goes to it only if `visit` is set.
    pub(crate) fn shelve(
        &mut self,
        pack: Pack,
        file: Option<PathBuf>,
        visit: bool,
        services: &mut Services,
    ) {
        let in_view = self.shelf().key.clone();
        // A pack with no id gets another key with every change.
        if let Some((_, old)) = self.edited.take().filter(|(old, _)| file.is_some() && *old == file)
        {
            services.storage.forget_pack(&old);
            self.library.shelves.retain(|shelf| shelf.key != old);
        }
        let index = self.library.add(pack, &services.storage);
        self.edited = Some((file, self.library.shelves[index].key.clone()));
        match self.library.shelves.iter().position(|shelf| shelf.key == in_view) {
            Some(other) if other != index && !visit => self.shelf = other,
            _ => self.select(index, services),
        }
        if visit && self.shelf().pack.levels.len() > 1 {
            self.page = Page::Picker;
        }
    }

    /// Takes an opened pack off the sidebar. Its file and the progress in it stay.
    fn close_pack(&mut self, services: &mut Services) {
        let shelf = self.library.shelves.remove(self.shelf);
        services.storage.forget_pack(&shelf.key);
        services.settings.places.remove(&shelf.key);
        self.select(0, services);
    }

    fn game_key(&self) -> String {
        match self.source {
            Source::Level(index) => self.shelf().game_key(index),
            Source::Made(offer, _) => offer.key(&self.shelf().key),
        }
    }

    fn enter(&mut self, source: Source, entry: Entry, services: &mut Services) {
        (self.source, self.page, self.goal) = (source, Page::Table, String::new());
        services.context.request_repaint();
        services.settings.shelf.clone_from(&self.shelf().key);
        let place = match source {
            Source::Level(index) if index >= self.shelf().pack.levels.len() => {
                return (self.stage, self.page) = (Stage::Unplayable(Vec::new()), Page::Picker);
            }
            Source::Level(index) => Place::Level(self.shelf().progress_key(index).to_owned()),
            Source::Made(offer, round) => {
                services.settings.rounds.insert(self.game_key(), round);
                Place::Made(offer.name.to_owned())
            }
        };
        services.settings.places.insert(self.shelf().key.clone(), place);
        self.stage = self.resume(entry, services).unwrap_or_else(|| self.begin(services));
    }

    fn resume(&self, entry: Entry, services: &mut Services) -> Option<Stage> {
        let saved =
            (entry != Entry::Afresh).then(|| services.storage.load_game(&self.game_key()))??;
        if let Source::Made(offer, _) = self.source
            && offer.day().is_some_and(|today| saved.id != Some(today.to_string()))
        {
            return None;
        }
        let table = games::seat(saved).ok()?;
        let wanted = entry == Entry::Resume || table.standing(services).status != Status::Won;
        wanted.then(|| Stage::Seated(Seat::new(table, services), Some(0)))
    }

    fn begin(&self, services: &mut Services) -> Stage {
        services.storage.forget_game(&self.game_key());
        let job = match self.source {
            Source::Level(index) => {
                let level = self.shelf().pack.levels[index].clone();
                match games::seat(level.clone()) {
                    Ok(table) => return Stage::Seated(Seat::new(table, services), Some(0)),
                    Err(fault) if fault.code() == "undealt" => {
                        Job::start(&services.context, move |_| Ok(level.dealt(fresh_seed())))
                    }
                    Err(fault) => {
                        return Stage::Unplayable(
                            Some(level.board.problems())
                                .filter(|all| !all.is_empty())
                                .unwrap_or(vec![fault]),
                        );
                    }
                }
            }
            Source::Made(offer, round) => {
                let game = self.shelf().kind.map_or("", |kind| kind.name);
                let (order, day) = (
                    offer.order(game, services.settings.setups.get(&offer.key(game)), round),
                    offer.day(),
                );
                Job::start(&services.context, move |cancel| {
                    let mut level = (offer.make)(&order, cancel)?;
                    level.id = day.map(|day| day.to_string());
                    Ok(level)
                })
            }
        };
        Stage::Making(Some(job))
    }

    fn collect_level(&mut self, services: &mut Services) {
        if let Stage::Making(job) = &mut self.stage {
            match jobs::finished(job, &mut services.notices).map(|made| made.and_then(games::seat))
            {
                Some(Ok(table)) => self.stage = Stage::Seated(Seat::new(table, services), None),
                Some(Err(fault)) => self.stage = Stage::Unplayable(vec![fault]),
                None if job.is_none() => self.stage = Stage::Unplayable(Vec::new()),
                None => {}
            }
        }
    }

    /// Stores the game in progress and any win, if the table has changed.
    fn store(&mut self, services: &mut Services) {
        let Stage::Seated(seat, stored) = &mut self.stage else { return };
        if stored.replace(seat.revision()) == Some(seat.revision()) {
            return;
        }
        let (saved, standing) = (seat.table.saved(), seat.table.standing(services));
        let progress_key = match self.source {
            Source::Level(index) => Some(self.shelf().progress_key(index).to_owned()),
            Source::Made(..) => saved.id.as_ref().map(|day| format!("{}/{day}", self.game_key())),
        };
        if let (Some(key), Some(stars)) = (progress_key, standing.stars) {
            services.storage.record_win(key, Record { stars, moves: standing.moves });
        }
        services.storage.save_game(&self.game_key(), saved);
    }

    /// What follows the level in play, unless it is the last.
    fn following(&self) -> Option<Source> {
        match self.source {
            Source::Level(index) => {
                (index + 1 < self.shelf().pack.levels.len()).then_some(Source::Level(index + 1))
            }
            Source::Made(offer, round) => offer
                .rounds
                .is_none_or(|rounds| round + 1 < rounds)
                .then_some(Source::Made(offer, round + 1)),
        }
    }

    fn grant(&mut self, wish: Wish, services: &mut Services) {
        match (wish, self.following(), self.source) {
            (Wish::Leave, ..) => {
                self.page = Page::Picker;
                self.picker_takes_focus =
                    !services.context.input(|input| input.pointer.any_click());
            }
            (Wish::Next, Some(next @ Source::Level(_)), _) => {
                self.enter(next, Entry::ResumeUnlessOver, services)
            }
            (Wish::Next, Some(next), _) => self.enter(next, Entry::Afresh, services),
            (Wish::Next, None, _) => self.page = Page::Finale,
            (Wish::Again, _, Source::Level(_)) => self.enter(self.source, Entry::Afresh, services),
            (Wish::Again, _, Source::Made(..)) => {
                if let Some(table) = self.table().and_then(|table| games::seat(table.level()).ok())
                {
                    self.stage = Stage::Seated(Seat::new(table, services), None);
                }
            }
        }
    }
}

pub(crate) fn describe_par((par, proven): (u32, bool)) -> String {
    if proven { tr!("par-proven", par = par) } else { tr!("par-best-known", par = par) }
}
