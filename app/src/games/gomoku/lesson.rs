//! Gomoku in lessons.

use egui::{Color32, Painter, Rect};
use glassbox_core::gomoku::{Point, Stone};
use glassbox_core::lesson::{Figure, Piece};
use glassbox_core::{Board, gomoku};

use super::paint;
use crate::art::Sprites;
use crate::teach::Illustrator;
use crate::theme::Palette;

pub(super) struct GomokuIllustrator;

/// In reading order.
fn points(board: &gomoku::Board) -> impl Iterator<Item = Point> + use<> {
    let size = board.size;
    (0..size).rev().flat_map(move |row| (0..size).map(move |column| Point { column, row }))
}

fn stone_at(board: &gomoku::Board, point: Point) -> Option<Stone> {
    let sides = [(&board.black, Stone::Black), (&board.white, Stone::White)];
    sides.into_iter().find(|(points, _)| points.contains(&point)).map(|(_, stone)| stone)
}

impl Illustrator for GomokuIllustrator {
    fn parts(&self, area: Rect, board: &Board, _pieces: &[Piece]) -> Vec<Rect> {
        let Board::Gomoku(board) = board else { return Vec::new() };
        let grid = paint::fit(area, board.size);
        points(board).map(|point| paint::rect_of(&grid, point)).collect()
    }

    fn paint(&self, painter: &Painter, area: Rect, board: &Board, pieces: &[Piece]) {
        let Board::Gomoku(board) = board else { return };
        let grid = paint::fit(area, board.size);
        paint::wood(painter, &grid);
        let placed = |(point, piece): (Point, &Piece)| {
            if let Piece::Point(stone) = *piece { Some((point, stone?)) } else { None }
        };
        paint::stones(painter, &grid, points(board).zip(pieces).filter_map(placed));
    }

    fn figure(&self, painter: &Painter, rect: Rect, _board: &Board, figure: &Figure) {
        let &Figure::Piece(Piece::Point(Some(stone))) = figure else { return };
        let mut sprites = Sprites::new(painter, rect.width() * 1.2);
        paint::stone(&mut sprites, rect.expand(rect.width() * 0.05), stone, 1.0);
        // A black stone would vanish on a dark card.
        painter.circle_filled(rect.center(), rect.width() * 0.55, Color32::from_gray(170));
        sprites.paint(painter);
    }

    fn ink_on(&self, painter: &Painter, piece: &Piece) -> Option<Color32> {
        Some(match piece {
            Piece::Point(Some(Stone::Black)) => Color32::WHITE,
            Piece::Point(Some(Stone::White)) => Color32::BLACK,
            _ => Palette::of(painter.ctx()).muted,
        })
    }

    fn is_round(&self) -> bool {
        true
    }

    fn pieces(&self, board: &Board) -> Vec<Piece> {
        let Board::Gomoku(board) = board else { return Vec::new() };
        points(board).map(|point| Piece::Point(stone_at(board, point))).collect()
    }

    fn tools(&self) -> &'static [&'static str] {
        &["move", "erase", "black", "white"]
    }

    fn site_name(&self, board: &Board, site: usize) -> String {
        let Board::Gomoku(board) = board else { return String::new() };
        let name = |point| {
            format!(
                "{point}, {}",
                stone_at(board, point).map_or_else(|| tr!("empty"), super::side_name)
            )
        };
        points(board).nth(site).map(name).unwrap_or_default()
    }

    fn edit(&self, board: &mut Board, tool: &str, site: usize, _held: &mut Option<usize>) {
        let Board::Gomoku(board) = board else { return };
        let Some(point) = points(board).nth(site) else { return };
        let before = stone_at(board, point);
        let stone = match tool {
            "move" if before.is_some() => return,
            "move" => {
                board.to_move = board.to_move.other();
                Some(board.to_move.other())
            }
            "black" => Some(Stone::Black),
            "white" => Some(Stone::White),
            _ => None,
        };
        // A puzzle's number of moves belonged to the stones as they were.
        board.win_in = None;
        for (points, side) in [(&mut board.black, Stone::Black), (&mut board.white, Stone::White)] {
            points.retain(|&other| other != point);
            points.extend((stone == Some(side) && stone != before).then_some(point));
        }
    }
}
