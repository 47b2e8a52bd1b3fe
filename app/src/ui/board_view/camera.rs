//! Zooming and panning a large board.

use egui::{Align, Key, Layout, PointerButton, Rect, Response, Ui, Vec2};

use crate::ui::widgets::{self, Button};

/// Boards whose cells are smaller than this, in points, can be zoomed.
const COMFORTABLE_CELL: f32 = 30.0;
const LARGEST_CELL: f32 = 96.0;
const STEP: f32 = 1.5;

pub(crate) struct Camera {
    zoom: f32,
    /// From the middle of the area to the middle of the board.
    pan: Vec2,
    /// Whether the board was large enough to zoom when it was last drawn.
    can_zoom: bool,
    /// Where the buttons go: beside the board, never on it.
    gutter: Option<Rect>,
}

impl Default for Camera {
    fn default() -> Self {
        Self { zoom: 1.0, pan: Vec2::ZERO, can_zoom: false, gutter: None }
    }
}

impl Camera {
    /// What is left of `area` for the board, once the zoom buttons have their room.
    pub(crate) fn make_room(&mut self, area: Rect) -> Rect {
        const GUTTER: f32 = 40.0;
        let (board, gutter) = if area.width() >= area.height() {
            area.split_left_right_at_x(area.right() - GUTTER)
        } else {
            area.split_top_bottom_at_y(area.bottom() - GUTTER)
        };
        self.gutter = self.can_zoom.then_some(gutter);
        if self.can_zoom { board } else { area }
    }

    /// Brings `target` into view, and zooms in on it if cells of size `cell` are too small to read.
    pub(crate) fn focus(&mut self, target: Rect, area: Rect, cell: f32) {
        if cell < 0.7 * COMFORTABLE_CELL {
            let factor = 1.2 * COMFORTABLE_CELL / cell;
            self.zoom *= factor;
            self.pan = (self.pan + (area.center() - target.center())) * factor;
        } else if self.is_zoomed() {
            self.reveal(target.expand(target.width()), area);
        }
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
        let can_zoom = fitted_cell < COMFORTABLE_CELL || self.is_zoomed();
        if std::mem::replace(&mut self.can_zoom, can_zoom) != can_zoom {
            ui.ctx().request_repaint();
        }
        if !can_zoom {
            return;
        }
        let before = (self.zoom, self.pan);
        let (mut factor, mut fixed_point) = (self.buttons(ui), area.center());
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
    fn buttons(&self, ui: &mut Ui) -> f32 {
        let pressed = |key| widgets::pressed(ui.ctx(), widgets::key(key));
        let (mut closer, mut further) =
            (pressed(Key::Plus) || pressed(Key::Equals), pressed(Key::Minus));
        let Some(gutter) = self.gutter else { return 1.0 };
        let is_upright = gutter.height() > gutter.width();
        let layout = if is_upright {
            Layout::top_down(Align::Max)
        } else {
            Layout::right_to_left(Align::Max)
        };
        widgets::within(ui, "zoom", gutter, layout, |ui| {
            let zoom_in = Button::symbol("+", tr!("zoom-in")).shortcut(widgets::key(Key::Plus));
            closer |= ui.add(zoom_in).clicked();
            if self.is_zoomed() {
                let zoom_out =
                    Button::symbol("−", tr!("zoom-out")).shortcut(widgets::key(Key::Minus));
                further |= ui.add(zoom_out).clicked();
            }
        });
        STEP.powi(i32::from(closer) - i32::from(further))
    }
}
