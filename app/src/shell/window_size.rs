//! The window opens as large as it was left, and never larger than its screen has room for.

use egui::{Context, Vec2, ViewportCommand, vec2};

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

/// Shrinks a new window before anything is drawn in it, so that its first frame is drawn once.
pub(super) fn fit_to_screen(creation: &eframe::CreationContext<'_>) {
    let Some(window) = creation.winit_window() else { return };
    let Some(screen) = window.current_monitor() else { return };
    let (scale, mut size) = (window.scale_factor() as f32, window.inner_size());
    let [now, screen] =
        [size, screen.size()].map(|it| vec2(it.width as f32, it.height as f32) / scale);
    let wanted = fitted(now, screen);
    if wanted != now {
        (size.width, size.height) = ((wanted.x * scale) as u32, (wanted.y * scale) as u32);
        _ = window.request_inner_size(size);
    }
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
        // Wayland names the screen only once the window is on it.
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
        assert_eq!(initial(Some([-1.0, 1e9])), vec2(420.0, 8192.0));
    }
}
