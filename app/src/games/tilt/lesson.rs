//! Tilt in lessons.

use egui::{Painter, Rect, Stroke};
use glassbox_core::lesson::{self, Figure, Piece};
use glassbox_core::tilt::{self, Square};
use glassbox_core::{Board, Cell, Side};

use super::paint::{self, Layout};
use crate::stage::Grid;
use crate::teach::Illustrator;
use crate::theme::Palette;
use crate::words;

pub(super) struct TiltIllustrator;

fn cells(board: &tilt::Board) -> impl Iterator<Item = Cell> + use<> {
    let (width, height) = board.size();
    (0..height).flat_map(move |y| (0..width).map(move |x| Cell::new(x, y)))
}

fn square(piece: Option<&Piece>) -> Square {
    if let Some(&Piece::Square(square)) = piece { square } else { Square::Empty }
}

/// The walls are the sites after the cells.
fn wall(board: &tilt::Board, site: usize) -> Option<Side> {
    let (width, height) = board.size();
    Side::ALL.get(site.checked_sub(width * height)?).copied()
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
        cells(board).zip(pieces).map(|(cell, piece)| (grid.rect(cell), square(Some(piece))));
    paint::squares(painter, grid.cell.max(16.0), board, squares);
}

impl Illustrator for TiltIllustrator {
    fn parts(&self, area: Rect, board: &Board, _pieces: &[Piece]) -> Vec<Rect> {
        let Board::Tilt(board) = board else { return Vec::new() };
        let grid = Layout::fit(area, board.size()).grid;
        cells(board).map(|cell| grid.rect(cell)).collect()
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

    fn pieces(&self, board: &Board) -> Vec<Piece> {
        let Board::Tilt(board) = board else { return Vec::new() };
        cells(board)
            .map(|cell| Piece::Square(board.rows[cell.y].get(cell.x).copied().unwrap_or_default()))
            .collect()
    }

    fn tools(&self) -> &'static [&'static str] {
        &["colour-1", "colour-2", "colour-3", "colour-4", "stone", "erase"]
    }

    fn sites(&self, area: Rect, board: &Board) -> Vec<Rect> {
        let Board::Tilt(drawn) = board else { return Vec::new() };
        let layout = Layout::fit(area, drawn.size());
        self.parts(area, board, &[])
            .into_iter()
            .chain(Side::ALL.map(|side| layout.wall(side)))
            .collect()
    }

    fn site_name(&self, board: &Board, site: usize) -> String {
        let Board::Tilt(board) = board else { return String::new() };
        match wall(board, site) {
            Some(side) => {
                tr!("teach-site-wall", side = words::get(&format!("side-{}", side.name())))
            }
            None => lesson::cell_name(site, board.size().0.max(1)),
        }
    }

    fn edit(&self, board: &mut Board, tool: &str, site: usize, _held: &mut Option<usize>) {
        let Board::Tilt(board) = board else { return };
        let colour = tool.strip_prefix("colour-").and_then(|digit| digit.parse().ok());
        if let Some(side) = wall(board, site) {
            board.walls[side as usize] = colour;
        } else if let (Some(cell), (width, _)) = (cells(board).nth(site), board.size()) {
            let wanted = colour
                .map_or(if tool == "stone" { Square::Stone } else { Square::Empty }, Square::Block);
            let row = &mut board.rows[cell.y];
            row.resize(width, Square::Empty);
            row[cell.x] = if row[cell.x] == wanted { Square::Empty } else { wanted };
        }
    }
}
