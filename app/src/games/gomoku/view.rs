//! Playing a Gomoku puzzle. The computer defends, and refutes a wrong move on the board.

use std::sync::mpsc::{Receiver, Sender, channel};

use egui::{Key, Painter, Rect, Ui};
use glassbox_core::gomoku::foul::Foul;
use glassbox_core::gomoku::proof::{Refutation, board_of};
use glassbox_core::gomoku::{Board, Goal, Gomoku, Move, Point, Stone};
use glassbox_core::{Cell, Game, Level, Status};

use super::judgement::{Judgement, describe_refutation};
use super::overlay::{self, Certainty};
use super::{describe_foul, forbidden_now, foul_at, move_name, paint, rule_name, side_name};
use crate::game_ui::{GameView, MoveTask, Reaction, Scene};
use crate::platform::audio::Sound;
use crate::platform::i18n;
use crate::ui::board_view::{Gesture, Grid};
use crate::ui::services::{ClubRequest, Services};

/// A judgement, with the position that it is of.
type Judged = (Gomoku, Judgement);

pub(super) struct GomokuView {
    level: Level,
    grid: Grid,
    cursor: Cell,
    /// Black's, while it is Black's turn.
    forbidden: Vec<Point>,
    foul: Option<Foul>,
    placed_at: f64,
    /// The job that finds the defender's reply sends its reasons this way.
    judgements: (Sender<Judged>, Receiver<Judged>),
    /// The judgement behind the reply that was just played, until the player has been told.
    untold: Option<Judged>,
    /// The rest of the refutation, after that reply.
    refutation: Option<Refutation>,
    has_failed: bool,
}

impl GomokuView {
    fn place(&mut self, point: Option<Point>, game: &Gomoku) -> Reaction<Move> {
        let Some(point) = point.filter(|&point| game.stone(point).is_none()) else {
            return Reaction::Nothing;
        };
        self.foul = foul_at(game, point);
        if let Some(foul) = &self.foul {
            return Reaction::Refuse(describe_foul(foul));
        }
        self.cursor = point.cell(game.size()).unwrap_or(self.cursor);
        Reaction::Play(Move::Place(point))
    }

    /// The points on which the side to move would make five.
    fn fives(&self, game: &Gomoku) -> Vec<Point> {
        let wins = |&point: &Point| {
            let mut after = game.clone();
            after.play(&Move::Place(point)).is_ok() && !after.five().is_empty()
        };
        paint::points(&self.grid).filter(wins).collect()
    }

    /// The points on which the side that is not to move threatens five.
    fn threats(&self, game: &Gomoku) -> Vec<Point> {
        // A pass would lose some puzzles, so the stones are looked at as an open game.
        let mut board = board_of(game);
        board.to_move = game.to_move().other();
        Gomoku::start(&board).map_or(Vec::new(), |passed| self.fives(&passed))
    }

    fn purpose(&self, game: &Gomoku, played: Move) -> String {
        let mut after = game.clone();
        let key = match after.play(&played).map(|_| self.threats(&after).len()) {
            _ if !after.five().is_empty() => "five",
            _ if paint::point_of(&played)
                .is_some_and(|point| self.threats(game).contains(&point)) =>
            {
                "block"
            }
            Ok(1) => "four",
            Ok(2..) => "double",
            _ => "forced",
        };
        i18n::get(&format!("gomoku-hint-{key}"))
    }

    fn note_failure(&mut self, services: &mut Services) {
        if !std::mem::replace(&mut self.has_failed, true) {
            services.ask_club(ClubRequest::FailedPuzzle(self.level.clone().into()));
        }
    }
}

/// Why `made`, which led to `game`, fails. It says no more than that the puzzle's goal is gone.
fn describe_failure(made: Move, game: &Gomoku, refutation: &Refutation) -> String {
    match (game.goal(), game.moves_left()) {
        _ if refutation.defender_wins => describe_refutation(made, game, refutation),
        (Some(Goal::Fours), None) => tr!("gomoku-refuted-fours", made = move_name(made)),
        (Some(Goal::Fours), Some(_)) => tr!("gomoku-refuted-fours-slow", made = move_name(made)),
        (_, None) => tr!("gomoku-refuted-unlimited", made = move_name(made)),
        _ => describe_refutation(made, game, refutation),
    }
}

impl GameView for GomokuView {
    type Game = Gomoku;

    fn new(level: &Level, board: &Board, game: &Gomoku) -> Self {
        let middle = usize::from(board.size / 2);
        Self {
            level: level.clone(),
            grid: paint::fit(Rect::ZERO, board.size),
            cursor: Cell::new(middle, middle),
            forbidden: forbidden_now(game),
            foul: None,
            placed_at: f64::MIN,
            judgements: channel(),
            untold: None,
            refutation: None,
            has_failed: false,
        }
    }

    fn lay_out(&mut self, _area: Rect, frame: Rect) -> f32 {
        self.grid = paint::fit(frame, self.grid.width as u8);
        self.grid.cell * 1.5
    }

    fn respond(&mut self, gesture: Gesture, game: &Gomoku) -> Reaction<Move> {
        match gesture {
            Gesture::Tap(at) => self.place(paint::point_at(&self.grid, at), game),
            Gesture::Act => self.place(Point::at_cell(self.cursor, game.size()), game),
            Gesture::Key(Key::P) => Reaction::Play(Move::Pass),
            Gesture::Arrow(side) => {
                self.cursor = self.grid.step(self.cursor, side);
                Reaction::Nothing
            }
            _ => Reaction::Nothing,
        }
    }

    fn moved(&mut self, made: &Move, _mover: Stone, game: &Gomoku, now: f64) -> Sound {
        self.jumped(game, now);
        self.placed_at = now;
        // A job that was cancelled by an undo may have sent a judgement too.
        let led_here = |(judged, _): &Judged| {
            let mut after = judged.clone();
            after.play(made).is_ok() && after == *game
        };
        self.untold = self.judgements.1.try_iter().filter(led_here).last();
        if *made == Move::Pass { Sound::Slide } else { Sound::Stone }
    }

    fn jumped(&mut self, game: &Gomoku, _now: f64) {
        self.forbidden = forbidden_now(game);
        self.foul = None;
        self.untold = None;
        self.refutation = None;
        self.placed_at = f64::MIN;
    }

    fn surround(
        &mut self,
        _ui: &mut Ui,
        scene: &Scene<'_, Gomoku>,
        services: &mut Services,
    ) -> Reaction<Move> {
        if scene.position.status() == Status::Lost {
            self.note_failure(services);
        }
        let (Some((judged, judgement)), [.., made, _]) = (self.untold.take(), scene.moves) else {
            return Reaction::Nothing;
        };
        services.context.request_repaint();
        match judgement {
            Judgement::Fails(mut refutation) => {
                self.note_failure(services);
                let text = describe_failure(*made, &judged, &refutation);
                refutation.line.drain(..refutation.line.len().min(1));
                self.refutation = Some(refutation);
                Reaction::Refuse(text)
            }
            Judgement::Unsettled(_) if judged.moves_left().is_none() => {
                Reaction::Refuse(tr!("gomoku-unsettled-unlimited", made = move_name(*made)))
            }
            Judgement::Unsettled(_) => {
                Reaction::Refuse(tr!("gomoku-unsettled", made = move_name(*made)))
            }
            Judgement::Wins(_) | Judgement::Holds => Reaction::Nothing,
        }
    }

    fn paint(&mut self, painter: &Painter, scene: &Scene<'_, Gomoku>) {
        let (game, grid) = (scene.position, &self.grid);
        overlay::live_position(
            painter,
            grid,
            game,
            &self.forbidden,
            (scene.moves.last(), self.placed_at),
            scene.clock,
        );
        if let Some(refutation) = &self.refutation {
            let certainty =
                if refutation.defender_wins { Certainty::Proven } else { Certainty::Opinion };
            overlay::line(painter, grid, game.to_move(), &refutation.line, certainty);
        }
        let by_keyboard = Point::at_cell(self.cursor, game.size()).filter(|_| scene.keyboard);
        if let Some(point) = scene.pointer.and_then(|at| paint::point_at(grid, at)).or(by_keyboard)
        {
            overlay::aim(painter, grid, game, point);
        }
        if let Some(foul) = &self.foul {
            overlay::foul(painter, grid, foul);
        }
        if let Some(point) = scene.hint.and_then(paint::point_of) {
            overlay::hint(painter, grid, point, "");
        }
        if scene.keyboard {
            paint::cursor(painter, grid, self.cursor);
        }
    }

    fn parts(&self, game: &Gomoku, _clip: Rect) -> impl Iterator<Item = (Rect, String)> {
        paint::parts(&self.grid, game, &self.forbidden)
    }

    fn cursor(&self, _game: &Gomoku) -> Option<Rect> {
        Some(self.grid.rect(self.cursor))
    }

    fn place_of(&self, chosen: &Move) -> Option<Rect> {
        paint::point_of(chosen).map(|point| paint::rect_of(&self.grid, point))
    }

    fn goal(&self, game: &Gomoku) -> String {
        let attacker = game.puzzle().map_or(game.to_move(), |(attacker, _)| attacker);
        let goal = match game.goal() {
            Some(Goal::Fours) => tr!("gomoku-goal-fours", side = side_name(attacker)),
            _ => tr!("gomoku-goal-puzzle", side = side_name(attacker)),
        };
        format!("{} · {goal}", rule_name(game.rule()))
    }

    fn summary(&self, game: &Gomoku) -> String {
        let allowed = Gomoku::board_in(&self.level.board).and_then(|board| board.win_in);
        let winner = game.five().first().and_then(|&point| game.stone(point));
        match (game.moves_left(), game.status(), winner) {
            (Some(left), Status::Playing, _) if Some(left) == allowed => {
                tr!("gomoku-win-in", moves = left)
            }
            // After a move there may be no win any more.
            (Some(left), Status::Playing, _) => tr!("gomoku-moves-left", moves = left),
            (_, Status::Lost, Some(side)) => tr!("gomoku-defender-won", side = side_name(side)),
            (_, Status::Lost, None) if game.missed_four() => tr!("gomoku-no-four"),
            (None, Status::Lost, None) => tr!("gomoku-no-five"),
            (_, Status::Lost, None) => tr!("gomoku-puzzle-lost"),
            _ => String::new(),
        }
    }

    /// "Win in 3" leaves out the replies, so the count does too.
    fn counted(&self, made: usize) -> usize {
        made.div_ceil(2)
    }

    fn why(&self, game: &Gomoku, plan: &[Move]) -> String {
        self.purpose(game, plan[0])
    }

    fn explain(&self, game: &Gomoku, plan: &[Move]) -> String {
        format!("{}: {}", move_name(plan[0]), self.purpose(game, plan[0]))
    }

    fn is_computers_turn(&self, game: &Gomoku) -> bool {
        game.puzzle().is_some_and(|(attacker, _)| attacker != game.to_move())
    }

    fn move_task(&self, game: &Gomoku) -> Option<MoveTask<Move>> {
        let (game, sender) = (game.clone(), self.judgements.0.clone());
        Some(Box::new(move |cancel| {
            let judgement = Judgement::of(&game, cancel);
            let reply = match &judgement {
                Judgement::Wins(reply) | Judgement::Unsettled(reply) => *reply,
                Judgement::Fails(refutation) => {
                    refutation.line.first().copied().unwrap_or(Move::Pass)
                }
                Judgement::Holds => Move::Pass,
            };
            if !cancel.is_cancelled() {
                sender.send((game, judgement)).ok();
            }
            reply
        }))
    }
}
