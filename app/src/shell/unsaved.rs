//! Writes that have failed: a bar for as long as they do, and a question before quitting.

use egui::{Context, Rect, RichText, Ui, ViewportCommand, vec2};

use crate::platform::storage::Storage;
use crate::ui::theme::Palette;
use crate::ui::widgets::{self, DialogState};

const BAR_HEIGHT: f32 = 44.0;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Quitting {
    #[default]
    NotAsked,
    Asking,
    /// The user has chosen to quit and lose what is not written.
    Allowed,
}

/// Shows the bar at the top of `window` if a write is failing, and gives the room that is left.
pub(super) fn show_bar(ui: &mut Ui, window: Rect, storage: &Storage) -> Rect {
    let Some((path, cause)) = storage.failure() else { return window };
    let (bar, rest) = window.split_top_bottom_at_y(window.top() + BAR_HEIGHT);
    let palette = Palette::of(ui.ctx());
    ui.painter().rect_filled(bar, 0.0, palette.warning_tint);
    let text = RichText::new(tr!("store-failed", cause = cause)).size(13.5).color(palette.warning);
    let middle = egui::Layout::centered_and_justified(egui::Direction::TopDown);
    widgets::within(ui, "unsaved", bar.shrink2(vec2(12.0, 2.0)), middle, |ui| {
        widgets::announce(&ui.label(text).on_hover_text(path));
    });
    rest
}

impl Quitting {
    pub(super) fn ask(&mut self, context: &Context, storage: &Storage) {
        if *self != Self::Asking {
            return;
        }
        // A write that succeeds meanwhile leaves nothing to ask about.
        let answer = storage.failure().map_or(DialogState::Closed, |(path, cause)| {
            let text = tr!("store-quit-text", path = path, cause = cause);
            let answers = [(false, tr!("store-keep-open")), (true, tr!("store-quit-anyway"))];
            widgets::ask(context, &tr!("store-quit-title"), &text, answers)
        });
        match answer {
            DialogState::Open => {}
            DialogState::Done(true) => {
                *self = Self::Allowed;
                context.send_viewport_cmd(ViewportCommand::Close);
            }
            _ => *self = Self::NotAsked,
        }
    }
}
