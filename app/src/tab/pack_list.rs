//! The packs that can be played: each game's campaign, then those that the user has opened.

use std::collections::HashSet;
use std::ops::Range;
use std::sync::Mutex;

use glassbox_core::sharing::{Correspondence, Score};
use glassbox_core::{Level, Pack, stable_hash};

use crate::game_ui::session::rival_name;
use crate::game_ui::{GameEntry, embedded_pack};
use crate::games::{self, GAMES};
use crate::platform::i18n;
use crate::platform::storage::{Progress, Storage, locked};
use crate::ui::sprites::Sprite;

/// In a campaign, this many levels that are not yet won are open at once.
const OPEN_AT_ONCE: usize = 5;

pub(crate) struct PackEntry {
    /// A game's name, or a hash that stays the same for an opened pack.
    pub(crate) key: String,
    /// The game, if this is its campaign.
    pub(crate) game: Option<&'static GameEntry>,
    pub(crate) pack: Pack,
    /// Whether it is the pack that this page was published for, which is neither stored nor closed.
    pub(crate) is_published: bool,
    /// The index of the level on its cover.
    cover: usize,
    /// Runs of levels with the same chapter name, or with none.
    pub(crate) chapters: Vec<Range<usize>>,
    /// Whether each of them has a name. Reading thousands of names every frame would show.
    pub(crate) named_chapters: Vec<bool>,
    /// Each level's name among all packs, which outlives a change of its board.
    progress_keys: Vec<String>,
    /// What each level's best result is stored under: its name and its board.
    stars_keys: Vec<String>,
    /// The levels won, as of this many wins in all. Counting 10,000 levels every frame would show.
    counted: std::cell::Cell<Option<(usize, usize)>>,
}

impl PackEntry {
    fn new(pack: Pack, game: Option<&'static GameEntry>) -> Self {
        let progress_keys: Vec<String> =
            (0..pack.levels.len()).filter_map(|index| pack.progress_key(index)).collect();
        let contents = || {
            progress_keys
                .iter()
                .zip(&pack.levels)
                .map(|(key, level)| format!("{key} {}\n", level.moves))
                .collect()
        };
        let key = game.map_or_else(
            || stable_hash(&pack.id.clone().unwrap_or_else(contents)),
            |game| game.name.to_owned(),
        );
        let mut chapters: Vec<Range<usize>> = Vec::new();
        for run in pack.levels.chunk_by(|one, next| one.chapter_in("") == next.chapter_in("")) {
            let start = chapters.last().map_or(0, |last| last.end);
            chapters.push(start..start + run.len());
        }
        let named_chapters =
            chapters.iter().map(|it| !pack.levels[it.start].chapter_in("").is_empty()).collect();
        let on_board = |(key, level): (&String, &Level)| Progress::key(key, &level.fingerprint());
        let stars_keys = progress_keys.iter().zip(&pack.levels).map(on_board).collect();
        let cover = pack.about().cover_among(pack.levels.iter());
        let cover = pack
            .levels
            .iter()
            .position(|level| cover.is_some_and(|it| std::ptr::eq(it, level)))
            .unwrap_or(0);
        Self {
            key,
            game,
            pack,
            is_published: false,
            cover,
            chapters,
            named_chapters,
            progress_keys,
            stars_keys,
            counted: None.into(),
        }
    }

    pub(crate) fn opened(pack: Pack) -> Self {
        Self::new(pack, None)
    }

    /// A hash of what the designer made, without what the solver found out about it.
    pub(crate) fn design(&self) -> String {
        let mut pack = self.pack.clone();
        pack.levels.iter_mut().for_each(Level::forget_solution);
        stable_hash(&pack.to_text())
    }

    /// The pack under a title and an id of its own, which are the same each time that this copy is opened.
    pub(crate) fn kept_apart(&self) -> Self {
        let mut pack = self.pack.clone();
        pack.id = Some(self.design());
        pack.title = format!("{} (2)", self.title());
        Self::opened(pack)
    }

    /// How many of the levels `other` lacks, or has with another board.
    pub(crate) fn levels_missing_from(&self, other: &Self) -> usize {
        let kept: HashSet<&String> = other.stars_keys.iter().collect();
        self.stars_keys.iter().filter(|key| !kept.contains(key)).count()
    }

    fn adopt_old_stars(&self, storage: &mut Storage) {
        storage.adopt_old_stars(self.progress_keys.iter().zip(&self.stars_keys));
    }

    pub(crate) fn title(&self) -> String {
        match self.game {
            Some(game) => game.title(),
            None if let Some(game) = self.correspondence() => match game.opponent.as_str() {
                "" => tr!("mode-correspondence"),
                name => tr!("game-with", name = name),
            },
            None if let Some(score) = self.only_level().and_then(Score::to_beat) => {
                tr!("challenge-from", name = rival_name(&score))
            }
            None if self.pack.title.is_empty() => match self.only_level() {
                Some(level) => tr!("untitled-level", game = games::of(&level.board).title()),
                None => tr!("untitled-pack"),
            },
            None => self.pack.title.clone(),
        }
    }

    fn only_level(&self) -> Option<&Level> {
        if let [level] = &self.pack.levels[..] { Some(level) } else { None }
    }

    /// The game by correspondence that it is, as of the last move that came.
    pub(crate) fn correspondence(&self) -> Option<Correspondence> {
        Correspondence::of(self.only_level()?)
    }

    /// Whether it is a designer's pack, who may want to hear how it went.
    pub(crate) fn takes_reports(&self) -> bool {
        self.game.is_none() && self.correspondence().is_none() && !self.is_challenge()
    }

    pub(crate) fn is_challenge(&self) -> bool {
        self.only_level().and_then(Score::to_beat).is_some()
    }

    pub(crate) fn cover(&self) -> Option<&Level> {
        self.pack.levels.get(self.cover)
    }

    pub(crate) fn icon(&self) -> Sprite {
        match self.only_level() {
            Some(level) if !self.takes_reports() => games::of(&level.board).icon,
            _ => self.game.map_or(Sprite::PACK, |game| game.icon),
        }
    }

    pub(crate) fn progress_key(&self, index: usize) -> &str {
        &self.progress_keys[index]
    }

    pub(crate) fn stars_key(&self, index: usize) -> &str {
        &self.stars_keys[index]
    }

    /// What the game in progress on a level is stored under. A changed board starts afresh.
    pub(crate) fn game_key(&self, index: usize) -> String {
        if let Some(game) = self.correspondence() {
            return game.pack_id();
        }
        let level = &self.pack.levels[index];
        format!("{} {} {}", self.progress_keys[index], level.fingerprint(), level.moves)
    }

    /// 0 for a level that has not been won.
    pub(crate) fn stars(&self, index: usize, progress: &Progress) -> u8 {
        progress.get(self.stars_key(index)).map_or(0, |record| record.stars)
    }

    pub(crate) fn stars_in(&self, levels: Range<usize>, progress: &Progress) -> usize {
        levels.map(|index| usize::from(self.stars(index, progress))).sum()
    }

    /// A level that is far enough in to show what the pack is like.
    pub(crate) fn showcase(&self) -> Option<&Level> {
        self.pack.levels.get(6).or(self.pack.levels.last())
    }

    pub(crate) fn won(&self, progress: &Progress) -> usize {
        let current = self.counted.get().filter(|(wins, _)| *wins == progress.wins());
        let counted = current.unwrap_or_else(|| {
            (progress.wins(), self.pack.levels.len() - self.unwon(progress).count())
        });
        self.counted.set(Some(counted));
        counted.1
    }

    pub(crate) fn unwon(&self, progress: &Progress) -> impl Iterator<Item = usize> {
        (0..self.pack.levels.len()).filter(|&index| self.stars(index, progress) == 0)
    }

    /// From this level on, those that have not been won are locked.
    pub(crate) fn first_locked(&self, progress: &Progress) -> usize {
        self.game.and_then(|_| self.unwon(progress).nth(OPEN_AT_ONCE)).unwrap_or(usize::MAX)
    }
}

pub(crate) fn level_title(level: &Level, index: usize) -> String {
    Some(level.title_in(i18n::language().tag()))
        .filter(|title| !title.is_empty())
        .map_or_else(|| tr!("level-title", number = index + 1), str::to_owned)
}

pub(crate) struct PackList {
    pub(crate) entries: Vec<PackEntry>,
}

/// The campaigns, if they have been read ahead. It is locked while they are being read.
static CAMPAIGNS: Mutex<Option<Vec<PackEntry>>> = Mutex::new(None);

fn campaigns() -> Vec<PackEntry> {
    GAMES.iter().map(|game| PackEntry::new(embedded_pack(game.campaign), Some(game))).collect()
}

impl PackList {
    #[cfg(feature = "window")]
    pub(crate) fn prefetch() {
        locked(&CAMPAIGNS).get_or_insert_with(campaigns);
    }

    pub(crate) fn load(storage: &mut Storage) -> Self {
        let campaigns = locked(&CAMPAIGNS).take().unwrap_or_else(campaigns).into_iter();
        let opened = storage.load_packs().into_iter().map(PackEntry::opened);
        let entries: Vec<PackEntry> = campaigns.chain(opened).collect();
        entries.iter().for_each(|entry| entry.adopt_old_stars(storage));
        Self { entries }
    }

    pub(crate) fn get(&self, key: &str) -> Option<&PackEntry> {
        self.entries.iter().find(|entry| entry.key == key)
    }

    /// Adds a pack, in place of an earlier copy of it, and gives its index.
    pub(crate) fn add(&mut self, entry: PackEntry, storage: &mut Storage) -> usize {
        entry.adopt_old_stars(storage);
        if !entry.is_published {
            storage.keep_pack(&entry.key, entry.pack.clone());
        }
        self.entries.retain(|other| other.key != entry.key);
        self.entries.push(entry);
        self.entries.len() - 1
    }

    pub(crate) fn remove(&mut self, key: &str, storage: &Storage) {
        storage.forget_pack(key);
        self.entries.retain(|entry| entry.key != key);
    }
}
