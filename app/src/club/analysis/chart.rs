//! The chart of who was ahead.

use egui::{Align2, Rect, Role, Sense, Stroke, Ui, WidgetInfo, pos2, vec2};
use glassbox_core::gomoku::Stone;

use super::AnalysisScreen;
use super::verdicts::describe_chance;
use crate::games::gomoku::{joined, side_name};
use crate::ui::theme::{Palette, regular};

/// An opinion is a point of the line, and a proven win a square on it. Gives the number of moves
/// at the place that was clicked.
pub(super) fn show(screen: &AnalysisScreen, ui: &mut Ui, height: f32) -> Option<usize> {
    let palette = Palette::of(ui.ctx());
    let response =
        ui.allocate_response(vec2(ui.available_width(), height), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, name(screen)));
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
    let step = plot.width() / screen.line.len().max(1) as f32;
    let assessment = |played: usize| screen.evaluation.assessment(&screen.line[..played]);
    let point = |played: usize| {
        let chance = assessment(played)?.black_chance;
        Some(pos2(plot.left() + step * played as f32, plot.bottom() - plot.height() * chance))
    };
    painter.vline(
        plot.left() + step * screen.played as f32,
        response.rect.y_range(),
        Stroke::new(1.0, palette.muted),
    );
    let all = 0..=screen.line.len();
    painter.line(all.clone().filter_map(point).collect(), Stroke::new(2.0, palette.accent));
    for at in all
        .filter(|&played| assessment(played).is_some_and(|it| it.win.is_some()))
        .filter_map(point)
    {
        painter.rect_filled(Rect::from_center_size(at, vec2(6.0, 6.0)), 0.0, palette.accent);
    }
    for at in screen.mistakes.iter().filter_map(|mistake| point(mistake.index + 1)) {
        painter.circle(at, 4.0, palette.warning, Stroke::new(1.5, palette.card));
    }
    response.interact_pointer_pos().map(|at| ((at.x - plot.left()) / step).round() as usize)
}

/// Screen readers are also told how high the line is at the position in view.
fn name(screen: &AnalysisScreen) -> String {
    let opinion = screen.evaluation.assessment(screen.moves()).filter(|it| it.win.is_none());
    let height = opinion.map(|it| describe_chance(it.black_chance));
    joined([tr!("review-chart"), height.unwrap_or_default()])
}
