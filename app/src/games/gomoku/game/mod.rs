//! The screen on which a whole game is played or watched.

mod actions;
mod card;
mod opponent;
mod setup;
mod state;

use egui::{Rect, Ui};
use glassbox_core::Fault;
use glassbox_core::gomoku::foul::Foul;
use glassbox_core::gomoku::opening::{OpeningRule, RuledGame, Stage, Step};
use glassbox_core::gomoku::{Board, Move, Point, Stone};
use opponent::Machines;
pub(super) use setup::Opponents;
use setup::{GameSetup, Participant};
use state::GameState;
pub(super) use state::SavedGame;

use super::archive::Archive;
use super::screen::{BoardFrame, BoardInput, ScreenLayout};
use super::session::Navigation;
use super::stored_board::StoredBoard;
use super::{describe_foul, engines, forbidden_now, foul_at, joined, overlay};
use crate::platform::audio::Sound;
use crate::platform::i18n;
use crate::platform::jobs::Job;
use crate::ui::services::Services;
use crate::ui::widgets::Button;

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
    Setup(GameSetup),
    Resign,
    /// The other person is asked.
    Draw,
}

pub(super) struct GameScreen {
    state: GameState,
    input: BoardInput,
    question: Option<Question>,
    machines: Machines,
    /// A machine's step that waits for its moment. The clock stands meanwhile.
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
    pub(super) revision: u64,
}

impl GameScreen {
    fn of(state: GameState) -> Self {
        Self {
            forbidden: forbidden_now(state.game.position()),
            undo_length: state.before_undo().map(|game| game.steps().len()),
            state,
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
            revision: 0,
        }
    }

    /// An empty board under the dialog for a new game.
    pub(super) fn new(opponents: Opponents, services: &Services) -> Result<Self, Fault> {
        let setup = GameSetup::last(opponents, &services.settings);
        let idle = GameSetup::plain(setup.players.clone(), StoredBoard::default());
        let mut screen = Self::of(GameState::new(idle, &[])?);
        screen.is_paused = opponents == Opponents::Watch;
        screen.question = Some(Question::Setup(setup));
        Ok(screen)
    }

    /// A stored game waits to be continued if it has a clock or a program, since a file may have
    /// brought it, and opening a file must start nothing.
    pub(super) fn resume(saved: SavedGame) -> Result<Self, Fault> {
        let mut screen = Self::of(GameState::resume(saved)?);
        let players = &screen.state.saved.setup.players;
        let has_program = players.iter().any(|player| matches!(player, Participant::Program(_)));
        screen.is_paused =
            has_program || screen.state.is_clock_running() || screen.state.human_sides().is_empty();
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
        let mut state = GameState::new(GameSetup::plain(players, StoredBoard::of(board)), &[])?;
        for &played in moves {
            state.take(Step::Move(played))?;
        }
        Ok(Self::of(state))
    }

    /// A game against the last opponent, in which the player has the move after `moves`.
    pub(super) fn against_computer(
        board: &Board,
        moves: &[Move],
        services: &Services,
    ) -> Result<Self, Fault> {
        let players = GameSetup::last(Opponents::Computer, &services.settings).players;
        let mut state = GameState::new(GameSetup::plain(players, StoredBoard::of(board)), moves)?;
        state.saved.setup.second_opens = state.game.position().to_move() == Stone::White;
        Ok(Self::of(state))
    }

    pub(super) fn saved(&self) -> SavedGame {
        self.state.to_saved()
    }

    pub(super) fn game(&self) -> &RuledGame {
        &self.state.game
    }

    /// Asks for a new game, unless one is under way.
    pub(super) fn offer_new_game(&mut self, services: &Services) {
        if self.state.is_over() || !self.state.has_begun() {
            self.ask_for_setup(services);
        }
    }

    fn ask_for_setup(&mut self, services: &Services) {
        let setup = GameSetup::last(self.state.saved.setup.opponents(), &services.settings);
        self.question = Some(Question::Setup(setup));
    }

    pub(super) fn heading(&self) -> (String, String) {
        let GameState { saved, game } = &self.state;
        let setup = &saved.setup;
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

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        back: Button,
        archive: &mut Archive,
        services: &mut Services,
    ) -> Option<Navigation> {
        let was_over = self.state.is_over();
        let layout = ScreenLayout::new(area, 190.0);
        self.run_clock(ui.ctx());
        let frame = self.input.read(ui, layout.board, self.state.game.position(), &self.forbidden);
        for &point in &frame.taps {
            self.take_persons_step(Step::Move(Move::Place(point)), services);
        }
        self.collect_answers(archive, services);
        self.paint_board(ui, &frame, services);
        let action = layout.card(ui, |ui| self.card(ui, &layout));
        let action = action.or(self.footer(ui, layout.footer, back));
        let navigation = action.and_then(|action| self.act(action, archive, services));
        self.ask_question(archive, services);
        if self.state.is_over() && !was_over {
            self.finish(archive, services);
        }
        navigation
    }

    fn is_running(&self) -> bool {
        !self.state.is_over()
            && !self.is_paused
            && !matches!(self.question, Some(Question::Setup(_)))
    }

    fn is_persons_turn(&self) -> bool {
        self.is_running() && self.state.acting().is_person()
    }

    fn run_clock(&mut self, context: &egui::Context) {
        let is_ticking =
            self.is_running() && self.state.is_clock_running() && self.held_step.is_none();
        let (pass, now) = (context.cumulative_pass_nr(), context.time());
        let last = std::mem::replace(&mut self.last_frame, is_ticking.then_some((pass, now)));
        if !is_ticking {
            return;
        }
        if let Some((_, then)) = last.filter(|&(earlier, _)| earlier + 1 == pass) {
            self.state.charge(now - then);
        }
        let left = self.state.saved.seconds_left[self.state.actor()];
        context.request_repaint_after_secs(left.fract().max(0.02) as f32);
    }

    fn changed(&mut self, services: &Services) {
        self.held_step = None;
        self.hinting = None;
        self.hint = None;
        self.draw_answer = None;
        self.question.take_if(|question| matches!(question, Question::Draw));
        self.refusal = None;
        self.foul = None;
        self.forbidden = forbidden_now(self.state.game.position());
        self.undo_length = self.state.before_undo().map(|game| game.steps().len());
        self.changed_at = services.context.time();
        self.revision += 1;
        services.context.request_repaint();
    }

    fn take_persons_step(&mut self, step: Step, services: &Services) {
        if !self.is_persons_turn() {
            return;
        }
        match step {
            Step::Move(Move::Place(point)) if self.state.game.position().stone(point).is_some() => {
            }
            Step::Move(Move::Place(point)) if self.forbidden.contains(&point) => {
                self.foul = foul_at(self.state.game.position(), point);
                self.refusal = self.foul.as_ref().map(describe_foul);
                services.play(Sound::Refuse);
            }
            _ => self.take(step, services),
        }
    }

    fn take(&mut self, step: Step, services: &Services) {
        let stones = self.state.game.moves().len();
        // A program may play a forbidden point, and lose by it.
        let foul = match step {
            Step::Move(Move::Place(point)) => foul_at(self.state.game.position(), point),
            _ => None,
        };
        if let Err(fault) = self.state.take(step) {
            self.refusal = Some(i18n::describe(&fault));
            return services.play(Sound::Refuse);
        }
        self.changed(services);
        self.foul = foul;
        if self.state.game.moves().len() > stones {
            self.placed_at = self.changed_at;
        }
        services.play(if matches!(step, Step::Move(Move::Place(_))) {
            Sound::Stone
        } else {
            Sound::Slide
        });
    }

    fn collect_answers(&mut self, archive: &mut Archive, services: &mut Services) {
        self.hint = services.finished(&mut self.hinting).or(self.hint);
        if let Some(accepted) = services.finished(&mut self.draw_answer) {
            self.answer_draw(accepted);
        }
        if !self.is_running() || self.state.acting().is_person() {
            return;
        }
        if let Participant::Program(command) = self.state.acting()
            && !engines::commands(&services.settings).contains(command)
        {
            self.refusal =
                Some(tr!("gomoku-engine-unknown", name = engines::program_name(command)));
            self.is_paused = true;
            return;
        }
        if self.held_step.is_none() {
            match self.machines.poll(&self.state, services) {
                Some(Ok(step)) => self.held_step = Some(step),
                Some(Err(failure)) => {
                    let name = self.state.saved.setup.name(self.state.actor());
                    services
                        .notices
                        .alert(tr!("gomoku-engine-failed", name = name), failure.describe());
                    self.is_paused = true;
                    self.keep(archive, services);
                }
                None => {}
            }
        }
        let pace = if self.state.human_sides().is_empty() { self.pace } else { REPLY_PACE };
        if let Some(step) = self.held_step
            && services.clock().reached(self.changed_at + pace)
        {
            self.take(step, services);
        }
    }

    fn paint_board(&self, ui: &Ui, frame: &BoardFrame, services: &Services) {
        let (painter, grid, game) = (ui.painter(), &frame.grid, &self.state.game);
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
            _ if self.state.is_over() => {}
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
        frame.paint_cursor(painter);
    }
}
