//! Drawing the Play tab's pages.

use egui::{Align2, Color32, Key, KeyboardShortcut, Rect, RichText, Ui, vec2};
use glassbox_core::{Fault, Level, Pack, Status};

use super::picker::{self, Pick};
use super::{LevelState, Page, Play, Resumption, Source};
use crate::game_ui::session::{PanelOptions, PanelRequest};
use crate::game_ui::{GameEntry, Mode};
use crate::games;
use crate::platform::i18n;
use crate::tab::level_title;
use crate::ui::services::{Request, Services};
use crate::ui::sprites::Sprite;
use crate::ui::widgets::{self, Button, DialogState};

pub(crate) const LEVELS_KEY: KeyboardShortcut = widgets::key(Key::L);
pub(crate) const SAVE_KEY: KeyboardShortcut = widgets::command(Key::S);
pub(crate) const COPY_KEY: KeyboardShortcut = widgets::command(Key::C);

#[derive(Clone, Copy)]
enum MenuCommand {
    SaveGame,
    CopyLevel,
    CopyPosition,
    StartAnew,
    Help,
}

impl Play {
    /// The title and the line under it.
    pub(crate) fn heading(&self, services: &Services) -> (String, String) {
        let entry = self.entry();
        let (title, mut parts) = match (&self.page, self.source) {
            (Page::Picker | Page::Form(_), _) => {
                let won = tr!(
                    "levels-won",
                    won = entry.won(&services.storage.progress),
                    levels = entry.pack.levels.len()
                );
                return (entry.title(), joined([entry.pack.author.clone(), won]));
            }
            (_, Source::Level(_)) if entry.pack.levels.len() == 1 => {
                let title = Some(entry.pack.levels[0].title_in(i18n::language().tag()))
                    .filter(|title| !title.is_empty());
                (
                    title.map_or_else(|| entry.title(), str::to_owned),
                    self.game().map(GameEntry::title).into_iter().collect(),
                )
            }
            (_, Source::Level(index)) => {
                let title = entry.pack.levels.get(index).map(|level| level_title(level, index));
                (
                    title.unwrap_or_default(),
                    vec![entry.title(), tr!("level-number", number = index + 1)],
                )
            }
            (_, Source::Made(mode, round)) => {
                let place = match (mode.day(services), mode.rounds) {
                    (Some(day), _) => day.to_string(),
                    (None, Some(rounds)) => tr!("round-of", round = round + 1, rounds = rounds),
                    (None, None) => tr!("round", round = round + 1),
                };
                (mode.title(), vec![entry.title(), place])
            }
        };
        parts.push(self.goal.clone());
        (title, joined(parts))
    }

    /// The game that is in view.
    pub(crate) fn game(&self) -> Option<&'static GameEntry> {
        let Source::Level(index) = self.source else { return self.entry().game };
        self.entry().pack.levels.get(index).map(|level| games::of(&level.board))
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, area: Rect, services: &mut Services) {
        self.collect_level(services);

        match self.page {
            Page::Game | Page::Finale => self.show_level(ui, area, services),
            Page::Picker | Page::Form(_) => self.show_picker(ui, area, services),
        }
        match self.page {
            Page::Form(mode) => self.show_form(mode, services),
            Page::Finale => self.show_finale(services),
            Page::Game | Page::Picker => {}
        }
        self.ask_before_abandoning(services);
    }

    fn show_level(&mut self, ui: &mut Ui, area: Rect, services: &mut Services) {
        let next = Some(match (self.following(), self.source) {
            (Some(_), Source::Level(_)) => tr!("next-level"),
            (Some(_), Source::Made(..)) => tr!("next-round"),
            (None, _) => tr!("finish"),
        });
        let (mut command, is_made) =
            (None, matches!(self.source, Source::Made(mode, _) if !mode.is_daily()));
        let request = match &mut self.state {
            LevelState::Making(_) => waiting_page(ui, area, &tr!("making"), None),
            LevelState::Unplayable(faults) => {
                waiting_page(ui, area, &tr!("unplayable"), Some(faults))
            }
            LevelState::Playing(panel, _) => {
                let menu = &mut |ui: &mut Ui| command = menu_rows(ui, is_made);
                let (state, request) = panel.show(
                    ui,
                    area,
                    PanelOptions {
                        leave: Button::new(tr!("levels")).shortcut(LEVELS_KEY),
                        next,
                        menu,
                    },
                    services,
                );
                if self.goal != state.goal {
                    self.goal = state.goal;
                    ui.ctx().request_repaint();
                }
                request
            }
        };
        self.store(services);
        let context = ui.ctx();
        let copied = widgets::keys_are_free(context)
            && context.input(|input| input.events.contains(&egui::Event::Copy));
        let command = command
            .or(widgets::pressed(context, SAVE_KEY).then_some(MenuCommand::SaveGame))
            .or(copied.then_some(MenuCommand::CopyPosition));
        if let Some(command) = command {
            self.run(command, services);
        }
        if let Some(request) =
            request.or(widgets::pressed(context, LEVELS_KEY).then_some(PanelRequest::Leave))
        {
            self.handle_request(request, services);
        }
    }

    fn run(&mut self, command: MenuCommand, services: &mut Services) {
        let Some(session) = self.session() else { return };
        match command {
            MenuCommand::SaveGame => {
                let name = self.heading(services).0;
                let mut level = session.saved();
                if level.title.is_empty() {
                    level.title.clone_from(&name);
                }
                services.save_pack_as(tr!("save-game"), &name, &Pack::of(vec![level]));
            }
            MenuCommand::CopyLevel => services.copy_share_line(&session.level()),
            MenuCommand::CopyPosition => services.copy_share_line(&session.saved()),
            MenuCommand::StartAnew => self.start_afresh(self.source, services),
            MenuCommand::Help => services.requests.push(Request::Help),
        }
    }

    fn show_picker(&mut self, ui: &mut Ui, area: Rect, services: &mut Services) {
        let (list, buttons) = area.split_top_bottom_at_y(area.bottom() - 50.0);
        let current = if let Source::Level(index) = self.source { Some(index) } else { None };
        let takes_focus = std::mem::take(&mut self.picker_takes_focus);
        match widgets::within(ui, "picker", list, widgets::column(), |ui| {
            picker::show(ui, self.entry(), current, takes_focus, services)
        }) {
            Some(Pick::Level(index)) => {
                self.enter(Source::Level(index), Resumption::ResumeUnlessOver, services)
            }
            Some(Pick::Mode(mode)) if mode.is_daily() => {
                self.enter(Source::Made(mode, 0), Resumption::Resume, services)
            }
            Some(Pick::Mode(mode))
                if mode.options.is_empty()
                    && !services.settings.rounds.contains_key(&mode.key(&self.entry().key)) =>
            {
                self.enter(Source::Made(mode, 0), Resumption::Afresh, services)
            }
            Some(Pick::Mode(mode)) => self.page = Page::Form(mode),
            None => {}
        }
        let buttons = buttons.with_min_y(buttons.top() + 12.0);
        widgets::within(ui, "picker buttons", buttons, widgets::row(), |ui| {
            let keyed = [LEVELS_KEY, widgets::key(Key::Escape)]
                .into_iter()
                .any(|key| widgets::pressed(ui.ctx(), key));
            if !self.entry().pack.levels.is_empty()
                && (ui.add(Button::new(tr!("back-to-game")).shortcut(LEVELS_KEY)).clicked()
                    || keyed)
            {
                self.page = Page::Game;
                ui.ctx().request_repaint();
            }
            if ui.add(Button::new(tr!("save-pack"))).clicked() {
                services.save_pack_as(tr!("save-pack"), &self.entry().title(), &self.entry().pack);
            }
            if self.entry().game.is_none()
                && ui
                    .add(Button::new(tr!("close-pack")))
                    .on_hover_text(tr!("close-pack-about"))
                    .clicked()
            {
                self.close_pack(services);
            }
        });
    }

    fn show_form(&mut self, mode: &'static Mode, services: &mut Services) {
        let key = mode.key(&self.entry().key);
        let left_at = services.settings.rounds.get(&key).copied();
        let resumption =
            widgets::dialog(&services.context, "new game", &mode.title(), 420.0, |ui| {
                mode.form(ui, services.settings.setups.entry(key).or_default());
                widgets::button_row(ui, |ui| {
                    let mut chosen = None;
                    // Enter must not end a run in progress.
                    let mut start = Button::primary(tr!("start")).default_focus();
                    if let Some(round) = left_at {
                        start = Button::new(tr!("start-anew"));
                        if ui.add(Button::primary(tr!("continue-last")).default_focus()).clicked() {
                            chosen = Some((round, Resumption::Resume));
                        }
                    }
                    chosen.or(ui.add(start).clicked().then_some((0, Resumption::Afresh)))
                })
            });
        match resumption {
            DialogState::Done((_, Resumption::Afresh)) => {
                self.start_afresh(Source::Made(mode, 0), services)
            }
            DialogState::Done((round, resumption)) => {
                self.enter(Source::made(mode, round), resumption, services)
            }
            DialogState::Open => {}
            DialogState::Closed => self.page = Page::Picker,
        }
    }

    /// Starts a new game of a mode, after a question if that would end one in progress.
    fn start_afresh(&mut self, source: Source, services: &mut Services) {
        let Source::Made(mode, _) = source else { return };
        let key = mode.key(&self.entry().key);
        let round = services.settings.rounds.get(&key).copied().unwrap_or(0);
        let is_unfinished = |saved: Level| {
            let is_playing = saved.replay("", 0).is_ok_and(|it| it.status == Status::Playing);
            let has_more_rounds = mode.rounds.is_some_and(|rounds| round + 1 < rounds);
            !saved.notes.is_empty()
                || if is_playing { round > 0 || !saved.moves.is_empty() } else { has_more_rounds }
        };
        if services.storage.load_game(&key).is_some_and(is_unfinished) {
            self.abandoning = Some(source);
        } else {
            self.enter(source, Resumption::Afresh, services);
        }
    }

    fn ask_before_abandoning(&mut self, services: &mut Services) {
        let Some(source) = self.abandoning else { return };
        let answers = [(false, tr!("abandon-keep")), (true, tr!("abandon-confirm"))];
        let answer =
            widgets::ask(&services.context, &tr!("abandon-title"), &tr!("abandon-text"), answers);
        self.abandoning.take_if(|_| !answer.is_open());
        if answer == DialogState::Done(true) {
            self.enter(source, Resumption::Afresh, services);
        }
    }

    fn show_finale(&mut self, services: &mut Services) {
        let (entry, progress) = (self.entry(), &services.storage.progress);
        let count = entry.pack.levels.len();
        let (title, text) = match self.source {
            Source::Made(mode, _) => (mode.title(), i18n::get(&format!("mode-{}-done", mode.name))),
            Source::Level(_) => {
                let stars: usize =
                    (0..count).map(|index| usize::from(entry.stars(index, progress))).sum();
                let (won, most) = (entry.won(progress), 3 * count);
                let text = tr!("pack-done", won = won, levels = count, stars = stars, most = most);
                (entry.title(), text)
            }
        };
        let state = widgets::dialog(&services.context, "finale", &title, 380.0, |ui| {
            ui.vertical_centered(|ui| {
                let rect = ui.allocate_space(vec2(120.0, 120.0)).1;
                Sprite::TROPHY.paint(ui.painter(), rect, Color32::WHITE);
                ui.label(RichText::new(text).size(16.0));
            });
            widgets::confirm_button(ui, tr!("choose-next"))
        });
        if !state.is_open() {
            self.page = Page::Picker;
        }
    }
}

fn joined(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}

fn menu_rows(ui: &mut Ui, is_made: bool) -> Option<MenuCommand> {
    let rows = [
        is_made.then(|| (Button::row(tr!("start-anew")), MenuCommand::StartAnew)),
        Some((Button::row(tr!("save-game")).shortcut(SAVE_KEY), MenuCommand::SaveGame)),
        Some((Button::row(tr!("copy-level")), MenuCommand::CopyLevel)),
        Some((Button::row(tr!("copy-position")).shortcut(COPY_KEY), MenuCommand::CopyPosition)),
        Some((Button::row(tr!("how-to-play")), MenuCommand::Help)),
    ];
    rows.into_iter().flatten().fold(None, |chosen, (button, command)| {
        chosen.or(ui.add(button).clicked().then_some(command))
    })
}

/// Stands in for a board that is still being made, or that cannot be played because of `faults`.
fn waiting_page(
    ui: &mut Ui,
    area: Rect,
    title: &str,
    faults: Option<&[Fault]>,
) -> Option<PanelRequest> {
    const MOST_LISTED: usize = 6;
    let middle =
        Align2::CENTER_CENTER.align_size_within_rect(vec2(area.width().min(460.0), 300.0), area);
    widgets::within(ui, "waiting", middle, egui::Layout::top_down(egui::Align::Center), |ui| {
        ui.heading(title);
        match faults {
            Some(faults) => faults
                .iter()
                .take(MOST_LISTED)
                .for_each(|fault| drop(ui.label(i18n::describe(fault)))),
            None => drop(ui.spinner()),
        }
        ui.add_space(8.0);
        ui.add(Button::new(tr!("levels")).shortcut(LEVELS_KEY))
            .clicked()
            .then_some(PanelRequest::Leave)
    })
}
