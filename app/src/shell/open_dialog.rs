//! Opening a link or a file in a browser, where a phone has no keys to paste with.

use super::{Action, OPEN_FILE};
use crate::ui::files::Opener;
use crate::ui::services::Services;
use crate::ui::widgets::{self, Button, DialogState};

pub(super) fn show(
    typed: &mut String,
    opener: &mut Opener,
    services: &mut Services,
) -> DialogState<Action> {
    let context = services.context.clone();
    let state = widgets::dialog(&context, "open", &tr!("open"), 420.0, |ui| {
        widgets::text_area(ui, typed, &tr!("paste-here"), 3);
        widgets::button_row(ui, |ui| {
            if ui.add_enabled(!typed.trim().is_empty(), Button::primary(tr!("open"))).clicked() {
                opener.open_text(std::mem::take(typed));
            } else if ui.add(Button::new(tr!("open-file")).default_focus()).clicked() {
                services.files.ask_to_open(OPEN_FILE, tr!("open-file"));
            } else {
                return None;
            }
            Some(())
        })
    });
    DialogState::of(!state.is_open(), None)
}
