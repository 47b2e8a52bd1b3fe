//! Setting up a Gomoku position.

use egui::{Painter, Rect, Ui};
use glassbox_core::gomoku::{Board, Goal, Gomoku, Point, Rule, Stone};
use glassbox_core::{Cell, Fault, Game, limits};

use super::{paint, rule_name, side_name};
use crate::game_ui::editor::{
    Brushes, CellContent, CellGrid, CellMapping, DraftPainter, EditTask, GameEditor, Stroke,
};
use crate::ui::board_view::Grid;
use crate::ui::sprites::Sprites;
use crate::ui::theme::rgb;
use crate::ui::widgets;

const BRUSHES: [Stone; 2] = [Stone::Black, Stone::White];
const WOOD: egui::Color32 = rgb(0xe3b873);
const USUAL_WIN_IN: u32 = 3;
const LONGEST_WIN_IN: u32 = 30;

/// Shows what the puzzle asks, and in how many moves.
fn puzzle_settings(ui: &mut Ui, board: &mut Board) {
    let goals = [(Goal::Win, tr!("gomoku-any-win")), (Goal::Fours, tr!("gomoku-by-fours"))];
    let mut goal = board.goal.unwrap_or(Goal::Win);
    let mut is_limited = board.win_in.is_some();
    let has_new_goal = widgets::segmented(ui, ui.available_width(), &mut goal, &goals);
    if widgets::toggle(ui, &mut is_limited, &tr!("gomoku-limit-moves")).changed() || has_new_goal {
        board.win_in = is_limited.then(|| board.win_in.unwrap_or(USUAL_WIN_IN));
        // A limit alone asks for a win too, and older releases can open that.
        board.goal = Some(goal).filter(|&goal| goal == Goal::Fours || !is_limited);
    }
    if let Some(moves) = &mut board.win_in {
        widgets::stepper(ui, moves, 1..=LONGEST_WIN_IN, &tr!("win-in"));
    }
}

impl CellContent for Option<Stone> {}

#[derive(Default)]
pub(super) struct GomokuEditor;

impl CellMapping for GomokuEditor {
    type Game = Gomoku;
    type Content = Option<Stone>;

    fn blank() -> Board {
        let mut board = Board::default();
        board.win_in = Some(USUAL_WIN_IN);
        board
    }

    fn board_at(&self, board: &Board, game: &Gomoku) -> Option<Board> {
        let (mut reached, size) = (board.clone(), usize::from(board.size));
        let stone = |cell| game.stone(Point::at_cell(cell, board.size)?);
        self.fill_in(&mut reached, &CellGrid::from_fn((size, size), stone));
        reached.to_move = game.to_move();
        reached.win_in = game.moves_left();
        Some(reached)
    }

    fn cell_grid(&self, board: &Board) -> CellGrid<Option<Stone>> {
        let mut cell_grid = CellGrid::empty((board.size.into(), board.size.into()));
        for (cell, stone) in
            paint::placed(board).filter_map(|(point, stone)| Some((point.cell(board.size)?, stone)))
        {
            cell_grid.change(cell, |place| *place = Some(stone));
        }
        cell_grid
    }

    fn fill_in(&self, board: &mut Board, cell_grid: &CellGrid<Option<Stone>>) {
        let size = cell_grid.size().0 as u8;
        let points = |side: Stone| {
            let cells = cell_grid.iter().filter(|(_, stone)| **stone == Some(side));
            cells.filter_map(|(cell, _)| Point::at_cell(cell, size)).collect()
        };
        board.size = size;
        board.black = points(Stone::Black);
        board.white = points(Stone::White);
    }
}

impl Brushes for GomokuEditor {
    const BRUSHES: usize = BRUSHES.len();

    fn draw(&self, cell_grid: &mut CellGrid<Option<Stone>>, stroke: &Stroke) {
        let stone = (!stroke.is_second_click()).then_some(BRUSHES[stroke.brush]);
        stroke.cells.iter().for_each(|&cell| cell_grid.change(cell, |place| *place = stone));
    }

    fn brush_at(&self, cell_grid: &CellGrid<Option<Stone>>, cell: Cell) -> Option<usize> {
        BRUSHES.iter().position(|&stone| cell_grid.get(cell) == Some(&Some(stone)))
    }

    fn brush_name(brush: usize) -> String {
        tr!("brush-side", side = side_name(BRUSHES[brush]))
    }

    fn paint_brush(painter: &Painter, rect: Rect, brush: usize, _: &Board) {
        // A black stone would be lost on a dark card, and a white one on a light card.
        painter.rect_filled(rect, 6.0, WOOD);
        let rect = rect.shrink(2.0);
        let mut sprites = Sprites::new(painter, rect.width());
        paint::stone(&mut sprites, rect, BRUSHES[brush], 1.0);
        sprites.paint(painter);
    }

    fn hint(&self, brush: usize) -> String {
        tr!("hint-marker", brush = Self::brush_name(brush))
    }
}

impl DraftPainter for GomokuEditor {
    fn lay_out(&mut self, area: Rect, size: (usize, usize)) -> Grid {
        paint::fit(area.shrink(4.0), size.0 as u8)
    }

    fn paint(&self, painter: &Painter, grid: &Grid, board: &Board) {
        paint::set_up(painter, grid, board);
    }
}

impl GameEditor for GomokuEditor {
    fn settings(&mut self, ui: &mut Ui, board: &mut Board, _: usize) -> Option<EditTask> {
        let sides = BRUSHES.map(|stone| (stone, tr!("gomoku-to-move", side = side_name(stone))));
        widgets::segmented(ui, ui.available_width(), &mut board.to_move, &sides);
        let rules = Vec::from_iter(Rule::ALL.iter().map(|&rule| (Some(rule), rule_name(rule))));
        let mut chosen = board.named_rule();
        if widgets::segmented(ui, ui.available_width(), &mut chosen, &rules) {
            *board = board.under(chosen.unwrap_or_default());
        }
        let mut size = board.size;
        if widgets::stepper(ui, &mut size, limits::GOMOKU_SIDE, &tr!("option-size")) {
            // The stones keep their place about the centre.
            let shift = isize::from(size / 2) - isize::from(board.size / 2);
            let cell_grid =
                self.cell_grid(board).resized((size.into(), size.into()), (shift, shift));
            self.fill_in(board, &cell_grid);
        }
        let mut is_puzzle = board.is_puzzle();
        if widgets::toggle(ui, &mut is_puzzle, &tr!("is-puzzle")).changed() {
            (board.goal, board.win_in) = (None, is_puzzle.then_some(USUAL_WIN_IN));
        }
        if is_puzzle {
            puzzle_settings(ui, board);
        }
        None
    }

    fn reword(problem: &Fault) -> Option<String> {
        (problem.code() == "starts-won").then(|| tr!("gomoku-has-five"))
    }
}
