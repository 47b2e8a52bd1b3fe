//! How long a level has been played for.

use serde::{Deserialize, Serialize};

/// A longer wait between two readings means that the player was away, and counts as this long.
const LONGEST_THOUGHT: f64 = 180.0;

/// It is read only when something else happens, so that an idle window can sleep.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Stopwatch {
    seconds: f64,
    /// The time of the last reading, while it runs.
    #[serde(skip)]
    since: Option<f64>,
}

impl Stopwatch {
    /// Counts the seconds up to `now` if it was running, and runs on from there.
    pub fn run(&mut self, now: f64) {
        if let Some(since) = self.since.replace(now) {
            self.seconds += (now - since).clamp(0.0, LONGEST_THOUGHT);
        }
    }

    /// Counts nothing from the last reading to the next.
    pub fn pause(&mut self) {
        self.since = None;
    }

    /// The time so far, rounded up.
    pub fn seconds(&self) -> u32 {
        self.seconds.ceil() as u32
    }
}
