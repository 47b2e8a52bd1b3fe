//! Time, as animation sees it.

use std::cell::Cell;

/// How long a move takes to show.
pub(crate) const MOVE_SECONDS: f32 = 0.14;

/// One frame's time. It asks for another frame only if something was still moving, so an idle window sleeps.
pub(crate) struct Clock {
    pub(crate) now: f64,
    still: bool,
    moving: Cell<bool>,
    context: egui::Context,
}

impl Clock {
    pub(crate) fn new(context: &egui::Context, reduced_motion: bool) -> Self {
        Self {
            now: context.time(),
            still: reduced_motion,
            moving: Cell::new(false),
            context: context.clone(),
        }
    }

    /// How far along, from 0 to 1, is something that takes `seconds` from `start`.
    pub(crate) fn progress(&self, start: f64, seconds: f32) -> f32 {
        let progress = (self.now - start) as f32 / seconds;
        if self.still || progress >= 1.0 {
            return 1.0;
        }
        self.moving.set(true);
        progress.max(0.0)
    }

    /// The same, fast at first and slow at the end.
    pub(crate) fn eased(&self, start: f64, seconds: f32) -> f32 {
        egui::emath::easing::cubic_out(self.progress(start, seconds))
    }

    /// Whether `time` has come. If not, a frame is asked for then. Reduced motion does not shorten a wait.
    pub(crate) fn reached(&self, time: f64) -> bool {
        if self.now < time {
            self.context.request_repaint_after_secs((time - self.now) as f32);
        }
        self.now >= time
    }
}

impl Drop for Clock {
    fn drop(&mut self) {
        if self.moving.get() {
            self.context.request_repaint();
        }
    }
}
