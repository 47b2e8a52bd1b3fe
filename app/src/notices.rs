//! Messages to the user: toasts that pass, and alerts that wait to be read.

use std::collections::VecDeque;

use egui::{Align2, Context, Id, RichText, vec2};

use crate::theme::SIDEBAR;
use crate::widgets::{self, Button};

const TOAST_SECONDS: f64 = 3.5;

#[derive(Default)]
pub(crate) struct Notices {
    /// Each with its title.
    pub(crate) alerts: VecDeque<(String, String)>,
    /// With the time at which it goes, once it has been shown.
    toast: Option<(String, Option<f64>)>,
}

impl Notices {
    pub(crate) fn alert(&mut self, title: String, text: String) {
        let alert = (title, text);
        if !self.alerts.contains(&alert) {
            self.alerts.push_back(alert);
        }
    }

    pub(crate) fn toast(&mut self, text: String) {
        self.toast = Some((text, None));
    }

    pub(crate) fn hide_toast(&mut self) {
        self.toast = None;
    }

    pub(crate) fn show(&mut self, context: &Context) {
        self.show_toast(context);
        let Some((title, text)) = self.alerts.front() else { return };
        let read = widgets::dialog(context, "alert", title, 440.0, |ui| {
            ui.label(text);
            widgets::button_row(ui, |ui| {
                ui.add(Button::primary(tr!("ok")).default_focus()).clicked()
            })
        });
        if read != Some(false) {
            self.alerts.pop_front();
        }
    }

    fn show_toast(&mut self, context: &Context) {
        let Some((text, until)) = &mut self.toast else { return };
        let left = *until.get_or_insert(context.time() + TOAST_SECONDS) - context.time();
        if left <= 0.0 {
            self.toast = None;
            return;
        }
        context.request_repaint_after_secs(left as f32);
        let area =
            egui::Area::new(Id::unique("toast")).order(egui::Order::Tooltip).interactable(false);
        area.anchor(Align2::CENTER_TOP, vec2(0.0, 76.0)).show(context, |ui| {
            ui.set_max_width((context.content_rect().width() - 64.0).min(560.0));
            let frame = egui::Frame::new()
                .fill(SIDEBAR.card)
                .corner_radius(12)
                .inner_margin(vec2(16.0, 10.0));
            frame.show(ui, |ui| {
                widgets::announce(&ui.label(RichText::new(&*text).color(SIDEBAR.text)))
            });
        });
    }
}
