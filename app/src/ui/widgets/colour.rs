//! Choosing a colour.

use egui::{Color32, Id, Popup, PopupCloseBehavior, Rect, Response, StrokeKind, Ui, vec2};

use crate::ui::theme::{Palette, rgb};

const PRESETS: [u32; 16] = [
    0xf06a5f, 0xe5483a, 0xf5903a, 0xf4bf3e, 0xa5cf4c, 0x4db380, 0x2fb0ad, 0x86c5f0, 0x4c8fe0,
    0x585f91, 0x8d68cf, 0xf28cb1, 0x96603a, 0x2e3238, 0xa9b3c6, 0xfaf7f0,
];

fn swatch(ui: &Ui, rect: Rect, id: Id, colour: Color32, name: &str) -> Response {
    let (response, palette) =
        (super::clickable(ui, rect, id, || name.to_owned()), Palette::of(ui.ctx()));
    let edge = if response.hovered() { (2.0, palette.text) } else { (1.0, palette.line) };
    ui.painter().rect(rect, 7.0, colour, edge, StrokeKind::Inside);
    super::focus_ring(ui, &response, 7.0, palette.accent);
    response
}

/// A swatch that opens a choice of colours. egui's own picker speaks only English, and needs a mouse.
pub(crate) fn colour_button(ui: &Ui, rect: Rect, colour: &mut [u8; 3], name: &str) {
    let [red, green, blue] = *colour;
    let button =
        swatch(ui, rect, ui.scope_id().with(name), Color32::from_rgb(red, green, blue), name);
    Popup::menu(&button).close_behavior(PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
        ui.set_width(256.0);
        let (id, grid) = ui.allocate_space(vec2(256.0, 64.0));
        for (preset, place) in PRESETS.into_iter().zip(0_u8..) {
            let corner = grid.min + vec2(f32::from(place % 8), f32::from(place / 8)) * 32.0;
            let (rect, fill) =
                (Rect::from_min_size(corner, vec2(32.0, 32.0)).shrink(3.0), rgb(preset));
            if swatch(ui, rect, id.with(place), fill, &format!("#{preset:06x}")).clicked() {
                *colour = [fill.r(), fill.g(), fill.b()];
            }
        }
        for (part, label) in colour.iter_mut().zip([tr!("red"), tr!("green"), tr!("blue")]) {
            let mut value = u32::from(*part);
            super::slider(ui, &mut value, 0..=255, &label);
            *part = value as u8;
        }
    });
    button.on_hover_text(name);
}
