//! Resizing and cropping a board that is any rectangle.

use egui::{Align2, Id, Rect, Role, Sense, Ui, WidgetInfo, vec2};
use glassbox_core::Cell;

use super::GameCanvas;
use crate::game_ui::editor::interface::GameEditor;
use crate::ui::theme::{Palette, regular};
use crate::ui::widgets::{self, Button, TextLine};

/// The part of a board that stays in place when it is resized: 0, 1 or 2 along each axis, for the
/// start, the middle or the end.
pub(super) type Anchor = Cell;

impl<E: GameEditor> GameCanvas<E> {
    /// Width, height, anchor and crop, for a board of up to `limit` a side.
    pub(super) fn size_controls(&mut self, ui: &mut Ui, limit: usize) {
        let old = self.cell_grid.size();
        let (mut width, mut height) = old;
        widgets::stepper(ui, &mut width, 1..=limit, &tr!("option-width"));
        widgets::stepper(ui, &mut height, 1..=limit, &tr!("option-height"));
        if (width, height) != old {
            let at = |anchor: usize, length: usize| (anchor * length / 2) as isize;
            let shift = (
                at(self.anchor.x, width) - at(self.anchor.x, old.0),
                at(self.anchor.y, height) - at(self.anchor.y, old.1),
            );
            let resized = self.board_of(&self.cell_grid.resized((width, height), shift));
            self.commit(resized, Some(Id::unique("board size")));
        }

        let row = ui.allocate_space(vec2(ui.available_width(), 42.0)).1;
        let (left, right) = row.split_left_right_at_x(row.right() - 112.0);
        let (label, grid) = left.split_left_right_at_x(left.right() - 52.0);
        TextLine::new(&tr!("anchor"), regular(14.5), ui.visuals().text_color(), label.width())
            .paint(ui.painter(), label.left_center(), Align2::LEFT_CENTER);
        anchor_grid(ui, grid.min, &mut self.anchor);
        let advice =
            if self.selection.is_some() { tr!("crop-selection") } else { tr!("crop-drawn") };
        let crop = widgets::within(ui, "crop", right, widgets::row(), |ui| {
            ui.add(Button::new(tr!("crop")).width(right.width()).height(28.0)).on_hover_text(advice)
        });
        if crop.clicked() {
            self.crop();
        }
    }

    /// Cuts the board down to the selection, or else to what is drawn on it.
    fn crop(&mut self) {
        let selected = self.selection.as_ref().map(|selection| (selection.corner, selection.size));
        if let Some((corner, size)) = selected.or_else(|| self.cell_grid.drawn_bounds()) {
            let shift = (-(corner.x as isize), -(corner.y as isize));
            self.commit_cells(&self.cell_grid.resized(size, shift));
        }
    }
}

/// Nine small buttons, of which the chosen one is filled.
fn anchor_grid(ui: &Ui, corner: egui::Pos2, chosen: &mut Anchor) {
    const PITCH: f32 = 14.0;
    let palette = Palette::of(ui.ctx());
    for index in 0..9 {
        let anchor = Anchor::new(index % 3, index / 3);
        let min = corner + vec2(anchor.x as f32, anchor.y as f32) * PITCH;
        let rect = Rect::from_min_size(min, vec2(PITCH, PITCH));
        let response = ui.interact(rect, ui.scope_id().with(("anchor", index)), Sense::click());
        let name = tr!("anchor-at", place = index);
        response.widget_info(|| {
            WidgetInfo::selected(Role::RadioButton, true, anchor == *chosen, &name)
        });
        if response.clicked() {
            *chosen = anchor;
            ui.ctx().request_repaint();
        }
        let idle = palette.well.lerp_to_gamma(palette.muted, 0.25);
        let fill = if anchor == *chosen { palette.accent } else { idle };
        ui.painter().rect_filled(rect.shrink(1.0), 3.0, fill);
        widgets::focus_ring(ui, &response, 3.0, palette.text);
        response.on_hover_text(name);
    }
}
