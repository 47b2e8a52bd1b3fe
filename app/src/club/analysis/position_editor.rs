//! Setting up a position to analyse.

use egui::Ui;
use glassbox_core::Game;
use glassbox_core::gomoku::{Board, Gomoku, Point, Stone};
use glassbox_core::limits::GOMOKU_SIDE;

use crate::games::gomoku::screen::{self, BoardInput, ScreenLayout, Tone};
use crate::games::gomoku::{paint, rule_choices};
use crate::platform::i18n;
use crate::ui::widgets::{self, Button};

pub(super) enum EditorOutcome {
    Cancelled,
    Done(Board),
}

pub(super) struct PositionEditor {
    board: Board,
    brush: Stone,
    input: BoardInput,
}

impl PositionEditor {
    pub(super) fn new(board: Board) -> Self {
        Self { board, brush: Stone::Black, input: BoardInput::default() }
    }

    /// A click on a stone takes it away.
    fn tap(&mut self, point: Point) {
        let was_empty = paint::placed(&self.board).all(|stone| stone.0 != point);
        self.keep_stones(|other| other != point);
        if was_empty && self.brush == Stone::Black {
            self.board.black.push(point);
        } else if was_empty {
            self.board.white.push(point);
        }
    }

    fn keep_stones(&mut self, is_kept: impl Fn(Point) -> bool) {
        self.board.black.retain(|&point| is_kept(point));
        self.board.white.retain(|&point| is_kept(point));
    }

    pub(super) fn show(&mut self, ui: &mut Ui, layout: &ScreenLayout) -> Option<EditorOutcome> {
        let start = Gomoku::start(&self.board);
        // A draft with five in a row is no position, so its points are named as an empty board's.
        let named = start.clone().or_else(|_| {
            let mut empty = Board::default();
            empty.size = self.board.size;
            Gomoku::start(&empty)
        });
        let frame = self.input.read(ui, layout.board, &named.ok()?, &[]);
        for &point in &frame.taps {
            self.tap(point);
            ui.ctx().request_repaint();
        }
        paint::set_up(ui.painter(), &frame.grid, &self.board);
        frame.paint_cursor(ui.painter());
        layout.card(ui, |ui| {
            match &start {
                Ok(_) => screen::statement(ui, Tone::Plain, &tr!("review-set-up-about")),
                Err(fault) => screen::statement(ui, Tone::Warning, &i18n::describe(fault)),
            }
            let width = ui.available_width();
            let brushes = [
                (Stone::Black, tr!("review-black-stones")),
                (Stone::White, tr!("review-white-stones")),
            ];
            widgets::segmented(ui, width, &mut self.brush, &brushes);
            let turns = [Stone::Black, Stone::White]
                .map(|it| (it, tr!("gomoku-to-move", side = crate::games::gomoku::side_name(it))));
            widgets::segmented(ui, width, &mut self.board.to_move, &turns);
            widgets::segmented(ui, width, &mut self.board.rule, &rule_choices());
            widgets::stepper(ui, &mut self.board.size, GOMOKU_SIDE, &tr!("option-size"));
        });
        let size = self.board.size;
        self.keep_stones(|point| point.cell(size).is_some());
        screen::footer(ui, layout.footer, 3, |ui, width| {
            let is_cancelled = ui.add(Button::new(tr!("review-cancel")).width(width)).clicked();
            if ui.add(Button::new(tr!("review-clear")).width(width)).clicked() {
                self.keep_stones(|_| false);
            }
            if ui
                .add_enabled(start.is_ok(), Button::primary(tr!("review-analyse")).width(width))
                .clicked()
            {
                return Some(EditorOutcome::Done(self.board.clone()));
            }
            is_cancelled.then_some(EditorOutcome::Cancelled)
        })
    }
}
