//! The window opens as large as it was left, and never larger than its screen has room for.

use egui::{Context, Vec2, ViewportBuilder, ViewportCommand, vec2};

use super::scale::SMALLEST_WINDOW;

const USUAL: Vec2 = vec2(1280.0, 800.0);
/// Room for a title bar and a task bar, which the screen's size includes.
const AROUND: Vec2 = vec2(16.0, 96.0);

pub(super) fn initial(stored: Option<[f32; 2]>) -> Vec2 {
    stored.map_or(USUAL, |size| Vec2::from(size).clamp(SMALLEST_WINDOW, Vec2::splat(8192.0)))
}

fn fitted(size: Vec2, screen: Vec2) -> Vec2 {
    size.min(screen - AROUND).max(SMALLEST_WINDOW)
}

/// Larger than any screen, so that eframe cuts it down to the largest one.
pub(super) const WHOLE_SCREEN: Vec2 = Vec2::splat(16_000.0);

/// Sizes a window that has asked for [`WHOLE_SCREEN`], before it is made. One that is shrunk
/// afterwards has its first frame drawn out of place.
pub(super) fn fit_to_screen(window: ViewportBuilder, size: Vec2) -> ViewportBuilder {
    let screen = window.inner_size.unwrap_or(WHOLE_SCREEN);
    window.with_inner_size(fitted(size, screen))
}

#[derive(Default)]
pub(super) struct WindowSize {
    is_fitted: bool,
    /// While the window was last neither maximised nor full screen.
    last: Option<Vec2>,
}

impl WindowSize {
    /// Call every frame.
    pub(super) fn follow(&mut self, context: &Context) {
        let viewport = context.input(|input| input.viewport().clone());
        if [viewport.maximized, viewport.fullscreen, viewport.minimized].contains(&Some(true)) {
            return;
        }
        // The system's points are not scaled by the interface's size.
        let zoom = context.zoom_factor();
        let size = context.viewport_rect().size() * zoom;
        self.last = Some(size.round());
        // The window may have opened on a smaller screen than the largest.
        if let Some(screen) = viewport.monitor_size
            && !std::mem::replace(&mut self.is_fitted, true)
        {
            let wanted = fitted(size, screen * zoom);
            if wanted != size {
                context.send_viewport_cmd(ViewportCommand::InnerSize(wanted / zoom));
            }
        }
    }

    pub(super) fn last(&self) -> Option<[f32; 2]> {
        self.last.map(Into::into)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_window_leaves_room_for_the_bars_of_a_small_screen() {
        let screens = [vec2(1920.0, 1080.0), vec2(1366.0, 768.0), vec2(1280.0, 720.0)];
        assert_eq!(
            screens.map(|screen| fitted(USUAL, screen)),
            [USUAL, vec2(1280.0, 672.0), vec2(1264.0, 624.0)]
        );
        let cut_down = ViewportBuilder::default().with_inner_size(screens[1]);
        assert_eq!(fit_to_screen(cut_down, USUAL).inner_size, Some(vec2(1280.0, 672.0)));
        assert_eq!(initial(Some([-1.0, 1e9])), vec2(420.0, 8192.0));
    }
}
