//! The Teach tab: which lesson runs on which board.

mod apply;
mod board_editor;
mod cards;
mod chip;
mod command;
mod controls;
mod diagram;
mod dialogs;
mod experiment;
mod library;
mod picture;
mod plan_dialog;
mod player;
mod race;
mod resume;
mod screen;
mod slides;
mod style;
mod tab;
mod timeline;
mod toolbar;
mod tree_layout;
mod worksheet_dialog;

use std::ops::RangeInclusive;

use board_editor::BoardEditor;
use dialogs::Dialog;
use glassbox_core::lesson::{self, Lesson, Method, Recording, Setup, Slide};
use glassbox_core::{Board, Fault, Level};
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

#[derive(Serialize, Deserialize)]
struct Runs {
    watched: Vec<Recording>,
    /// While the board is being edited, the method and all its rivals.
    compared: Vec<Recording>,
}

enum Progress {
    /// The job is started when the tab is next in view.
    Recording(Option<Job<Result<Runs, Fault>>>),
    Ready(Player),
    /// With no fault, the job itself failed.
    Refused(Option<Fault>),
}

pub(crate) struct Teach {
    /// What is in view. Its setup says where a new recording starts.
    view: Slide,
    origin: Origin,
    /// The levels of the last file that was opened here.
    opened: Vec<Level>,
    plans: Plans,
    edited: EditedBoards,
    progress: Progress,
    speed: f32,
    presenting: bool,
    board_editor: Option<BoardEditor>,
    compared: Vec<Recording>,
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
            plans: Plans::new(),
            edited: EditedBoards::new(),
            progress: Progress::Recording(None),
            speed: 1.0,
            presenting: false,
            board_editor: None,
            compared: Vec::new(),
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
        self.view.setup.step = 1;
        self.view.setup.predict = false;
        self.progress = Progress::Recording(None);
        self.has_moved = true;
    }

    /// The class's own board and settings are kept for the other lessons on their game.
    fn choose_lesson(&mut self, lesson: &'static Lesson) {
        if lesson.game != self.view.lesson.game {
            self.origin = Origin::Lesson;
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

    fn choose_game(&mut self, game: &str) {
        let first = lesson::all().find(|lesson| lesson.game == game);
        if let Some(first) = first.filter(|_| game != self.view.lesson.game) {
            self.choose_lesson(first);
        }
    }

    fn choose_board(&mut self, level: Level, origin: Origin) {
        self.choose_game(level.board.game());
        // These were typed for the moves of another position.
        self.view.setup.settings.orders.clear();
        self.view.setup.settings.leaves.clear();
        self.view.level = level;
        self.origin = origin;
        self.rerun();
    }

    /// Takes the first level that suits the lesson, or else the first, and offers any others.
    fn choose_among(&mut self, levels: Vec<Level>) {
        let suits = |level: &Level| level.board.game() == self.view.lesson.game;
        let index = levels.iter().position(suits).unwrap_or(0);
        let Some(level) = levels.get(index) else { return };
        self.choose_board(level.clone(), Origin::Named(level_title(level, index)));
        self.board_editor = None;
        self.dialog = (levels.len() > 1).then_some(Dialog::Boards(0));
        self.opened = levels;
    }

    fn start_recording(&self, services: &Services) -> Job<Result<Runs, Fault>> {
        let Slide { level, method, setup, .. } = self.view.clone();
        let rival = self.view.rival();
        let mut compared: Vec<_> =
            method.rivals().filter(|_| self.board_editor.is_some()).collect();
        if !compared.is_empty() {
            compared.insert(0, method);
        }
        let watched = Vec::from_iter([(method, setup.settings)].into_iter().chain(rival));
        services.start_task((level, watched, compared), |(level, watched, compared), cancel| {
            let record =
                |(method, settings): &(&'static Method, _)| method.record(&level, settings, cancel);
            let run = |method: &'static Method| method.run_unwatched(&level, &watched[0].1, cancel);
            Ok(Runs {
                watched: watched.iter().map(record).collect::<Result<_, _>>()?,
                compared: compared.into_iter().flat_map(run).collect(),
            })
        })
    }

    fn record(&mut self, services: &mut Services) {
        if matches!(self.progress, Progress::Recording(None)) {
            self.progress = Progress::Recording(Some(self.start_recording(services)));
        }
        let Progress::Recording(job) = &mut self.progress else { return };
        (self.progress, self.compared) = match services.finished(job) {
            Some(Ok(runs)) => {
                (Progress::Ready(Player::new(runs.watched, &self.view.setup)), runs.compared)
            }
            Some(Err(fault)) => (Progress::Refused(Some(fault)), Vec::new()),
            None if job.is_none() => (Progress::Refused(None), Vec::new()),
            None => return,
        };
    }
}
