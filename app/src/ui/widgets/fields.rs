//! Controls that can be typed into.

use std::ops::RangeInclusive;

use egui::emath::Numeric;
use egui::{Align2, DragValue, Response, TextEdit, Ui, vec2};

use super::{Button, TextLine};
use crate::ui::theme::regular;

/// One line of text as wide as there is room. `name` shows while it is empty.
pub(crate) fn text_field(ui: &mut Ui, text: &mut String, name: &str) -> Response {
    field(ui, text, name, 1)
}

/// A field of several lines.
pub(crate) fn text_area(ui: &mut Ui, text: &mut String, name: &str, rows: usize) -> Response {
    field(ui, text, name, rows)
}

#[cfg(feature = "window")]
fn field(ui: &mut Ui, text: &mut String, name: &str, rows: usize) -> Response {
    let field = if rows == 1 { TextEdit::singleline(text) } else { TextEdit::multiline(text) };
    let field = field.id_salt(name).hint_text(name.to_owned()).desired_rows(rows);
    ui.add(field.desired_width(f32::INFINITY).margin(vec2(8.0, 6.0))).accessible_name(name)
}

/// A real input lies on the canvas, so that a phone's keyboard, its paste menu and any input method work.
#[cfg(target_family = "wasm")]
fn field(ui: &mut Ui, text: &mut String, name: &str, rows: usize) -> Response {
    use crate::platform::web::host;
    let rect = ui.allocate_space(vec2(ui.available_width(), 16.0 + 20.0 * rows as f32)).1;
    let mut response =
        ui.interact(rect, ui.scope_id().with(name), egui::Sense::focusable_noninteractive());
    let (palette, id) = (crate::ui::theme::Palette::of(ui.ctx()), response.id.value().to_string());
    ui.painter().rect(rect, 8.0, palette.page, (1.0, palette.line), egui::StrokeKind::Inside);
    // An input would show through a dialog that lies over this one.
    let is_in_front = ui.memory(|memory| memory.allows_interaction(ui.layer_id()));
    if !is_in_front || !ui.is_visible() {
        return response;
    }
    let scale = ui.ctx().zoom_factor();
    let sides = |rect: egui::Rect| {
        [rect.left(), rect.top(), rect.right(), rect.bottom()].map(|it| it * scale)
    };
    let look = serde_json::json!({
        "name": name, "rows": rows, "box": sides(rect), "clip": sides(ui.clip_rect()),
        "ink": palette.text.to_hex(), "accent": palette.accent.to_hex(), "takesFocus": response.gained_focus(),
    });
    if let Some(typed) = host::show_field(&id, &look.to_string(), text) {
        *text = typed;
        response.mark_changed();
    }
    if host::field_has_focus(&id) {
        response.request_focus();
    }
    response
}

/// A label, and a number that is typed or stepped. Returns whether it changed.
pub(crate) fn stepper<N: Numeric>(
    ui: &mut Ui,
    value: &mut N,
    range: RangeInclusive<N>,
    label: &str,
) -> bool {
    const CONTROLS: f32 = 112.0;
    let before = *value;
    let row = ui.allocate_space(vec2(ui.available_width(), 28.0)).1;
    let (at, ink) = (row.left_center(), ui.visuals().text_color());
    TextLine::new(label, regular(14.5), ink, row.width() - CONTROLS - 4.0).paint(
        ui.painter(),
        at,
        Align2::LEFT_CENTER,
    );
    super::within(ui, label, row.with_min_x(row.right() - CONTROLS), super::row(), |ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        let step = |ui: &mut Ui, symbol: &str, name: String| {
            ui.add(Button::symbol(symbol, name).width(28.0).height(28.0)).clicked()
        };
        let less = step(ui, "−", tr!("step-down", name = label));
        // A number takes effect once it is whole: a width of 1 on the way to 12 would cut the board.
        let number = DragValue::new(&mut *value)
            .range(range.clone())
            .clamp_existing_to_range(false)
            .speed(0.0);
        ui.add_sized([48.0, 28.0], number.update_while_editing(false)).accessible_name(label);
        let more = step(ui, "+", tr!("step-up", name = label));
        if less || more {
            let stepped = value.to_f64() + f64::from(more) - f64::from(less);
            *value = N::from_f64(stepped.clamp(range.start().to_f64(), range.end().to_f64()));
        }
    });
    *value != before
}
