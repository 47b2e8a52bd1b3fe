//! The cards beside the board: its title, verdict, settings and other words.

use egui::{Id, Key, Rect, Response, ScrollArea, TextEdit, Ui, vec2};
use glassbox_core::{Level, Wording};

use super::Editor;
use super::commands::Command;
use super::document::LevelEntry;
use crate::game_ui::editor::Tool;
use crate::platform::i18n;
use crate::ui::services::Services;
use crate::ui::widgets::{self, Button};

/// What the panel shows under the verdict.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Section {
    Board,
    Findings,
    Variants,
}

/// A field for a sentence, which wraps over several lines. Enter leaves it, as it does the others.
fn paragraph_field(ui: &mut Ui, text: &mut String, name: &str) -> Response {
    let field = TextEdit::multiline(text).id_salt(name).hint_text(name.to_owned()).return_key(None);
    let response =
        ui.add(field.desired_rows(3).desired_width(f32::INFINITY).margin(vec2(8.0, 6.0)));
    if response.has_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
        response.surrender_focus();
    }
    response.accessible_name(name)
}

fn card(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    widgets::card(ui.ctx()).inner_margin(12).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 6.0;
        contents(ui);
    });
}

/// The text that players of this language see: its translation if it has one, or else `own`.
fn shown_text(
    level: &mut Level,
    own: fn(&mut Level) -> &mut String,
    translated: fn(&mut Wording) -> &mut String,
) -> &mut String {
    let language = i18n::language().tag();
    if level.translations.get_mut(language).is_some_and(|wording| !translated(wording).is_empty()) {
        translated(level.translations.entry(language.to_owned()).or_default())
    } else {
        own(level)
    }
}

impl Editor {
    pub(super) fn show_panel(&mut self, ui: &mut Ui, area: Rect, services: &mut Services) {
        let Some(entry) = self.document.entry().cloned() else { return };
        let (cards, foot) = area.split_top_bottom_at_y(area.bottom() - 48.0);
        let language = i18n::language().tag();
        widgets::within(ui, "panel", cards, widgets::column(), |ui| {
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                card(ui, |ui| {
                    let (label, text) = (tr!("level-name"), entry.level.title_in(language));
                    self.level_text(ui, widgets::text_field, &label, text, |level| {
                        shown_text(level, |it| &mut it.title, |it| &mut it.title)
                    });
                    self.show_verdict(ui, &entry, services);
                });
                let sections = [
                    (Section::Board, tr!("section-board")),
                    (Section::Findings, tr!("section-findings")),
                    (Section::Variants, tr!("section-variants")),
                ];
                let width = ui.available_width();
                if widgets::segmented(ui, width, &mut self.section, &sections)
                    && self.tool_choice.tool == Tool::Lock
                {
                    self.tool_choice.tool = Tool::Brush;
                }
                match self.section {
                    Section::Board => self.show_board_cards(ui, &entry, services),
                    Section::Findings => card(ui, |ui| self.show_findings(ui, &entry, services)),
                    Section::Variants => card(ui, |ui| self.show_goal(ui, &entry, services)),
                }
            });
        });
        let buttons = vec![
            (Some(Command::Save), Command::Save.button(Button::new)),
            (Some(Command::Playtest), Command::Playtest.button(Button::primary)),
        ];
        self.show_bar(ui, "panel buttons", foot.with_min_y(foot.top() + 10.0), buttons, services);
    }

    fn show_board_cards(&mut self, ui: &mut Ui, entry: &LevelEntry, services: &mut Services) {
        card(ui, |ui| {
            if !entry.level.moves.is_empty() {
                ui.weak(tr!("has-moves"));
                let button = Command::StartFromPosition.button(Button::new);
                let button = button.width(ui.available_width()).height(32.0);
                self.command_button(ui, Command::StartFromPosition, button, services);
            }
            self.canvas().show_settings(ui);
            self.collect_edits(services);
        });
        card(ui, |ui| {
            let (label, text) = (tr!("level-tip"), entry.level.tip_in(i18n::language().tag()));
            self.level_text(ui, paragraph_field, &label, text, |level| {
                shown_text(level, |it| &mut it.tip, |it| &mut it.tip)
            });
            self.chapter_field(ui);
            self.chapter_split_button(ui);
        });
    }

    fn level_text(
        &mut self,
        ui: &mut Ui,
        field: fn(&mut Ui, &mut String, &str) -> Response,
        label: &str,
        text: &str,
        part: fn(&mut Level) -> &mut String,
    ) {
        let mut text = text.to_owned();
        // Each level's field has its own history, or its undo would bring another level's words.
        let key = self.document.entry().map(|entry| entry.key);
        if ui.push_id(key, |ui| field(ui, &mut text, label)).inner.changed() {
            self.document.edit_level(Some(Id::unique(label)), |level| *part(level) = text);
        }
    }
}
