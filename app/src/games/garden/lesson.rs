//! Garden in lessons.

use egui::{Align2, Color32, Painter, Rect, Vec2, pos2, vec2};
use glassbox_core::garden::{self, Channel, Tile};
use glassbox_core::lesson::{self, Figure, Piece};
use glassbox_core::{Board, Cell};

use super::paint::{self, BORDER, Look};
use crate::game_ui::LessonPainter;
use crate::ui::board_view::Grid;
use crate::ui::theme::{Palette, bold, rgb};

/// Smaller tiles, in points, have no room for names or numbers.
const LABELLED_SIZE: f32 = 20.0;

pub(super) struct GardenLessonPainter;

/// Leaves room above and to the left for the names of columns and rows.
fn grid(area: Rect, board: &garden::Board) -> Grid {
    let margin = (area.size().min_elem() * 0.06).min(24.0);
    Grid::fit(Rect::from_min_max(area.min + Vec2::splat(margin), area.max), board.size(), BORDER)
}

fn look(piece: Option<&Piece>) -> Look {
    piece.copied().map(Channel::from).map_or_else(Look::default, |it| Look::still(it.tile, it.wet))
}

fn coordinates(painter: &Painter, grid: &Grid) {
    let (ink, font) =
        (Palette::of(painter.ctx()).text, bold((grid.cell * 0.24).clamp(10.0, 18.0).round()));
    let outside = grid.bounds().expand((grid.cell * BORDER).min(16.0) + font.size * 0.65);
    for x in 0..grid.width {
        let at = pos2(grid.rect(Cell::new(x, 0)).center().x, outside.top());
        painter.text(at, Align2::CENTER_CENTER, lesson::column_name(x), font.clone(), ink);
    }
    for y in 0..grid.height {
        let at = pos2(outside.left(), grid.rect(Cell::new(0, y)).center().y);
        painter.text(at, Align2::CENTER_CENTER, y + 1, font.clone(), ink);
    }
}

impl LessonPainter for GardenLessonPainter {
    fn parts(&self, area: Rect, board: &Board, _pieces: &[Piece]) -> Vec<Rect> {
        let Board::Garden(board) = board else { return Vec::new() };
        let grid = grid(area, board);
        grid.cells().map(|cell| grid.rect(cell)).collect()
    }

    fn paint(&self, painter: &Painter, area: Rect, board: &Board, pieces: &[Piece]) {
        let Board::Garden(board) = board else { return };
        let grid = grid(area, board);
        let piece = |cell: Cell| pieces.get(cell.y * grid.width + cell.x);
        paint::garden(painter, &grid, board, |cell| look(piece(cell)));
        if grid.cell < LABELLED_SIZE {
            return;
        }
        coordinates(painter, &grid);
        // A tile that is not settled lies under a haze, with its number of ways.
        for cell in grid.cells_in(painter.clip_rect()) {
            if let Some(ways @ 2..) = piece(cell).map(|&it| Channel::from(it).ways) {
                let rect = grid.rect(cell);
                let corner = rect.lerp_inside(vec2(0.72, 0.72));
                painter.rect_filled(
                    rect.shrink(1.0),
                    grid.cell * 0.09,
                    Color32::from_white_alpha(110),
                );
                painter.circle_filled(corner, grid.cell * 0.175, rgb(0x3d4a54));
                painter.text(
                    corner,
                    Align2::CENTER_CENTER,
                    ways,
                    bold((grid.cell * 0.27).round()),
                    Color32::WHITE,
                );
            }
        }
    }

    fn figure(&self, painter: &Painter, rect: Rect, _board: &Board, figure: &Figure) {
        if let Figure::Piece(piece) = figure {
            let mut plot = garden::Board::default();
            plot.tiles = vec![vec![Tile::BLANK]];
            let grid = Grid::fit(rect.translate(vec2(0.0, -0.5)), (1, 1), 0.0);
            paint::garden(&painter.with_clip_rect(grid.bounds()), &grid, &plot, |_| {
                look(Some(piece))
            });
        }
    }
}
