//! The chart of who was ahead.

use egui::{Align2, Role, Sense, Stroke, Ui, WidgetInfo, pos2, vec2};
use glassbox_core::gomoku::Stone;

use super::Review;
use crate::games::gomoku::side_name;
use crate::ui::theme::{Palette, regular};

/// Gives the number of moves at the place that was clicked.
pub(super) fn show(review: &Review, ui: &mut Ui) -> Option<usize> {
    let palette = Palette::of(ui.ctx());
    let response =
        ui.allocate_response(vec2(ui.available_width(), 78.0), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!("review-chart")));
    let (painter, inner) = (ui.painter(), response.rect.shrink(5.0));
    let plot = inner.with_min_x(inner.left() + 38.0);
    painter.rect_filled(response.rect, 8.0, palette.page);
    painter.hline(plot.x_range(), plot.center().y, Stroke::new(1.0, palette.line));
    for (stone, corner) in [(Stone::Black, Align2::LEFT_TOP), (Stone::White, Align2::LEFT_BOTTOM)] {
        painter.text(
            corner.pos_in_rect(&inner),
            corner,
            side_name(stone),
            regular(11.5),
            palette.muted,
        );
    }
    let step = plot.width() / review.line.len().max(1) as f32;
    let point = |played: usize| {
        let chance = review.analysis.blacks_chance(&review.line[..played])?;
        Some(pos2(plot.left() + step * played as f32, plot.bottom() - plot.height() * chance))
    };
    painter.vline(
        plot.left() + step * review.played as f32,
        response.rect.y_range(),
        Stroke::new(1.0, palette.muted),
    );
    painter.line(
        (0..=review.line.len()).filter_map(point).collect(),
        Stroke::new(2.0, palette.accent),
    );
    let mistakes = (1..=review.line.len())
        .filter(|&played| !review.analysis.mark(&review.start, &review.line[..played]).is_empty());
    for at in mistakes.filter_map(point) {
        painter.circle(at, 4.0, palette.warning, Stroke::new(1.5, palette.card));
    }
    response.interact_pointer_pos().map(|at| ((at.x - plot.left()) / step).round() as usize)
}
