//! Tilt in lessons.

use egui::{Color32, Painter, Rect};
use glassbox_core::lesson::{self, Figure, Piece};
use glassbox_core::tilt::{self, Square};
use glassbox_core::{Board, Cell, Side};

use super::paint::{self, Layout};
use crate::teach::Easel;
use crate::words;

pub(super) struct TiltEasel;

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

impl Easel for TiltEasel {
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

    fn figure(
        &self,
        painter: &Painter,
        rect: Rect,
        board: &Board,
        figure: &Figure,
    ) -> Option<Color32> {
        match (figure, board) {
            (Figure::Board(pieces), _) => self.paint(painter, rect, board, pieces),
            (Figure::Piece(piece), Board::Tilt(board)) => paint::squares(
                painter,
                rect.width(),
                board,
                [(rect, square(Some(piece)))].into_iter(),
            ),
            _ => {}
        }
        None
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
