//! Playing Gomoku: puzzles, the computer, or two people at one screen.

use egui::{Key, Painter, Rect, Stroke, Ui};
use glassbox_core::gomoku::{Board, Gomoku, Move, Point, Stone};
use glassbox_core::{Cell, Game, Level, Status};

use super::players::Players;
use super::{forbidden_now, move_list, paint, review, side_name};
use crate::game_ui::{GameView, MoveTask, Reaction, SavedField, Scene};
use crate::platform::audio::Sound;
use crate::platform::i18n;
use crate::ui::board_view::{Gesture, Grid, MOVE_SECONDS};
use crate::ui::services::Services;
use crate::ui::sprites::{Sprites, inside};
use crate::ui::theme::{HINT, HINT_EDGE, bold};
use crate::ui::widgets::{self, Button};

const BUTTON_HEIGHT: f32 = 34.0;

pub(super) struct GomokuView {
    players: Players,
    grid: Grid,
    /// For the moves and the buttons: beside the board, or under it.
    side: Rect,
    start: Gomoku,
    cursor: Cell,
    /// Black's, while it is Black's turn.
    forbidden: Vec<Point>,
    placed_at: f64,
    is_puzzle: bool,
}

impl GomokuView {
    fn place(&mut self, point: Option<Point>, game: &Gomoku) -> Reaction<Move> {
        let Some(point) = point.filter(|&point| game.stone(point).is_none()) else {
            return Reaction::Nothing;
        };
        if self.forbidden.contains(&point) {
            return Reaction::Refuse(tr!("gomoku-is-forbidden", point = point.to_string()));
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
        let mut passed = game.clone();
        if passed.play(&Move::Pass).is_ok() { self.fives(&passed) } else { Vec::new() }
    }
}

impl GameView for GomokuView {
    type Game = Gomoku;

    fn new(level: &Level, board: &Board, game: &Gomoku) -> Self {
        let middle = usize::from(board.size / 2);
        let mut view = Self {
            players: Players::read(level).unwrap_or_default(),
            grid: paint::fit(Rect::ZERO, board.size),
            side: Rect::ZERO,
            start: Gomoku::start(board).unwrap_or_else(|_| game.clone()),
            cursor: Cell::new(middle, middle),
            forbidden: Vec::new(),
            placed_at: f64::MIN,
            is_puzzle: board.win_in.is_some(),
        };
        view.jumped(game, 0.0);
        view
    }

    fn window(&self, area: Rect) -> Rect {
        if self.is_puzzle { area } else { paint::split(area, BUTTON_HEIGHT).0 }
    }

    fn lay_out(&mut self, area: Rect, frame: Rect) -> f32 {
        self.grid = paint::fit(frame, self.start.size());
        self.side = paint::split(area, BUTTON_HEIGHT).1;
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
        self.forbidden = forbidden_now(game);
        self.placed_at = f64::MIN;
    }

    fn surround(
        &mut self,
        ui: &mut Ui,
        scene: &Scene<'_, Gomoku>,
        _services: &mut Services,
    ) -> Reaction<Move> {
        if self.is_puzzle {
            return Reaction::Nothing;
        }
        let mut buttons = self.side;
        if self.side.height() > 4.0 * BUTTON_HEIGHT {
            let inner = widgets::paint_card(ui, self.side);
            buttons = inner.with_min_y(inner.bottom() - BUTTON_HEIGHT);
            widgets::within(ui, "moves", inner, widgets::column(), |ui| {
                let names = [Stone::Black, Stone::White].map(|stone| self.players.name(stone));
                ui.label(egui::RichText::new(names.join("  –  ")).font(bold(14.0)));
                move_list::show(
                    ui,
                    buttons.top() - ui.cursor().top() - 8.0,
                    &self.start,
                    scene.moves,
                    None,
                    |_| "",
                );
            });
        }
        let can_pass =
            scene.position.status() == Status::Playing && !self.is_computers_turn(scene.position);
        let button =
            |text| Button::new(text).width((buttons.width() - 8.0) / 2.0).height(BUTTON_HEIGHT);
        widgets::within(ui, "gomoku buttons", buttons, widgets::row(), |ui| {
            let passed = ui
                .add_enabled(can_pass, button(tr!("gomoku-pass")).shortcut(widgets::key(Key::P)))
                .clicked();
            match ui.add(button(tr!("review"))).clicked() {
                true => Reaction::SwitchSession(review::mark_for_review),
                false if passed => Reaction::Play(Move::Pass),
                false => Reaction::Nothing,
            }
        })
    }

    fn paint(&mut self, painter: &Painter, scene: &Scene<'_, Gomoku>) {
        let (game, grid) = (scene.position, &self.grid);
        let last = scene.moves.last().and_then(paint::point_of);
        paint::position(painter, grid, game, &self.forbidden, last);

        let mut sprites = Sprites::new(painter, grid.cell * 1.1);
        let aimed = scene.pointer.and_then(|at| paint::point_at(grid, at)).or(Point::at_cell(
            self.cursor,
            game.size(),
        )
        .filter(|_| scene.keyboard));
        if let Some(point) =
            aimed.filter(|point| game.stone(*point).is_none() && !self.forbidden.contains(point))
        {
            paint::ghost(painter, grid, point, game.to_move());
        }
        if let Some(point) = last {
            let landed = scene.clock.eased(self.placed_at, MOVE_SECONDS);
            paint::stone(
                &mut sprites,
                inside(paint::rect_of(grid, point), 1.35 - 0.35 * landed, 0.0),
                game.to_move().other(),
                0.3 + 0.7 * landed,
            );
        }
        sprites.paint(painter);

        if let Some(point) = last {
            paint::last_move_mark(painter, paint::rect_of(grid, point));
        }
        if !game.five().is_empty() {
            paint::light_five(
                painter,
                grid,
                game.five(),
                scene.clock.progress(self.placed_at, 0.5),
            );
        }
        if let Some(rect) = scene.hint.and_then(|hint| self.place_of(hint)) {
            painter.circle_stroke(
                rect.center(),
                grid.cell * 0.35,
                Stroke::new(grid.cell * 0.22, HINT_EDGE),
            );
            painter.circle(
                rect.center(),
                grid.cell * 0.4,
                egui::Color32::from_white_alpha(110),
                Stroke::new(grid.cell * 0.12, HINT),
            );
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
        let rule = i18n::get(&format!("rule-{}", game.rule().name()));
        match game.puzzle() {
            Some((attacker, _)) => {
                format!("{rule} · {}", tr!("gomoku-goal-puzzle", side = side_name(attacker)))
            }
            None => rule,
        }
    }

    fn summary(&self, game: &Gomoku) -> String {
        match (game.puzzle(), game.status()) {
            (Some((_, left)), Status::Playing) => tr!("gomoku-moves-left", moves = left),
            (Some(_), Status::Lost) => tr!("gomoku-puzzle-lost"),
            (None, Status::Playing) => {
                tr!("gomoku-to-move", side = self.players.name(game.to_move()))
            }
            _ => String::new(),
        }
    }

    /// "Win in 3" leaves out the replies, so the count does too.
    fn counted(&self, made: usize) -> usize {
        if self.is_puzzle { made.div_ceil(2) } else { made }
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
        format!("{point}: {}", i18n::get(&format!("gomoku-hint-{key}")))
    }

    fn is_victory(&self, game: &Gomoku) -> bool {
        let is_cheered = |winner: Stone| {
            !self.players.is_computer(winner, game)
                || self.players.is_computer(winner.other(), game)
        };
        match game.status() {
            Status::Black => is_cheered(Stone::Black),
            Status::White => is_cheered(Stone::White),
            status => status == Status::Won,
        }
    }

    fn is_computers_turn(&self, game: &Gomoku) -> bool {
        self.players.is_computer(game.to_move(), game)
    }

    fn move_task(&self, game: &Gomoku) -> Option<MoveTask<Move>> {
        Some(self.players.move_task(game))
    }
}
