//! Triples in lessons.

use egui::{Align2, Color32, Painter, Rect, Vec2, vec2};
use glassbox_core::Board;
use glassbox_core::lesson::{Figure, Piece};
use glassbox_core::triples::{self, Fruit, Place};

use super::paint::{self, COVERED, Heap};
use crate::game_ui::LessonPainter;
use crate::ui::sprites::{Sprite, Sprites, inside};
use crate::ui::theme::{bold, rgb};

/// Smaller tiles, in points, have no room for their numbers.
const NUMBERED_SIZE: f32 = 28.0;

pub(super) struct TriplesLessonPainter;

struct Layout {
    heap: Heap,
    tray: Rect,
    /// The step from one slot to the next.
    along: Vec2,
}

impl Layout {
    /// The tray lies under the heap, or stands beside it where that leaves the tiles larger.
    fn new(area: Rect, board: &triples::Board) -> Self {
        let (inner, slots) = (inside(area, 0.93, 0.0), f32::from(board.tray.max(1)));
        let extent = Heap::extent(&board.tiles);
        let [under, beside] = [Vec2::X, Vec2::Y].map(|way| {
            let slot =
                (inner.size().dot(way) / slots).min(inner.size().dot(way.yx()) * 0.2).min(64.0);
            let room = Rect::from_min_max(inner.min, inner.max - way.yx() * slot * 1.2);
            let centre = inner.center() + way.yx() * (inner.size() - Vec2::splat(slot)) / 2.0;
            let tray = Rect::from_center_size(centre, (way * slots + way.yx()) * slot);
            Self { heap: Heap::fit(room, extent, 110.0), tray, along: way * slot }
        });
        if beside.heap.unit > under.heap.unit * 1.15 { beside } else { under }
    }

    fn slot(&self, index: usize) -> Rect {
        Rect::from_min_size(
            self.tray.min + self.along * index as f32,
            Vec2::splat(self.along.length()),
        )
    }
}

impl LessonPainter for TriplesLessonPainter {
    fn parts(&self, area: Rect, board: &Board, pieces: &[Piece]) -> Vec<Rect> {
        let Board::Triples(board) = board else { return Vec::new() };
        let layout = Layout::new(area, board);
        let mut held: Vec<usize> = (0..pieces.len())
            .filter(|&tile| Fruit::from(pieces[tile]).place == Place::Tray)
            .collect();
        held.sort_by_key(|&tile| Fruit::from(pieces[tile]).kind);
        let rect = |(index, (tile, &piece)): (_, (_, &Piece))| match Fruit::from(piece).place {
            Place::Gone => Rect::NOTHING,
            Place::Tray => layout.slot(held.iter().position(|&other| other == index).unwrap_or(0)),
            _ => layout.heap.rect(tile),
        };
        board.tiles.iter().zip(pieces).enumerate().map(rect).collect()
    }

    fn paint(&self, painter: &Painter, area: Rect, whole: &Board, pieces: &[Piece]) {
        let Board::Triples(board) = whole else { return };
        let (layout, parts) = (Layout::new(area, board), self.parts(area, whole, pieces));
        paint::meadow(painter, area);
        let slot = layout.along.length();
        painter.rect_filled(layout.tray.expand(slot * 0.08), slot * 0.2, rgb(0x8c5a2a));
        for index in 0..board.tray.into() {
            painter.rect_filled(layout.slot(index).shrink(slot * 0.04), slot * 0.14, rgb(0x6d441d));
        }
        let size = layout.heap.tile_size();
        let mut sprites = Sprites::new(painter, size);
        for tile in paint::drawing_order(&board.tiles) {
            let Some((&rect, piece)) = parts
                .get(tile)
                .filter(|rect| painter.clip_rect().intersects(**rect))
                .zip(pieces.get(tile))
            else {
                continue;
            };
            let Fruit { kind, place, free } = (*piece).into();
            let is_lit = free || place != Place::Board;
            let tint = Color32::WHITE.lerp_to_gamma(COVERED, if is_lit { 0.0 } else { 0.7 });
            paint::tile(&mut sprites, rect, kind, tint);
            if rect.width() >= NUMBERED_SIZE && place != Place::Tray {
                // A number is drawn with its tile, so that the tiles above hide it.
                std::mem::replace(&mut sprites, Sprites::new(painter, size)).paint(painter);
                let height = (rect.width() * 0.23).clamp(10.0, 22.0).round();
                let at = rect.left_bottom() + vec2(1.05, -1.05) * height;
                painter.circle_filled(at, height * 0.7, rgb(0x3d4a54));
                painter.text(at, Align2::CENTER_CENTER, tile + 1, bold(height), Color32::WHITE);
            }
        }
        sprites.paint(painter);
    }

    fn figure(&self, painter: &Painter, rect: Rect, _board: &Board, figure: &Figure) {
        if let Figure::Piece(piece) = figure {
            Sprite::fruit(Fruit::from(*piece).kind).paint(painter, rect, Color32::WHITE);
        }
    }

    fn legible_size(&self) -> f32 {
        NUMBERED_SIZE
    }
}
