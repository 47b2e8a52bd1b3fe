//! Controls that can be typed into.

use std::ops::RangeInclusive;

use egui::emath::Numeric;
use egui::{Align2, DragValue, Response, TextEdit, Ui, vec2};

use super::{Button, TextLine};
use crate::ui::theme::regular;

/// One line of text as wide as there is room. `name` shows while it is empty.
pub(crate) fn text_field(ui: &mut Ui, text: &mut String, name: &str) -> Response {
    let field = TextEdit::singleline(text).id_salt(name).hint_text(name.to_owned());
    ui.add(field.desired_width(f32::INFINITY).margin(vec2(8.0, 6.0))).accessible_name(name)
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
