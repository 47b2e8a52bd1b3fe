//! The engines that can play: Glassbox's own, and the Gomocup programs that the user has added.

use std::time::Duration;

use egui::{Id, Ui};
use glassbox_core::gomoku::{Board, Engine, Gomoku, Move, Point};
use glassbox_core::{Cancel, Cell};

use super::paint::point_of;
use crate::platform::gomocup::{self, EngineError, EngineOptions};
use crate::platform::paths::display_name;
use crate::platform::storage::Settings;
use crate::ui::services::Services;
use crate::ui::theme::bold;
use crate::ui::widgets::{self, Button};

const TABLE_BYTES: usize = 16 << 20;
const SETTING: &str = "gomoku/engines";
const CHOOSING_FILE: &str = "engine program";
const START_TIME: Duration = Duration::from_secs(15);
/// A program is taken to hang when it is this much later than it was told to be.
const TOLERANCE: Duration = Duration::from_secs(5);

/// An engine that leaves one core for the window.
pub(super) fn new_engine() -> Engine {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    Engine::new(TABLE_BYTES, (cores - 1).clamp(1, 4))
}

/// The commands of the user's programs. No other program is ever started.
pub(super) fn commands(settings: &Settings) -> Vec<String> {
    settings.game_option(SETTING).unwrap_or_default()
}

pub(super) fn program_name(command: &str) -> String {
    let file = display_name(command.as_ref());
    file.trim_start_matches("pbrain-").trim_end_matches(".exe").to_owned()
}

/// The section of Settings in which programs are added and removed.
pub(super) fn show_settings(ui: &mut Ui, services: &mut Services) {
    let before = commands(&services.settings);
    let mut listed = before.clone();
    ui.label(egui::RichText::new(tr!("gomoku-engines")).font(bold(14.5)));
    ui.weak(tr!("gomoku-engines-about"));
    listed.retain(|command| {
        let remove = Button::symbol("×", tr!("gomoku-engine-remove", name = program_name(command)));
        let name = |ui: &mut Ui| ui.add(egui::Label::new(command).truncate());
        !egui::Sides::new()
            .height(32.0)
            .shrink_left()
            .show(ui, name, |ui| ui.add(remove))
            .1
            .clicked()
    });
    let draft = Id::unique(SETTING);
    let mut typed: String = ui.data(|data| data.get_temp(draft)).unwrap_or_default();
    let field = widgets::text_field(ui, &mut typed, &tr!("gomoku-engine-command"));
    let entered = field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
    let buttons = vec![
        (Button::new(tr!("gomoku-engine-browse")), false),
        (Button::new(tr!("gomoku-engine-add")), true),
    ];
    let mut added = services.files.answer(CHOOSING_FILE).map(|path| path.display().to_string());
    match super::screen::button_row(ui, buttons).or(entered.then_some(true)) {
        // Windows puts quotes around a path that is copied.
        Some(true) => added = Some(std::mem::take(&mut typed).trim().trim_matches('"').to_owned()),
        Some(false) => services.files.ask_to_open(CHOOSING_FILE, tr!("gomoku-engines")),
        None => {}
    }
    ui.data_mut(|data| data.insert_temp(draft, typed));
    listed.extend(added.filter(|command| !command.is_empty() && !before.contains(command)));
    if listed != before {
        services.settings.set_game_option(SETTING, &listed);
        ui.ctx().request_repaint();
    }
}

/// Why a program gave no move.
pub(super) struct ProgramFailure {
    cause: FailureCause,
    error_output: Vec<String>,
}

enum FailureCause {
    Protocol(EngineError),
    IllegalMove(i64, i64),
}

impl ProgramFailure {
    pub(super) fn describe(&self) -> String {
        let cause = match &self.cause {
            FailureCause::Protocol(EngineError::NotRun(reason)) => {
                tr!("gomoku-engine-not-run", reason = reason)
            }
            FailureCause::Protocol(EngineError::Late) => tr!("gomoku-engine-late"),
            FailureCause::Protocol(EngineError::Exited) => tr!("gomoku-engine-exited"),
            FailureCause::Protocol(EngineError::Refused(line)) => {
                tr!("gomoku-engine-refused", line = line)
            }
            FailureCause::IllegalMove(x, y) => {
                tr!("gomoku-engine-illegal", point = format!("{x},{y}"))
            }
        };
        let mut text = format!("{cause} {}", tr!("gomoku-engine-game-kept"));
        if !self.error_output.is_empty() {
            text +=
                &format!("\n\n{}\n{}", tr!("gomoku-engine-output"), self.error_output.join("\n"));
        }
        text
    }
}

/// One move to get from a program.
pub(super) struct ProgramRequest {
    pub(super) command: String,
    pub(super) board: Board,
    pub(super) moves: Vec<Move>,
    pub(super) position: Gomoku,
    pub(super) move_time: Duration,
}

impl ProgramRequest {
    /// Asks `running`, or a fresh process, and gives that back with its move. The whole position
    /// is sent each time, so that an undo needs no command of its own.
    pub(super) fn ask(
        self,
        running: Option<gomocup::Engine>,
        cancel: &Cancel,
    ) -> Result<(gomocup::Engine, Move), ProgramFailure> {
        let options = EngineOptions {
            command: self.command,
            move_time: self.move_time,
            start_time: START_TIME,
        };
        let started =
            running.map_or_else(|| gomocup::Engine::start(&options, &self.board, cancel), Ok);
        let mut engine = started.map_err(|failed| ProgramFailure {
            cause: FailureCause::Protocol(failed.cause),
            error_output: failed.error_output,
        })?;
        let position = &self.position;
        let set_up = self.board.black.iter().chain(&self.board.white).copied();
        let stones: Vec<(Cell, bool)> = set_up
            .chain(self.moves.iter().filter_map(point_of))
            .filter_map(|point| {
                Some((point.cell(position.size())?, position.stone(point)? == position.to_move()))
            })
            .collect();
        let cause = match engine.begin(&stones, self.move_time + TOLERANCE) {
            Ok(((x, y), _)) => match empty_point(position, x, y) {
                Some(point) => return Ok((engine, Move::Place(point))),
                None => FailureCause::IllegalMove(x, y),
            },
            Err(error) => FailureCause::Protocol(error),
        };
        Err(ProgramFailure { cause, error_output: engine.finish() })
    }
}

fn empty_point(position: &Gomoku, x: i64, y: i64) -> Option<Point> {
    let cell = Cell::new(x.try_into().ok()?, y.try_into().ok()?);
    Point::at_cell(cell, position.size()).filter(|&point| position.stone(point).is_none())
}
