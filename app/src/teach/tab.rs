//! Teach as one of the window's tabs.

use std::path::PathBuf;

use egui::{Rect, Ui};
use glassbox_core::{Level, Opened};

use super::command::Command;
use super::dialogs::{self, Choice};
use super::screen::{self, GAP, NARROW, SENTENCE_HEIGHT, SIDE_SHARE};
use super::style::{Style, cut_bottom, cut_right, cut_top, shrunk};
use super::{Origin, Progress, Teach, cards, controls, race};
use crate::game_ui::GameEntry;
use crate::games;
use crate::platform::transcript;
use crate::tab::{PackEntry, PlayState, Tab};
use crate::ui::services::{Request, Services};
use crate::ui::widgets::DialogState;

impl Tab for Teach {
    fn label(&self) -> String {
        tr!("tab-teach")
    }

    fn heading(&self, services: &Services) -> (String, String) {
        let number = dialogs::number_of(self.lesson);
        let board = self.input.as_ref().map(|(_, origin)| match origin {
            Origin::Played => tr!("teach-on-played"),
            Origin::Edited => tr!("teach-on-edited"),
            Origin::Named(title) => title.clone(),
        });
        let is_method_named = controls::shows_methods(services.context.content_rect().width());
        let about = if is_method_named || self.lesson.methods.len() == 1 {
            transcript::lesson_text(self.lesson, "about")
        } else {
            transcript::method_title(self.method)
        };
        let subtitle = match board {
            Some(board) => tr!("teach-subtitle-on", number = number, board = board),
            None => tr!("teach-subtitle", number = number, about = about),
        };
        (transcript::lesson_title(self.lesson), subtitle)
    }

    fn game(&self) -> Option<&'static GameEntry> {
        games::named(self.lesson.game)
    }

    /// Turns to the game that has just been played, unless that was so last time too.
    fn enter(&mut self, play: PlayState<'_>) {
        let game = play.session.map(|session| session.level().board.game());
        if let Some(game) = game.filter(|&game| self.followed.replace(game) != Some(game)) {
            self.choose_game(game);
        }
    }

    fn choose_pack(&mut self, entry: &PackEntry, _services: &mut Services) {
        match entry.game {
            Some(game) => self.choose_game(game.name),
            None => self.choose_among(entry.pack.levels.clone()),
        }
    }

    fn open(&mut self, opened: Opened, _path: Option<PathBuf>, _services: &mut Services) {
        self.choose_among(opened.pack.levels);
    }

    fn show(&mut self, ui: &mut Ui, window: Rect, play: PlayState<'_>, services: &mut Services) {
        self.was_in_view = true;

        let focused = ui.memory(|memory| memory.focused());
        for command in Command::pressed(
            ui.ctx(),
            focused.is_none() || focused == self.timeline,
            self.board_editor.is_some(),
        ) {
            self.apply(command, services);
        }
        self.record(services);
        let (clock, mut commands) = (services.clock(), Vec::new());
        if let Progress::Ready(player) = &mut self.progress
            && self.board_editor.is_none()
        {
            player.advance(&clock, self.speed);
        }
        let (style, mut area) = (Style::new(ui.ctx(), window, self.presenting), window);
        if self.presenting {
            ui.painter().rect_filled(window, 0.0, style.palette.page);
            area = shrunk(window, 10.0);
            let bar = cut_top(&mut area, style.size(30.0).max(34.0), GAP);
            let player = self.player().filter(|_| self.board_editor.is_none());
            controls::title_bar(ui, style, bar, &self.title(), player, &mut commands);
        } else {
            controls::toolbar(ui, cut_top(&mut area, controls::HEIGHT, GAP), self, &mut commands);
        }
        let has_transport = !self.presenting && self.board_editor.is_none();
        let transport = has_transport
            .then(|| cut_bottom(&mut area, controls::transport_height(window.width()), GAP));
        match &mut self.progress {
            _ if self.board_editor.is_some() => self.show_board_editor(ui, style, area, services),
            Progress::Ready(player) => {
                if player.is_race() {
                    race::show(ui, style, area, player, &clock);
                } else {
                    commands.extend(
                        screen::show(ui, style, area, player, !self.presenting, &clock)
                            .map(Command::Answer),
                    );
                }
                self.timeline = transport.map(|rect| {
                    controls::transport(ui, rect, player, &mut self.speed, &mut commands)
                });
            }
            _ => {
                let mut main = area;
                cards::sentence(
                    ui,
                    style,
                    cut_bottom(&mut main, style.size(SENTENCE_HEIGHT), GAP),
                    &self.standing(),
                );
                let inner = style.card(ui, main);
                if let (Progress::Refused(_), Some((level, _))) = (&self.progress, &self.input) {
                    games::thumbnail(ui.painter(), inner, &level.board);
                }
            }
        }
        self.picture.capture(area.expand(GAP - 2.0), services);
        commands.into_iter().for_each(|command| self.apply(command, services));
        self.show_dialog(play, services);
    }

    /// A presentation ends when another tab is turned to.
    fn update(&mut self, services: &mut Services) -> bool {
        if !std::mem::take(&mut self.was_in_view) && self.presenting {
            self.present(false, &services.context);
        }
        false
    }

    fn fills_window(&self) -> bool {
        self.presenting
    }

    fn about(&self) -> String {
        tr!("teach-about")
    }

    fn shortcuts(&self, context: &egui::Context) -> Vec<(String, String)> {
        Command::shortcuts(context)
    }
}

impl Teach {
    fn title(&self) -> String {
        let title = transcript::lesson_title(self.lesson);
        if self.lesson.methods.len() > 1 && self.rival.is_none() {
            return format!("{title} · {}", transcript::method_title(self.method));
        }
        title
    }

    /// What has come of the board so far.
    pub(super) fn standing(&self) -> String {
        match &self.progress {
            Progress::Recording(_) => tr!("teach-recording"),
            Progress::Refused(Some(fault)) => {
                tr!("teach-cannot-run", cause = crate::platform::i18n::describe(fault))
            }
            Progress::Refused(None) => tr!("job-failed"),
            Progress::Ready(player) => {
                tr!("teach-edit-result", outcome = transcript::outcome(&player.lanes[0].recording))
            }
        }
    }

    /// Every change is run at once, so that the class sees what it does to the counters.
    fn show_board_editor(
        &mut self,
        ui: &mut Ui,
        style: Style,
        mut area: Rect,
        services: &mut Services,
    ) {
        let width = area.width();
        let mut sentence = cut_bottom(
            &mut area,
            style.size(if width < NARROW { 64.0 } else { SENTENCE_HEIGHT }),
            GAP,
        );
        let counters = if width < NARROW {
            cut_bottom(&mut area, 32.0, GAP)
        } else {
            cut_right(&mut sentence, width * SIDE_SHARE, GAP)
        };
        cards::sentence(ui, style, sentence, &self.standing());
        match self.player() {
            Some(player) => {
                cards::counters(ui, style, counters, self.method, player.lanes[0].recording.counts)
            }
            None => _ = style.card(ui, counters),
        }
        let Some(board_editor) = &mut self.board_editor else { return };
        let before = board_editor.board.clone();
        if board_editor.show(ui, style, area, &self.compared, services) {
            self.board_editor = None;
        } else if board_editor.board != before {
            let level = Level::new(board_editor.board.clone());
            self.choose_board(Some((level, Origin::Edited)));
        } else {
            return;
        }
        ui.ctx().request_repaint();
    }

    fn show_dialog(&mut self, play: PlayState<'_>, services: &mut Services) {
        let Some(dialog) = &mut self.dialog else { return };
        match dialog.show(&services.context, self.lesson, play, &self.opened) {
            DialogState::Open => return,
            DialogState::Done(Choice::Lesson(lesson)) => self.choose_lesson(lesson),
            DialogState::Done(Choice::Board(input)) => {
                self.board_editor = None;
                self.choose_board(input.map(|input| *input));
            }
            DialogState::Done(Choice::File) => services.requests.push(Request::Open),
            DialogState::Closed => {}
        }
        self.dialog = None;
        services.context.request_repaint();
    }
}
