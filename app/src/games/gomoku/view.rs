//! Playing a Gomoku puzzle. The computer defends, and refutes a wrong move on the board.

use egui::{Key, Painter, Rect, Ui};
use glassbox_core::gomoku::foul::Foul;
use glassbox_core::gomoku::hint::{self, Reason};
use glassbox_core::gomoku::proof::Refutation;
use glassbox_core::gomoku::training::Judgement;
use glassbox_core::gomoku::{Board, Goal, Gomoku, Move, Point, Stone};
use glassbox_core::session::Session;
use glassbox_core::{Cell, Game, Level, Status};

use super::judgement::describe_refutation;
use super::overlay::{self, Certainty};
use super::{describe_foul, forbidden_now, foul_at, move_name, paint, rule_name, side_name};
use crate::game_ui::{GameView, Reaction, Scene};
use crate::platform::audio::Sound;
use crate::platform::jobs::Job;
use crate::ui::board_view::{Gesture, Grid};
use crate::ui::services::{ClubRequest, Services};

pub(super) struct GomokuView {
    level: Level,
    grid: Grid,
    cursor: Cell,
    /// Black's, while it is Black's turn.
    forbidden: Vec<Point>,
    foul: Option<Foul>,
    placed_at: f64,
    judging: Option<Job<Option<Judgement>>>,
    /// The judgement behind the last reply, and the position judged, until the player has been told.
    untold: Option<(Gomoku, Judgement)>,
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

    fn note_failure(&mut self, services: &mut Services) {
        if !std::mem::replace(&mut self.has_failed, true) {
            services.ask_club(ClubRequest::FailedPuzzle(self.level.clone().into()));
        }
    }
}

fn purpose(game: &Gomoku, played: Move) -> String {
    match hint::explain(game, played) {
        Reason::Five => tr!("gomoku-hint-five"),
        Reason::Block => tr!("gomoku-hint-block"),
        Reason::Four => tr!("gomoku-hint-four"),
        Reason::Double => tr!("gomoku-hint-double"),
        Reason::FourThree => tr!("gomoku-hint-four-three"),
        Reason::Three => tr!("gomoku-hint-three"),
        Reason::DoubleThree => tr!("gomoku-hint-double-three"),
        Reason::Search => tr!("gomoku-hint-forced"),
    }
}

impl GameView for GomokuView {
    type Game = Gomoku;
    type Answer = ();

    fn new(level: &Level, board: &Board, game: &Gomoku) -> Self {
        let middle = usize::from(board.size / 2);
        Self {
            level: level.clone(),
            grid: paint::fit(Rect::ZERO, board.size),
            cursor: Cell::new(middle, middle),
            forbidden: forbidden_now(game),
            foul: None,
            placed_at: f64::MIN,
            judging: None,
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
        let untold = self.untold.take();
        self.jumped(game, now);
        self.placed_at = now;
        self.untold = untold;
        if *made == Move::Pass { Sound::Slide } else { Sound::Stone }
    }

    fn jumped(&mut self, game: &Gomoku, _now: f64) {
        self.forbidden = forbidden_now(game);
        self.foul = None;
        self.judging = None;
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
                let text = describe_refutation(*made, &judged, &refutation);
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
        tr!("gomoku-hint-why", reason = purpose(game, plan[0]))
    }

    fn technique(&self, game: &Gomoku, plan: &[Move]) -> Option<&'static str> {
        hint::explain(game, plan[0]).technique()
    }

    fn explain(&self, game: &Gomoku, plan: &[Move]) -> String {
        format!("{}: {}", move_name(plan[0]), purpose(game, plan[0]))
    }

    fn reply(
        &mut self,
        session: &Session<Gomoku>,
        is_due: bool,
        services: &mut Services,
    ) -> Option<Move> {
        if self.judging.is_none() {
            self.judging = Some(services.start_task(session.played(), |game, cancel| {
                Some(Judgement::of(&game.position()?, cancel))
            }));
        }
        let judgement = is_due.then(|| services.finished(&mut self.judging))???;
        let reply = judgement.reply();
        self.untold = Some((session.position().clone(), judgement));
        Some(reply)
    }
}
