//! The packs that can be played: each game's campaign, then those that the user has opened.

use std::ops::Range;

use glassbox_core::{Level, OpenOptions, Pack, stable_hash};

use crate::game_ui::GameEntry;
use crate::games::GAMES;
use crate::platform::i18n;
use crate::platform::storage::{Progress, Storage};
use crate::ui::sprites::Sprite;

/// In a campaign, this many levels that are not yet won are open at once.
const OPEN_AT_ONCE: usize = 5;

pub(crate) struct PackEntry {
    /// A game's name, or a hash that stays the same for an opened pack.
    pub(crate) key: String,
    /// The game, if this is its campaign.
    pub(crate) game: Option<&'static GameEntry>,
    pub(crate) pack: Pack,
    /// Runs of levels with the same chapter name, or with none.
    pub(crate) chapters: Vec<Range<usize>>,
    /// What each level's progress is stored under.
    progress_keys: Vec<String>,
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
        Self { key, game, pack, chapters, progress_keys, counted: None.into() }
    }

    pub(crate) fn title(&self) -> String {
        match self.game {
            Some(game) => game.title(),
            None if self.pack.title.is_empty() => tr!("untitled-pack"),
            None => self.pack.title.clone(),
        }
    }

    pub(crate) fn icon(&self) -> Sprite {
        self.game.map_or(Sprite::PACK, |game| game.icon)
    }

    pub(crate) fn progress_key(&self, index: usize) -> &str {
        &self.progress_keys[index]
    }

    /// What the game in progress on a level is stored under. A changed board starts afresh.
    pub(crate) fn game_key(&self, index: usize) -> String {
        let level = &self.pack.levels[index];
        format!("{} {} {}", self.progress_keys[index], level.fingerprint(), level.moves)
    }

    /// 0 for a level that has not been won.
    pub(crate) fn stars(&self, index: usize, progress: &Progress) -> u8 {
        progress.get(self.progress_key(index)).map_or(0, |record| record.stars)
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

impl PackList {
    pub(crate) fn load(storage: &mut Storage) -> Self {
        let campaigns = GAMES.iter().map(|game| {
            let opened = glassbox_core::open(game.campaign.as_bytes(), &OpenOptions::default());
            PackEntry::new(opened.map(|opened| opened.pack).unwrap_or_default(), Some(game))
        });
        let opened = storage.load_packs().into_iter().map(|pack| PackEntry::new(pack, None));
        Self { entries: campaigns.chain(opened).collect() }
    }

    /// Adds a pack, in place of an earlier copy of it, and gives its index.
    pub(crate) fn add(&mut self, pack: Pack, storage: &Storage) -> usize {
        let entry = PackEntry::new(pack, None);
        storage.keep_pack(&entry.key, entry.pack.clone());
        self.entries.retain(|other| other.key != entry.key);
        self.entries.push(entry);
        self.entries.len() - 1
    }
}
