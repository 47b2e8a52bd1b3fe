//! Gomoku in lessons.

use egui::{Color32, Painter, Rect};
use glassbox_core::Board;
use glassbox_core::gomoku::{Point, Stone};
use glassbox_core::lesson::{Figure, Piece};

use super::paint;
use crate::game_ui::LessonPainter;
use crate::ui::sprites::Sprites;
use crate::ui::theme::Palette;

pub(super) struct GomokuLessonPainter;

impl LessonPainter for GomokuLessonPainter {
    fn parts(&self, area: Rect, board: &Board, _pieces: &[Piece]) -> Vec<Rect> {
        let Board::Gomoku(board) = board else { return Vec::new() };
        let grid = paint::fit(area, board.size);
        paint::points(&grid).map(|point| paint::rect_of(&grid, point)).collect()
    }

    fn paint(&self, painter: &Painter, area: Rect, board: &Board, pieces: &[Piece]) {
        let Board::Gomoku(board) = board else { return };
        let grid = paint::fit(area, board.size);
        paint::wood(painter, &grid);
        let placed =
            |(point, &piece): (Point, &Piece)| Some((point, Option::<Stone>::from(piece)?));
        paint::stones(painter, &grid, paint::points(&grid).zip(pieces).filter_map(placed));
    }

    fn figure(&self, painter: &Painter, rect: Rect, _board: &Board, figure: &Figure) {
        let &Figure::Piece(piece) = figure else { return };
        let Some(stone) = piece.into() else { return };
        let mut sprites = Sprites::new(painter, rect.width() * 1.2);
        paint::stone(&mut sprites, rect.expand(rect.width() * 0.05), stone, 1.0);
        // A black stone would vanish on a dark card.
        painter.circle_filled(rect.center(), rect.width() * 0.55, Color32::from_gray(170));
        sprites.paint(painter);
    }

    fn ink_on(&self, painter: &Painter, piece: &Piece) -> Option<Color32> {
        Some(match (*piece).into() {
            Some(Stone::Black) => Color32::WHITE,
            Some(Stone::White) => Color32::BLACK,
            _ => Palette::of(painter.ctx()).muted,
        })
    }

    fn is_round(&self) -> bool {
        true
    }

    /// A stone carries one digit at most.
    fn legible_size(&self) -> f32 {
        19.0
    }
}
