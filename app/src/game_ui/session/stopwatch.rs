//! How long a game has been played for.

use serde::{Deserialize, Serialize};

use crate::game_ui::SavedField;

/// A longer wait between two frames means that the player was away, and counts as this long.
const LONGEST_THOUGHT: f64 = 180.0;

/// It asks for no frames, so that an idle window sleeps. Each frame catches up.
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Stopwatch {
    seconds: f64,
    /// The number and the time of the last frame in which it ran.
    #[serde(skip)]
    last_frame: Option<(u64, f64)>,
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
            self.seconds += (context.time() - since).clamp(0.0, LONGEST_THOUGHT);
        }
        let is_focused = context.input(|input| input.viewport().focused != Some(false));
        self.last_frame = is_focused.then(|| (frame, context.time()));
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
