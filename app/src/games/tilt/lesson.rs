//! Tilt in lessons.

use egui::{Painter, Rect, Stroke};
use glassbox_core::lesson::{Figure, Piece};
use glassbox_core::tilt::{self, Square};
use glassbox_core::{Board, Side};

use super::paint::{self, Layout};
use crate::game_ui::LessonPainter;
use crate::ui::board_view::Grid;
use crate::ui::theme::Palette;

pub(super) struct TiltLessonPainter;

fn square(piece: Option<&Piece>) -> Square {
    if let Some(&Piece::Square(square)) = piece { square } else { Square::Empty }
}

/// A small board with thin walls, whose blocks keep their symbols.
fn miniature(painter: &Painter, rect: Rect, board: &tilt::Board, pieces: &[Piece]) {
    let thickness = (rect.width() * 0.05).max(2.0);
    let grid = Grid::fit(rect.shrink(thickness), board.size(), 0.0);
    let floor = grid.bounds();
    painter.rect_filled(floor, 0.0, Palette::of(painter.ctx()).well);
    for side in Side::ALL {
        let Some(colour) = board.walls[side as usize] else { continue };
        let outwards = Grid::towards(side);
        let middle = floor.center() + outwards * (floor.size() / 2.0) + outwards * thickness * 0.6;
        let along = outwards.yx() * floor.size() * 0.46;
        painter.line_segment(
            [middle - along, middle + along],
            Stroke::new(thickness, paint::colour_of(board, colour)),
        );
    }
    let squares =
        grid.cells().zip(pieces).map(|(cell, piece)| (grid.rect(cell), square(Some(piece))));
    paint::squares(painter, grid.cell.max(16.0), board, squares);
}

impl LessonPainter for TiltLessonPainter {
    fn parts(&self, area: Rect, board: &Board, _pieces: &[Piece]) -> Vec<Rect> {
        let Board::Tilt(board) = board else { return Vec::new() };
        let grid = Layout::fit(area, board.size()).grid;
        grid.cells().map(|cell| grid.rect(cell)).collect()
    }

    fn paint(&self, painter: &Painter, area: Rect, board: &Board, pieces: &[Piece]) {
        let Board::Tilt(board) = board else { return };
        let layout = Layout::fit(area, board.size());
        paint::still(painter, &layout, board, |cell| {
            square(pieces.get(cell.y * layout.grid.width + cell.x))
        });
    }

    fn figure(&self, painter: &Painter, rect: Rect, board: &Board, figure: &Figure) {
        let Board::Tilt(drawn) = board else { return };
        match figure {
            Figure::Board(pieces) if Grid::fit(rect, drawn.size(), 0.0).cell >= 7.0 => {
                miniature(painter, rect, drawn, pieces)
            }
            Figure::Board(pieces) => self.paint(painter, rect, board, pieces),
            Figure::Piece(piece) => paint::squares(
                painter,
                rect.width(),
                drawn,
                [(rect, square(Some(piece)))].into_iter(),
            ),
            Figure::None => {}
        }
    }

    /// A search marks no cell, so the picture as a whole is enough.
    fn legible_size(&self) -> f32 {
        0.0
    }
}
