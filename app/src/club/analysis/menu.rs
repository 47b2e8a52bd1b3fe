//! The buttons under the analysis board, its menu, its dialogs, and saving.

use egui::{Key, Rect, Ui};
use glassbox_core::gomoku::record::{self, FileFormat, GameRecord, NodeId, TextField, Written};
use glassbox_core::{Game, Status};

use super::{Action, AnalysisScreen, Dialog};
use crate::games::gomoku::{engines, rule_choices, screen};
use crate::platform::i18n;
use crate::ui::services::Services;
use crate::ui::widgets::{self, Button, DialogState};

/// The headers that can be edited, with the keys of their names.
const DETAILS: [(&str, &str); 6] = [
    ("PB", "stone-black"),
    ("PW", "stone-white"),
    ("GN", "review-title"),
    ("EV", "review-event"),
    ("DT", "review-date"),
    ("RE", "review-result"),
];

impl AnalysisScreen {
    pub(super) fn footer(&mut self, ui: &mut Ui, footer: Rect, back: Button) -> Option<Action> {
        let steps = [
            ("«", tr!("review-first"), Key::Home, 0),
            ("←", tr!("review-previous"), Key::ArrowLeft, self.played.saturating_sub(1)),
            ("→", tr!("review-following"), Key::ArrowRight, (self.played + 1).min(self.line.len())),
            ("»", tr!("review-last"), Key::End, self.line.len()),
        ];
        screen::footer(ui, footer, 6, |ui, width| {
            let wider = width.map(|width| width + 20.0);
            let mut action = ui.add(back.width(wider)).clicked().then_some(Action::Leave);
            for (symbol, name, key, played) in steps {
                let button = Button::symbol(symbol, name).shortcut(widgets::key(key)).height(38.0);
                let button = button.width(width.map_or(52.0, |width| width - 10.0));
                if ui.add_enabled(played != self.played, button).clicked() {
                    action = Some(Action::GoTo(played));
                }
            }
            let more = ui.add(Button::new(tr!("more")).width(wider));
            let chosen = egui::Popup::menu(&more).show(|ui| self.menu(ui));
            action = action.or(chosen.and_then(|shown| shown.inner));
            if width.is_none() && footer.width() > 800.0 {
                for (text, is_enabled, chosen) in self.main_rows() {
                    if ui.add_enabled(is_enabled, Button::new(text)).clicked() {
                        action = Some(chosen);
                    }
                }
            }
            action
        })
    }

    /// The rows of the menu that a wide window also has as buttons.
    fn main_rows(&self) -> [(String, bool, Action); 3] {
        [
            (tr!("review-set-up"), true, Action::SetUp),
            (
                tr!("review-play-on"),
                self.position.status() == Status::Playing,
                Action::PlayFromHere,
            ),
            (tr!("review-drill"), self.record.tree.has_moves(), Action::Drill),
        ]
    }

    fn menu(&mut self, ui: &mut Ui) -> Option<Action> {
        ui.set_width(270.0);
        ui.spacing_mut().item_spacing.y = 0.0;
        let has_move = self.node() != NodeId::ROOT;
        let save =
            |name: &str, format| (tr!("review-save-as", format = name), true, Action::Save(format));
        let rows = [
            (
                tr!("review-promote"),
                !self.record.edit_promoting(self.node()).is_empty(),
                Action::Promote,
            ),
            (tr!("review-delete"), !self.record.is_played(self.moves()), Action::Delete),
            (tr!("undo"), self.undo_stack.can_undo(), Action::Undo),
            (tr!("redo"), self.undo_stack.can_redo(), Action::Redo),
            (tr!("review-details"), true, Action::Details),
            save("SGF", FileFormat::Sgf),
            save("RenLib", FileFormat::RenLib),
            save("PSQ", FileFormat::Psq),
            (tr!("review-copy-moves"), has_move, Action::CopyMoves),
            (tr!("review-copy"), self.record.played_moves().is_some(), Action::Copy),
            (tr!("review-new-board"), true, Action::NewBoard),
            (tr!("review-open-archive"), true, Action::ShowArchive),
        ];
        let mut action = None;
        for (text, is_enabled, chosen) in self.main_rows().into_iter().chain(rows) {
            if ui.add_enabled(is_enabled, Button::row(text).height(30.0)).clicked() {
                action = Some(chosen);
            }
        }
        let numbers =
            if self.is_numbered { tr!("review-hide-numbers") } else { tr!("review-show-numbers") };
        self.is_numbered ^= ui.add(Button::row(numbers).height(30.0)).clicked();
        action
    }

    pub(super) fn show_dialog(&mut self, services: &mut Services) -> Option<Action> {
        let mut dialog = self.dialog.take()?;
        let (is_open, action) = match &mut dialog {
            Dialog::Details => self.details_dialog(&services.context),
            Dialog::Diagram(diagram) => (diagram.show(self, services), None),
            Dialog::AddToStudy(adding) => (self.add_dialog(adding, services), None),
            Dialog::Opponent => opponent_dialog(services),
        };
        self.dialog = is_open.then_some(dialog);
        action
    }

    /// Says whether it is still open, and what was chosen.
    fn details_dialog(&mut self, context: &egui::Context) -> (bool, Option<Action>) {
        let mut rule = self.record.board.rule;
        let state =
            widgets::dialog(context, "details", &tr!("review-details-title"), 400.0, |ui| {
                for (header, key) in DETAILS {
                    let (name, mut text) = (i18n::get(key), self.record.header(header).to_owned());
                    ui.horizontal(|ui| {
                        ui.add_sized(
                            [64.0, 28.0],
                            egui::Label::new(egui::RichText::new(&name).weak()),
                        );
                        let field = TextField::Header(header.to_owned());
                        if !self.record.may_change(&field) {
                            ui.disable();
                        }
                        if widgets::text_field(ui, &mut text, &name).changed() {
                            self.edit(self.record.edit_text(field, &text));
                        }
                    });
                }
                widgets::segmented(ui, ui.available_width(), &mut rule, &rule_choices());
                widgets::confirm_button(ui, tr!("review-done"))
            });
        (state.is_open(), (rule != self.record.board.rule).then_some(Action::SetRule(rule)))
    }
}

fn opponent_dialog(services: &Services) -> (bool, Option<Action>) {
    let state =
        widgets::dialog(&services.context, "opponent", &tr!("review-play-against"), 360.0, |ui| {
            let mut chosen = None;
            for command in [None]
                .into_iter()
                .chain(engines::commands(&services.settings).into_iter().map(Some))
            {
                let row = command.as_deref().map_or_else(
                    || Button::row("Glassbox").default_focus(),
                    |command| Button::row(engines::program_name(command)),
                );
                if ui.add(row.height(34.0)).clicked() {
                    chosen = Some(Action::PlayAgainst(command));
                }
            }
            chosen
        });
    (state.is_open(), if let DialogState::Done(action) = state { Some(action) } else { None })
}

/// Asks where to save `record` as it is now, and says what the format cannot hold.
pub(super) fn save(record: &GameRecord, name: &str, format: FileFormat, services: &mut Services) {
    let extension = match format {
        FileFormat::Sgf => "sgf",
        FileFormat::RenLib => "lib",
        FileFormat::Psq => "psq",
        FileFormat::MoveString => "txt",
    };
    match record::write(std::slice::from_ref(record), format) {
        Ok(Written { bytes, warnings, .. }) => {
            services.files.save_as(tr!("review-save"), name, extension, bytes);
            if !warnings.is_empty() {
                let lines: Vec<_> = warnings.iter().map(i18n::describe).collect();
                services.notices.alert(tr!("review-save-lacks"), lines.join("\n"));
            }
        }
        Err(fault) => {
            services.notices.alert(tr!("save-failed", name = name), i18n::describe(&fault))
        }
    }
}
