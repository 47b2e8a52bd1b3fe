//! A board to send to a friend, with a score to beat.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::{Level, Pack, stable_hash};

const FIELD: &str = "challenge";

/// How someone won a level. A challenge holds no moves, so its score is only its sender's word.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    /// May be empty.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    /// The player's own moves.
    pub moves: usize,
    /// The time taken.
    pub seconds: u32,
    /// From 1 to 3.
    pub stars: u8,
    /// Whether a hint was taken.
    #[serde(default)]
    pub helped: bool,
}

impl Score {
    /// The score to beat, if `level` is a challenge.
    pub fn to_beat(level: &Level) -> Option<Self> {
        Self::deserialize(level.extra.get(FIELD)?).ok().filter(|it| (1..=3).contains(&it.stars))
    }

    /// The challenge to beat this score on `level`. Each has an id of its own, so none replaces another.
    pub fn challenge(&self, level: &Level) -> Pack {
        let mut level = level.for_players();
        level.extra.insert(FIELD.to_owned(), json!(self));
        let id = format!("challenge-{}", stable_hash(&level.write().to_string()));
        Pack { id: Some(id), ..Pack::of(vec![level]) }
    }

    /// `Greater` if this is the better win: one with no hint, then the shorter, then the quicker.
    pub fn compare(&self, other: &Self) -> Ordering {
        let cost = |score: &Self| (score.helped, score.moves, score.seconds);
        cost(other).cmp(&cost(self))
    }
}
