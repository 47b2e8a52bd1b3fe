//! The screen on which a whole game is played or watched.

mod actions;
mod card;
mod coach;
mod opponent;
mod saved;
mod setup;
mod setup_dialog;

use coach::Coach;
use egui::{Rect, Ui};
use glassbox_core::Fault;
use glassbox_core::gomoku::foul::Foul;
use glassbox_core::gomoku::opening::{OpeningRule, RuledGame, Stage, Step};
use glassbox_core::gomoku::play::Series;
use glassbox_core::gomoku::{Board, Move, Point, Stone};
use opponent::Machines;
pub(super) use saved::SavedGame;
pub(super) use setup::next_opponent;
use setup::{GameSetup, Participant};
use setup_dialog::SetupDialog;

use super::screen::{BoardFrame, BoardInput, ScreenLayout};
use super::stored_board::StoredBoard;
use super::{describe_foul, engines, forbidden_now, foul_at, joined, overlay};
use crate::platform::audio::Sound;
use crate::platform::i18n;
use crate::platform::jobs::Job;
use crate::platform::random::fresh_id;
use crate::ui::services::Services;

/// Seconds before a machine's reply, which would otherwise look like part of the player's move.
const REPLY_PACE: f64 = 0.4;

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Leave,
    NewGame,
    Step(Step),
    Undo,
    Hint,
    AskToResign,
    OfferDraw,
    AnswerDraw(bool),
    Pause(bool),
    Rematch,
    Review,
}

enum Question {
    Setup(Box<SetupDialog>),
    Resign,
    /// The other person is asked.
    Draw,
}

pub(super) struct GameScreen {
    /// The game's id in the archive.
    id: String,
    setup: GameSetup,
    series: Series,
    input: BoardInput,
    question: Option<Question>,
    machines: Machines,
    coach: Coach,
    /// A machine's step that waits for its moment.
    held_step: Option<Step>,
    hinting: Option<Job<Step>>,
    hint: Option<Step>,
    draw_answer: Option<Job<bool>>,
    /// Why the last thing that the player tried was refused.
    refusal: Option<String>,
    foul: Option<Foul>,
    forbidden: Vec<Point>,
    /// The steps that an undo would leave, if there can be one.
    undo_length: Option<usize>,
    is_paused: bool,
    /// Seconds between the moves of a watched game.
    pace: f64,
    changed_at: f64,
    placed_at: f64,
    /// The pass and the time of the last frame. The clock stands while another screen is in view.
    last_frame: Option<(u64, f64)>,
    /// Whether Back was pressed.
    pub(super) is_leaving: bool,
    pub(super) revision: u64,
}

impl GameScreen {
    fn of(setup: GameSetup, series: Series) -> Self {
        Self {
            forbidden: forbidden_now(series.game.position()),
            undo_length: undone(&setup, &series).map(|earlier| earlier.game.steps().len()),
            coach: Coach::of(&series),
            id: fresh_id(),
            setup,
            series,
            input: BoardInput::default(),
            question: None,
            machines: Machines::default(),
            held_step: None,
            hinting: None,
            hint: None,
            draw_answer: None,
            refusal: None,
            foul: None,
            is_paused: false,
            pace: 0.7,
            changed_at: f64::MIN,
            placed_at: f64::MIN,
            last_frame: None,
            is_leaving: false,
            revision: 0,
        }
    }

    /// A game against the opponent who suits the player.
    pub(super) fn new(services: &Services) -> Result<Self, Fault> {
        let setup = GameSetup::matched(&services.settings);
        let series = setup.start(&[])?;
        Ok(Self::of(setup, series))
    }

    /// A stored game waits to be continued if it has a clock or a program, since a file may have
    /// brought it, and opening a file must start nothing.
    pub(super) fn resume(saved: SavedGame) -> Result<Self, Fault> {
        let series = saved.series()?;
        let mut screen = Self { id: saved.id, ..Self::of(saved.setup, series) };
        let players = &screen.setup.players;
        let has_program = players.iter().any(|player| matches!(player, Participant::Program(_)));
        screen.is_paused = has_program
            || screen.series.running_time().is_some()
            || screen.human_sides().is_empty();
        Ok(screen)
    }

    /// A game after `moves`, in which the computer plays the colours that have a strength.
    pub(super) fn of_level(
        board: &Board,
        moves: &[Move],
        strengths: [Option<u8>; 2],
    ) -> Result<Self, Fault> {
        let players = strengths
            .map(|it| it.map_or(Participant::Person(String::new()), Participant::Computer));
        let setup = GameSetup::plain(players, StoredBoard::of(board));
        let mut series = setup.start(&[])?;
        for &played in moves {
            series.take(Step::Move(played))?;
        }
        Ok(Self::of(setup, series))
    }

    /// A game against a program or the last opponent, in which the player has the move after `moves`.
    pub(super) fn against_computer(
        board: &Board,
        moves: &[Move],
        command: Option<String>,
        services: &Services,
    ) -> Result<Self, Fault> {
        let mut players = GameSetup::last(&services.settings).players;
        players.sort_by_key(|player| !player.is_person());
        if !matches!(players, [Participant::Person(_), Participant::Computer(_)]) {
            players = GameSetup::matched(&services.settings).players;
        }
        if let Some(command) = command {
            players[1] = Participant::Program(command);
        }
        let setup = GameSetup::plain(players, StoredBoard::of(board));
        let mut series = setup.start(moves)?;
        series.second_opens = series.game.position().to_move() == Stone::White;
        Ok(Self::of(setup, series))
    }

    pub(super) fn saved(&self) -> SavedGame {
        SavedGame::of(&self.id, &self.setup, &self.series)
    }

    pub(super) fn game(&self) -> &RuledGame {
        &self.series.game
    }

    /// Starts a game against the opponent who suits the player, unless one is under way.
    pub(super) fn start_if_idle(&mut self, services: &mut Services) {
        if !self.is_under_way() {
            self.start(GameSetup::matched(&services.settings), services);
        }
    }

    pub(super) fn is_under_way(&self) -> bool {
        self.series.has_begun() && !self.series.is_over()
    }

    pub(super) fn ask_for_setup(&mut self, services: &Services) {
        self.question = Some(Question::Setup(SetupDialog::new(&services.settings).into()));
    }

    pub(super) fn heading(&self) -> (String, String) {
        let (setup, game) = (&self.setup, &self.series.game);
        let title = tr!("gomoku-versus", first = setup.name(0), second = setup.name(1));
        let opening_rule = Some(game.rule()).filter(|&rule| rule != OpeningRule::Free);
        let clock = (setup.minutes > 0).then(|| format!("{}+{}", setup.minutes, setup.increment));
        let parts = [
            Some(super::rule_name(game.board().rule)),
            opening_rule.map(|rule| setup::opening_text(rule, "")),
            clock,
            super::opening_name(game.board(), game.moves()),
        ];
        (title, joined(parts.into_iter().flatten()))
    }

    pub(super) fn show(&mut self, ui: &mut Ui, area: Rect, services: &mut Services) {
        let was_over = self.series.is_over();
        let layout = ScreenLayout::over_scenery(area, 210.0);
        self.run_clock(ui.ctx());
        let frame = self.input.read(ui, layout.board, self.series.game.position(), &self.forbidden);
        for &point in &frame.taps {
            self.take_persons_step(Step::Move(Move::Place(point)), services);
        }
        self.collect_answers(services);
        self.update_coach(services);
        if !self.paint_decisive_move(ui.painter(), &frame.grid) {
            self.paint_board(ui, &frame, services);
        }
        let action = layout.card(ui, |ui| self.card(ui, &layout, services));
        let action = action.or(self.footer(ui, layout.footer));
        if let Some(action) = action {
            self.act(action, services);
        }
        self.ask_question(services);
        if self.series.is_over() && !was_over {
            self.finish(services);
        }
    }

    fn acting(&self) -> &Participant {
        &self.setup.players[self.series.actor()]
    }

    fn name_of(&self, stone: Stone) -> String {
        self.setup.name(self.series.holder(stone))
    }

    /// The colours that people hold.
    fn human_sides(&self) -> Vec<Stone> {
        let is_human = |&stone: &Stone| self.setup.players[self.series.holder(stone)].is_person();
        [Stone::Black, Stone::White].into_iter().filter(is_human).collect()
    }

    fn is_running(&self) -> bool {
        !self.series.is_over()
            && !self.is_paused
            && !matches!(self.question, Some(Question::Setup(_)))
    }

    fn is_persons_turn(&self) -> bool {
        self.is_running() && self.acting().is_person()
    }

    /// The seconds on the clock of `seat`, if there is a clock.
    fn seconds_left(&self, seat: usize) -> Option<f64> {
        let is_timed = self.series.running_time().is_some() && self.series.actor() == seat;
        let thought =
            if is_timed && self.is_running() { self.machines.seconds_thought() } else { 0.0 };
        Some((self.series.clock?.left()[seat] - thought).max(0.0))
    }

    /// Charges a person for the time since the last frame. A machine is charged with its answer,
    /// since a hidden window draws no frames and would leave that answer waiting.
    fn run_clock(&mut self, context: &egui::Context) {
        let (pass, now) = (context.cumulative_pass_nr(), context.time());
        let last = self.last_frame.take().filter(|&(earlier, _)| earlier + 1 == pass);
        let Some(before) = self.series.running_time().filter(|_| self.is_running()) else { return };
        if self.acting().is_person() {
            self.last_frame = Some((pass, now));
            self.series.charge(last.map_or(0.0, |(_, then)| now - then));
            // The game is stored with each second, so that no way of quitting gives time back.
            self.revision +=
                u64::from(self.series.running_time().map(f64::ceil) != Some(before.ceil()));
        }
        let left = self.seconds_left(self.series.actor()).unwrap_or_default();
        context.request_repaint_after_secs(left.fract().max(0.02) as f32);
    }

    fn changed(&mut self, services: &Services) {
        self.coach = Coach::of(&self.series);
        self.held_step = None;
        self.hinting = None;
        self.hint = None;
        self.draw_answer = None;
        self.question.take_if(|question| matches!(question, Question::Draw));
        self.refusal = None;
        self.foul = None;
        self.forbidden = forbidden_now(self.series.game.position());
        self.undo_length =
            undone(&self.setup, &self.series).map(|earlier| earlier.game.steps().len());
        self.changed_at = services.context.time();
        self.revision += 1;
        services.context.request_repaint();
    }

    fn take_persons_step(&mut self, step: Step, services: &Services) {
        if !self.is_persons_turn() {
            return;
        }
        match step {
            Step::Move(Move::Place(point))
                if self.series.game.position().stone(point).is_some() => {}
            Step::Move(Move::Place(point)) if self.forbidden.contains(&point) => {
                self.foul = foul_at(self.series.game.position(), point);
                self.refusal = self.foul.as_ref().map(describe_foul);
                services.play(Sound::Refuse);
            }
            _ => self.take(step, services),
        }
    }

    fn take(&mut self, step: Step, services: &Services) {
        let stones = self.series.game.moves().len();
        // A program may play a forbidden point, and lose by it.
        let foul = match step {
            Step::Move(Move::Place(point)) => foul_at(self.series.game.position(), point),
            _ => None,
        };
        if let Err(fault) = self.series.take(step) {
            self.refusal = Some(i18n::describe(&fault));
            return services.play(Sound::Refuse);
        }
        self.changed(services);
        self.foul = foul;
        if self.series.game.moves().len() > stones {
            self.placed_at = self.changed_at;
        }
        services.play(if matches!(step, Step::Move(Move::Place(_))) {
            Sound::Stone
        } else {
            Sound::Slide
        });
    }

    fn collect_answers(&mut self, services: &mut Services) {
        self.hint = services.finished(&mut self.hinting).or(self.hint);
        if let Some(accepted) = services.finished(&mut self.draw_answer) {
            self.answer_draw(accepted);
        }
        if !self.is_running() || self.acting().is_person() {
            return;
        }
        if let Participant::Program(command) = self.acting()
            && !engines::commands(&services.settings).contains(command)
        {
            self.refusal =
                Some(tr!("gomoku-engine-unknown", name = engines::program_name(command)));
            self.is_paused = true;
            return;
        }
        if self.held_step.is_none()
            && let Some(answer) = self.machines.poll(&self.acting().clone(), &self.series, services)
        {
            self.series.charge(answer.took.as_secs_f64());
            match answer.step {
                _ if self.series.is_over() => return,
                Ok(step) => self.held_step = Some(step),
                Err(failure) => {
                    let name = self.setup.name(self.series.actor());
                    let cause =
                        engines::describe_failure(&failure, &tr!("gomoku-engine-game-kept"));
                    services.notices.alert(tr!("gomoku-engine-failed", name = name), cause);
                    self.is_paused = true;
                    self.keep(services);
                }
            }
        }
        let pace = if self.human_sides().is_empty() { self.pace } else { REPLY_PACE };
        if let Some(step) = self.held_step
            && services.clock().reached(self.changed_at + pace)
        {
            self.take(step, services);
        }
    }

    fn paint_board(&self, ui: &Ui, frame: &BoardFrame, services: &Services) {
        let (painter, grid, game) = (ui.painter(), &frame.grid, &self.series.game);
        let last = (game.moves().last(), self.placed_at);
        overlay::live_position(
            painter,
            grid,
            game.position(),
            &self.forbidden,
            last,
            &services.clock(),
        );
        match game.stage() {
            _ if self.series.is_over() => {}
            Stage::Place { square: Some(side) } => overlay::central_square(painter, grid, side),
            Stage::Offer { .. } | Stage::Keep => overlay::offers(painter, grid, game.offers()),
            _ => {}
        }
        if let Some(point) = frame.aimed.filter(|_| self.is_persons_turn())
            && game.check(Step::Move(Move::Place(point))).is_ok()
        {
            overlay::aim(painter, grid, game.position(), point);
        }
        if let Some(Step::Move(Move::Place(point))) = self.hint {
            overlay::hint(painter, grid, point, "");
        }
        if let Some(foul) = &self.foul {
            overlay::foul(painter, grid, foul);
        }
        self.paint_warning(painter, grid, services);
        frame.paint_cursor(painter);
    }
}

/// The series before the last step that a person took, if that may be taken back.
fn undone(setup: &GameSetup, series: &Series) -> Option<Series> {
    series.undone(setup.players.each_ref().map(Participant::is_person))
}
