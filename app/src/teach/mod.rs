//! The Teach tab: which lesson runs on which board, and what is asked of it.

mod board_editor;
mod cards;
mod chip;
mod command;
mod controls;
mod diagram;
mod dialogs;
mod tree_layout;

mod picture;
mod player;
mod race;
mod screen;
mod style;
mod tab;
mod timeline;

use std::ops::RangeInclusive;

use board_editor::BoardEditor;
use command::Command;
use dialogs::Dialog;
use egui::ViewportCommand;
use glassbox_core::lesson::{self, Lesson, Method, Recording};
use glassbox_core::{Fault, Level};
use player::Player;

use crate::platform::jobs::Job;
use crate::platform::transcript;
use crate::tab::level_title;
use crate::ui::files::PictureExport;
use crate::ui::services::Services;

/// In steps a second.
const SPEEDS: RangeInclusive<f32> = 0.2..=200.0;

/// Where a board other than the lesson's own came from.
enum Origin {
    Played,
    Edited,
    Named(String),
}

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
    lesson: &'static Lesson,
    method: &'static Method,
    rival: Option<&'static Method>,
    /// `None` is the lesson's own board.
    input: Option<(Level, Origin)>,
    /// The levels of the last file that was opened here.
    opened: Vec<Level>,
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
    was_in_view: bool,
}

impl Teach {
    pub(crate) fn new() -> Self {
        let lesson = lesson::first();
        Self {
            lesson,
            method: lesson.methods[0],
            rival: None,
            input: None,
            opened: Vec::new(),
            progress: Progress::Recording(None),
            speed: 1.0,
            presenting: false,
            board_editor: None,
            compared: Vec::new(),
            dialog: None,
            picture: PictureExport::default(),
            timeline: None,
            followed: None,
            was_in_view: false,
        }
    }

    fn player(&self) -> Option<&Player> {
        if let Progress::Ready(player) = &self.progress { Some(player) } else { None }
    }

    fn level(&self) -> Result<Level, Fault> {
        self.input.as_ref().map_or_else(|| self.lesson.sample(), |(level, _)| Ok(level.clone()))
    }

    /// A board of the class's own is kept for the other lessons on its game.
    fn choose_lesson(&mut self, lesson: &'static Lesson) {
        self.input.take_if(|_| lesson.game != self.lesson.game);
        self.lesson = lesson;
        self.method = lesson.methods[0];
        self.rival = None;
        self.board_editor = None;
        self.progress = Progress::Recording(None);
    }

    fn choose_game(&mut self, game: &str) {
        if let Some(first) =
            lesson::all().find(|lesson| lesson.game == game && game != self.lesson.game)
        {
            self.choose_lesson(first);
        }
    }

    fn choose_board(&mut self, input: Option<(Level, Origin)>) {
        if let Some((level, _)) = &input {
            self.choose_game(level.board.game());
        }
        self.input = input;
        self.progress = Progress::Recording(None);
    }

    /// Takes the first level that suits the lesson, or else the first, and offers any others.
    fn choose_among(&mut self, levels: Vec<Level>) {
        let index =
            levels.iter().position(|level| level.board.game() == self.lesson.game).unwrap_or(0);
        let Some(level) = levels.get(index) else { return };
        self.choose_board(Some((level.clone(), Origin::Named(level_title(level, index)))));
        self.board_editor = None;
        self.dialog = (levels.len() > 1).then_some(Dialog::Boards(0));
        self.opened = levels;
    }

    fn record(&mut self, services: &mut Services) {
        if matches!(self.progress, Progress::Recording(None)) {
            let (level, methods) = (self.level(), [Some(self.method), self.rival]);
            let is_compared = self.board_editor.is_some() && self.method.rivals().next().is_some();
            let compared =
                [self.method].into_iter().chain(self.method.rivals()).filter(move |_| is_compared);
            self.progress = Progress::Recording(Some(services.start_job(move |cancel| {
                let level = level?;
                let watched =
                    methods.into_iter().flatten().map(|method| method.record(&level, cancel));
                let compared = compared.map(|method| method.run_unwatched(&level, cancel));
                Ok(Runs {
                    watched: watched.collect::<Result<_, _>>()?,
                    compared: compared.collect::<Result<_, _>>()?,
                })
            })));
        }
        let Progress::Recording(job) = &mut self.progress else { return };
        (self.progress, self.compared) = match services.finished(job) {
            Some(Ok(runs)) => (Progress::Ready(Player::new(runs.watched)), runs.compared),
            Some(Err(fault)) => (Progress::Refused(Some(fault)), Vec::new()),
            None if job.is_none() => (Progress::Refused(None), Vec::new()),
            None => return,
        };
    }

    fn present(&mut self, presenting: bool, context: &egui::Context) {
        self.presenting = presenting;
        context.send_viewport_cmd(ViewportCommand::Fullscreen(presenting));
    }

    fn apply(&mut self, command: Command, services: &mut Services) {
        let context = &services.context;
        context.request_repaint();
        match command {
            Command::Lessons => self.dialog = Some(Dialog::Lessons),
            Command::Boards => self.dialog = Some(Dialog::Boards(0)),
            Command::Notes => self.dialog = Some(Dialog::Notes),
            Command::Faster => self.speed = (self.speed * 2.0).min(*SPEEDS.end()),
            Command::Slower => self.speed = (self.speed / 2.0).max(*SPEEDS.start()),
            Command::Edit | Command::Leave if self.board_editor.is_some() => {
                self.board_editor = None
            }
            Command::Edit => {
                let recorded = self.player().map(|player| player.lanes[0].recording.board.clone());
                self.board_editor =
                    recorded.or_else(|| Some(self.level().ok()?.board)).map(BoardEditor::new);
                self.progress = Progress::Recording(None);
            }
            Command::Present => self.present(!self.presenting, context),
            Command::Leave if self.presenting => self.present(false, context),
            Command::Leave if self.rival.is_some() => self.apply(Command::Race(None), services),
            Command::NextMethod => {
                let mut round = self
                    .lesson
                    .methods
                    .iter()
                    .cycle()
                    .skip_while(|method| method.name != self.method.name);
                if let Some(next) = round.nth(1).filter(|next| next.name != self.method.name) {
                    self.apply(Command::Use(next), services);
                }
            }
            Command::NextRival if self.method.rivals().next().is_some() => {
                let current = self
                    .method
                    .rivals()
                    .position(|rival| Some(rival.name) == self.rival.map(|rival| rival.name));
                self.apply(
                    Command::Race(self.method.rivals().nth(current.map_or(0, |index| index + 1))),
                    services,
                );
            }
            Command::Use(method) => {
                self.method = method;
                self.rival = None;
                self.progress = Progress::Recording(None);
            }
            Command::Race(rival) => {
                self.rival = rival;
                self.board_editor = None;
                self.progress = Progress::Recording(None);
            }
            Command::SavePicture => {
                let name = format!(
                    "{}-{}",
                    self.method.name,
                    self.player().map_or(0, |player| player.position) + 1
                );
                if let Progress::Ready(player) = &mut self.progress {
                    player.running = None;
                }
                self.picture.start(command.label(), name);
            }
            Command::SaveTable => match self.player() {
                Some(player) => {
                    let table = transcript::csv(&player.lanes[0].recording).into_bytes();
                    services.files.save_as(command.label(), self.method.name, "csv", table);
                }
                None => services.notices.toast(self.standing()),
            },
            _ => self.steer(command, services),
        }
    }

    fn steer(&mut self, command: Command, services: &mut Services) {
        let Progress::Ready(player) = &mut self.progress else { return };
        match command {
            Command::Forward => {
                player.running = None;
                player.forward();
            }
            Command::Back => player.back(),
            Command::Run => player.toggle_running(services.context.time()),
            Command::NextKey => player.next_key(),
            Command::PreviousKey => player.previous_key(),
            Command::First => player.go(0),
            Command::Last => player.go(usize::MAX),
            Command::Go(position) => player.go(position),
            Command::Answer(choice) => player.answer(Some(choice)),
            Command::Predict | Command::Leave if player.predicting => player.stop_predicting(),
            Command::Predict if !player.start_predicting() => {
                services.notices.toast(tr!("teach-no-questions"))
            }
            _ => {}
        }
    }
}
