//! The training screen: exercises from the player's own mistakes, which come back until they stick.

mod attempt;
mod repertoire;

use attempt::Attempt;
use egui::{Key, Rect, Ui};
use glassbox_core::gomoku::foul::Foul;
use glassbox_core::gomoku::training::{Drill, drills_of};
use glassbox_core::gomoku::{Board, Goal, Gomoku, Move, Stone};
use glassbox_core::session::ExerciseOutcome;
use glassbox_core::{Budget, Cancel, Game};
use repertoire::Line;
pub(super) use repertoire::departures;

use super::database::{Card, Deck, DeckChange, Origin, PlayedGame, Study};
use super::store::{self, Reading, Store};
use super::{Navigation, show_waiting};
use crate::games::gomoku::judgement::describe_refutation;
use crate::games::gomoku::overlay::{self, Certainty};
use crate::games::gomoku::screen::{self, BoardFrame, BoardInput, ScreenLayout, Tone};
use crate::games::gomoku::{describe_foul, forbidden_now, foul_at, paint, side_name};
use crate::platform::audio::Sound;
use crate::platform::jobs::Job;
use crate::ui::services::Services;
use crate::ui::widgets::{self, Button};

/// The engine's nodes for each position of a game that is searched for mistakes.
const SEARCH_NODES: u64 = 15_000;

#[derive(Clone, Copy)]
enum Action {
    ShowAnswer,
    Retry,
    Next,
    Remove,
    /// Takes the next card, although it is not yet due.
    PractiseEarly,
}

pub(super) struct TrainingScreen {
    reading: Reading<(Deck, Vec<Study>)>,
    deck: Deck,
    repertoires: Vec<Study>,
    /// The repertoire whose lines are played in place of the exercises, and the player's colour.
    drilled: Option<(Study, Stone)>,
    line: Option<Line>,
    /// What this frame has done to the deck.
    changes: Vec<DeckChange>,
    /// The game whose exercises come first, whether they are due or not.
    first_game: Option<String>,
    searching: Option<Job<(String, Vec<Drill>)>>,
    attempt: Option<Attempt>,
    foul: Option<Foul>,
    today: i64,
    input: BoardInput,
}

impl TrainingScreen {
    pub(super) fn new(first_game: Option<String>, store: &Store, services: &Services) -> Self {
        Self {
            reading: store.read(services, |database, shared| {
                let mut deck = database.deck()?;
                shared.unwritten_deck_changes().into_iter().for_each(|change| deck.apply(change));
                let repertoires = database.repertoires()?;
                // The cards of a study that is removed wait for it to be brought back.
                deck.cards.retain(|card| {
                    card.study().is_none_or(|id| repertoires.iter().any(|study| study.id == id))
                });
                Ok((deck, repertoires))
            }),
            deck: Deck::default(),
            repertoires: Vec::new(),
            drilled: None,
            line: None,
            changes: Vec::new(),
            first_game,
            searching: None,
            attempt: None,
            foul: None,
            today: store::today(services),
            input: BoardInput::default(),
        }
    }

    pub(super) fn drilling(self, study: Study, side: Stone) -> Self {
        Self { drilled: Some((study, side)), ..self }
    }

    pub(super) fn is_drilling(&self) -> bool {
        self.drilled.is_some()
    }

    pub(super) fn position(&self) -> Option<&Gomoku> {
        self.attempt
            .as_ref()
            .map(|attempt| attempt.exercise.position())
            .or(self.line.as_ref().map(|line| &line.drill.position))
    }

    fn due(&self) -> impl Iterator<Item = &Card> {
        self.deck.cards.iter().filter(|card| card.schedule.due <= self.today)
    }

    pub(super) fn summary(&self) -> String {
        tr!("gomoku-training-summary", due = self.due().count(), all = self.deck.cards.len())
    }

    fn change(&mut self, change: DeckChange) {
        self.deck.apply(change.clone());
        self.changes.push(change);
    }

    fn search_games(&mut self, services: &mut Services) {
        if let Some((id, drills)) = services.finished(&mut self.searching) {
            for drill in &drills {
                self.change(DeckChange::Found(Card::of_drill(drill, &id, self.today)));
            }
            self.change(DeckChange::Searched(id));
        }
        if let Some(game) = self.deck.waiting.last().filter(|_| self.searching.is_none()).cloned() {
            self.searching = Some(
                services.start_job(move |cancel| (game.id.clone(), find_drills(&game, cancel))),
            );
        }
    }

    fn take_next(&mut self, services: &mut Services) {
        if let Some((study, side)) = &self.drilled {
            let is_missed = |card: &&Card| {
                card.study() == Some(&study.id) && card.board.board().to_move == *side
            };
            let missed = self
                .due()
                .filter(is_missed)
                .filter_map(|card| Line::start(study, &card.board.board(), *side));
            let line = missed
                .chain(Line::start(study, &study.record.board, *side))
                .find(|line| !line.is_empty());
            self.line = line;
            return;
        }
        let mut asked_for = None;
        if let Some(game) = &self.first_game {
            if self.deck.waiting.iter().any(|waiting| waiting.id == *game) {
                return;
            }
            let from_game = || self.deck.cards.iter().filter(|card| card.is_from(game));
            asked_for = from_game().min_by_key(|card| card.schedule.due);
            if asked_for.is_none() {
                services.notices.toast(tr!("gomoku-no-drills"));
            }
        }
        let card = asked_for.or(self.due().next()).cloned();
        self.first_game = None;
        self.start(card, false);
    }

    /// A card that is no position, or no longer in its repertoire, is dropped.
    fn start(&mut self, card: Option<Card>, is_retry: bool) {
        self.foul = None;
        if let Some(card) = &card
            && let Some(id) = card.study()
        {
            let (board, study) =
                (card.board.board(), self.repertoires.iter().find(|study| study.id == id));
            self.line = study
                .and_then(|study| Line::start(study, &board, board.to_move))
                .filter(|line| !line.is_empty());
            if self.line.is_none() {
                self.change(DeckChange::Removed(card.board.clone()));
            }
            return;
        }
        self.attempt = card.and_then(|card| {
            Attempt::new(card.clone(), is_retry)
                .inspect_err(|_| self.change(DeckChange::Removed(card.board)))
                .ok()
        });
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        back: Button,
        store: &mut Store,
        services: &mut Services,
    ) -> Option<Navigation> {
        if let Some(read) = store::finished(&mut self.reading, services) {
            (self.deck, self.repertoires) = read;
        }
        if self.reading.is_some() {
            show_waiting(ui, area, store, None);
            return None;
        }
        self.search_games(services);
        if self.attempt.is_none() && self.line.is_none() {
            self.take_next(services);
            // A card that was dropped makes way for the next.
            if !self.changes.is_empty() {
                ui.ctx().request_repaint();
            }
        }
        let layout = ScreenLayout::new(area, 170.0);
        let was_open =
            self.attempt.as_ref().is_some_and(|attempt| attempt.exercise.outcome.is_none());
        if self.show_line(ui, &layout, services).is_none() {
            self.show_board(ui, &layout, services);
            if let Some(action) = layout.card(ui, |ui| self.card(ui)) {
                self.act(action, services);
            }
        }
        if was_open {
            self.reschedule(services);
        }
        let (left, removed) = screen::footer(ui, layout.footer, 2, |ui, width| {
            let left = ui.add(back.width(width)).clicked();
            let remove = Button::new(tr!("gomoku-remove-drill")).width(width);
            (left, ui.add_enabled(self.attempt.is_some(), remove).clicked())
        });
        if removed {
            self.act(Action::Remove, services);
        }
        self.changes.drain(..).for_each(|change| store.change_deck(change));
        left.then_some(Navigation::Back)
    }

    fn reschedule(&mut self, services: &mut Services) {
        let Some(attempt) = &mut self.attempt else { return };
        let Some(outcome) = &attempt.exercise.outcome else { return };
        let is_solved = matches!(outcome, ExerciseOutcome::Solved);
        services.play(if is_solved { Sound::Win } else { Sound::Refuse });
        services.context.request_repaint();
        if !attempt.is_retry {
            attempt.card.schedule = attempt.card.schedule.after(is_solved, self.today);
            let card = attempt.card.clone();
            self.change(DeckChange::Card(card));
        }
    }

    fn act(&mut self, action: Action, services: &mut Services) {
        services.context.request_repaint();
        let card = self.attempt.as_ref().map(|attempt| attempt.card.clone());
        match action {
            Action::ShowAnswer => {
                let is_retry = self
                    .attempt
                    .as_ref()
                    .is_some_and(|attempt| attempt.is_retry || attempt.exercise.outcome.is_some());
                self.start(card, is_retry);
                if let Some(attempt) = &mut self.attempt {
                    attempt.exercise.outcome = Some(ExerciseOutcome::Shown);
                }
            }
            Action::Retry => self.start(card, true),
            Action::Next => self.attempt = None,
            Action::Remove => {
                if let Some(attempt) = self.attempt.take() {
                    self.change(DeckChange::Removed(attempt.card.board));
                }
            }
            Action::PractiseEarly => self.start(self.deck.cards.first().cloned(), false),
        }
    }

    fn show_board(&mut self, ui: &Ui, layout: &ScreenLayout, services: &mut Services) {
        let Some(attempt) = &mut self.attempt else {
            return paint::wood(ui.painter(), &paint::fit(layout.board, 15));
        };
        attempt.poll(services);
        let forbidden = forbidden_now(attempt.exercise.position());
        let frame = self.input.read(ui, layout.board, attempt.exercise.position(), &forbidden);
        for &point in &frame.taps {
            self.foul = foul_at(attempt.exercise.position(), point)
                .filter(|_| attempt.exercise.awaits_move());
            if self.foul.is_none() {
                attempt.play(Move::Place(point), services);
            }
        }
        let last = (attempt.exercise.last_move(), attempt.placed_at);
        overlay::live_position(
            ui.painter(),
            &frame.grid,
            attempt.exercise.position(),
            &forbidden,
            last,
            &services.clock(),
        );
        paint_outcome(ui.painter(), &frame, attempt);
        if let Some(foul) = &self.foul {
            overlay::foul(ui.painter(), &frame.grid, foul);
        }
        frame.paint_cursor(ui.painter());
    }

    fn card(&self, ui: &mut Ui) -> Option<Action> {
        let Some(attempt) = &self.attempt else { return self.idle_card(ui) };
        let board = attempt.card.board.board();
        let (side, other) = (side_name(board.to_move), side_name(board.to_move.other()));
        let (tone, text) = match (&attempt.exercise.outcome, board.is_puzzle(), &self.foul) {
            (None, _, Some(foul)) => (Tone::Warning, describe_foul(foul)),
            (None, ..) if !attempt.exercise.awaits_move() => (Tone::Plain, tr!("thinking")),
            (None, true, _) => (Tone::Plain, describe_task(&board)),
            (None, false, _) => {
                (Tone::Plain, tr!("gomoku-drill-defend", side = side, other = other))
            }
            (Some(ExerciseOutcome::Solved), true, _) => (Tone::Proven, tr!("result-won")),
            (Some(ExerciseOutcome::Solved), false, _) => {
                (Tone::Plain, tr!("gomoku-drill-holds", other = other))
            }
            (Some(ExerciseOutcome::Failed(refutation)), ..) => {
                let made = attempt.exercise.last_move().copied().unwrap_or(Move::Pass);
                (Tone::Warning, describe_refutation(made, attempt.exercise.position(), refutation))
            }
            (Some(ExerciseOutcome::Shown), ..) => {
                (Tone::Plain, tr!("gomoku-drill-answer", answer = &attempt.card.answer))
            }
        };
        screen::statement(ui, tone, &text);
        let answer = (Button::new(tr!("gomoku-show-answer")), Action::ShowAnswer);
        let retry =
            (Button::new(tr!("gomoku-retry")).shortcut(widgets::key(Key::R)), Action::Retry);
        let next = (
            Button::primary(tr!("gomoku-next-drill")).shortcut(widgets::key(Key::N)),
            Action::Next,
        );
        let buttons = match attempt.exercise.outcome {
            None => vec![answer],
            Some(ExerciseOutcome::Failed(_)) => vec![answer, retry, next],
            Some(ExerciseOutcome::Solved | ExerciseOutcome::Shown) => vec![retry, next],
        };
        let action = screen::button_row(ui, buttons);
        ui.weak(match &attempt.card.origin {
            Origin::Game { move_number, played, .. } => {
                tr!("gomoku-drill-from-game", number = *move_number, played = played)
            }
            Origin::Puzzle | Origin::Repertoire(_) => tr!("gomoku-drill-from-puzzle"),
        });
        if attempt.exercise.outcome.is_none() {
            return action;
        }
        ui.weak(tr!(
            "gomoku-drill-returns",
            days = (attempt.card.schedule.due - self.today).max(0)
        ));
        let keys = [(Key::R, Action::Retry), (Key::N, Action::Next)];
        action.or(keys
            .into_iter()
            .find(|(key, _)| widgets::pressed(ui.ctx(), widgets::key(*key)))
            .map(|it| it.1))
    }

    fn idle_card(&self, ui: &mut Ui) -> Option<Action> {
        if let Some((_, side)) = self.drilled {
            screen::statement(ui, Tone::Plain, &tr!("repertoire-empty", side = side_name(side)));
            return None;
        }
        let waiting = self.deck.waiting.len();
        if waiting > 0 {
            screen::statement(ui, Tone::Plain, &tr!("gomoku-searching-games", games = waiting));
            return None;
        }
        let Some(soonest) = self.deck.cards.iter().map(|card| card.schedule.due).min() else {
            screen::statement(ui, Tone::Plain, &tr!("gomoku-training-empty"));
            return None;
        };
        screen::statement(
            ui,
            Tone::Plain,
            &tr!("gomoku-training-done", days = soonest - self.today),
        );
        screen::button_row(
            ui,
            vec![(Button::new(tr!("gomoku-practise-early")), Action::PractiseEarly)],
        )
    }
}

/// What a puzzle asks for.
fn describe_task(board: &Board) -> String {
    let side = side_name(board.to_move);
    match (board.goal, board.win_in) {
        (Some(Goal::Fours), None) => tr!("gomoku-goal-fours", side = side),
        (Some(Goal::Fours), Some(moves)) => {
            format!(
                "{} · {}",
                tr!("gomoku-goal-fours", side = side),
                tr!("gomoku-win-in", moves = moves)
            )
        }
        (_, Some(moves)) => tr!("gomoku-drill-win", side = side, moves = moves),
        (_, None) => tr!("gomoku-goal-puzzle", side = side),
    }
}

fn paint_outcome(painter: &egui::Painter, frame: &BoardFrame, attempt: &Attempt) {
    let (grid, position) = (&frame.grid, attempt.exercise.position());
    match (&attempt.exercise.outcome, frame.aimed) {
        (Some(ExerciseOutcome::Failed(refutation)), _) => {
            let certainty =
                if refutation.defender_wins { Certainty::Proven } else { Certainty::Opinion };
            overlay::line(painter, grid, position.to_move(), &refutation.line, certainty);
        }
        (Some(ExerciseOutcome::Shown), _) => {
            if let Ok(point) = attempt.card.answer.parse() {
                overlay::hint(painter, grid, point, "!");
            }
        }
        (None, Some(point)) if attempt.exercise.awaits_move() => {
            overlay::aim(painter, grid, position, point)
        }
        _ => {}
    }
}

/// A game that cannot be replayed has no exercises.
fn find_drills(game: &PlayedGame, cancel: &Cancel) -> Vec<Drill> {
    let sides = [(game.black, Stone::Black), (game.white, Stone::White)];
    let sides: Vec<Stone> =
        sides.into_iter().filter_map(|(is_own, side)| is_own.then_some(side)).collect();
    let budget = Budget::of_nodes(SEARCH_NODES).stopped_by(cancel);
    let moves = Gomoku::parse_moves(&game.moves);
    moves
        .and_then(|moves| drills_of(&game.board.board(), &moves, &sides, &budget))
        .unwrap_or_default()
}
