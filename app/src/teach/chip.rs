//! One item of a data structure, and a row of them.

use egui::{Align2, Painter, Rect, Stroke, StrokeKind, Ui, vec2};
use glassbox_core::Board;
use glassbox_core::lesson::{Chip, Figure, Row, Tone};

use super::style::{self, Style, centred, pill, shrunk};
use crate::games;
use crate::ui::theme::bold;
use crate::ui::widgets::TextLine;

/// A chip with a whole board is this much wider than high, for the words beside it.
pub(super) const BOARD_ASPECT: f32 = 1.62;

pub(super) fn paint(
    painter: &Painter,
    style: Style,
    rect: Rect,
    board: &Board,
    chip: &Chip,
    is_focus: bool,
) {
    let (lesson_painter, palette, side) =
        (games::of(board).lesson_painter, style.palette, rect.height());
    let is_verdict = matches!(chip.tone, Tone::Good | Tone::Bad);
    style.frame(painter, rect, if is_focus && !is_verdict { Tone::Now } else { chip.tone });
    if is_focus && is_verdict {
        painter.rect_stroke(
            rect,
            side * 0.2,
            Stroke::new(3.5, style.ink(chip.tone)),
            StrokeKind::Outside,
        );
    }
    let inner = shrunk(rect, side * 0.08);
    match &chip.figure {
        // The root of a search has no move to be named after.
        Figure::None if chip.label.is_empty() => {
            centred(painter, inner, &tr!("teach-root"), bold(side * 0.34), palette.text)
        }
        Figure::None => centred(painter, inner, &chip.label, bold(side * 0.46), palette.text),
        Figure::Piece(piece) => {
            lesson_painter.figure(painter, shrunk(rect, side * 0.1), board, &chip.figure);
            match lesson_painter.ink_on(painter, piece) {
                Some(ink) => {
                    centred(painter, shrunk(rect, side * 0.12), &chip.label, bold(side * 0.44), ink)
                }
                None if chip.label.is_empty() => {}
                None => {
                    let size = (side * 0.3).clamp(style.size(11.0), style.size(16.0));
                    let corner = rect.left_top() - vec2(size, size) * 0.35;
                    pill(
                        painter,
                        corner,
                        Align2::LEFT_TOP,
                        &chip.label,
                        size,
                        style::on_solid(Tone::Plain),
                    );
                }
            }
        }
        Figure::Board(_) => {
            let (square, words) = rect.split_left_right_at_x(rect.left() + side);
            lesson_painter.figure(painter, shrunk(square, side * 0.05), board, &chip.figure);
            let words = words.translate(vec2(side * -0.05, 0.0)).shrink2(vec2(0.0, side * 0.1));
            let (upper, lower) =
                words.split_top_bottom_at_fraction(if chip.note.is_empty() { 1.0 } else { 0.5 });
            centred(painter, upper, &chip.label, bold(side * 0.29), palette.text);
            centred(painter, lower, &chip.note, bold(side * 0.29), palette.accent);
        }
    }
    if !chip.note.is_empty() && !matches!(chip.figure, Figure::Board(_)) {
        let size = note_size(style, side);
        let at = rect.center_bottom() - vec2(0.0, size * 0.25);
        pill(
            painter,
            at,
            Align2::CENTER_TOP,
            &chip.note,
            size,
            (palette.on_accent, palette.accent),
        );
    }
    // These two tones differ by more than their colour.
    if let Some((_, sign)) =
        [(Tone::Good, "✓"), (Tone::Bad, "✗")].iter().find(|(signed, _)| *signed == chip.tone)
    {
        let at = rect.right_top() + vec2(-2.0, 1.0);
        pill(
            painter,
            at,
            Align2::CENTER_CENTER,
            sign,
            (side * 0.22).min(style.size(13.0)),
            style::on_solid(chip.tone),
        );
    }
}

fn note_size(style: Style, side: f32) -> f32 {
    (side * 0.42).clamp(style.size(14.0), style.size(19.0))
}

/// As many chips as fit, and a count of the rest.
pub(super) fn show_row(ui: &Ui, style: Style, area: Rect, board: &Board, row: &Row) {
    let (painter, muted, gap) = (ui.painter(), style.palette.muted, style.size(9.0));
    style::label(ui, "row", area, || crate::text::transcript::row_text(row));
    let remark = |left: f32, text: &str, font| {
        TextLine::new(text, font, muted, area.right() - left).paint(
            painter,
            egui::pos2(left, area.center().y),
            Align2::LEFT_CENTER,
        );
    };
    if row.length == 0 {
        return remark(area.left(), &tr!("teach-empty-row"), style.regular(16.0));
    }
    let has_notes = row
        .first
        .iter()
        .any(|chip| !chip.note.is_empty() && !matches!(chip.figure, Figure::Board(_)));
    let mut side = area.height();
    if has_notes {
        // A smaller chip could not hold its name.
        side = (side - style.size(18.0)).max(style.size(24.0));
    }
    if row.first.iter().all(|chip| matches!(chip.figure, Figure::Piece(_))) {
        side = side.min((area.width() / row.length as f32 - gap).max(style.size(32.0)));
    } else if row.first.iter().all(|chip| chip.figure == Figure::None) {
        side = side.min(style.size(44.0));
    }
    let (mut left, top) =
        (area.left() + 2.0, if has_notes { area.top() } else { area.center().y - side / 2.0 });
    let mut shown = 0;
    for chip in &row.first {
        let width = match chip.figure {
            Figure::None => {
                let words = painter.layout_no_wrap(
                    chip.label.clone(),
                    bold((side * 0.46).round().max(1.0)),
                    muted,
                );
                (words.size().x + side * 0.45).max(side)
            }
            Figure::Piece(_) => side,
            Figure::Board(_) => side * BOARD_ASPECT,
        };
        // A note that is wider than its chip must not run into the next one's.
        let note =
            painter.layout_no_wrap(chip.note.clone(), bold(note_size(style, side).round()), muted);
        let room = if has_notes { width.max(note.size().x + style.size(3.0)) } else { width };
        let kept_for_count = if shown + 1 < row.length { style.size(36.0) } else { 0.0 };
        if left + room + kept_for_count > area.right() {
            break;
        }
        paint(
            painter,
            style,
            Rect::from_min_size(egui::pos2(left + (room - width) / 2.0, top), vec2(width, side)),
            board,
            chip,
            false,
        );
        left += room + gap;
        shown += 1;
    }
    if shown < row.length {
        centred(
            painter,
            area.with_min_x(left - gap / 2.0)
                .with_max_x((left + style.size(48.0)).min(area.right())),
            &format!("+{}", row.length - shown),
            style.bold(16.0),
            muted,
        );
    }
}
