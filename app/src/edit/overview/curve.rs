//! The difficulty curve: each level's score, in the pack's order.

use std::ops::Range;

use egui::{Align2, Rect, Role, Sense, Stroke, Ui, WidgetInfo, pos2, vec2};

use crate::edit::pack_report::Flaw;
use crate::ui::theme::{Palette, bold, regular};
use crate::ui::widgets::TextLine;

/// Levels that have less room than this, in points, get no dot and no number.
const DOT_ROOM: f32 = 7.0;
const NUMBER_ROOM: f32 = 26.0;

/// What the curve shows of one level.
#[derive(Clone, Copy)]
pub(super) struct Point {
    /// From 0 to 100, once it is measured.
    pub(super) score: Option<f32>,
    pub(super) flaw: Option<Flaw>,
}

/// Draws the curve over its named `chapters`, and gives the level that was clicked.
pub(super) fn show(
    ui: &Ui,
    rect: Rect,
    points: &[Point],
    chapters: &[(Range<usize>, &str)],
    selected: usize,
) -> Option<usize> {
    let (palette, painter) = (Palette::of(ui.ctx()), ui.painter());
    let plot = Rect::from_min_max(rect.min + vec2(18.0, 20.0), rect.max - vec2(0.0, 20.0));
    let pitch = plot.width() / points.len().max(1) as f32;
    let left_of = |index: usize| plot.left() + pitch * index as f32;
    let height_of = |score: f32| plot.bottom() - plot.height() * score / 100.0;
    let column = |levels: Range<usize>| {
        plot.with_min_x(left_of(levels.start)).with_max_x(left_of(levels.end))
    };

    for (levels, name) in chapters.iter().filter(|(_, name)| !name.is_empty()) {
        let band = column(levels.clone()).shrink2(vec2(1.0, 0.0)).with_min_y(rect.top());
        painter.rect_filled(band, 6.0, palette.well.gamma_multiply(0.5));
        if band.width() >= NUMBER_ROOM {
            let name = TextLine::new(name, bold(12.0), palette.muted, band.width() - 8.0);
            name.paint(painter, band.center_top() + vec2(0.0, 10.0), Align2::CENTER_CENTER);
        }
    }
    painter.rect_filled(column(selected..selected + 1).expand2(vec2(1.0, 0.0)), 4.0, palette.tint);
    for band in 0..=5 {
        let y = height_of(20.0 * band as f32);
        painter.hline(plot.x_range(), y, Stroke::new(1.0, palette.line));
        if band > 0 {
            let at = pos2(rect.left(), y + plot.height() / 10.0);
            painter.text(at, Align2::LEFT_CENTER, band, regular(12.0), palette.muted);
        }
    }

    let centre = |index: usize, score: f32| pos2(left_of(index) + pitch / 2.0, height_of(score));
    let scored = points.iter().enumerate().filter_map(|(at, point)| Some(centre(at, point.score?)));
    let line: Vec<_> = scored.collect();
    painter.line(line.clone(), Stroke::new(2.0, palette.accent));
    for dot in line.into_iter().filter(|_| pitch >= DOT_ROOM) {
        painter.circle(dot, 4.0, palette.accent, Stroke::new(1.5, palette.card));
    }
    let stride = (NUMBER_ROOM * 1.5 / pitch).ceil().max(1.0) as usize;
    for (index, point) in points.iter().enumerate() {
        if let Some(flaw) = point.flaw.filter(|_| pitch >= DOT_ROOM) {
            // A level with a broken pin has a dot too, which the sign must not cover.
            let is_low = point.score.is_some_and(|score| score < 20.0);
            let at = centre(index, if is_low { 32.0 } else { 8.0 });
            painter.text(at, Align2::CENTER_CENTER, flaw.sign(), bold(15.0), palette.danger);
        }
        if index % stride == 0 {
            let at = centre(index, 0.0) + vec2(0.0, 11.0);
            painter.text(at, Align2::CENTER_CENTER, index + 1, regular(12.0), palette.muted);
        }
    }

    // The table under it holds the same figures for the keyboard and for screen readers.
    let response = ui.interact(plot, ui.scope_id().with("curve"), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!("difficulty-curve")));
    let clicked = response.interact_pointer_pos().filter(|_| response.clicked())?;
    Some(((clicked.x - plot.left()) / pitch) as usize)
}
