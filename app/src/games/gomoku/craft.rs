//! Setting up a Gomoku position.

use egui::{Painter, Rect, Ui};
use glassbox_core::gomoku::{Board, Gomoku, Point, Rule, Stone};
use glassbox_core::{Cell, Fault, limits};

use super::{paint, side_name};
use crate::art::Sprites;
use crate::edit::{Chore, Craft, Piece, Sheet, Stroke};
use crate::stage::Grid;
use crate::{widgets, words};

const INKS: [Stone; 2] = [Stone::Black, Stone::White];
const USUAL_WIN_IN: u32 = 3;
const LONGEST_WIN_IN: usize = 30;

impl Piece for Option<Stone> {}

#[derive(Default)]
pub(super) struct GomokuCraft;

fn placed(board: &Board) -> impl Iterator<Item = (Point, Stone)> {
    let sides = [&board.black, &board.white].into_iter().zip(INKS);
    sides.flat_map(|(points, stone)| points.iter().map(move |&point| (point, stone)))
}

impl Craft for GomokuCraft {
    type View = super::view::GomokuView;
    type Piece = Option<Stone>;
    const INKS: usize = INKS.len();

    fn blank() -> Board {
        let mut board = Board::default();
        board.win_in = Some(USUAL_WIN_IN);
        board
    }

    fn board_at(&self, board: &Board, game: &Gomoku) -> Option<Board> {
        let (mut reached, size) = (board.clone(), usize::from(board.size));
        let stone = |cell| game.stone(Point::at_cell(cell, board.size)?);
        self.fill_in(&mut reached, &Sheet::from_fn((size, size), stone));
        (reached.to_move, reached.win_in) = (game.to_move(), game.puzzle().map(|(_, moves)| moves));
        Some(reached)
    }

    fn sheet(&self, board: &Board) -> Sheet<Option<Stone>> {
        let mut sheet = Sheet::empty((board.size.into(), board.size.into()));
        for (cell, stone) in
            placed(board).filter_map(|(point, stone)| Some((point.cell(board.size)?, stone)))
        {
            sheet.change(cell, |place| *place = Some(stone));
        }
        sheet
    }

    fn fill_in(&self, board: &mut Board, sheet: &Sheet<Option<Stone>>) {
        let size = sheet.size().0 as u8;
        let points = |side: Stone| {
            let cells = sheet.iter().filter(|(_, stone)| **stone == Some(side));
            cells.filter_map(|(cell, _)| Point::at_cell(cell, size)).collect()
        };
        (board.size, board.black, board.white) = (size, points(Stone::Black), points(Stone::White));
    }

    fn draw(&self, sheet: &mut Sheet<Option<Stone>>, stroke: &Stroke) {
        let stone = (!stroke.is_second_click()).then_some(INKS[stroke.ink]);
        stroke.cells.iter().for_each(|&cell| sheet.change(cell, |place| *place = stone));
    }

    fn ink_at(&self, sheet: &Sheet<Option<Stone>>, cell: Cell) -> Option<usize> {
        INKS.iter().position(|&stone| sheet.get(cell) == Some(&Some(stone)))
    }

    fn ink_name(ink: usize) -> String {
        tr!("ink-side", side = side_name(INKS[ink]))
    }

    fn paint_ink(painter: &Painter, rect: Rect, ink: usize, _: &Board) {
        let mut sprites = Sprites::new(painter, rect.width());
        paint::stone(&mut sprites, rect, INKS[ink], 1.0);
        sprites.paint(painter);
    }

    fn hint(&self, ink: usize) -> String {
        tr!("hint-marker", ink = Self::ink_name(ink))
    }

    fn lay_out(&mut self, area: Rect, size: (usize, usize)) -> Grid {
        paint::fit(area.shrink(4.0), size.0 as u8)
    }

    fn paint(&self, painter: &Painter, grid: &Grid, board: &Board) {
        paint::wood(painter, grid);
        paint::stones(painter, grid, placed(board));
    }

    fn settings(&mut self, ui: &mut Ui, board: &mut Board, _: usize) -> Option<Chore> {
        let sides = INKS.map(|stone| (stone, tr!("gomoku-to-move", side = side_name(stone))));
        widgets::segmented(ui, ui.available_width(), &mut board.to_move, &sides);
        let rules: Vec<_> = Rule::ALL
            .iter()
            .map(|&rule| (rule, words::get(&format!("rule-{}", rule.name()))))
            .collect();
        widgets::segmented(ui, ui.available_width(), &mut board.rule, &rules);
        let (mut size, sizes) = (usize::from(board.size), limits::GOMOKU_SIDE);
        if widgets::stepper(
            ui,
            &mut size,
            (*sizes.start()).into()..=(*sizes.end()).into(),
            &tr!("knob-size"),
        ) {
            // The stones keep their place about the centre.
            let shift = (size / 2).cast_signed() - isize::from(board.size / 2);
            let sheet = self.sheet(board).resized((size, size), shift);
            self.fill_in(board, &sheet);
        }
        let mut is_puzzle = board.win_in.is_some();
        if widgets::toggle(ui, &mut is_puzzle, &tr!("is-puzzle")).changed() {
            board.win_in = is_puzzle.then_some(USUAL_WIN_IN);
        }
        if let Some(mut moves) = board.win_in.map(|moves| moves as usize)
            && widgets::stepper(ui, &mut moves, 1..=LONGEST_WIN_IN, &tr!("win-in"))
        {
            board.win_in = Some(moves as u32);
        }
        None
    }

    fn reword(problem: &Fault) -> Option<String> {
        (problem.code() == "starts-won").then(|| tr!("gomoku-has-five"))
    }
}
