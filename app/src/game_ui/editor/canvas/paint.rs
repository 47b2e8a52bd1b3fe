//! Drawing the board with its marks, and the strip of brushes.

use egui::{Painter, Rect, Response, Role, Shape, Stroke, StrokeKind, Ui, WidgetInfo, vec2};
use glassbox_core::design::Symmetry;
use glassbox_core::{Board, Cell, Spot};

use super::GameCanvas;
use super::input::Drag;
use crate::game_ui::editor::interface::GameEditor;
use crate::game_ui::editor::marks::{BLUE as CURSOR, Look, Mark, outline, paint_marks};
use crate::game_ui::editor::tools::ToolChoice;
use crate::ui::board_view::cell_name;
use crate::ui::theme::Palette;
use crate::ui::widgets::{self, DIGITS};

impl<E: GameEditor> GameCanvas<E> {
    /// Draws `board` into `rect` as the editor would, with `marks` on it.
    pub(crate) fn picture(painter: &Painter, rect: Rect, board: &Board, marks: &[Mark]) {
        let Some(board) = Self::own(board) else { return };
        let mut editor = E::default();
        editor.follow(board, true);
        let grid = editor.lay_out(rect, editor.cell_grid(board).size());
        editor.prepare(board);
        editor.paint(painter, &grid, board);
        paint_marks(painter, marks, |mark| editor.place_of(mark.spot, &grid, board));
    }

    pub(super) fn paint(
        &mut self,
        ui: &Ui,
        response: &Response,
        tool_choice: ToolChoice,
        marks: &[Mark],
    ) {
        let painter = ui.painter().with_clip_rect(response.rect.expand(2.0));
        let (board, marks) = match (&self.preview, &self.draft) {
            (Some(preview), _) => (&preview.shown, marks),
            (None, Some(draft)) => (draft, &[][..]),
            (None, None) => (&self.board, marks),
        };
        if !std::mem::replace(&mut self.is_prepared, true) {
            self.editor.prepare(board);
        }
        self.editor.paint(&painter, &self.grid, board);
        let place = |spot| self.editor.place_of(spot, &self.grid, board);
        paint_marks(&painter, marks, |mark| {
            // A lock outlives a resize, and what is wrong or changed shows even through a heap.
            let is_gone =
                matches!(mark.spot, Spot::Cell(cell) if self.cell_grid.get(cell).is_none());
            let is_hidden = !matches!(mark.look, Look::Problem | Look::Changed)
                && (is_gone || self.editor.hides(mark.spot, board));
            place(mark.spot).filter(|_| !is_hidden)
        });
        if self.preview.is_some() {
            return;
        }
        if let Some((first, last)) = self.drag.as_ref().and_then(Drag::locked_corners) {
            outline(&painter, self.grid.rect(first).union(self.grid.rect(last)), CURSOR);
        }
        let bounds = self.grid.bounds();
        for flip in tool_choice.mirror.copies().iter().take(2) {
            let ends = match *flip {
                Symmetry::LEFT_RIGHT => [bounds.center_top(), bounds.center_bottom()],
                _ => [bounds.left_center(), bounds.right_center()],
            };
            painter.extend(Shape::dashed_line(&ends, Stroke::new(1.5, CURSOR), 7.0, 6.0));
        }
        if let Some(selection) = &self.selection {
            let Cell { x, y } = selection.corner;
            let last = Cell::new(x + selection.size.0 - 1, y + selection.size.1 - 1);
            let rect = self.grid.rect(selection.corner).union(self.grid.rect(last));
            painter.rect_filled(rect, 3.0, CURSOR.gamma_multiply(0.12));
            outline(&painter, rect, CURSOR);
        }
        let pointed = response.hover_pos().and_then(|at| self.grid.cell_at(at));
        if self.gestures.by_keyboard && response.has_focus() {
            place(Spot::Cell(self.cursor.0))
                .into_iter()
                .for_each(|it| outline(&painter, it, CURSOR));
        } else if let Some(cell) = pointed {
            // A paste lands where the pointer is.
            self.cursor.0 = cell;
            let rect = place(Spot::Cell(cell)).unwrap_or(Rect::NOTHING);
            painter.rect_stroke(rect, 4.0, Stroke::new(1.5, CURSOR), StrokeKind::Inside);
        }
    }

    /// Each cell in `clip`, with its name for screen readers.
    pub(super) fn parts(&self, clip: Rect) -> impl Iterator<Item = (Rect, String)> {
        self.grid.cells_in(clip).map(|cell| {
            let facts = self
                .editor
                .brush_at(&self.cell_grid, cell)
                .map_or_else(|| tr!("empty"), E::brush_name);
            (self.grid.rect(cell), cell_name(cell, facts))
        })
    }

    /// Gives the brush that was chosen, and the room under the strip.
    pub(super) fn brush_strip(&self, ui: &Ui, area: Rect) -> (Option<usize>, Rect) {
        const SMALLEST: f32 = 30.0;
        let palette = Palette::of(ui.ctx());
        let rows = E::BRUSHES.div_ceil(((area.width() / SMALLEST) as usize).max(1));
        let columns = E::BRUSHES.div_ceil(rows);
        let size = (area.width() / columns as f32).clamp(1.0, 46.0);
        let origin = area.center_top() - vec2(size * columns as f32 / 2.0, 0.0);
        let mut chosen = DIGITS
            .into_iter()
            .take(E::BRUSHES)
            .position(|digit| widgets::pressed(ui.ctx(), widgets::key(digit)));
        for brush in 0..E::BRUSHES {
            let corner = origin + vec2((brush % columns) as f32, (brush / columns) as f32) * size;
            let rect = Rect::from_min_size(corner, vec2(size, size)).shrink(2.0);
            let response =
                ui.interact(rect, ui.scope_id().with(("ink", brush)), egui::Sense::click());
            let is_chosen = brush == self.brush;
            response.widget_info(|| {
                WidgetInfo::selected(Role::RadioButton, true, is_chosen, E::brush_name(brush))
            });
            let (fill, edge) = if is_chosen {
                (palette.tint, Stroke::new(2.5, palette.accent))
            } else {
                (palette.card, Stroke::new(1.0, palette.line))
            };
            ui.painter().rect(rect, 9.0, fill, edge, StrokeKind::Inside);
            E::paint_brush(ui.painter(), rect.shrink(size * 0.12), brush, &self.board);
            widgets::focus_ring(ui, &response, 9.0, palette.text);
            chosen = chosen.or(response.clicked().then_some(brush));
            response.on_hover_ui(|ui| {
                let digit = if brush < DIGITS.len() {
                    format!("  ·  {}", brush + 1)
                } else {
                    String::new()
                };
                ui.label(E::brush_name(brush) + &digit);
            });
        }
        (chosen, area.with_min_y(area.top() + size * rows as f32 + 6.0))
    }
}
