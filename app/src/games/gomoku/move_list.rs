//! A game's moves in two columns, Black's and White's.

use egui::{Align2, Rect, ScrollArea, Ui, vec2};
use glassbox_core::gomoku::{Move, Stone};

use crate::ui::theme::{Palette, regular};
use crate::ui::widgets;

const ROW_HEIGHT: f32 = 25.0;
const NUMBER_WIDTH: f32 = 38.0;

/// What a move list shows beside a move.
#[derive(Default)]
pub(crate) struct MoveNote {
    /// Such as `?`.
    pub(crate) mark: &'static str,
    /// The other moves that the record has in its place.
    pub(crate) alternatives: usize,
    pub(crate) has_notes: bool,
}

/// With `current`, a count of moves, the list marks that move and gives the one that is clicked.
pub(crate) fn show(
    ui: &mut Ui,
    height: f32,
    first: Stone,
    moves: &[Move],
    current: Option<usize>,
    note: impl Fn(usize) -> MoveNote,
) -> Option<usize> {
    let palette = Palette::of(ui.ctx());
    let skipped = usize::from(first == Stone::White);
    let (id, in_view) = (ui.scope_id().with("move list"), current.unwrap_or(moves.len()));
    let mut list = ScrollArea::vertical()
        .id_salt(id)
        .max_height(height)
        .min_scrolled_height(height)
        .auto_shrink(false);
    if ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(id, usize::MAX), in_view))
        != in_view
    {
        list = list.vertical_scroll_offset(
            (((in_view + skipped) / 2 + 2) as f32 * ROW_HEIGHT - height).max(0.0),
        );
    }
    let shown = list.show(ui, |ui| {
        let area = ui
            .allocate_space(vec2(
                ui.available_width(),
                (moves.len() + skipped).div_ceil(2) as f32 * ROW_HEIGHT,
            ))
            .1;
        let size = vec2((area.width() - NUMBER_WIDTH - 10.0) / 2.0, ROW_HEIGHT);
        let mut clicked = None;
        for (number, made) in (1..).zip(moves) {
            let place = number - 1 + skipped;
            let rect = Rect::from_min_size(
                area.min
                    + vec2(
                        NUMBER_WIDTH + size.x * (place % 2) as f32,
                        ROW_HEIGHT * (place / 2) as f32,
                    ),
                size,
            );
            if !ui.is_rect_visible(rect) {
                continue;
            }
            if place.is_multiple_of(2) || number == 1 {
                ui.painter().text(
                    egui::pos2(area.left(), rect.center().y),
                    Align2::LEFT_CENTER,
                    number,
                    regular(13.0),
                    palette.muted,
                );
            }
            let MoveNote { mark, alternatives, has_notes } = note(number);
            let text = format!("{} {mark}", super::move_name(*made));
            if current.is_some() {
                let response = widgets::clickable(ui, rect, id.with(number), || {
                    format!("{number}. {}", text.trim_end())
                });
                if current == Some(number) || response.hovered() {
                    ui.painter().rect_filled(rect, 6.0, palette.tint);
                }
                widgets::focus_ring(ui, &response, 6.0, palette.accent);
                clicked = clicked.or(response.clicked().then_some(number));
            }
            ui.painter().text(
                rect.left_center() + vec2(8.0, 0.0),
                Align2::LEFT_CENTER,
                text,
                regular(14.5),
                if mark.is_empty() { palette.text } else { palette.warning },
            );
            let forks = if alternatives > 0 { format!("+{alternatives}") } else { String::new() };
            let signs = format!("{} {forks}", if has_notes { "•" } else { "" });
            let right = rect.right_center() - vec2(8.0, 0.0);
            ui.painter().text(right, Align2::RIGHT_CENTER, signs, regular(12.5), palette.accent);
        }
        clicked
    });
    shown.inner
}
