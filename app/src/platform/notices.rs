//! Messages to the user: toasts that pass, and alerts that wait to be read.

use std::collections::VecDeque;

#[derive(Default)]
pub(crate) struct Notices {
    /// Each with its title.
    pub(crate) alerts: VecDeque<(String, String)>,
    /// With the time at which it goes, once it has been shown.
    pub(crate) toast: Option<(String, Option<f64>)>,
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
}
