//! What the solver knows about a position, put into words and drawn on the board.

use egui::{Color32, Painter, Pos2, Rect, Stroke, StrokeKind, vec2};
use glassbox_core::session::{Fork, HintStep};

use super::{GameView, MoveOf};
use crate::ui::theme::{HINT_EDGE, rgb};

/// Marks what is stuck, or what must not be done.
pub(crate) const STUCK: Color32 = rgb(0xe5322d);

/// The answer to a session's question. Only a hint's depends on the step.
pub(crate) trait Annotation<V: GameView> {
    fn text(&self, step: HintStep) -> String;

    fn paint(&self, _view: &V, _painter: &Painter, _step: HintStep) {}

    /// The name of the technique that a hint teaches.
    fn technique(&self) -> Option<&'static str> {
        None
    }

    /// What to bring into view.
    fn place(&self, _view: &V, _step: HintStep) -> Option<Rect> {
        None
    }

    /// The win that it is about, if that is not the question's own. After a loss it uses a power.
    fn line(&self) -> &[MoveOf<V>] {
        &[]
    }

    fn forks(&self) -> Vec<Fork<MoveOf<V>>> {
        Vec::new()
    }
}

/// Rings a cell or a tile. The dark edge keeps the ring clear on any colour.
pub(crate) fn ring(painter: &Painter, rect: Rect, colour: Color32) {
    let width = (rect.size().min_elem() * 0.07).clamp(1.5, 4.0);
    let radius = rect.size().min_elem() * 0.17;
    painter.rect_stroke(rect, radius, Stroke::new(width + 2.0, HINT_EDGE), StrokeKind::Middle);
    painter.rect_stroke(rect, radius, Stroke::new(width, colour), StrokeKind::Middle);
}

/// A red badge with a cross.
pub(crate) fn cross(painter: &Painter, centre: Pos2, radius: f32) {
    painter.circle(centre, radius, STUCK, Stroke::new(radius * 0.16, Color32::WHITE));
    for arm in [vec2(0.4, 0.4), vec2(0.4, -0.4)] {
        let ends = [centre - arm * radius, centre + arm * radius];
        painter.line_segment(ends, Stroke::new(radius * 0.26, Color32::WHITE));
    }
}

/// Rings a piece that is stuck, and crosses its corner so that colour is not the only sign.
pub(crate) fn mark_stuck(painter: &Painter, rect: Rect) {
    ring(painter, rect, STUCK);
    if rect.width() >= 18.0 {
        cross(painter, rect.lerp_inside(vec2(0.86, 0.14)), (rect.width() * 0.17).clamp(5.0, 13.0));
    }
}

/// A badge with a number.
pub(crate) fn numbered(painter: &Painter, centre: Pos2, radius: f32, number: usize) {
    painter.circle(centre, radius, HINT_EDGE, Stroke::new(1.5, Color32::WHITE));
    let font = crate::ui::theme::bold((radius * 1.25).round());
    painter.text(centre, egui::Align2::CENTER_CENTER, number, font, Color32::WHITE);
}
