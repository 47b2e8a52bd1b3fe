//! The ways to begin a level: an empty pack's page, and the Add dialog.

use egui::{Align2, Color32, Rect, RichText, ScrollArea, Ui, vec2};
use glassbox_core::{Fault, Level, Recipe};

use super::commands::{Command, IMPORT};
use super::{Editor, list, tell_missed_difficulty};
use crate::games::GAMES;
use crate::platform::i18n;
use crate::platform::jobs::Job;
use crate::platform::random::fresh_seed;
use crate::tab::PlayState;
use crate::ui::services::Services;
use crate::ui::theme::{Palette, bold};
use crate::ui::widgets::{self, Button, DialogState};

const WIDTH: f32 = 460.0;

pub(super) struct Templates {
    /// Whether the dialog shows.
    pub(super) is_open: bool,
    difficulty: u8,
    /// It also gives the difficulty that was asked for.
    making: Option<Job<(Result<Level, Fault>, u8)>>,
}

impl Default for Templates {
    fn default() -> Self {
        Self { is_open: false, difficulty: 2, making: None }
    }
}

impl Templates {
    pub(super) fn close(&mut self) {
        self.is_open = false;
        self.making = None;
    }

    /// Gives a level that is ready at once.
    fn show(&mut self, ui: &mut Ui, play: PlayState<'_>, services: &mut Services) -> Option<Level> {
        let mut chosen = None;
        for game in GAMES {
            let row = ui.allocate_space(vec2(ui.available_width(), 40.0)).1;
            game.icon.paint(
                ui.painter(),
                Rect::from_min_size(row.min, vec2(40.0, 40.0)).shrink(4.0),
                Color32::WHITE,
            );
            let (at, ink) = (row.left_center() + vec2(46.0, 0.0), Palette::of(ui.ctx()).text);
            ui.painter().text(at, Align2::LEFT_CENTER, game.title(), bold(15.0), ink);
            let width = ((row.width() - 126.0) / 2.0).min(130.0);
            let buttons = row.with_min_x(row.right() - 2.0 * width - 8.0);
            widgets::within(ui, game.name, buttons, widgets::row(), |ui| {
                let button = |label: String| {
                    Button::new(&label).named(format!("{}: {label}", game.title())).width(width)
                };
                if ui.add(button(tr!("start-blank"))).clicked() {
                    chosen = Some(Level::new((game.editor.blank)()));
                }
                if ui.add(button(tr!("start-generated"))).clicked() {
                    let recipe = Recipe::new(fresh_seed(), self.difficulty);
                    let work = move |cancel: &_| {
                        (glassbox_core::generate(game.name, &recipe, cancel), recipe.difficulty)
                    };
                    self.making = Some(Job::start(ui.ctx(), work));
                }
            });
        }
        widgets::stepper(ui, &mut self.difficulty, 1..=5, &tr!("start-difficulty"));
        if self.making.is_some() {
            ui.horizontal(|ui| (ui.spinner(), ui.weak(tr!("making"))));
        }
        ui.separator();
        ui.spacing_mut().item_spacing.y = 0.0;
        if ui.add_enabled(play.has_level(), Button::row(tr!("start-played"))).clicked() {
            chosen = play.level().map(in_own_words);
        }
        let importers = GAMES
            .iter()
            .filter_map(|game| Some((i18n::get(game.editor.importer.as_ref()?.label), game.name)));
        for (label, purpose) in importers.chain([(tr!("start-file"), IMPORT)]) {
            if ui.add(Button::row(&label)).clicked() {
                services.files.ask_to_open(purpose, label);
                self.close();
            }
        }
        chosen
    }
}

/// A copy keeps only the words that the designer sees, or renaming it would leave others behind.
fn in_own_words(mut level: Level) -> Level {
    let language = i18n::language().tag();
    level.title = level.title_in(language).to_owned();
    level.tip = level.tip_in(language).to_owned();
    level.translations.clear();
    level.set_chapter("");
    level
}

impl Editor {
    pub(super) fn show_start(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        play: PlayState<'_>,
        services: &mut Services,
    ) {
        let column = Align2::CENTER_TOP
            .align_size_within_rect(vec2(area.width().min(WIDTH + 40.0), area.height()), area);
        let chosen = widgets::within(ui, "start", column, widgets::column(), |ui| {
            let page = ScrollArea::vertical().show(ui, |ui| {
                let first = widgets::card(ui.ctx()).show(ui, |ui| {
                    ui.heading(tr!("start-title"));
                    ui.label(RichText::new(tr!("start-about")).weak());
                    self.templates.show(ui, play, services)
                });
                widgets::card(ui.ctx()).show(ui, |ui| {
                    ui.spacing_mut().item_spacing.y = 2.0;
                    for command in [Command::Open, Command::Undo, Command::Redo, Command::Save] {
                        if self.can(command) {
                            self.command_button(ui, command, command.button(Button::row), services);
                        }
                    }
                    if !services.settings.recent.is_empty() {
                        list::recent_rows(ui, services);
                    }
                });
                first.inner
            });
            page.inner
        });
        if let Some(level) = chosen {
            self.add(vec![level], services);
        }
    }

    pub(super) fn show_dialogs(&mut self, play: PlayState<'_>, services: &mut Services) {
        let (context, mut level) = (services.context.clone(), None);
        if self.templates.is_open {
            match widgets::dialog(&context, "add level", &tr!("add-level"), WIDTH, |ui| {
                self.templates.show(ui, play, services)
            }) {
                DialogState::Done(chosen) => level = Some(chosen),
                DialogState::Closed => self.templates.close(),
                DialogState::Open => {}
            }
        }
        match services.finished(&mut self.templates.making) {
            Some((Ok(made), wanted)) => {
                tell_missed_difficulty(&made, Some(wanted), services);
                level = Some(made);
            }
            Some((Err(fault), _)) => {
                services.notices.alert(tr!("add-level"), i18n::describe(&fault))
            }
            None => {}
        }
        if let Some(dialog) = &mut self.import_dialog {
            let state = dialog.show(services);
            self.import_dialog.take_if(|_| !state.is_open());
            if let DialogState::Done(made) = state {
                level = Some(made);
            }
        }
        if let Some(level) = level {
            self.add(vec![level], services);
        }
    }
}
