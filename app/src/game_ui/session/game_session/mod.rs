//! The session for any one game: input becomes moves, and moves become animation and sound.

mod advice;
mod comparison;
mod help;
mod offers;

use comparison::Comparison;
use egui::{Rect, Response, Ui};
use glassbox_core::{Assists, Fault, Game, History, Level, Status};
use help::Explanation;

use super::hint_solver::HintSolver;
use super::interface::{
    Command, HintButton, Input, Offer, SavedPlay, Session, SessionState, Strict,
};
use crate::game_ui::saved_game::SavedField;
use crate::game_ui::{BoardOf, GameView, HintStep, MoveOf, Reaction, Scene};
use crate::platform::audio::Sound;
use crate::platform::i18n;
use crate::platform::jobs::Job;
use crate::ui::board_view::{self, Camera, Clock, Gesture, Gestures};
use crate::ui::services::Services;

/// Seconds between moves that the player only watches.
const WATCHING_PACE: f64 = 0.4;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Help {
    None,
    Hint(HintStep),
    Showing,
}

pub(crate) struct GameSession<V: GameView> {
    level: Level,
    board: BoardOf<V>,
    history: History<V::Game>,
    view: V,
    hint_solver: HintSolver<V::Game>,
    camera: Camera,
    gestures: Gestures,
    assists: Assists,
    help: Help,
    /// A move that is being worked out, to be played when it comes.
    pending: Option<Job<MoveOf<V>>>,

    refusal: Option<String>,
    explanation: Option<Explanation<V>>,
    /// Shown in place of the board.
    comparison: Option<Comparison<V>>,
    is_strict: bool,
    /// Whether the camera has brought the hint into view; the player is then free to look elsewhere.
    is_revealed: bool,
    changed_at: f64,
    revision: u64,
}

impl<V: GameView> GameSession<V> {
    pub(crate) fn start(mut level: Level) -> Result<Box<dyn Session>, Fault> {
        let board = V::Game::board_in(&level.board).cloned().unwrap_or_default();
        let history = History::resume(V::Game::start(&board)?, &level.moves)?;
        let saved_play = SavedPlay::read(&level).unwrap_or_default();
        SavedPlay::remove(&mut level);
        let mut hint_solver = HintSolver::new();
        if let Some(solution) = saved_play
            .solution
            .or_else(|| Some(format!("{} {}", level.moves, level.solution.as_ref()?)))
        {
            let at_par =
                level.par.is_some_and(|par| par as usize == V::Game::split_moves(&solution).len());
            hint_solver.trust(history.start(), &solution, level.par_proven && at_par);
        }
        hint_solver.follow(&history);
        // Now, so that the first move does not pay for it.
        hint_solver.written_solution();
        Ok(Box::new(Self {
            view: V::new(&level, &board, history.position()),
            is_strict: Strict::read(&level).is_some_and(|strict| strict.0),
            level,
            board,
            history,
            hint_solver,
            camera: Camera::default(),
            gestures: Gestures::default(),
            assists: saved_play.assists,
            help: Help::None,
            pending: None,

            refusal: None,
            explanation: None,
            comparison: None,
            is_revealed: false,
            changed_at: 0.0,
            revision: 0,
        }))
    }

    fn is_playing(&self) -> bool {
        self.history.position().status() == Status::Playing
    }

    fn is_players_turn(&self) -> bool {
        self.is_playing()
            && self.pending.is_none()
            && !self.view.is_computers_turn(self.history.position())
    }

    fn position_changed(&mut self, services: &Services) {
        self.pending = None;

        self.refusal = None;
        self.explanation = None;
        self.comparison = None;
        self.is_revealed = false;
        if matches!(self.help, Help::Hint(_)) || !self.is_playing() {
            self.help = Help::None;
        }
        self.hint_solver.follow(&self.history);
        self.changed_at = services.context.time();
        self.revision += 1;
        services.context.request_repaint();
    }

    fn play(&mut self, chosen: MoveOf<V>, services: &Services) {
        match self.history.play(chosen.clone(), 0) {
            Ok(Some(effect)) => {
                let now = services.context.time();
                services.play(self.view.moved(&chosen, effect, self.history.position(), now));
                self.position_changed(services);
            }
            Ok(None) => {}
            Err(fault) => self.react(Reaction::Refuse(i18n::describe(&fault)), services),
        }
    }

    fn react(&mut self, reaction: Reaction<MoveOf<V>>, services: &Services) {
        match reaction {
            Reaction::Nothing => {}
            Reaction::Remember => self.revision += 1,
            Reaction::Play(_) | Reaction::Think(_) | Reaction::Refuse(_)
                if !self.is_players_turn() => {}
            Reaction::Play(chosen) => {
                if self.help == Help::Showing {
                    self.help = Help::None;
                }
                self.play(chosen, services);
            }
            Reaction::Think(move_task) => self.pending = Some(services.start_job(move_task)),
            Reaction::Refuse(reason) => {
                services.play(Sound::Refuse);
                self.refusal = Some(reason);
            }
        }
    }

    /// Undoes or redoes until it is the player's turn again.
    fn travel(&mut self, step: fn(&mut History<V::Game>) -> bool) -> bool {
        let moved = step(&mut self.history);
        if self.is_playing() && self.view.is_computers_turn(self.history.position()) {
            step(&mut self.history);
        }
        moved
    }

    /// Handles events in their order, each against the position that the last one left.
    fn take_input(&mut self, ui: &Ui, board: &Response, services: &mut Services) {
        let mut inputs = Input::all(ui, board, &mut self.gestures);
        let parts = || self.view.parts(self.history.position(), board.rect);
        inputs.extend(board_view::name_parts(ui, board.id, parts).map(Input::Gesture));
        for input in inputs {
            match input {
                Input::Command(command) => self.apply(command, services),
                Input::Gesture(gesture) => {
                    let reaction = self.view.respond(gesture, self.history.position());
                    self.react(reaction, services);
                    if let (Gesture::Arrow(_), Some(cursor)) =
                        (gesture, self.view.cursor(self.history.position()))
                    {
                        self.camera.reveal(cursor, board.rect);
                        ui.ctx().request_repaint();
                    }
                }
            }
        }
    }

    fn move_for_computer(&mut self, clock: &Clock, services: &mut Services) {
        let is_reply = self.is_playing() && self.view.is_computers_turn(self.history.position());
        if is_reply && self.pending.is_none() {
            self.pending = self
                .view
                .move_task(self.history.position())
                .map(|move_task| services.start_job(move_task));
        }
        // An instant reply would look like part of the player's own move.
        if self.pending.is_some()
            && (!is_reply || clock.reached(self.changed_at + WATCHING_PACE))
            && let Some(chosen) = services.finished(&mut self.pending)
        {
            self.play(chosen, services);
        }
    }

    fn par(&self) -> Option<(u32, bool)> {
        let found =
            self.hint_solver.solution().map(|(moves, shortest)| (moves.len() as u32, shortest));
        let stored = self.level.par.map(|par| (par, self.level.par_proven));
        // Our own proof outranks what the level says.
        found.filter(|&(_, shortest)| shortest).or(stored).or(found).filter(|_| V::Game::HAS_PAR)
    }
}

impl<V: GameView> Session for GameSession<V> {
    fn show(&mut self, ui: &mut Ui, area: Rect, services: &mut Services) {
        let clock = services.clock();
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
        self.update_hints(services);
        self.show_help(window, cell, &clock, services);

        let hint =
            self.shown_plan().filter(|_| self.step() == HintStep::Move).map(|plan| plan[0].clone());
        let scene = Scene {
            position: self.history.position(),
            moves: self.history.moves(),
            hint: hint.as_ref(),
            clock: &clock,
            pointer: board
                .hover_pos()
                .filter(|_| self.is_players_turn() && !self.gestures.by_keyboard),
            keyboard: self.gestures.by_keyboard && board.has_focus() && self.is_playing(),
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
        let jumped = match command {
            Command::Undo | Command::Redo | Command::Restart | Command::Rewind
                if self.is_strict =>
            {
                false
            }
            Command::Undo => self.travel(History::undo),
            Command::Redo => self.travel(History::redo),
            Command::Restart => self.history.restart(),
            Command::Rewind => self
                .hint_solver
                .way_back(&self.history)
                .is_some_and(|kept| self.history.rewind(kept)),
            Command::ShowMe if self.help == Help::Showing => {
                self.help = Help::None;
                false
            }
            Command::ShowMe if self.is_playing() => {
                self.changed_at = services.context.time();
                self.help = Help::Showing;
                false
            }
            Command::Hint => {
                self.next_hint(services);
                false
            }
            Command::ShowMe => false,
        };
        if jumped {
            match command {
                Command::Restart => (self.assists.restart, self.assists.undo) = (true, false),
                Command::Rewind => self.assists.hint = true,
                _ => self.assists.undo = true,
            }
            self.help = Help::None;
            self.view.jumped(self.history.position(), services.context.time());
            services.play(Sound::Undo);
            self.position_changed(services);
        }
    }

    fn state(&self, services: &Services) -> SessionState {
        let (position, moves, par) =
            (self.history.position(), self.history.moves().len(), self.par());
        let stars = (position.status() == Status::Won)
            .then(|| position.stars(moves, par.map(|(par, _)| par), self.assists));
        SessionState {
            status: position.status(),
            is_victory: position.status() == Status::Won,
            moves: self.view.counted(moves),
            can_undo: self.history.can_undo() && !self.is_strict,
            can_redo: self.history.can_redo() && !self.is_strict,
            can_show: self.is_playing(),
            showing: self.help == Help::Showing,
            goal: self.goal(services),
            summary: self.view.summary(position),
            par,
            stars,
            shortfall: stars.filter(|&stars| stars < 3).map(|_| self.shortfall()),
            advice: self.advice(services),
        }
    }

    fn level(&self) -> Level {
        let mut level = self.level.saved::<V::Game>(&self.board, &[]);
        level.solution = level.solution.or_else(|| self.hint_solver.written_solution());
        level
    }

    fn saved(&self) -> Level {
        let mut level = self.level.saved::<V::Game>(&self.board, self.history.moves());
        let solution = self.hint_solver.written_solution();
        SavedPlay { assists: self.assists, solution }.write(&mut level);
        self.view.remember(&mut level);
        level
    }

    fn hint_button(&self) -> HintButton {
        self.next_hint_button()
    }

    fn move_cost(&self) -> u8 {
        self.cost_of(HintStep::Move)
    }

    fn offers(&self) -> Vec<(String, Offer)> {
        self.open_offers()
    }

    fn accept(&mut self, offer: Offer, services: &mut Services) {
        self.take_offer(offer, services);
    }

    fn is_strict(&self) -> bool {
        self.is_strict
    }

    fn revision(&self) -> u64 {
        self.revision
    }
}
