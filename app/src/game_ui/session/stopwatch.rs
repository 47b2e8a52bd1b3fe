//! How long a game has been played for.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::game_ui::SavedField;

/// After this many seconds with no input the player is taken to be away, and the clock stops.
const LONGEST_THOUGHT: f64 = 180.0;

/// Each frame catches up, so it needs frames only while its time is on show.
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Stopwatch {
    seconds: f64,
    /// The number and the time of the last frame in which it ran.
    #[serde(skip)]
    last_frame: Option<(u64, f64)>,
    /// The seconds that have been counted since the last input.
    #[serde(skip)]
    thought: f64,
}

impl SavedField for Stopwatch {
    const NAME: &str = "seconds";
}

impl Stopwatch {
    /// Call in each frame in which the game is in view and in play.
    pub(super) fn run(&mut self, context: &egui::Context) {
        let frame = context.cumulative_frame_nr();
        if let Some((last, since)) = self.last_frame
            && last + 1 >= frame
        {
            let passed = (context.time() - since).min(LONGEST_THOUGHT - self.thought).max(0.0);
            self.seconds += passed;
            self.thought += passed;
        }
        if context.input(|input| !input.events.is_empty()) {
            self.thought = 0.0;
        }
        let is_focused = context.input(|input| input.viewport().focused != Some(false));
        self.last_frame = is_focused.then(|| (frame, context.time()));
    }

    /// Asks for a frame when the next second begins, unless the clock has stopped.
    pub(super) fn tick(&self, context: &egui::Context) {
        if self.last_frame.is_some() && self.thought < LONGEST_THOUGHT {
            // The frame would otherwise come one frame's time early, and be followed by more.
            let early = f64::from(context.input(|input| input.predicted_dt));
            let wait = Duration::try_from_secs_f64(self.seconds.ceil() - self.seconds + early);
            context.request_repaint_after(wait.unwrap_or(Duration::from_secs(1)));
        }
    }

    pub(super) fn seconds(&self) -> u32 {
        self.seconds.ceil() as u32
    }
}

/// A time as a clock shows it, such as `3:07` or `1:02:45`.
pub(crate) fn clock_text(seconds: u32) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}
