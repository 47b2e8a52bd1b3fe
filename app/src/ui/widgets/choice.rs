//! Controls that hold a value.

use std::ops::RangeInclusive;

use egui::{Align2, Rect, Response, Role, Sense, Ui, WidgetInfo, lerp, pos2, vec2};

use super::TextLine;
use crate::ui::theme::{Palette, bold, regular};

/// A row of `choices`, `width` wide, of which one is chosen. Returns whether the choice changed.
pub(crate) fn segmented<T: PartialEq + Copy>(
    ui: &mut Ui,
    width: f32,
    chosen: &mut T,
    choices: &[(T, String)],
) -> bool {
    let palette = Palette::of(ui.ctx());
    let (id, track) = ui.allocate_space(vec2(width.max(0.0), 38.0));
    ui.painter().rect_filled(track, 11.0, palette.well);
    let inner = track.shrink(3.0);
    let size = vec2(inner.width() / choices.len() as f32, inner.height());
    let before = *chosen;
    for (index, (value, label)) in choices.iter().enumerate() {
        let rect = Rect::from_min_size(inner.min + vec2(size.x * index as f32, 0.0), size);
        let response = ui.interact(rect, id.with(index), Sense::click());
        response.widget_info(|| {
            WidgetInfo::selected(Role::RadioButton, ui.is_enabled(), *value == before, label)
        });
        if response.clicked() {
            *chosen = *value;
            ui.ctx().request_repaint();
        }
        let lit = *value == before;
        if lit {
            ui.painter().rect_filled(
                rect,
                9.0,
                if ui.visuals().dark_mode { palette.page } else { palette.card },
            );
        }
        let ink = if lit || response.hovered() { palette.text } else { palette.muted };
        TextLine::new(label, bold(13.5), ink, rect.width() - 4.0).paint(
            ui.painter(),
            rect.center(),
            Align2::CENTER_CENTER,
        );
        super::focus_ring(ui, &response, 9.0, palette.accent);
    }
    *chosen != before
}

/// A label with a switch at the far end of the line.
pub(crate) fn toggle(ui: &mut Ui, on: &mut bool, label: &str) -> Response {
    let palette = Palette::of(ui.ctx());
    let mut response = ui.allocate_response(vec2(ui.available_width(), 30.0), Sense::click());
    if response.clicked() {
        *on = !*on;
        response.mark_changed();
    }
    response.widget_info(|| WidgetInfo::selected(Role::CheckBox, ui.is_enabled(), *on, label));
    let (rect, painter) = (response.rect, ui.painter());
    TextLine::new(label, regular(14.5), palette.text, rect.width() - 48.0).paint(
        painter,
        rect.left_center(),
        Align2::LEFT_CENTER,
    );
    let track = Align2::RIGHT_CENTER.align_size_within_rect(vec2(40.0, 22.0), rect);
    let slid = ui.ctx().animate_bool_responsive(response.id, *on);
    painter.rect_filled(
        track,
        11.0,
        palette.muted.lerp_to_gamma(palette.well, 0.5).lerp_to_gamma(palette.accent, slid),
    );
    painter.circle_filled(
        pos2(lerp(track.left() + 11.0..=track.right() - 11.0, slid), track.center().y),
        8.0,
        palette.card,
    );
    super::focus_ring(ui, &response, 6.0, palette.accent);
    response
}

/// A label, a slider and its number on one line. A range of percentages steps by five.
pub(crate) fn slider(
    ui: &mut Ui,
    value: &mut u32,
    range: RangeInclusive<u32>,
    label: &str,
) -> Response {
    ui.horizontal(|ui| {
        let room = ui.available_width();
        let rect = ui.allocate_space(vec2(room * 0.38, 26.0)).1;
        TextLine::new(label, regular(14.5), ui.visuals().text_color(), rect.width()).paint(
            ui.painter(),
            rect.left_center(),
            Align2::LEFT_CENTER,
        );
        ui.spacing_mut().slider_width = (room * 0.62 - 50.0).max(20.0);
        let is_percentage = range.contains(&100) && range.end().is_multiple_of(100);
        let step = if is_percentage { 5.0 } else { 1.0 };
        let slider = egui::Slider::new(value, range).clamping(egui::SliderClamping::Edits);
        let response = ui.add(slider.step_by(step).show_value(false).smart_aim(false));
        super::focus_ring(ui, &response, 8.0, Palette::of(ui.ctx()).accent);
        response.widget_info(|| WidgetInfo::slider(ui.is_enabled(), f64::from(*value), label));
        ui.weak(value.to_string());
        response
    })
    .inner
}
