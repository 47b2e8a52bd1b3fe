//! The controls that every screen is made of.

mod button;
mod choice;
mod colour;
mod dialog;
mod fields;
mod keys;
mod text_line;

pub(crate) use button::Button;
pub(crate) use choice::{segmented, slider, toggle};
pub(crate) use colour::colour_button;
pub(crate) use dialog::{DialogState, ask, button_row, confirm_button, dialog};
use egui::{
    Align, Color32, Layout, Painter, Pos2, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui,
    UiBuilder, WidgetInfo, vec2,
};
pub(crate) use fields::{stepper, text_area, text_field};
pub(crate) use keys::{
    DIGITS, command, command_shift, is_press, key, keys_are_free, pressed, remember_typing,
};
pub(crate) use text_line::TextLine;

use super::sprites::{Sprite, Sprites};
use super::theme::{GOLD, Palette};

/// Lays out `contents` inside `rect`, whatever the parent's own layout.
pub(crate) fn within<R>(
    ui: &mut Ui,
    name: &str,
    rect: Rect,
    layout: Layout,
    contents: impl FnOnce(&mut Ui) -> R,
) -> R {
    let rect = Rect::from_min_size(rect.min, rect.size().max(egui::Vec2::ZERO));
    contents(&mut ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect).layout(layout)))
}

pub(crate) fn row() -> Layout {
    Layout::left_to_right(Align::Center)
}

pub(crate) fn row_from_right() -> Layout {
    Layout::right_to_left(Align::Center)
}

pub(crate) fn column() -> Layout {
    Layout::top_down(Align::Min)
}

pub(crate) fn card(context: &egui::Context) -> egui::Frame {
    let palette = Palette::of(context);
    egui::Frame::new()
        .fill(palette.card)
        .stroke(Stroke::new(1.0, palette.line))
        .corner_radius(14)
        .inner_margin(16)
}

/// Paints a card that fills `rect`, and gives the room inside it.
pub(crate) fn paint_card(ui: &Ui, rect: Rect) -> Rect {
    let palette = Palette::of(ui.ctx());
    ui.painter().rect(rect, 14.0, palette.card, Stroke::new(1.0, palette.line), StrokeKind::Inside);
    rect.shrink(14.0)
}

/// A rectangle that is painted by its caller, and can be clicked, focused and read out.
pub(crate) fn clickable(ui: &Ui, rect: Rect, id: egui::Id, label: impl Fn() -> String) -> Response {
    let response = ui.interact(rect, id, Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), label()));
    response
}

pub(crate) fn focus_ring(ui: &Ui, response: &Response, radius: f32, colour: Color32) {
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    if response.has_focus() {
        ui.painter().rect_stroke(
            response.rect.expand(1.5),
            radius + 1.5,
            Stroke::new(2.0, colour),
            StrokeKind::Outside,
        );
    }
}

/// Takes the keyboard's focus if nothing in the same layer has it.
pub(crate) fn focus_if_none(response: &Response) {
    let focused = response.ctx.memory(|memory| memory.focused());
    let elsewhere = focused
        .and_then(|id| response.ctx.read_response(id))
        .is_none_or(|other| other.layer_id != response.layer_id);
    // Of two stacked dialogs only the upper may ask, or they would take the focus from each other.
    let is_in_front = response.ctx.memory(|memory| memory.allows_interaction(response.layer_id));
    if elsewhere && is_in_front && response.enabled() {
        response.request_focus();
    }
}

/// Has screen readers say this widget's text when it changes.
pub(crate) fn announce(response: &Response) {
    response
        .ctx
        .accesskit_node_builder(response.id, |node| node.set_live(egui::accesskit::Live::Polite));
}

/// Three stars in a row about `centre`. `lit` may be fractional while they pop in.
pub(crate) fn stars(painter: &Painter, centre: Pos2, size: f32, lit: f32) {
    let mut sprites = Sprites::new(painter, size);
    for index in [0.0, 1.0, 2.0] {
        let rect = Rect::from_center_size(
            centre + vec2((index - 1.0) * size * 1.12, 0.0),
            vec2(size, size),
        );
        let grown = (lit - index).clamp(0.0, 1.0);
        sprites.add(Sprite::STAR, rect.shrink(size * 0.02), Palette::of(painter.ctx()).line);
        sprites.add(
            Sprite::STAR,
            crate::ui::sprites::inside(rect, egui::emath::easing::back_out(grown), 0.0),
            GOLD,
        );
    }
    sprites.paint(painter);
}
