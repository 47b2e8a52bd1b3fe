//! Showing the toast and the alerts.

use egui::{Align2, Context, Id, Rect, RichText, vec2};

use super::theme::SIDEBAR;
use super::widgets;
use crate::platform::notices::Notices;

const TOAST_SECONDS: f64 = 3.5;

/// A toast lies at the top of `room`.
pub(crate) fn show(notices: &mut Notices, context: &Context, room: Rect) {
    show_toast(notices, context, room);
    notices.alerts.pop_front_if(|(title, text)| {
        !widgets::ask(context, title, text, [((), tr!("ok"))]).is_open()
    });
}

fn show_toast(notices: &mut Notices, context: &Context, room: Rect) {
    let Some((text, until)) = &mut notices.toast else { return };
    let left = *until.get_or_insert(context.time() + TOAST_SECONDS) - context.time();
    if left <= 0.0 {
        return notices.hide_toast();
    }
    context.request_repaint_after_secs(left as f32);
    let area = egui::Area::new(Id::unique("toast")).order(egui::Order::Tooltip).interactable(false);

    let offset = room.center_top() - context.content_rect().center_top();
    area.anchor(Align2::CENTER_TOP, offset + vec2(0.0, 8.0)).show(context, |ui| {
        ui.set_max_width((room.width() - 20.0).min(560.0));
        let frame =
            egui::Frame::new().fill(SIDEBAR.card).corner_radius(12).inner_margin(vec2(16.0, 9.0));
        frame
            .show(ui, |ui| widgets::announce(&ui.label(RichText::new(&*text).color(SIDEBAR.text))));
    });
}
