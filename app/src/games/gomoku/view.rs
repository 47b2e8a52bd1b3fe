//! Playing Gomoku: puzzles, the computer, or two people at one screen.

use egui::{Key, Painter, Rect, Stroke, StrokeKind, Ui, vec2};
use glassbox_core::gomoku::{Board, Gomoku, Move, Point, Stone};
use glassbox_core::{Cell, Game, Level, Status};

use super::paint;
use super::players::Players;
use crate::art::{Sprites, inside};
use crate::audio::Sound;
use crate::games::{Reaction, Scene, Thinker, View};
use crate::services::Services;
use crate::stage::{Gesture, Grid, MOVE_SECONDS};
use crate::theme::{HINT, rgb};
use crate::widgets::{self, Button};
use crate::words;

const BUTTONS_SIZE: egui::Vec2 = vec2(96.0, 44.0);

pub(super) struct GomokuView {
    players: Players,
    grid: Grid,
    /// Beside the board or under it.
    buttons: Rect,
    cursor: Cell,
    /// Black's, while it is Black's turn.
    forbidden: Vec<Point>,
    placed_at: f64,
    is_puzzle: bool,
}

fn side_name(stone: Stone) -> String {
    words::get(&format!("stone-{}", stone.name()))
}

impl GomokuView {
    fn place(&mut self, point: Option<Point>, game: &Gomoku) -> Reaction<Move> {
        let Some(point) = point.filter(|&point| game.stone(point).is_none()) else { return Reaction::Nothing };
        if self.forbidden.contains(&point) {
            return Reaction::Refuse(tr!("gomoku-is-forbidden", point = point.to_string()));
        }
        self.cursor = point.cell(game.size()).unwrap_or(self.cursor);
        Reaction::Play(Move::Place(point))
    }

    fn points(&self, game: &Gomoku) -> impl Iterator<Item = Point> + use<> {
        let size = game.size();
        self.grid.cells_in(self.grid.bounds()).filter_map(move |cell| Point::at_cell(cell, size))
    }

    /// The points on which the side to move would make five.
    fn fives(&self, game: &Gomoku) -> Vec<Point> {
        let wins = |&point: &Point| {
            let mut after = game.clone();
            after.play(&Move::Place(point)).is_ok() && !after.five().is_empty()
        };
        self.points(game).filter(wins).collect()
    }

    /// The points on which the side that is not to move threatens five.
    fn threats(&self, game: &Gomoku) -> Vec<Point> {
        let mut passed = game.clone();
        if passed.play(&Move::Pass).is_ok() { self.fives(&passed) } else { Vec::new() }
    }
}

impl View for GomokuView {
    type Game = Gomoku;

    fn new(level: &Level, board: &Board, game: &Gomoku) -> Self {
        let middle = usize::from(board.size / 2);
        let mut view = Self {
            players: Players::of(level),
            grid: paint::fit(Rect::ZERO, board.size),
            buttons: Rect::ZERO,
            cursor: Cell::new(middle, middle),
            forbidden: Vec::new(),
            placed_at: f64::MIN,
            is_puzzle: board.win_in.is_some(),
        };
        view.jumped(game, 0.0);
        view
    }

    fn lay_out(&mut self, area: Rect, frame: Rect) -> f32 {
        let room = if self.is_puzzle { egui::Vec2::ZERO } else { BUTTONS_SIZE };
        let is_wide = area.width() - area.height() >= 2.0 * (room.x + 16.0);
        let frame = if is_wide { frame } else { frame.with_max_y(frame.bottom() - room.y) };
        self.grid = paint::fit(frame, self.grid.width as u8);
        let side = crate::art::square_in(area);
        self.buttons = if is_wide {
            Rect::from_min_size(side.right_top() + vec2(16.0, 0.0), vec2(room.x, area.height()))
        } else {
            area.with_min_y(area.bottom() - room.y + 6.0)
        };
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
        if *made == Move::Pass { Sound::Slide } else { Sound::Stone }
    }

    fn jumped(&mut self, game: &Gomoku, _now: f64) {
        let blacks_turn = game.to_move() == Stone::Black && game.status() == Status::Playing;
        self.forbidden = if blacks_turn { game.forbidden() } else { Vec::new() };
        self.placed_at = f64::MIN;
    }

    fn surround(&mut self, ui: &mut Ui, scene: &Scene<'_, Gomoku>, _services: &mut Services) -> Reaction<Move> {
        if self.is_puzzle {
            return Reaction::Nothing;
        }
        let can_pass = scene.position.status() == Status::Playing && !self.is_computers_turn(scene.position);
        let pass = Button::new(tr!("gomoku-pass")).shortcut(widgets::key(Key::P));
        let passed = widgets::within(ui, "gomoku buttons", self.buttons, widgets::column(), |ui| ui.add_enabled(can_pass, pass)).clicked();
        if passed { Reaction::Play(Move::Pass) } else { Reaction::Nothing }
    }

    fn paint(&mut self, painter: &Painter, scene: &Scene<'_, Gomoku>) {
        let (game, grid) = (scene.position, &self.grid);
        let last = scene.moves.last().and_then(|last| if let Move::Place(point) = last { Some(*point) } else { None });
        paint::wood(painter, grid);
        paint::stones(painter, grid, self.points(game).filter(|&point| Some(point) != last).filter_map(|point| Some((point, game.stone(point)?))));
        self.forbidden.iter().for_each(|&point| paint::forbidden_mark(painter, paint::rect_of(grid, point)));

        let mut sprites = Sprites::new(painter, grid.cell * 1.1);
        let aimed = scene.pointer.and_then(|at| paint::point_at(grid, at)).or(Point::at_cell(self.cursor, game.size()).filter(|_| scene.keyboard));
        if let Some(point) = aimed.filter(|point| game.stone(*point).is_none() && !self.forbidden.contains(point)) {
            paint::stone(&mut sprites, paint::rect_of(grid, point), game.to_move(), 0.45);
        }
        if let Some(point) = last {
            let landed = scene.clock.eased(self.placed_at, MOVE_SECONDS);
            paint::stone(&mut sprites, inside(paint::rect_of(grid, point), 1.35 - 0.35 * landed, 0.0), game.to_move().other(), 0.3 + 0.7 * landed);
        }
        sprites.paint(painter);

        last.into_iter().for_each(|point| paint::last_move_mark(painter, paint::rect_of(grid, point)));
        if !game.five().is_empty() {
            paint::light_five(painter, grid, game.five(), scene.clock.progress(self.placed_at, 0.5));
        }
        if let Some(rect) = scene.hint.and_then(|hint| self.place_of(hint)) {
            painter.circle(rect.center(), grid.cell * 0.4, egui::Color32::from_white_alpha(110), Stroke::new(grid.cell * 0.12, HINT));
        }
        if scene.keyboard {
            painter.rect_stroke(grid.rect(self.cursor), 6.0, Stroke::new(2.0, rgb(0x1f4fd8)), StrokeKind::Middle);
        }
    }

    fn parts(&self, game: &Gomoku, _clip: Rect) -> impl Iterator<Item = (Rect, String)> {
        self.points(game).map(|point| {
            let empty = || if self.forbidden.contains(&point) { tr!("gomoku-forbidden") } else { tr!("empty") };
            (paint::rect_of(&self.grid, point), format!("{point}, {}", game.stone(point).map_or_else(empty, side_name)))
        })
    }

    fn cursor(&self, _game: &Gomoku) -> Option<Rect> {
        Some(self.grid.rect(self.cursor))
    }

    fn place_of(&self, chosen: &Move) -> Option<Rect> {
        if let Move::Place(point) = chosen { Some(paint::rect_of(&self.grid, *point)) } else { None }
    }

    fn goal(&self, game: &Gomoku) -> String {
        let rule = words::get(&format!("rule-{}", game.rule().name()));
        match game.puzzle() {
            Some((attacker, _)) => format!("{rule} · {}", tr!("gomoku-goal-puzzle", side = side_name(attacker))),
            None => rule,
        }
    }

    fn summary(&self, game: &Gomoku) -> String {
        match (game.puzzle(), game.status()) {
            (Some((_, left)), Status::Playing) => tr!("gomoku-moves-left", moves = left),
            (Some(_), Status::Lost) => tr!("gomoku-puzzle-lost"),
            (None, Status::Playing) => tr!("gomoku-to-move", side = self.players.name(game.to_move())),
            _ => String::new(),
        }
    }

    fn explain(&self, game: &Gomoku, plan: &[Move]) -> String {
        let Move::Place(point) = plan[0] else { return tr!("gomoku-hint-pass") };
        let mut after = game.clone();
        let key = match after.play(&plan[0]).map(|_| self.threats(&after).len()) {
            _ if !after.five().is_empty() => "five",
            _ if self.threats(game).contains(&point) => "block",
            Ok(1) => "four",
            Ok(2..) => "double",
            _ if self.is_puzzle => "forced",
            _ => "opinion",
        };
        format!("{point}: {}", words::get(&format!("gomoku-hint-{key}")))
    }

    fn is_victory(&self, game: &Gomoku) -> bool {
        let is_cheered = |winner: Stone| !self.players.is_computer(winner, game) || self.players.is_computer(winner.other(), game);
        match game.status() {
            Status::Black => is_cheered(Stone::Black),
            Status::White => is_cheered(Stone::White),
            status => status == Status::Won,
        }
    }

    fn is_computers_turn(&self, game: &Gomoku) -> bool {
        self.players.is_computer(game.to_move(), game)
    }

    fn thinker(&self, game: &Gomoku) -> Option<Thinker<Move>> {
        Some(self.players.thinker(game))
    }
}
