//! The controls that every screen is made of.

mod button;
mod choice;
mod colour;
mod dialog;
mod fields;
mod text_line;

pub(crate) use button::Button;
pub(crate) use choice::{segmented, slider, toggle};
pub(crate) use colour::colour_button;
pub(crate) use dialog::{DialogState, ask, button_row, confirm_button, dialog};
use egui::{
    Align, Color32, Key, KeyboardShortcut, Layout, Modifiers, Painter, Pos2, Rect, Response, Role,
    Sense, Stroke, StrokeKind, Ui, UiBuilder, WidgetInfo, vec2,
};
pub(crate) use fields::{stepper, text_field};
pub(crate) use text_line::TextLine;

use super::sprites::{Sprite, Sprites};
use super::theme::{GOLD, Palette};

pub(crate) const DIGITS: [Key; 9] = [
    Key::Num1,
    Key::Num2,
    Key::Num3,
    Key::Num4,
    Key::Num5,
    Key::Num6,
    Key::Num7,
    Key::Num8,
    Key::Num9,
];

pub(crate) const fn key(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::NONE, key)
}

/// Ctrl, or Cmd on macOS, with `key`.
pub(crate) const fn command(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND, key)
}

pub(crate) const fn command_shift(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND.plus(Modifiers::SHIFT), key)
}

/// Whether keys are shortcuts now, and not meant for a text field, a menu or a dialog.
pub(crate) fn keys_are_free(context: &egui::Context) -> bool {
    !context.text_edit_focused()
        // The first knows a menu that this frame has yet to draw; the second, one that it has just closed.
        && !egui::Popup::is_any_open(context)
        && !context.any_popup_open()
        && context.memory(|memory| memory.top_modal_layer().is_none())
}

/// Whether `event` is a press of exactly this shortcut.
pub(crate) fn is_press(event: &egui::Event, shortcut: KeyboardShortcut) -> bool {
    matches!(event, egui::Event::Key { key, pressed: true, modifiers, .. }
        if *key == shortcut.logical_key && modifiers.matches_exact(shortcut.modifiers))
}

/// Whether the shortcut was pressed while keys are free. The press is used up.
pub(crate) fn pressed(context: &egui::Context, shortcut: KeyboardShortcut) -> bool {
    keys_are_free(context)
        && context.input_mut(|input| {
            input.events.extract_if(.., |event| is_press(event, shortcut)).count() > 0
        })
}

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
    if elsewhere && response.enabled() {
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
