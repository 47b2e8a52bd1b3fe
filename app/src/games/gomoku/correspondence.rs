//! A game by correspondence: choose a move, and send the link that it makes.

use egui::{Rect, Ui};
use glassbox_core::gomoku::play::{Ending, GameResult};
use glassbox_core::gomoku::{Board, Gomoku, Move, Point};
use glassbox_core::sharing::Correspondence;
use glassbox_core::{Fault, Game, Level, Status};

use super::screen::{self, BoardInput, ScreenLayout, Tone};
use super::{
    describe_foul, forbidden_now, foul_at, joined, move_list, overlay, paint, rule_choices,
    rule_name, side_name,
};
use crate::game_ui::session::Session;
use crate::platform::audio::Sound;
use crate::ui::services::{Request, Services};
use crate::ui::share_dialog::{ShareDialog, Shared};
use crate::ui::widgets::Button;

struct CorrespondenceSession {
    copy: Correspondence,
    board: Board,
    moves: Vec<Move>,
    position: Gomoku,
    forbidden: Vec<Point>,
    input: BoardInput,
    /// A move that is sent cannot be taken back, so it is chosen first.
    chosen: Option<Point>,
    refusal: Option<String>,
    is_leaving: bool,
    revision: u64,
}

pub(super) fn start(copy: Correspondence, level: Level) -> Result<Box<dyn Session>, Fault> {
    let board = Gomoku::board_in(&level.board).cloned().unwrap_or_default();
    let mut position = Gomoku::start(&board)?;
    let moves = position.play_text(&level.moves, 0)?;
    Ok(Box::new(CorrespondenceSession {
        forbidden: forbidden_now(&position),
        copy,
        board,
        moves,
        position,
        input: BoardInput::default(),
        chosen: None,
        refusal: None,
        is_leaving: false,
        revision: 0,
    }))
}

impl CorrespondenceSession {
    fn has_move(&self) -> bool {
        !self.copy.waiting && self.position.status() == Status::Playing
    }

    fn choose(&mut self, point: Point, services: &Services) {
        if self.has_move() && self.position.stone(point).is_none() {
            self.refusal = foul_at(&self.position, point).as_ref().map(describe_foul);
            self.chosen = self.refusal.is_none().then_some(point);
            services.play(if self.chosen.is_some() { Sound::Stone } else { Sound::Refuse });
        }
    }

    fn send(&mut self, services: &mut Services) {
        if let Some(chosen) = self.chosen.take().map(Move::Place)
            && self.position.play(&chosen).is_ok()
        {
            self.moves.push(chosen);
            self.forbidden = forbidden_now(&self.position);
            self.copy.waiting = true;
            self.revision += 1;
        }
        let (copy, game) = (self.copy.clone(), self.saved());
        let name_of_file = tr!("move-file", number = self.moves.len());
        services.share_dialog = Some(ShareDialog::signed("send-move", services, move |name| {
            let letter = copy.letter(&game, name);
            Shared {
                line: letter.share_line(),
                file: Some((name_of_file.clone(), "glassbox", letter.to_text())),
            }
        }));
    }

    fn prompt(&self) -> String {
        let side = self.position.to_move();
        let own = if self.copy.waiting { side.other() } else { side };
        match GameResult::on_board(&self.position) {
            Some(GameResult { ending: Ending::Draw, .. }) => tr!("result-draw"),
            Some(result) if result.winner == Some(own) => tr!("correspondence-won"),
            Some(_) => tr!("correspondence-lost"),
            None if self.copy.waiting => tr!("correspondence-waiting"),
            None if let Some(point) = self.chosen => {
                tr!("correspondence-chosen", point = point.to_string())
            }
            None => tr!("correspondence-your-move", side = side_name(own)),
        }
    }

    fn card(&mut self, ui: &mut Ui, layout: &ScreenLayout, services: &mut Services) {
        match &self.refusal {
            Some(refusal) => screen::statement(ui, Tone::Warning, refusal),
            None => screen::statement(ui, Tone::Plain, &self.prompt()),
        }
        if self.moves.is_empty() && screen::choices(ui, &mut self.board.rule, &rule_choices(), 3) {
            self.position = Gomoku::start(&self.board).unwrap_or_else(|_| self.position.clone());
            self.revision += 1;
        }
        if self.copy.waiting && self.position.status() == Status::Playing {
            let open = (Button::new(tr!("open-reply")), Request::Open);
            services.requests.extend(screen::button_row(ui, vec![open]));
        }
        let room = layout.room_below(ui);
        if room > 50.0 {
            move_list::show(ui, room, self.board.to_move, &self.moves, None, |_| {
                Default::default()
            });
        }
    }
}

impl Session for CorrespondenceSession {
    fn show(&mut self, ui: &mut Ui, area: Rect, services: &mut Services) {
        let layout = ScreenLayout::over_scenery(area, 130.0);
        let frame = self.input.read(ui, layout.board, &self.position, &self.forbidden);
        frame.taps.iter().for_each(|&point| self.choose(point, services));
        let (painter, grid, last) = (ui.painter(), &frame.grid, (self.moves.last(), f64::MIN));
        overlay::live_position(
            painter,
            grid,
            &self.position,
            &self.forbidden,
            last,
            &services.clock(),
        );
        if let Some(point) = frame.aimed.filter(|_| self.has_move()) {
            overlay::aim(painter, grid, &self.position, point);
        }
        if let Some(point) = self.chosen {
            overlay::hint(painter, grid, point, "");
            paint::stones(painter, grid, [(point, self.position.to_move())].into_iter());
            paint::last_move_mark(painter, paint::rect_of(grid, point));
        }
        frame.paint_cursor(painter);
        layout.card(ui, |ui| self.card(ui, &layout, services));
        let label = if self.copy.waiting { tr!("send-move-again") } else { tr!("send-move") };
        let can_send = self.copy.waiting || self.chosen.is_some();
        let is_sent = screen::footer(ui, layout.footer, 2, |ui, width| {
            self.is_leaving |= ui.add(Button::new(tr!("back-to-game")).width(width)).clicked();
            ui.add_enabled(can_send, Button::primary(label).width(width)).clicked()
        });
        if is_sent {
            self.send(services);
        }
    }

    fn own_heading(&self) -> Option<(String, String)> {
        let title = match self.copy.opponent.as_str() {
            "" => tr!("mode-correspondence"),
            name => tr!("game-with", name = name),
        };
        Some((
            title,
            joined([rule_name(self.board.rule), tr!("move-count", moves = self.moves.len())]),
        ))
    }

    fn is_leaving(&mut self) -> bool {
        std::mem::take(&mut self.is_leaving)
    }

    fn level(&self) -> Level {
        Level::new(self.board.clone())
    }

    fn saved(&self) -> Level {
        let mut level = self.level().saved::<Gomoku>(&self.board, &self.moves);
        self.copy.write(&mut level);
        level
    }

    fn revision(&self) -> u64 {
        self.revision
    }
}
