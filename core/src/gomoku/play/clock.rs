//! A Fischer clock.

use std::time::Duration;

use serde::{Deserialize, Serialize};

/// A stored clock is cut to this many seconds, which any timer can hold.
const LONGEST: f64 = 1e6;

/// The time that each of two players has left.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Clock {
    minutes: u32,
    increment: u32,
    left: [f64; 2],
}

impl Clock {
    /// Each player has `minutes`, and gains `increment` seconds a turn. With 0 there is no clock.
    pub fn new(minutes: u32, increment: u32) -> Option<Self> {
        (minutes > 0).then(|| Self { minutes, increment, left: [0.0; 2] }.reset())
    }

    /// The same clock at the start of a game.
    #[must_use]
    pub fn reset(self) -> Self {
        self.with_left([self.allowance().as_secs_f64(); 2])
    }

    /// The same clock with these seconds left.
    #[must_use]
    pub fn with_left(self, seconds: [f64; 2]) -> Self {
        Self { left: seconds.map(|left| left.clamp(0.0, LONGEST)), ..self }
    }

    /// The time that each player starts with.
    pub fn allowance(&self) -> Duration {
        Duration::from_secs(60 * u64::from(self.minutes))
    }

    /// The seconds gained with each turn.
    pub fn increment(&self) -> u32 {
        self.increment
    }

    /// The seconds left to each seat.
    pub fn left(&self) -> [f64; 2] {
        self.left
    }

    /// A time for each move that lasts a long game.
    pub fn share(&self) -> Duration {
        Duration::from_secs_f64(f64::from(self.minutes) + 0.8 * f64::from(self.increment))
    }

    /// Takes `seconds` from `seat`, and says whether its flag has fallen.
    pub(super) fn charge(&mut self, seat: usize, seconds: f64) -> bool {
        self.left[seat] = (self.left[seat] - seconds.max(0.0)).max(0.0);
        self.left[seat] == 0.0
    }

    pub(super) fn add_increment(&mut self, seat: usize) {
        self.left[seat] += f64::from(self.increment);
    }

    /// It leaves a second, since taking a turn back should not lose the game.
    pub(super) fn remove_increment(&mut self, seat: usize) {
        let left = self.left[seat];
        self.left[seat] = (left - f64::from(self.increment)).max(left.min(1.0));
    }
}
