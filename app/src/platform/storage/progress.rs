//! The best result on each level, the first on each daily puzzle, and the techniques met.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::Path;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Storage, VERSION, set_aside, store};

/// Stands between a level's name and its board's fingerprint.
const ON_BOARD: &str = " on #";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Record {
    pub(crate) stars: u8,
    /// A win that was only watched has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) moves: Option<usize>,
    /// A win in which a move was shown has none, and release 0.1 kept no times.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) seconds: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct DailyResult {
    #[serde(flatten)]
    pub(crate) record: Record,
    /// Whether it was solved on its own day, and so counts towards a streak.
    pub(crate) on_the_day: bool,
}

/// How one day's challenge has gone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ChallengeResult {
    pub(crate) tries: u32,
    /// How far the best try came.
    pub(crate) percent: usize,
    /// The first try that won.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) won_at: Option<u32>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Progress {
    version: u32,
    levels: BTreeMap<String, Record>,
    /// By date, then by game.
    #[serde(default)]
    dailies: BTreeMap<String, BTreeMap<String, DailyResult>>,
    /// By date.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    challenges: BTreeMap<String, ChallengeResult>,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    techniques: BTreeSet<String>,
}

impl Default for Progress {
    fn default() -> Self {
        Self {
            version: VERSION,
            levels: BTreeMap::new(),
            dailies: BTreeMap::new(),
            challenges: BTreeMap::new(),
            techniques: BTreeSet::new(),
        }
    }
}

impl Progress {
    pub(super) fn parse(bytes: &[u8]) -> Option<Self> {
        let mut progress: Self = serde_json::from_slice(bytes).ok()?;
        // Release 0.1 kept daily wins among the levels, and offered a puzzle only on its own day.
        for (key, &record) in &progress.levels {
            if let Some((game, day)) = key.split_once("/daily/")
                && day.parse::<Date>().is_ok()
            {
                let games = progress.dailies.entry(day.to_owned()).or_default();
                games.entry(game.to_owned()).or_insert(DailyResult { record, on_the_day: true });
            }
        }
        (progress.version == VERSION).then_some(progress)
    }

    /// What the best result on a level is stored under, so that it shows only on that `board`.
    pub(crate) fn key(level: &str, board: &str) -> String {
        // A level with no id is already named by its board.
        if level.ends_with(board) { level.to_owned() } else { format!("{level}{ON_BOARD}{board}") }
    }

    fn names_a_board_of(&self, level: &str) -> bool {
        let prefix = format!("{level}{ON_BOARD}");
        self.levels.range(prefix.clone()..).next().is_some_and(|(key, _)| key.starts_with(&prefix))
    }

    pub(crate) fn get(&self, key: &str) -> Option<Record> {
        self.levels.get(key).copied()
    }

    /// How many results are stored. It changes whenever any count of won levels does.
    pub(crate) fn wins(&self) -> usize {
        self.levels.len()
    }

    pub(crate) fn daily(&self, game: &str, day: Date) -> Option<DailyResult> {
        self.dailies.get(&day.to_string())?.get(game).copied()
    }

    /// Every daily result with its day and its game, the oldest first.
    pub(crate) fn dailies(&self) -> impl Iterator<Item = (Date, &str, DailyResult)> {
        let days = self.dailies.iter().filter_map(|(day, games)| Some((day.parse().ok()?, games)));
        days.flat_map(|(day, games)| {
            games.iter().map(move |(game, &result)| (day, game.as_str(), result))
        })
    }

    pub(crate) fn challenge(&self, day: Date) -> ChallengeResult {
        self.challenges.get(&day.to_string()).copied().unwrap_or_default()
    }

    pub(crate) fn has_met(&self, technique: &str) -> bool {
        self.techniques.contains(technique)
    }

    /// Says whether `result` added anything.
    fn improve_challenge(&mut self, day: String, result: ChallengeResult) -> bool {
        let known = self.challenges.entry(day).or_default();
        let best = ChallengeResult {
            tries: known.tries.max(result.tries),
            percent: known.percent.max(result.percent),
            won_at: known.won_at.into_iter().chain(result.won_at).min(),
        };
        std::mem::replace(known, best) != best
    }

    pub(super) fn improve(&mut self, key: String, record: Record) {
        let best = self.levels.entry(key).or_insert(record);
        best.stars = best.stars.max(record.stars);
        best.moves = best.moves.into_iter().chain(record.moves).min();
        best.seconds = best.seconds.into_iter().chain(record.seconds).min();
    }

    /// The first result is the one that counts.
    pub(super) fn add_daily(&mut self, game: &str, day: Date, result: DailyResult) {
        self.dailies.entry(day.to_string()).or_default().entry(game.to_owned()).or_insert(result);
    }

    /// Adds to the file rather than replacing it, since another window may have won levels too.
    pub(super) fn merge_into(mut self, path: &Path) -> io::Result<()> {
        let _lock = super::lock(path)?;
        match store::read(path)?.map(|bytes| Self::parse(&bytes)) {
            Some(Some(stored)) => {
                for (key, record) in stored.levels {
                    self.improve(key, record);
                }
                for (day, result) in stored.challenges {
                    self.improve_challenge(day, result);
                }
                self.techniques.extend(stored.techniques);
                // What is already in the file came first.
                for (day, games) in stored.dailies {
                    self.dailies.entry(day).or_default().extend(games);
                }
            }
            Some(None) => drop(set_aside(path)?),
            None => {}
        }
        store::write(path, &serde_json::to_vec_pretty(&self)?)
    }
}

impl Storage {
    pub(crate) fn record_challenge(&mut self, day: Date, result: ChallengeResult) {
        if self.progress.improve_challenge(day.to_string(), result) {
            self.write_progress();
        }
    }

    /// Says whether the technique is new to the player.
    pub(crate) fn record_technique(&mut self, technique: &str) -> bool {
        let is_new = self.progress.techniques.insert(technique.to_owned());
        if is_new {
            self.write_progress();
        }
        is_new
    }

    /// Earlier releases stored a result under the level's name alone. It is given to the first
    /// board that is seen under that name. `levels` are names, each with its [`Progress::key`].
    pub(crate) fn adopt_old_stars<'a>(
        &mut self,
        levels: impl Iterator<Item = (&'a String, &'a String)>,
    ) {
        let before = self.progress.wins();
        for (level, key) in levels {
            let old = self.progress.get(level).filter(|_| !self.progress.names_a_board_of(level));
            if let Some(record) = old {
                self.progress.improve(key.clone(), record);
            }
        }
        if self.progress.wins() != before {
            self.write_progress();
        }
    }
}
