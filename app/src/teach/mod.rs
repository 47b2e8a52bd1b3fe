//! The Teach tab: which lesson runs on which board.

mod apply;
#[cfg(feature = "window")]
mod assignment_dialog;
mod board_editor;
mod boards_dialog;
mod cards;
mod chip;
#[cfg(feature = "window")]
mod class_table;
mod command;
mod controls;
mod diagram;
mod dialogs;
mod exercise;
mod experiment;
#[cfg(feature = "window")]
mod export;
mod graph_editor;
mod graph_picture;
mod homework;
mod library;
mod picture;
mod plan_dialog;
mod player;
mod practice;
mod race;
mod resume;
mod screen;
mod slides;
mod style;
mod tab;
mod table;
mod text_slide;
mod timeline;
mod toolbar;
mod tree_layout;
mod worksheet_dialog;

use std::ops::RangeInclusive;

use board_editor::BoardEditor;
use dialogs::Dialog;
use glassbox_core::lesson::{self, Lesson, Method, Recording, Setup, Slide};
use glassbox_core::{Board, Fault, Level, graph};
use library::{EditedBoards, Plans};
use player::Player;
use serde::{Deserialize, Serialize};

use crate::platform::jobs::Job;
use crate::tab::level_title;
use crate::ui::files::PictureExport;
use crate::ui::services::Services;

/// In steps a second.
const SPEEDS: RangeInclusive<f32> = 0.2..=200.0;

/// Where the board in view came from.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Origin {
    /// It is the lesson's own.
    #[default]
    Lesson,
    Played,
    Edited,
    Named(String),
}

enum Progress {
    /// The job is started when the tab is next in view.
    Recording(Option<Job<Result<Vec<Recording>, Fault>>>),
    Ready(Player),
    /// With no fault, the job itself failed.
    Refused(Option<Fault>),
    /// A slide of text is in view, with this picture.
    Text(Option<egui::TextureHandle>),
}

/// What takes the place of the lesson.
enum Activity {
    Practice(Box<practice::PracticeScreen>),
    Homework(Box<homework::Homework>),
    #[cfg(feature = "window")]
    Class(class_table::ClassScreen),
}

pub(crate) struct Teach {
    /// What is in view. Its setup says where a new recording starts.
    view: Slide,
    origin: Origin,
    /// The levels of the last file that was opened here.
    opened: Vec<Level>,
    /// The teacher's own board for the same algorithm in a game, or on a graph, to come back to.
    other_board: Option<(Level, Origin)>,
    activity: Option<Activity>,
    plans: Plans,
    assignments: Plans,
    #[cfg(feature = "window")]
    export: export::Export,
    /// Prepares the picture that was chosen for the slide being given.
    #[cfg(feature = "window")]
    slide_picture: Option<Job<Option<Vec<u8>>>>,
    edited: EditedBoards,
    progress: Progress,
    speed: f32,
    presenting: bool,
    board_editor: Option<BoardEditor>,
    /// While the board is being edited, the runs of the method and all its rivals.
    compared: Vec<Recording>,
    comparing: Option<Job<Vec<Recording>>>,
    /// Whether `compared` is, or is being made, of the board in view.
    is_compared: bool,
    dialog: Option<Dialog>,
    picture: PictureExport,
    timeline: Option<egui::Id>,
    /// The game that was in play when the tab was last entered.
    followed: Option<&'static str>,
    /// Whether the view is the one of the last run, and has yet to be seen.
    is_resuming: bool,
    /// Whether the view has changed since it was stored.
    has_moved: bool,
    was_in_view: bool,
}

/// Every lesson's own board is read by a test, so the empty one is never seen.
fn own_board(lesson: &Lesson) -> Level {
    lesson.sample().unwrap_or_else(|_| Level::new(Board::Garden(Default::default())))
}

impl Teach {
    pub(crate) fn new(services: &mut Services) -> Self {
        let lesson = lesson::first();
        let mut teach = Self {
            view: Slide::new(lesson, lesson.methods[0], own_board(lesson)),
            origin: Origin::Lesson,
            opened: Vec::new(),
            other_board: None,
            activity: None,
            plans: Plans::of_lessons(),
            assignments: Plans::of_homework(),
            #[cfg(feature = "window")]
            export: Default::default(),
            #[cfg(feature = "window")]
            slide_picture: None,
            edited: EditedBoards::new(),
            progress: Progress::Recording(None),
            speed: 1.0,
            presenting: false,
            board_editor: None,
            compared: Vec::new(),
            comparing: None,
            is_compared: false,
            dialog: None,
            picture: PictureExport::default(),
            timeline: None,
            followed: None,
            is_resuming: false,
            has_moved: false,
            was_in_view: false,
        };
        teach.reload(services);
        teach.resume(&mut services.storage);
        teach
    }

    fn player(&self) -> Option<&Player> {
        if let Progress::Ready(player) = &self.progress { Some(player) } else { None }
    }

    fn rival(&self) -> Option<&'static Method> {
        self.view.rival().map(|(rival, _)| rival)
    }

    /// Has the view recorded anew, and shown from its first step.
    fn rerun(&mut self) {
        let setup = &mut self.view.setup;
        (setup.step, setup.predict, setup.text) = (1, false, None);
        setup.picture.clear();
        setup.settings.ties.clear();
        self.progress = Progress::Recording(None);
        self.is_compared = false;
        self.has_moved = true;
    }

    /// The class's own board and settings are kept for the other lessons on their game.
    fn choose_lesson(&mut self, lesson: &'static Lesson) {
        if lesson.game != self.view.lesson.game || self.view.setup.text.is_some() {
            let left = (self.view.level.clone(), std::mem::take(&mut self.origin));
            let back = self.other_board.take_if(|(level, _)| level.board.game() == lesson.game);
            if left.1 != Origin::Lesson && self.view.setup.text.is_none() {
                self.other_board = Some(left);
            }
            if let Some((level, origin)) = back {
                (self.view.level, self.origin) = (level, origin);
            }
            self.view.setup = Setup::default();
        }
        if self.origin == Origin::Lesson {
            self.view.level = own_board(lesson);
        }
        self.view.lesson = lesson;
        self.view.method = lesson.methods[0];
        self.view.setup.race = None;
        self.plans.slide = None;
        self.board_editor = None;
        self.rerun();
    }

    /// A lesson starts on the textbook's picture, unless the class has a board of its own for its game.
    fn start_lesson(&mut self, lesson: &'static Lesson) {
        let is_own = lesson.game == self.view.lesson.game
            && self.origin != Origin::Lesson
            && self.plans.slide.is_none();
        let textbook = lesson.methods[0].counterpart().filter(|_| !is_own);
        self.choose_lesson(textbook.map_or(lesson, |(textbook, _)| textbook));
    }

    /// It stays with the algorithm in view, if that can run there.
    fn choose_game(&mut self, game: &str) {
        self.activity = None;
        if game == self.view.lesson.game && self.view.setup.text.is_none() {
            return;
        }
        let usual = lesson::find("dijkstra", game)
            .filter(|_| game == graph::NAME)
            .map(|(lesson, _)| lesson);
        match self.view.method.counterpart().filter(|(lesson, _)| lesson.game == game) {
            Some((lesson, method)) => {
                self.choose_lesson(lesson);
                self.view.method = method;
            }
            None => self.choose_lesson(usual.unwrap_or(lesson::first_on(game))),
        }
    }

    fn choose_board(&mut self, level: Level, origin: Origin) {
        self.choose_game(level.board.game());
        self.view.setup.settings = self.view.setup.settings.for_any_board();
        self.view.level = level;
        self.origin = origin;
        self.rerun();
    }

    /// Takes the first level that suits the lesson, or else the first, and offers any others.
    fn choose_among(&mut self, levels: Vec<Level>) {
        let suits = |level: &Level| level.board.game() == self.view.lesson.game;
        let index = levels.iter().position(suits).unwrap_or(0);
        let Some(level) = levels.get(index) else { return };
        let title = match level.board.graph().filter(|_| level.title.is_empty()) {
            Some(board) if board.graph().is_some() => tr!("graph-own"),
            Some(_) => tr!("grid-own"),
            None => level_title(level, index),
        };
        self.choose_board(level.clone(), Origin::Named(title));
        self.board_editor = None;
        self.dialog = (levels.len() > 1).then_some(Dialog::Boards(0));
        if level.board.graph().is_some_and(|board| board.start.is_none()) {
            self.dialog = Some(Dialog::Start);
        }
        self.opened = levels;
    }

    /// The rivals wait for the end of a drag.
    fn compare(&mut self, services: &mut Services) {
        let is_dragging = services.context.input(|input| input.pointer.any_down());
        if self.board_editor.is_some()
            && !is_dragging
            && !std::mem::replace(&mut self.is_compared, true)
        {
            let Slide { level, method, setup, .. } = self.view.clone();
            self.comparing = Some(services.start_task(
                (level, method, setup.settings),
                |(level, method, settings), cancel| {
                    let methods =
                        method.rivals().next().map(|_| method).into_iter().chain(method.rivals());
                    methods
                        .flat_map(|method| method.run_unwatched(&level, &settings, cancel))
                        .collect()
                },
            ));
        }
        if let Some(runs) = services.finished(&mut self.comparing) {
            self.compared = runs;
        }
    }

    fn record(&mut self, services: &mut Services) {
        self.compare(services);
        let Progress::Recording(job) = &mut self.progress else { return };
        let recorded = match job {
            None if self.view.setup.text.is_some() => {
                return self.progress =
                    Progress::Text(text_slide::texture(&services.context, &self.view));
            }
            // A graph's or a grid's run is quick, and must keep up with a drag.
            None if self.view.level.board.graph().is_some() => {
                Some(self.view.record(&Default::default()))
            }
            None => {
                return *job = Some(services.start_task(self.view.to_level(), |level, cancel| {
                    Slide::read(&level)?.record(cancel)
                }));
            }
            Some(_) => services.finished(job),
        };
        self.progress = match recorded {
            Some(Ok(recordings)) => Progress::Ready(Player::new(recordings, &self.view.setup)),
            Some(Err(fault)) => Progress::Refused(Some(fault)),
            None if job.is_none() => Progress::Refused(None),
            None => return,
        };
    }
}
