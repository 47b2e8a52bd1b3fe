//! Teach as one of the window's tabs.

use std::path::PathBuf;

use egui::{Rect, Ui};
use glassbox_core::lesson::{Assignment, Plan, Slide};
use glassbox_core::{Board, Level, Opened, Pack};

use super::board_editor::Runs;
use super::command::Command;
use super::graph_editor::drag_ends;
use super::homework::{Homework, title_of_assignment};
use super::player::Quiz;
use super::screen::{self, GAP, NARROW, SENTENCE_HEIGHT, SIDE_SHARE};
use super::style::{Style, cut_bottom, cut_right, cut_top, shrunk};
use super::{
    Activity, Origin, Progress, Teach, cards, controls, graph_picture, race, slides, text_slide,
    toolbar,
};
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
        match &self.activity {
            Some(Activity::Homework(homework)) => {
                return (title_of_assignment(&homework.assignment), tr!("homework-subtitle"));
            }
            #[cfg(feature = "window")]
            Some(Activity::Class(_)) => {
                return (
                    tr!("class-table"),
                    self.assignments.current().map(|it| it.title()).unwrap_or_default(),
                );
            }
            _ if self.view.setup.text.is_some() => {
                let title = slides::title_of(self.plans.given().unwrap_or(&self.view));
                return (title, self.plans.current().map(|it| it.title()).unwrap_or_default());
            }
            _ => {}
        }
        let number = lesson.number();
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
        let is_under_way =
            self.is_resuming || self.plans.slide.is_some() || self.activity.is_some();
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
        if Assignment::is_in(&opened.pack) {
            match Assignment::read(opened.pack) {
                Ok(assignment) => {
                    (self.activity, self.dialog) = (
                        Some(Activity::Homework(Box::new(Homework::new(assignment, services)))),
                        None,
                    )
                }
                Err(fault) => services
                    .notices
                    .alert(tr!("homework-unreadable"), crate::platform::i18n::describe(&fault)),
            }
        } else if Plan::is_in(&opened.pack) {
            self.open_plan(opened.pack, services);
        } else {
            self.choose_among(opened.pack.levels);
        }
    }

    #[cfg(feature = "window")]
    fn claim(&mut self, path: &std::path::Path, services: &mut Services) -> bool {
        let is_wanted = self.activity.is_none()
            && self.view.setup.text.is_some()
            && image::ImageFormat::from_path(path).is_ok();
        if is_wanted {
            self.choose_slide_picture(path.to_owned(), services);
        }
        is_wanted
    }

    #[cfg(feature = "window")]
    fn awaits_reports(&self, input: &crate::ui::files::Input) -> bool {
        self.assignment_of(&super::class_table::reports_in(input)).is_some()
    }

    #[cfg(feature = "window")]
    fn open_reports(&mut self, input: crate::ui::files::Input, services: &mut Services) {
        self.take_reports(&input, services);
    }

    fn show(&mut self, ui: &mut Ui, window: Rect, play: PlayState<'_>, services: &mut Services) {
        self.was_in_view = true;
        self.is_resuming = false;

        if self.activity.is_some() {
            self.show_activity(ui, window, services);
            return self.show_dialog(play, services);
        }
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
        let has_transport =
            !self.presenting && self.board_editor.is_none() && self.view.setup.text.is_none();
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
                self.follow_drag(ui);
            }
            Progress::Text(picture) => {
                text_slide::show(ui, style, area, &self.view, picture.as_ref())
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
                    graph_picture::thumbnail(ui.painter(), inner, &self.view.level.board);
                }
            }
        }
        self.picture.capture(area.expand(GAP - 2.0), services);
        for command in commands {
            self.apply(command, services);
        }
        self.show_dialog(play, services);
        #[cfg(feature = "window")]
        {
            self.export.show(services);
            self.collect_slide_picture(services);
        }
        if !ui.input(|input| input.pointer.any_down()) {
            self.store_place(&services.storage);
        }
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

    fn show_activity(&mut self, ui: &mut Ui, window: Rect, services: &mut Services) {
        let Some(mut activity) = self.activity.take() else { return };
        let area = if self.presenting { shrunk(window, 10.0) } else { window };
        let style = Style::new(ui.ctx(), window, self.presenting);
        let goes_on = match &mut activity {
            Activity::Practice(practice) => practice.show(ui, style, area, services),
            Activity::Homework(homework) => match homework.show(ui, style, area, services) {
                #[cfg(feature = "window")]
                Some(super::homework::Exit::ClassTable) => {
                    self.reload(services);
                    self.assignments.open(homework.assignment.plan.clone(), &services.storage);
                    self.activity = Some(Activity::Class(Default::default()));
                    false
                }
                exit => exit.is_none(),
            },
            #[cfg(feature = "window")]
            Activity::Class(screen) => self.show_class(ui, area, screen, services),
        };
        if goes_on {
            self.activity = Some(activity);
        } else {
            ui.ctx().request_repaint();
        }
    }

    /// Dragging a grid's start or goal runs the search again, and shows its end.
    fn follow_drag(&mut self, ui: &Ui) {
        let (Progress::Ready(player), Board::Graph(board)) =
            (&self.progress, &mut self.view.level.board)
        else {
            return;
        };
        let grids =
            player.lanes.iter().zip(["first", "second"]).filter(|_| player.quiz != Quiz::Asking);
        if grids
            .filter_map(|(lane, name)| Some(drag_ends(ui, name, lane.grid.as_ref()?, board)))
            .fold(false, |any, moved| any | moved)
        {
            self.origin = Origin::Edited;
            self.rerun();
            self.view.setup.step = usize::MAX;
            ui.ctx().request_repaint();
        }
    }

    pub(super) fn close_board_editor(&mut self, services: &Services) {
        self.keep_edited_board(services);
        self.board_editor = None;
        if let Progress::Ready(player) = &mut self.progress {
            player.go(0);
        }
    }

    fn keep_edited_board(&mut self, services: &Services) {
        if let Some(editor) = &mut self.board_editor
            && std::mem::take(&mut editor.is_unkept)
        {
            self.edited.keep(&editor.key, editor.board.clone(), &services.storage);
        }
    }

    /// What has come of the board so far.
    pub(super) fn standing(&self) -> String {
        match &self.progress {
            Progress::Recording(_) => tr!("teach-recording"),
            Progress::Refused(Some(fault)) => {
                tr!("teach-cannot-run", cause = crate::platform::i18n::describe(fault))
            }
            Progress::Refused(None) => tr!("job-failed"),
            Progress::Text(_) => String::new(),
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
        let lane = match &mut self.progress {
            // A graph and a grid are edited with the finished search on them.
            Progress::Ready(player) if self.view.level.board.graph().is_some() => {
                player.go(usize::MAX);
                player.lanes.first()
            }
            _ => None,
        };
        let Some(board_editor) = &mut self.board_editor else { return };
        let before = board_editor.board.clone();
        if board_editor.show(ui, style, area, Runs { lane, compared: &self.compared }, services)
            && board_editor.may_close(services)
        {
            self.close_board_editor(services);
            ui.ctx().request_repaint();
        } else if board_editor.board != before {
            board_editor.is_unkept = true;
            let level = Level::new(board_editor.board.clone());
            self.choose_board(level, Origin::Edited);
            ui.ctx().request_repaint();
        }
        if !ui.input(|input| input.pointer.any_down()) {
            self.keep_edited_board(services);
        }
    }
}
