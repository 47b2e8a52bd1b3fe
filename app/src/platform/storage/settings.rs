//! The user's choices, and where they were.

use std::collections::BTreeMap;
use std::io;
use std::ops::RangeInclusive;
use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::{VERSION, store};
use crate::platform::i18n::Language;

/// Where play is within a game or pack, as the settings remember it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Place {
    /// By its progress key, which survives reordering.
    Level(String),
    /// By the name of its mode.
    Made(String),
}

/// The value of each option, by its name.
pub(crate) type Setup = BTreeMap<String, u32>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum ThemeChoice {
    System,
    Light,
    Dark,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    version: u32,
    /// `None` follows the system.
    pub(crate) language: Option<Language>,
    pub(crate) theme: ThemeChoice,
    /// Of the whole interface, in per cent.
    pub(crate) scale: u32,
    pub(crate) reduced_motion: bool,
    pub(crate) dead_end_notice: bool,
    pub(crate) show_clock: bool,
    /// Campaigns otherwise open a few levels at a time.
    pub(crate) every_level_open: bool,
    pub(crate) muted: bool,
    pub(crate) music: bool,
    /// In per cent, as is the next.
    pub(crate) music_volume: u32,
    pub(crate) effects_volume: u32,
    /// The game or pack in view, by its key.
    #[serde(rename = "shelf")]
    pub(crate) selected_pack: String,
    /// Where play last was in each game or pack.
    pub(crate) places: BTreeMap<String, Place>,
    /// What was last chosen for each kind of new game.
    pub(crate) setups: BTreeMap<String, Setup>,
    /// The round that each kind of made-up game has reached, from 0. For a daily puzzle it is
    /// the date last played, as a number such as 20261226.
    pub(crate) rounds: BTreeMap<String, usize>,
    /// What each game has chosen to keep, under names of its own.
    #[serde(skip_serializing_if = "Map::is_empty")]
    game_options: Map<String, Value>,
    /// The files last edited, newest first.
    pub(crate) recent: Vec<String>,
    /// The name of the rule that was last given to a Gomoku record that names none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) last_record_rule: Option<String>,
    /// The address of a hosted web player, which makes links of share lines. May be empty.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(crate) site: String,
    /// What was last typed to go with a challenge, a move or a report.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(crate) player_name: String,
    /// In points, as it was when the window was last closed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) window_size: Option<[f32; 2]>,
    /// What a later release wrote.
    #[serde(flatten)]
    extra: Map<String, Value>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            language: None,
            theme: ThemeChoice::System,
            scale: 100,
            reduced_motion: false,
            dead_end_notice: true,
            show_clock: true,
            every_level_open: false,
            muted: false,
            music: true,
            music_volume: 50,
            effects_volume: 80,
            selected_pack: String::new(),
            places: BTreeMap::new(),
            setups: BTreeMap::new(),
            rounds: BTreeMap::new(),
            game_options: Map::new(),
            recent: Vec::new(),
            last_record_rule: None,
            site: String::new(),
            player_name: String::new(),
            window_size: None,
            extra: Map::new(),
        }
    }
}

impl Settings {
    pub(crate) const SCALES: RangeInclusive<u32> = 80..=200;

    pub(super) fn parse(bytes: &[u8]) -> Option<Self> {
        let settings: Self = serde_json::from_slice(bytes).ok()?;
        let scale = settings.scale.clamp(*Self::SCALES.start(), *Self::SCALES.end());
        (settings.version == VERSION).then_some(Self { scale, ..settings })
    }

    /// Writes only what differs from `before`, since another window may have changed the rest.
    pub(super) fn merge_into(&self, path: &Path, before: &Self) -> io::Result<()> {
        let _lock = super::lock(path)?;
        let stored = store::read(path).ok().flatten().and_then(|bytes| Self::parse(&bytes));
        let mut merged = json!(stored.as_ref().unwrap_or(before));
        // Two levels reach each game's own place, round and setup, and keep each of those whole.
        apply_changes(&mut merged, &json!(before), &json!(self), 2);
        store::write(path, &serde_json::to_vec_pretty(&merged)?)
    }

    pub(crate) fn game_option<T: serde::de::DeserializeOwned>(&self, name: &str) -> Option<T> {
        T::deserialize(self.game_options.get(name)?).ok()
    }

    pub(crate) fn set_game_option(&mut self, name: &str, value: &impl Serialize) {
        self.game_options.insert(name.to_owned(), json!(value));
    }

    pub(crate) fn remember_file(&mut self, path: &Path) {
        const MOST_RECENT: usize = 8;
        if let Some(path) = path.to_str() {
            self.recent.retain(|known| known != path);
            self.recent.insert(0, path.to_owned());
            self.recent.truncate(MOST_RECENT);
        }
    }

    pub(crate) fn effects_level(&self) -> f32 {
        self.level(self.effects_volume)
    }

    pub(crate) fn music_level(&self) -> f32 {
        if self.music { self.level(self.music_volume) } else { 0.0 }
    }

    /// Squared, so that the slider's steps sound even.
    fn level(&self, volume: u32) -> f32 {
        if self.muted { 0.0 } else { (volume.min(100) as f32 / 100.0).powi(2) }
    }
}

/// Changes `target` as `old` was changed into `new`, field by field for `depth` levels of objects.
fn apply_changes(target: &mut Value, old: &Value, new: &Value, depth: usize) {
    match (target, old, new) {
        _ if old == new => {}
        (Value::Object(target), Value::Object(old), Value::Object(new)) if depth > 0 => {
            target.retain(|name, _| new.contains_key(name) || !old.contains_key(name));
            for (name, value) in new {
                let before = old.get(name).unwrap_or(&Value::Null);
                if before != value {
                    apply_changes(
                        target.entry(name).or_insert(Value::Null),
                        before,
                        value,
                        depth - 1,
                    );
                }
            }
        }
        (target, ..) => target.clone_from(new),
    }
}
