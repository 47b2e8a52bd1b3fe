//! The page with the level in play.

use egui::{Align2, Key, KeyboardShortcut, Rect, Ui, vec2};
use glassbox_core::{Fault, Pack};

use super::{LevelState, Play, Practice, Source, daily, joined};
use crate::game_ui::session::{PanelOptions, PanelRequest};
use crate::game_ui::{GameEntry, difficulty_name};
use crate::games;
use crate::platform::i18n;
use crate::tab::level_title;
use crate::ui::services::{Request, Services};
use crate::ui::widgets::{self, Button};

pub(crate) const LEVELS_KEY: KeyboardShortcut = widgets::key(Key::L);
pub(crate) const SAVE_KEY: KeyboardShortcut = widgets::command(Key::S);
pub(crate) const COPY_KEY: KeyboardShortcut = widgets::command(Key::C);

#[derive(Clone, Copy)]
enum MenuCommand {
    SaveGame,
    CopyLevel,
    CopyPosition,
    StartAnew,
    SendReport,
    Help,
}

impl Play {
    /// The name of the level in play, and where it belongs.
    pub(super) fn level_heading(&self) -> (String, String) {
        self.heading_of(self.source)
    }

    pub(super) fn heading_of(&self, source: Source) -> (String, String) {
        let entry = self.entry();
        let (title, parts) = match source {
            Source::Level(_) if entry.pack.levels.len() == 1 => {
                let title = Some(entry.pack.levels[0].title_in(i18n::language().tag()))
                    .filter(|title| !title.is_empty());
                (
                    title.map_or_else(|| entry.title(), str::to_owned),
                    self.game().map(GameEntry::title).into_iter().collect(),
                )
            }
            Source::Level(index) => {
                let level = entry.pack.levels.get(index);
                let difficulty = level.and_then(|level| level.difficulty).map(difficulty_name);
                let number = tr!("level-number", number = index + 1);
                (
                    level.map(|level| level_title(level, index)).unwrap_or_default(),
                    vec![entry.title(), number, difficulty.unwrap_or_default()],
                )
            }
            Source::Practice(Practice::Technique(level)) => {
                (level_title(level, 0), vec![entry.title(), tr!("techniques")])
            }
            Source::Practice(Practice::Answer(mode, day)) => {
                (mode.title(), vec![entry.title(), daily::date_text(day)])
            }
            Source::Daily(mode, day) => (mode.title(), vec![entry.title(), daily::date_text(day)]),
            Source::Made(mode, round) => {
                let attempt = match &self.state {
                    LevelState::Playing(panel, _) => {
                        panel.daily_challenge.map_or(0, |it| it.attempt)
                    }
                    _ => 0,
                };
                let place = match mode.rounds {
                    _ if attempt > 0 => tr!("challenge-try", attempt = attempt),
                    Some(rounds) => tr!("round-of", round = round + 1, rounds = rounds),
                    None if mode.has_own_screen => String::new(),
                    None => tr!("round", round = round + 1),
                };
                (mode.title(), vec![entry.title(), place])
            }
        };
        (title, joined(parts))
    }

    /// The game that is in view.
    pub(crate) fn game(&self) -> Option<&'static GameEntry> {
        let Source::Level(index) = self.source else { return self.entry().game };
        self.entry().pack.levels.get(index).map(|level| games::of(&level.board))
    }

    pub(super) fn show_level(&mut self, ui: &mut Ui, area: Rect, services: &mut Services) {
        let next = Some(match (self.following(), self.source) {
            (Some(_), Source::Level(_)) => tr!("next-level"),
            (Some(_), _) => tr!("next-round"),
            (None, Source::Daily(..)) => tr!("see-result"),
            (None, _) => tr!("finish"),
        })
        .filter(|_| !self.entry().is_challenge());
        let (mut command, is_made) = (None, matches!(self.source, Source::Made(..)));
        let takes_reports = self.entry().takes_reports();
        if self.attempts.noted.is_none() {
            self.note_attempt(services);
        }
        let request = match &mut self.state {
            LevelState::Making(_) | LevelState::InClub => {
                waiting_page(ui, area, &tr!("making"), None)
            }
            LevelState::Unplayable(faults) => {
                waiting_page(ui, area, &tr!("unplayable"), Some(faults))
            }
            LevelState::Playing(panel, _) => {
                let menu = &mut |ui: &mut Ui| command = menu_rows(ui, is_made, takes_reports);
                let (state, request) = panel.show(
                    ui,
                    area,
                    PanelOptions {
                        leave: Button::new(tr!("levels")).shortcut(LEVELS_KEY),
                        next,
                        can_challenge: true,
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
                let name = self.level_heading().0;
                let mut level = session.saved();
                if level.title.is_empty() {
                    level.title.clone_from(&name);
                }
                services.save_pack_as(tr!("save-game"), &name, &Pack::of(vec![level]));
            }
            MenuCommand::CopyLevel => services.copy_share_line(&session.level()),
            MenuCommand::CopyPosition => services.copy_share_line(&session.saved()),
            MenuCommand::StartAnew => self.start_afresh(self.source, services),
            MenuCommand::SendReport => self.send_report(services),
            MenuCommand::Help => services.requests.push(Request::Help),
        }
    }
}

fn menu_rows(ui: &mut Ui, is_made: bool, takes_reports: bool) -> Option<MenuCommand> {
    let rows = [
        is_made.then(|| (Button::row(tr!("start-anew")), MenuCommand::StartAnew)),
        Some((Button::row(tr!("save-game")).shortcut(SAVE_KEY), MenuCommand::SaveGame)),
        Some((Button::row(tr!("copy-level")), MenuCommand::CopyLevel)),
        Some((Button::row(tr!("copy-position")).shortcut(COPY_KEY), MenuCommand::CopyPosition)),
        takes_reports.then(|| (Button::row(tr!("send-report")), MenuCommand::SendReport)),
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
