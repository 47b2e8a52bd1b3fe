//! The engines that can play: Glassbox's own, and the Gomocup programs that the user has added.

use std::time::Duration;

use egui::{Id, Ui};
use glassbox_core::gomoku::Engine;

use crate::platform::gomocup::{EngineError, EngineFailure};
use crate::platform::jobs;
use crate::platform::paths::display_name;
use crate::platform::storage::Settings;
use crate::ui::services::Services;
use crate::ui::theme::bold;
use crate::ui::widgets::{self, Button};

/// A program is taken to hang when it is this much later than it was told to be.
pub(crate) const TOLERANCE: Duration = Duration::from_secs(5);
pub(crate) const START_TIME: Duration = Duration::from_secs(15);
const TABLE_BYTES: usize = 16 << 20;
const SETTING: &str = "gomoku/engines";
const CHOOSING_FILE: &str = "engine program";

/// An engine that leaves one core for the window.
pub(crate) fn new_engine() -> Engine {
    Engine::new(TABLE_BYTES, (jobs::cores() - 1).clamp(1, 4))
}

/// The commands of the user's programs. No other program is ever started.
pub(crate) fn commands(settings: &Settings) -> Vec<String> {
    settings.game_option(SETTING).unwrap_or_default()
}

pub(crate) fn program_name(command: &str) -> String {
    let file = display_name(command.replace('"', "").as_ref());
    file.trim_start_matches("pbrain-").trim_end_matches(".exe").to_owned()
}

/// The section of Settings in which programs are added and removed.
pub(super) fn show_settings(ui: &mut Ui, services: &mut Services) {
    let before = commands(&services.settings);
    let mut listed = before.clone();
    ui.label(egui::RichText::new(tr!("gomoku-engines")).font(bold(14.5)));
    ui.weak(tr!("gomoku-engines-about"));
    listed.retain(|command| {
        let remove = Button::symbol("×", tr!("gomoku-engine-remove", name = program_name(command)));
        let name = |ui: &mut Ui| ui.add(egui::Label::new(command).truncate());
        !egui::Sides::new()
            .height(32.0)
            .shrink_left()
            .show(ui, name, |ui| ui.add(remove))
            .1
            .clicked()
    });
    let draft = Id::unique(SETTING);
    let mut typed: String = ui.data(|data| data.get_temp(draft)).unwrap_or_default();
    let field = widgets::text_field(ui, &mut typed, &tr!("gomoku-engine-command"));
    let entered = field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
    let buttons = vec![
        (Button::new(tr!("gomoku-engine-browse")), false),
        (Button::new(tr!("gomoku-engine-add")), true),
    ];
    let mut added = services.files.answer(CHOOSING_FILE).map(|path| path.display().to_string());
    match super::screen::button_row(ui, buttons).or(entered.then_some(true)) {
        Some(true) => added = Some(std::mem::take(&mut typed).trim().to_owned()),
        Some(false) => services.files.ask_to_open(CHOOSING_FILE, tr!("gomoku-engines")),
        None => {}
    }
    ui.data_mut(|data| data.insert_temp(draft, typed));
    listed.extend(added.filter(|command| !command.is_empty() && !before.contains(command)));
    if listed != before {
        services.settings.set_game_option(SETTING, &listed);
        ui.ctx().request_repaint();
    }
}

/// Why a program gave no move and what `follows` from that, with the last of its error output.
pub(crate) fn describe_failure(failure: &EngineFailure, follows: &str) -> String {
    let cause = match &failure.cause {
        EngineError::NotRun(reason) => tr!("gomoku-engine-not-run", reason = reason),
        EngineError::Late => tr!("gomoku-engine-late"),
        EngineError::Exited => tr!("gomoku-engine-exited"),
        EngineError::Refused(line) => tr!("gomoku-engine-refused", line = line),
        EngineError::Taken(x, y) | EngineError::OffBoard(x, y) => {
            tr!("gomoku-engine-illegal", point = format!("{x},{y}"))
        }
    };
    let mut text = format!("{cause} {follows}");
    if !failure.error_output.is_empty() {
        text +=
            &format!("\n\n{}\n{}", tr!("gomoku-engine-output"), failure.error_output.join("\n"));
    }
    text
}
