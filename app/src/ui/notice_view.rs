//! Showing the toast and the alerts.

use egui::{Align2, Context, Id, RichText, vec2};

use super::theme::SIDEBAR;
use super::widgets;
use crate::platform::notices::Notices;

const TOAST_SECONDS: f64 = 3.5;

pub(crate) fn show(notices: &mut Notices, context: &Context) {
    show_toast(notices, context);
    notices.alerts.pop_front_if(|(title, text)| {
        !widgets::ask(context, title, text, [((), tr!("ok"))]).is_open()
    });
}

fn show_toast(notices: &mut Notices, context: &Context) {
    let Some((text, until)) = &mut notices.toast else { return };
    let left = *until.get_or_insert(context.time() + TOAST_SECONDS) - context.time();
    if left <= 0.0 {
        return notices.hide_toast();
    }
    context.request_repaint_after_secs(left as f32);
    let area = egui::Area::new(Id::unique("toast")).order(egui::Order::Tooltip).interactable(false);
    // It lies on the heading, clear of the board and of any tools.
    area.anchor(Align2::CENTER_TOP, vec2(0.0, 8.0)).show(context, |ui| {
        ui.set_max_width((context.content_rect().width() - 64.0).min(560.0));
        let frame =
            egui::Frame::new().fill(SIDEBAR.card).corner_radius(12).inner_margin(vec2(16.0, 9.0));
        frame
            .show(ui, |ui| widgets::announce(&ui.label(RichText::new(&*text).color(SIDEBAR.text))));
    });
}
