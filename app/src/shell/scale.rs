//! How large the interface can be in the window that it has.

use egui::{Context, Vec2, vec2};

/// The least room, in points, in which every screen can be used.
pub(crate) const SMALLEST_WINDOW: Vec2 = vec2(420.0, 560.0);

/// The size that is `wanted`, in percent, or the largest that leaves the screens their room.
pub(super) fn fitted(context: &Context, wanted: u32) -> u32 {
    wanted.min(largest((context.content_rect().size() * context.zoom_factor()).round()))
}

/// The size, in percent, at which a presentation fills the screen, dialogs and all.
pub(super) fn for_projector(context: &Context) -> u32 {
    const NATURAL_WIDTH: f32 = 1000.0;
    let screen = context.input(|input| input.viewport().monitor_size).unwrap_or_default();
    ((screen.x * context.zoom_factor()).round() / NATURAL_WIDTH * 20.0) as u32 * 5
}

/// In steps, so that dragging the window's edge does not draw the fonts again at every pixel.
fn largest(window: Vec2) -> u32 {
    // A window can be kept from getting too small, but a phone cannot.
    let least = if cfg!(target_family = "wasm") { 50 } else { 100 };
    (((window / SMALLEST_WINDOW).min_elem() * 20.0) as u32).saturating_mul(5).max(least)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shorter_side_limits_the_size_but_never_below_normal() {
        let windows = [vec2(1280.0, 800.0), vec2(630.0, 2000.0), vec2(300.0, 300.0)];
        assert_eq!(windows.map(largest), [140, 150, 100]);
    }
}
