//! Zooming and panning a large board.

use egui::{Align2, Key, PointerButton, Rect, Response, Ui, Vec2, vec2};

use crate::ui::widgets::{self, Button};

/// Boards whose cells are smaller than this, in points, can be zoomed.
const COMFORTABLE_CELL: f32 = 30.0;
const LARGEST_CELL: f32 = 96.0;
const STEP: f32 = 1.5;

pub(crate) struct Camera {
    zoom: f32,
    /// From the middle of the area to the middle of the board.
    pan: Vec2,
    /// How far below the area's top its buttons start.
    headroom: f32,
}

impl Default for Camera {
    fn default() -> Self {
        Self::below(0.0)
    }
}

impl Camera {
    pub(crate) fn below(headroom: f32) -> Self {
        Self { zoom: 1.0, pan: Vec2::ZERO, headroom }
    }

    /// The rectangle to fit the board into, when `area` is what shows.
    pub(crate) fn frame(&self, area: Rect) -> Rect {
        Rect::from_center_size(area.center() + self.pan, area.size() * self.zoom)
    }

    pub(crate) fn is_zoomed(&self) -> bool {
        self.zoom > 1.0
    }

    /// Pans just enough to bring `target` inside `area`.
    pub(crate) fn reveal(&mut self, target: Rect, area: Rect) {
        self.pan +=
            (area.min - target.min).max(Vec2::ZERO) + (area.max - target.max).min(Vec2::ZERO);
    }

    /// Follows the wheel, pinches, drags, keys and its own buttons. `cell` is a cell's size now.
    pub(crate) fn take_input(&mut self, ui: &mut Ui, board: &Response, cell: f32, drag_pans: bool) {
        let (area, fitted_cell) = (board.rect, cell / self.zoom);
        if fitted_cell >= COMFORTABLE_CELL && !self.is_zoomed() {
            return;
        }
        let before = (self.zoom, self.pan);
        let (mut factor, mut fixed_point) = (self.buttons(ui, area), area.center());
        if let Some(pointer) = ui.ctx().pointer_hover_pos().filter(|_| board.contains_pointer()) {
            let (pinch, scroll) = ui.input(|input| (input.zoom_delta(), input.translation_delta()));
            self.pan += scroll;
            if pinch != 1.0 {
                factor = pinch;
                fixed_point = pointer;
            }
        }
        if board.dragged_by(PointerButton::Middle)
            || (drag_pans && board.dragged() && ui.ctx().multi_touch().is_none())
        {
            self.pan += board.drag_delta();
        }
        let zoom = (self.zoom * factor).clamp(1.0, (LARGEST_CELL / fitted_cell).clamp(1.0, 100.0));
        let anchor = fixed_point - area.center();
        let slack = area.size().max(Vec2::ZERO) * (zoom - 1.0) / 2.0;
        self.pan = (anchor + (self.pan - anchor) * (zoom / self.zoom)).clamp(-slack, slack);
        self.zoom = zoom;
        if (self.zoom, self.pan) != before {
            ui.ctx().request_repaint();
        }
    }

    /// The factor to zoom by.
    fn buttons(&self, ui: &mut Ui, area: Rect) -> f32 {
        let pressed = |key| widgets::pressed(ui.ctx(), widgets::key(key));
        let (mut closer, mut further) =
            (pressed(Key::Plus) || pressed(Key::Equals), pressed(Key::Minus));
        let area = area.translate(vec2(0.0, self.headroom));
        let corner = Align2::RIGHT_TOP.align_size_within_rect(vec2(32.0, 72.0), area.shrink(4.0));
        widgets::within(ui, "zoom", corner, widgets::column(), |ui| {
            closer |= ui
                .add(Button::symbol("+", tr!("zoom-in")).shortcut(widgets::key(Key::Plus)))
                .clicked();
            if self.is_zoomed() {
                further |= ui
                    .add(Button::symbol("−", tr!("zoom-out")).shortcut(widgets::key(Key::Minus)))
                    .clicked();
            }
        });
        STEP.powi(i32::from(closer) - i32::from(further))
    }
}
