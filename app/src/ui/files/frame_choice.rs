//! Asking which frame of an animation or a sprite strip is meant.

use egui::Ui;
use glassbox_core::Fault;

use crate::platform::i18n;
use crate::ui::widgets;

pub(crate) struct FrameChoice {
    question: Fault,
    frames: usize,
    /// From 1.
    chosen: usize,
    /// What looks like a strip may be one picture after all. An animation has no such choice.
    is_whole: Option<bool>,
}

impl FrameChoice {
    /// `None` if `fault` is about something else.
    pub(crate) fn asked_by(fault: &Fault) -> Option<Self> {
        let is_whole = match fault.code() {
            "needs-frame" => None,
            "needs-strip-frame" => Some(false),
            _ => return None,
        };
        let frames = fault.details().find(|&(name, _)| name == "frames")?.1.parse().ok()?;
        Some(Self { question: fault.clone(), frames, chosen: 1, is_whole })
    }

    /// As `Picture::decode_frame` takes it.
    pub(crate) fn frame(&self) -> usize {
        if self.is_whole == Some(true) { 0 } else { self.chosen }
    }

    /// Returns whether the choice has changed.
    pub(crate) fn show(&mut self, ui: &mut Ui) -> bool {
        let before = self.frame();
        ui.label(i18n::describe(&self.question));
        if let Some(is_whole) = &mut self.is_whole {
            let choices = [(false, tr!("frame-one")), (true, tr!("frame-whole"))];
            widgets::segmented(ui, ui.available_width(), is_whole, &choices);
        }
        ui.add_enabled_ui(self.is_whole != Some(true), |ui| {
            widgets::stepper(ui, &mut self.chosen, 1..=self.frames, &tr!("frame-number"))
        });
        self.frame() != before
    }
}
