//! Core's session on screen: input becomes its commands, and its changes become animation and sound.

mod advice;
mod comparison;
mod help;
mod offers;

use comparison::Comparison;
use egui::{Rect, Response, Ui};
use glassbox_core::session::{self, Change, Command, HintButton, SavedPlay};
use glassbox_core::{Fault, Game, Level, Status};
use help::RunningSearch;

use super::interface::{DailyChallenge, Input, Offer, Session, SessionState};
use crate::game_ui::saved_game::SavedField;
use crate::game_ui::{Annotation, GameView, HintStep, MoveOf, Reaction, Scene};
use crate::platform::audio::Sound;
use crate::platform::i18n;
use crate::platform::jobs::Job;
use crate::platform::random::fresh_seed;
use crate::ui::board_view::{self, Camera, Clock, Gesture, Gestures};
use crate::ui::services::Services;

/// Seconds between moves that the player only watches.
const WATCHING_PACE: f64 = 0.4;

pub(crate) struct GameSession<V: GameView> {
    level: Level,
    session: session::Session<V::Game>,
    view: V,
    camera: Camera,
    gestures: Gestures,
    searches: Vec<RunningSearch<V>>,
    /// A move that is being worked out, to be played when it comes.
    pending: Option<Job<Option<MoveOf<V>>>>,
    refusal: Option<String>,
    explaining: Option<Job<Option<V::Answer>>>,
    /// The answer to the session's last question.
    annotation: Option<Box<dyn Annotation<V>>>,
    /// Shown in place of the board.
    comparison: Option<Comparison<V>>,
    /// Whether the camera has brought the hint into view; the player is then free to look elsewhere.
    is_revealed: bool,
    changed_at: f64,
    /// Counts changes to what the view keeps with the saved game.
    view_revision: u64,
}

impl<V: GameView> GameSession<V> {
    pub(crate) fn start(mut level: Level) -> Result<Box<dyn Session>, Fault> {
        let mut session =
            session::Session::start(&level, SavedPlay::read(&level).unwrap_or_default())?;
        session.is_strict = DailyChallenge::read(&level).is_some();
        SavedPlay::remove(&mut level);
        Ok(Box::new(Self {
            view: V::new(&level, session.board(), session.position()),
            level,
            session,
            camera: Camera::default(),
            gestures: Gestures::default(),
            searches: Vec::new(),
            pending: None,
            refusal: None,
            explaining: None,
            annotation: None,
            comparison: None,
            is_revealed: false,
            changed_at: 0.0,
            view_revision: 0,
        }))
    }

    fn is_players_turn(&self) -> bool {
        self.session.is_players_turn() && self.pending.is_none()
    }

    fn present(&mut self, change: Option<Change<V::Game>>, services: &Services) {
        let Some(change) = change else { return };
        let (position, now) = (self.session.position(), services.context.time());
        (self.refusal, self.is_revealed) = (None, false);
        match change {
            Change::Hinted => return services.play(Sound::Hint),
            Change::Moved(made, effect) => {
                services.play(self.view.moved(&made, effect, position, now))
            }
            Change::Jumped => {
                self.view.jumped(position, now);
                services.play(Sound::Undo);
            }
        }
        self.position_changed(services);
    }

    fn position_changed(&mut self, services: &Services) {
        self.pending = None;
        self.refusal = None;
        self.explaining = None;
        self.annotation = None;
        self.comparison = None;
        self.changed_at = services.context.time();
        services.context.request_repaint();
    }

    fn play(&mut self, chosen: MoveOf<V>, services: &Services) {
        match self.session.play(chosen) {
            Ok(change) => self.present(change, services),
            Err(fault) => self.react(Reaction::Refuse(i18n::describe(&fault)), services),
        }
    }

    fn settle(&mut self, chosen: MoveOf<V>, services: &Services) {
        let request = (self.session.played(), chosen, fresh_seed());
        self.pending = Some(services.start_task(request, |(game, chosen, seed), _| {
            Some(game.position()?.settle(chosen, seed))
        }));
    }

    fn react(&mut self, reaction: Reaction<MoveOf<V>>, services: &Services) {
        match reaction {
            Reaction::Nothing => {}
            Reaction::Remember => self.view_revision += 1,
            _ if !self.is_players_turn() => {}
            Reaction::Play(chosen) => self.play(chosen, services),
            Reaction::Settle(chosen) => self.settle(chosen, services),
            Reaction::Refuse(reason) => {
                services.play(Sound::Refuse);
                self.refusal = Some(reason);
            }
        }
    }

    /// Handles events in their order, each against the position that the last one left.
    fn take_input(&mut self, ui: &Ui, board: &Response, services: &mut Services) {
        let mut inputs = Input::all(ui, board, &mut self.gestures);
        let parts = || self.view.parts(self.session.position(), board.rect);
        inputs.extend(board_view::name_parts(ui, board.id, parts).map(Input::Gesture));
        for input in inputs {
            match input {
                Input::Command(command) => self.apply(command, services),
                Input::Gesture(gesture) => {
                    let reaction = self.view.respond(gesture, self.session.position());
                    self.react(reaction, services);
                    if let (Gesture::Arrow(_), Some(cursor)) =
                        (gesture, self.view.cursor(self.session.position()))
                    {
                        self.camera.reveal(cursor, board.rect);
                        ui.ctx().request_repaint();
                    }
                }
            }
        }
    }

    fn move_for_computer(&mut self, clock: &Clock, services: &mut Services) {
        let chosen = if self.session.is_opponents_turn() {
            // An instant reply would look like part of the player's own move.
            let is_due = clock.reached(self.changed_at + WATCHING_PACE);
            self.view.reply(&self.session, is_due, services)
        } else {
            services.finished(&mut self.pending).flatten()
        };
        if let Some(chosen) = chosen {
            self.play(chosen, services);
        }
    }
}

impl<V: GameView> Session for GameSession<V> {
    fn show(&mut self, ui: &mut Ui, area: Rect, services: &mut Services) {
        let clock = services.clock();
        self.session.notices_dead_ends = services.settings.dead_end_notice;
        if let Some(comparison) = &mut self.comparison {
            comparison.show(ui, area, &clock);
            if crate::ui::widgets::pressed(ui.ctx(), crate::ui::widgets::key(egui::Key::Escape)) {
                self.comparison = None;
                ui.ctx().request_repaint();
            }
            return;
        }
        let area = self.camera.make_room(area);
        let window = self.view.window(area);
        let board = board_view::board(ui, window);
        let cell = self.view.lay_out(area, self.camera.frame(window));
        self.take_input(ui, &board, services);
        self.move_for_computer(&clock, services);
        self.update_searches(services);
        self.update_explanation(services);
        self.show_help(window, cell, &clock, services);
        self.note_technique(services);

        let plan = self.session.shown_plan().filter(|_| self.session.step() == HintStep::Move);
        let scene = Scene {
            position: self.session.position(),
            moves: self.session.moves(),
            hint: plan.and_then(<[_]>::first),
            clock: &clock,
            pointer: board
                .hover_pos()
                .filter(|_| self.is_players_turn() && !self.gestures.by_keyboard),
            keyboard: self.gestures.by_keyboard && board.has_focus() && self.session.is_playing(),
        };
        self.view.backdrop(ui.painter(), scene.position);
        let reaction = self.view.surround(ui, &scene, services);
        let margin = if self.camera.is_zoomed() { 0.0 } else { 8.0 };
        let painter = ui.painter().with_clip_rect(area.expand(margin));
        self.view.paint(&painter, &scene);
        self.paint_explanation(&painter);
        self.camera.take_input(ui, &board, cell, !V::SWIPES);
        self.react(reaction, services);
    }

    fn apply(&mut self, command: Command, services: &mut Services) {
        self.comparison = None;
        if command == Command::ShowMe {
            self.changed_at = services.context.time();
        }
        let change = self.session.apply(command);
        self.present(change, services);
    }

    fn state(&self, _services: &Services) -> SessionState {
        let session = &self.session;
        let (position, stars) = (session.position(), session.stars());
        SessionState {
            status: position.status(),
            is_victory: position.status() == Status::Won,
            moves: self.view.counted(session.moves().len()),
            can_undo: session.history().can_undo() && !session.is_strict,
            can_redo: session.history().can_redo() && !session.is_strict,
            can_show: session.is_playing() && !session.is_strict,
            showing: session.is_showing(),
            goal: self.goal(),
            summary: self.view.summary(position),
            percent_done: self.view.percent_done(position),
            par: session.par(),
            stars,
            assists: session.assists(),
            hints: session.hints_asked(),
            shortfall: stars.filter(|&stars| stars < 3).map(|_| self.shortfall()),
            advice: self.advice(),
        }
    }

    fn level(&self) -> Level {
        let mut level = self.level.saved::<V::Game>(self.session.board(), &[]);
        level.solution = level.solution.or_else(|| self.session.saved().solution);
        level
    }

    fn saved(&self) -> Level {
        let mut level = self.level.saved::<V::Game>(self.session.board(), self.session.moves());
        self.session.saved().write(&mut level);
        self.view.remember(&mut level);
        level
    }

    fn hint_button(&self) -> HintButton {
        self.session.hint_button()
    }

    fn move_cost(&self) -> u8 {
        self.session.cost_of(HintStep::Move)
    }

    fn offers(&self) -> Vec<(String, Offer)> {
        self.open_offers()
    }

    fn accept(&mut self, offer: Offer, services: &mut Services) {
        self.take_offer(offer, services);
    }

    fn is_strict(&self) -> bool {
        self.session.is_strict
    }

    fn revision(&self) -> u64 {
        self.session.revision() + self.view_revision
    }
}
