//! The table that exams use, with its old values struck out.

use egui::text::LayoutJob;
use egui::{Align2, Rect, Stroke, TextFormat, Ui, vec2};
use glassbox_core::lesson::{Shape, Tone};

use super::diagram::Moment;
use super::style::{self, Style, centred};
use crate::text::transcript;
use crate::ui::theme::{bold, regular};

/// With less room than this for each node, only those around the current one are shown.
const LEAST_ROW: f32 = 19.0;
const LEAST_COLUMN: f32 = 40.0;

/// As many of the old values as fit, and then the one that stands.
fn paint_cell(ui: &Ui, style: Style, rect: Rect, values: &[String]) {
    let Some((last, old)) = values.split_last() else { return };
    let size = (rect.height() * 0.62).min(style.size(19.0)).round().max(9.0);
    let struck = TextFormat {
        strikethrough: Stroke::new(1.4, style.palette.danger),
        ..TextFormat::simple(regular((size * 0.88).round()), style.palette.muted)
    };
    for first in old.len().saturating_sub(4)..old.len() {
        let mut job = LayoutJob::default();
        for value in &old[first..] {
            job.append(
                value,
                if job.is_empty() { 0.0 } else { size * 0.25 },
                TextFormat { valign: egui::Align::Center, ..struck.clone() },
            );
        }
        job.append(
            last,
            size * 0.25,
            TextFormat {
                valign: egui::Align::Center,
                ..TextFormat::simple(bold(size), style.palette.text)
            },
        );
        let galley = ui.painter().layout_job(job);
        if galley.size().x <= rect.width() {
            return ui.painter().galley(
                rect.center() - galley.size() / 2.0,
                galley,
                style.palette.text,
            );
        }
    }
    centred(&ui.painter().with_clip_rect(rect), rect, last, bold(size), style.palette.text);
}

/// A table that `lies` on its side has a column for each node, and fits under a narrow picture.
pub(super) fn show(
    ui: &Ui,
    style: Style,
    area: Rect,
    Moment { recording, index, view }: Moment<'_>,
    lies: bool,
) {
    let Shape::Table(columns) = recording.method.shape else { return };
    let (painter, focus) = (ui.painter(), recording.steps[index].focus);
    let turned = |size: egui::Vec2| if lies { size.yx() } else { size };
    let extent = turned(area.size());
    let head = if lies { 58.0 } else { style.size(22.0) };
    let fitting =
        ((extent.y - head) / if lies { LEAST_COLUMN } else { LEAST_ROW }).max(1.0) as usize;
    let place = focus.map_or(0, |focus| view.table.range(..focus).count());
    let first = place.saturating_sub(fitting / 2).min(view.table.len().saturating_sub(fitting));
    let depth = ((extent.y - head) / view.table.len().clamp(1, fitting) as f32)
        .min(style.size(if lies { 70.0 } else { 36.0 }));
    // The columns in which values are struck out need more room.
    let share = |name: &&str| {
        if !lies && ["distance", "g", "f", "previous"].contains(name) { 1.5 } else { 1.0 }
    };
    let unit = extent.x / columns.iter().map(share).sum::<f32>();
    let strip = |start: f32, depth: f32| {
        Rect::from_min_size(area.min + turned(vec2(0.0, start)), turned(vec2(extent.x, depth)))
    };
    let cell = |strip: Rect, column: usize| {
        let offset: f32 = columns[..column].iter().map(share).sum();
        Rect::from_min_size(
            strip.min + turned(vec2(offset * unit, 0.0)),
            turned(vec2(share(&columns[column]) * unit, turned(strip.size()).y)),
        )
    };
    for (column, name) in columns.iter().enumerate() {
        centred(
            painter,
            cell(strip(0.0, head), column).shrink(1.0),
            &transcript::column(name),
            style.bold(13.0),
            style.palette.muted,
        );
    }
    for (line, (&key, cells)) in view.table.iter().skip(first).take(fitting).enumerate() {
        let rect = strip(head + depth * line as f32, depth);
        if focus == Some(key) {
            painter.rect_filled(
                rect,
                6.0,
                style.palette.card.lerp_to_gamma(style.ink(Tone::Now), 0.17),
            );
        }
        painter.line_segment(
            [rect.min, rect.min + turned(vec2(extent.x, 0.0))],
            (1.0, style.palette.line),
        );
        for (column, values) in cells.iter().enumerate() {
            paint_cell(ui, style, cell(rect, column), values);
        }
        style::label(ui, ("table", key), rect, || transcript::table_row(columns, cells));
    }
    if let hidden @ 1.. = view.table.len().saturating_sub(fitting) {
        painter.text(
            area.right_bottom() + vec2(0.0, 9.0),
            Align2::RIGHT_BOTTOM,
            tr!("teach-folded", count = hidden),
            regular(10.0),
            style.palette.muted,
        );
    }
}
