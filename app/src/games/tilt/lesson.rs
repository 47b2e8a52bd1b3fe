//! Tilt in lessons.

use egui::{Painter, Rect, Stroke, Vec2};
use glassbox_core::lesson::{Figure, Piece};
use glassbox_core::tilt::{self, Square};
use glassbox_core::{Board, Side};

use super::paint::{self, Layout};
use crate::game_ui::LessonPainter;
use crate::ui::board_view::Grid;
use crate::ui::sprites::{Sprite, Sprites};
use crate::ui::theme::Palette;

pub(super) struct TiltLessonPainter;

fn square(piece: Option<&Piece>) -> Square {
    piece.copied().unwrap_or_default().into()
}

/// In less room than this, in points, the game's own walls are too thin for their symbols.
const FULL_SIZE: f32 = 250.0;
/// Smaller cells have no room for symbols in any case.
const LEAST_CELL: f32 = 7.0;

/// The side of a wall's symbol, and the cells inside the walls, if `rect` calls for a miniature.
fn miniature_layout(rect: Rect, board: &tilt::Board) -> Option<(f32, Grid)> {
    let side = rect.size().min_elem();
    let symbol = (side * 0.13).clamp(7.0, 16.0);
    let grid = Grid::fit(rect.shrink(symbol), board.size(), 0.0);
    (side < FULL_SIZE && grid.cell >= LEAST_CELL).then_some((symbol, grid))
}

/// A small board whose blocks keep their symbols. Each wall is a line with its symbol in the middle.
fn miniature(painter: &Painter, (size, grid): (f32, Grid), board: &tilt::Board, pieces: &[Piece]) {
    let floor = grid.bounds();
    painter.rect_filled(floor, 0.0, Palette::of(painter.ctx()).well);
    let mut symbols = Sprites::new(painter, size);
    for side in Side::ALL {
        let Some(colour @ 1..=4) = board.walls[side as usize] else { continue };
        let (outwards, fill) = (Grid::towards(side), paint::colour_of(board, colour));
        let middle = floor.center() + outwards * (floor.size() + Vec2::splat(size)) / 2.0;
        for along in [outwards.yx(), -outwards.yx()] {
            let ends = [middle + along * size * 0.7, middle + along * floor.size() / 2.0];
            painter.line_segment(ends, Stroke::new(size * 0.35, fill));
        }
        let symbol = Sprite::SYMBOLS[usize::from(colour - 1)];
        symbols.add(symbol, Rect::from_center_size(middle, Vec2::splat(size * 0.92)), fill);
    }
    symbols.paint(painter);
    let squares =
        grid.cells().zip(pieces).map(|(cell, piece)| (grid.rect(cell), square(Some(piece))));
    paint::squares(painter, grid.cell.max(16.0), board, squares);
}

impl LessonPainter for TiltLessonPainter {
    fn parts(&self, area: Rect, board: &Board, _pieces: &[Piece]) -> Vec<Rect> {
        let Board::Tilt(board) = board else { return Vec::new() };
        let grid = miniature_layout(area, board)
            .map_or_else(|| Layout::fit(area, board.size()).grid, |(_, grid)| grid);
        grid.cells().map(|cell| grid.rect(cell)).collect()
    }

    fn paint(&self, painter: &Painter, area: Rect, board: &Board, pieces: &[Piece]) {
        let Board::Tilt(board) = board else { return };
        if let Some(layout) = miniature_layout(area, board) {
            return miniature(painter, layout, board, pieces);
        }
        let layout = Layout::fit(area, board.size());
        paint::still(painter, &layout, board, |cell| {
            square(pieces.get(cell.y * layout.grid.width + cell.x))
        });
    }

    fn figure(&self, painter: &Painter, rect: Rect, board: &Board, figure: &Figure) {
        let Board::Tilt(drawn) = board else { return };
        match figure {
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
