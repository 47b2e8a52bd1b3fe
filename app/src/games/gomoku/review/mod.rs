//! Going over a game: its variations and comments, with the engine's opinion of each position.

mod analysis;
mod chart;
mod panel;

use analysis::EngineAnalysis;
use egui::{Align2, Color32, Key, Painter, Rect, Stroke, Ui};
use glassbox_core::gomoku::{Gomoku, Move, Point, Record, Stone};
use glassbox_core::{Fault, Game, Level, Note, Side, Status};
use serde::{Deserialize, Serialize};

use super::{forbidden_now, paint, side_name};
use crate::game_ui::SavedField;
use crate::game_ui::session::{Advice, Command, Input, SavedPlay, Session, SessionState};
use crate::platform::audio::Sound;
use crate::platform::i18n;
use crate::ui::board_view::{Gesture, Gestures, Grid};
use crate::ui::services::Services;
use crate::ui::theme::{HINT, HINT_EDGE, Palette, bold, rgb};

/// Where a saved game's review was left.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
pub(super) enum ReviewState {
    /// After these moves.
    At(String),
    /// Play has gone on from it. The file holds `false`.
    Ended(bool),
}

impl SavedField for ReviewState {
    const NAME: &str = "review";
}

/// Whether a level opens in review: it was left there, or it is somebody's record.
pub(super) fn is_for_review(level: &Level) -> bool {
    let is_puzzle = Gomoku::board_in(&level.board).is_some_and(|board| board.win_in.is_some());
    let is_record = || {
        let is_over = level.replay("", 0).is_ok_and(|replay| replay.status != Status::Playing);
        SavedPlay::read(level).is_none()
            && (is_over || !level.notes.is_empty() || level.players.is_some())
    };
    !is_puzzle
        && ReviewState::read(level)
            .map_or_else(is_record, |state| matches!(state, ReviewState::At(_)))
}

/// Marks a saved game to open in review, at its last move.
pub(super) fn mark_for_review(level: &mut Level) {
    ReviewState::At(level.moves.clone()).write(level);
}

pub(super) struct Review {
    level: Level,
    record: Record,
    start: Gomoku,
    /// The variation in view, to its end.
    line: Vec<Move>,
    /// How many of its moves are on the board.
    played: usize,
    position: Gomoku,
    forbidden: Vec<Point>,
    analysis: EngineAnalysis,
    analysing: bool,
    numbered: bool,
    /// The record and the line as they were before the last deletion, which Undo brings back.
    before_deletion: Option<(Record, Vec<Move>)>,
    gestures: Gestures,
    cursor: glassbox_core::Cell,
    successor: Option<Level>,
    revision: u64,
}

impl Review {
    pub(super) fn start(level: Level) -> Result<Box<dyn Session>, Fault> {
        let start = Gomoku::start(&Gomoku::board_in(&level.board).cloned().unwrap_or_default())?;
        let cursor = match ReviewState::read(&level) {
            Some(ReviewState::At(moves)) => Gomoku::parse_moves(&moves)?,
            _ => Gomoku::parse_moves(&level.moves)?,
        };
        let middle = usize::from(start.size() / 2);
        let mut review = Self {
            record: Record::from_level(&level)?,
            level,
            position: start.clone(),
            start,
            line: Vec::new(),
            played: 0,
            forbidden: Vec::new(),
            analysis: EngineAnalysis::default(),
            analysing: true,
            numbered: true,
            before_deletion: None,
            gestures: Gestures::default(),
            cursor: glassbox_core::Cell::new(middle, middle),
            successor: None,
            revision: 0,
        };
        review.follow(&cursor);
        Ok(Box::new(review))
    }

    fn moves(&self) -> &[Move] {
        &self.line[..self.played]
    }

    /// Shows the position after `moves`, on the variation that goes through them.
    fn follow(&mut self, moves: &[Move]) {
        // A record can hold moves from after the end of its game, which cannot be shown.
        let mut end = self.start.clone();
        self.line = self
            .record
            .line_through(moves)
            .into_iter()
            .take_while(|next| end.play(next).is_ok())
            .collect();
        self.go_to(moves.len());
    }

    fn go_to(&mut self, played: usize) {
        self.played = played.min(self.line.len());
        self.position = position_after(&self.start, self.moves());
        self.forbidden = forbidden_now(&self.position);
        self.before_deletion = None;
        self.revision += 1;
    }

    /// Plays `next`, as a new variation if the record does not have it.
    fn branch(&mut self, next: Move, services: &Services) {
        let is_forbidden = matches!(next, Move::Place(point) if self.forbidden.contains(&point));
        if is_forbidden || self.position.clone().play(&next).is_err() {
            return services.play(Sound::Refuse);
        }
        let moves = [self.moves(), &[next]].concat();
        self.record.add(&moves);
        self.follow(&moves);
        services.play(Sound::Stone);
    }

    fn delete_move(&mut self) {
        let (before, moves) = (self.record.clone(), self.moves().to_vec());
        if self.record.remove(&moves) {
            self.follow(&moves[..moves.len() - 1]);
            self.before_deletion = Some((before, moves));
        }
    }

    /// Hands the position to an ordinary game, keeping every variation in its notes.
    fn play_on(&mut self) {
        let mut level = self.saved();
        let main_line = std::mem::replace(&mut level.moves, Gomoku::write_moves(self.moves()));
        if main_line != level.moves {
            level.notes.insert(0, Note::new(main_line, ""));
        }
        ReviewState::Ended(false).write(&mut level);
        self.successor = Some(level);
    }

    fn respond(&mut self, gesture: Gesture, grid: &Grid, services: &Services) {
        let aimed = match gesture {
            Gesture::Tap(at) => paint::point_at(grid, at),
            Gesture::Act => Point::at_cell(self.cursor, self.start.size()),
            Gesture::Key(Key::P) => return self.branch(Move::Pass, services),
            Gesture::Key(Key::PageUp) | Gesture::OtherTap(_) | Gesture::Swipe(Side::Right) => {
                return self.go_to(self.played.saturating_sub(1));
            }
            Gesture::Key(Key::PageDown) | Gesture::Swipe(Side::Left) => {
                return self.go_to(self.played + 1);
            }
            Gesture::Key(Key::Home) => return self.go_to(0),
            Gesture::Key(Key::End) => return self.go_to(usize::MAX),
            Gesture::Arrow(side) => return self.cursor = grid.step(self.cursor, side),
            _ => None,
        };
        if let Some(point) = aimed {
            self.branch(Move::Place(point), services);
        }
    }

    fn paint(&self, painter: &Painter, grid: &Grid, pointer: Option<egui::Pos2>) {
        let game = &self.position;
        paint::position(painter, grid, game, &self.forbidden, None);
        paint::light_five(painter, grid, game.five(), 1.0);
        let label = |point, text: String, scale: f32, ink| {
            painter.text(
                paint::rect_of(grid, point).center(),
                Align2::CENTER_CENTER,
                text,
                bold((grid.cell * scale).max(1.0)),
                ink,
            );
        };
        for (number, point) in (1..)
            .zip(self.moves())
            .filter_map(|(number, made)| Some((number, paint::point_of(made)?)))
        {
            let is_black = game.stone(point) == Some(Stone::Black);
            let inks = if is_black {
                [Color32::WHITE, rgb(0xff9a80)]
            } else {
                [Color32::BLACK, rgb(0xc4211a)]
            };
            if self.numbered && !game.five().contains(&point) {
                label(point, number.to_string(), 0.4, inks[usize::from(number == self.played)]);
            } else if number == self.played {
                paint::last_move_mark(painter, paint::rect_of(grid, point));
            }
        }
        for (rank, line) in self.analysis.best_lines().iter().enumerate() {
            if let Some(point) = paint::point_of(&line.first) {
                let badge = paint::rect_of(grid, point).shrink2(egui::vec2(0.02, 0.2) * grid.cell);
                painter.rect_filled(
                    badge,
                    grid.cell * 0.15,
                    rgb(if rank == 0 { 0x1b7065 } else { 0x3d66a8 }),
                );
                label(point, format!("{:.0}%", line.chance * 100.0), 0.32, Color32::WHITE);
            }
        }
        let mistake = self.analysis.mistake(&self.start, self.moves());
        if let Some(point) = mistake.and_then(|(_, better)| paint::point_of(&better)) {
            let centre = paint::rect_of(grid, point).center();
            painter.circle(centre, grid.cell * 0.4, HINT, Stroke::new(1.5, HINT_EDGE));
            label(point, "!".to_owned(), 0.55, Color32::BLACK);
        }
        for point in self.record.continuations(self.moves()).iter().filter_map(paint::point_of) {
            painter.circle_stroke(
                paint::rect_of(grid, point).center(),
                grid.cell * 0.47,
                Stroke::new(2.0, Palette::of(painter.ctx()).card),
            );
        }
        if let Some(point) = pointer
            .and_then(|at| paint::point_at(grid, at))
            .filter(|&point| game.stone(point).is_none() && game.status() == Status::Playing)
        {
            paint::ghost(painter, grid, point, game.to_move());
        }
    }
}

fn position_after(start: &Gomoku, moves: &[Move]) -> Gomoku {
    let mut position = start.clone();
    for next in moves {
        if position.play(next).is_err() {
            break;
        }
    }
    position
}

impl Session for Review {
    fn show(&mut self, ui: &mut Ui, area: Rect, services: &mut Services) {
        let (window, side) = paint::split(area, (area.height() * 0.36).min(260.0));
        let (board, grid) =
            (crate::ui::board_view::board(ui, window), paint::fit(window, self.start.size()));
        for input in Input::all(ui, &board, &mut self.gestures) {
            match input {
                Input::Command(command) => self.apply(command, services),
                Input::Gesture(gesture) => self.respond(gesture, &grid, services),
            }
        }
        if let Some(gesture) = crate::ui::board_view::name_parts(ui, board.id, || {
            paint::parts(&grid, &self.position, &self.forbidden)
        }) {
            self.respond(gesture, &grid, services);
        }
        let revision = self.revision;
        panel::show(self, ui, side, services);
        if self.revision != revision || self.successor.is_some() {
            ui.ctx().request_repaint();
        }
        self.analysis.update(
            &self.start,
            &self.line,
            self.analysing.then_some(self.played),
            services,
        );
        self.paint(ui.painter(), &grid, board.hover_pos());
        if self.gestures.by_keyboard && board.has_focus() {
            paint::cursor(ui.painter(), &grid, self.cursor);
        }
    }

    fn apply(&mut self, command: Command, services: &mut Services) {
        match (command, self.before_deletion.take()) {
            (Command::Undo, Some((record, moves))) => {
                self.record = record;
                self.follow(&moves);
            }
            (Command::Undo, None) => self.go_to(self.played.saturating_sub(1)),
            (Command::Redo, _) => self.go_to(self.played + 1),
            (Command::Restart, _) => self.go_to(0),
            (Command::Hint, _) => match self.analysis.best_lines().first() {
                Some(best) => self.branch(best.first, services),
                None => self.analysing = true,
            },
            (Command::ShowMe | Command::Rewind, _) => {}
        }
    }

    fn state(&self, _services: &Services) -> SessionState {
        let summary = match self.position.status() {
            Status::Playing => tr!("gomoku-to-move", side = side_name(self.position.to_move())),
            status => i18n::get(&format!("result-{}", status.name())),
        };
        let names = |side: &str| self.level.players.as_ref()?.get(side)?.as_str();
        let players =
            names("black").zip(names("white")).map(|(black, white)| format!("{black} – {white}"));
        let facts = [
            Some(i18n::get(&format!("rule-{}", self.start.rule().name()))),
            players,
            self.level.result.clone(),
        ];
        SessionState {
            status: Status::Playing,
            is_victory: false,
            is_record: self.before_deletion.is_none(),
            moves: self.played,
            can_undo: self.played > 0 || self.before_deletion.is_some(),
            can_redo: self.played < self.line.len(),
            can_show: false,
            showing: false,
            goal: facts.into_iter().flatten().collect::<Vec<_>>().join(" · "),
            summary,
            par: None,
            stars: None,
            shortfall: None,
            advice: self.analysis.remark(&self.start, &self.line, self.played).map(|text| Advice {
                text,
                is_warning: true,
                action: None,
            }),
        }
    }

    fn level(&self) -> Level {
        Level::new(self.level.board.clone())
    }

    fn saved(&self) -> Level {
        let mut level = self.level.clone();
        // It fails only past the limit on notes, and then the record as it was opened is kept.
        if self.record.write_to(&mut level).is_ok() {
            ReviewState::At(Gomoku::write_moves(self.moves())).write(&mut level);
        }
        level
    }

    fn revision(&self) -> u64 {
        self.revision
    }

    fn successor(&mut self) -> Option<Level> {
        self.successor.take()
    }
}
