//! Teach as one of the window's tabs.

use std::path::PathBuf;

use egui::{Rect, Ui};
use glassbox_core::lesson::{Plan, Slide};
use glassbox_core::{Level, Opened, Pack};

use super::command::Command;
use super::screen::{self, GAP, NARROW, SENTENCE_HEIGHT, SIDE_SHARE};
use super::style::{Style, cut_bottom, cut_right, cut_top, shrunk};
use super::{Origin, Progress, Teach, cards, controls, dialogs, race, slides, toolbar};
use crate::game_ui::GameEntry;
use crate::games;
use crate::tab::{PackEntry, PlayState, Tab};
use crate::text::transcript;
use crate::ui::services::Services;

impl Tab for Teach {
    fn label(&self) -> String {
        tr!("tab-teach")
    }

    fn heading(&self, services: &Services) -> (String, String) {
        let Slide { lesson, method, .. } = self.view;
        let number = dialogs::number_of(lesson);
        let on = |board: String| tr!("teach-subtitle-on", number = number, board = board);
        let is_method_named = toolbar::shows_methods(services.context.content_rect().width());
        let is_slides_board =
            self.plans.given().is_some_and(|slide| slide.level.board == self.view.level.board);
        let subtitle = match &self.origin {
            Origin::Played => on(tr!("teach-on-played")),
            Origin::Edited => on(tr!("teach-on-edited")),
            _ if let Some(plan) = self.plans.current().filter(|_| is_slides_board) => {
                tr!("teach-subtitle", number = number, about = plan.title())
            }
            Origin::Named(title) => on(title.clone()),
            Origin::Lesson if is_method_named || lesson.methods.len() == 1 => {
                let about = transcript::lesson_text(lesson, "about");
                tr!("teach-subtitle", number = number, about = about)
            }
            Origin::Lesson => {
                tr!("teach-subtitle", number = number, about = transcript::method_title(method))
            }
        };
        (transcript::lesson_title(lesson), subtitle)
    }

    fn game(&self) -> Option<&'static GameEntry> {
        games::named(self.view.lesson.game)
    }

    /// Turns to the game that has just been played, unless that was so last time too, or a lesson
    /// is under way.
    fn enter(&mut self, play: PlayState<'_>) {
        let game = play.level().map(|level| level.board.game());
        let is_new = std::mem::replace(&mut self.followed, game) != game;
        let is_under_way = self.is_resuming || self.plans.slide.is_some();
        if let Some(game) = game.filter(|_| is_new && !is_under_way) {
            self.choose_game(game);
        }
    }

    fn choose_pack(&mut self, entry: &PackEntry, services: &mut Services) {
        match entry.game {
            Some(game) => self.choose_game(game.name),
            None if Plan::is_in(&entry.pack) => self.open_plan(Pack::clone(&entry.pack), services),
            None => self.choose_among(entry.pack.levels.clone()),
        }
    }

    fn open(&mut self, opened: Opened, _path: Option<PathBuf>, services: &mut Services) {
        if Plan::is_in(&opened.pack) {
            self.open_plan(opened.pack, services);
        } else {
            self.choose_among(opened.pack.levels);
        }
    }

    fn show(&mut self, ui: &mut Ui, window: Rect, play: PlayState<'_>, services: &mut Services) {
        self.was_in_view = true;
        self.is_resuming = false;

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
            self.has_moved |= player.running.is_some();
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
            toolbar::show(ui, cut_top(&mut area, controls::HEIGHT, GAP), self, &mut commands);
            if self.plans.given().is_some() {
                let bar = cut_top(&mut area, style.size(slides::BAR_HEIGHT), GAP);
                commands.extend(self.show_slide_bar(ui, style, bar));
            }
        }
        let has_transport = !self.presenting && self.board_editor.is_none();
        let transport = has_transport
            .then(|| cut_bottom(&mut area, controls::transport_height(window.width()), GAP));
        match &mut self.progress {
            _ if self.board_editor.is_some() => self.show_board_editor(ui, style, area, services),
            Progress::Ready(player) => {
                if player.is_race() {
                    race::show(ui, style, area, player, self.presenting, &clock);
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
                if let Progress::Refused(_) = self.progress {
                    games::thumbnail(ui.painter(), inner, &self.view.level.board);
                }
            }
        }
        self.picture.capture(area.expand(GAP - 2.0), services);
        for command in commands {
            self.apply(command, services);
        }
        self.show_dialog(play, services);
        self.store_place(&services.storage);
    }

    /// A presentation ends when another tab is turned to.
    fn update(&mut self, services: &mut Services) -> bool {
        self.follow_conflicts(services);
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
        if let Some(heading) = self.slide_heading() {
            return heading;
        }
        let title = transcript::lesson_title(self.view.lesson);
        if self.view.lesson.methods.len() > 1 && self.rival().is_none() {
            return format!("{title} · {}", transcript::method_title(self.view.method));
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
            Some(player) => cards::counters(
                ui,
                style,
                counters,
                self.view.method,
                player.lanes[0].recording.counts,
            ),
            None => _ = style.card(ui, counters),
        }
        let Some(board_editor) = &mut self.board_editor else { return };
        let before = board_editor.board.clone();
        if board_editor.show(ui, style, area, &self.compared, services) {
            self.board_editor = None;
        } else if board_editor.board != before {
            let board = board_editor.board.clone();
            self.edited.keep(&board_editor.key, board.clone(), &services.storage);
            self.choose_board(Level::new(board), Origin::Edited);
        } else {
            return;
        }
        ui.ctx().request_repaint();
    }
}
