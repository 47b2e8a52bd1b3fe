//! Triples in lessons.

use egui::{Align2, Color32, Painter, Pos2, Rect, Vec2, vec2};
use glassbox_core::lesson::{Figure, Piece};
use glassbox_core::triples::{self, Place};
use glassbox_core::{Board, limits};

use super::paint::{self, COVERED, Heap};
use crate::art::{Sprite, Sprites, inside};
use crate::teach::Illustrator;
use crate::theme::{bold, rgb};

/// Smaller tiles, in points, have no room for their numbers.
const NUMBERED_SIZE: f32 = 28.0;
/// Clicking the tray adds a slot, as far as this, and then starts again from the fewest.
const LARGEST_TRAY: u8 = 7;

pub(super) struct TriplesIllustrator;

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

fn fruit(piece: &Piece) -> (u8, Place, bool) {
    if let Piece::Fruit { kind, place, free } = *piece {
        (kind, place, free)
    } else {
        (0, Place::Gone, false)
    }
}

impl Illustrator for TriplesIllustrator {
    fn parts(&self, area: Rect, board: &Board, pieces: &[Piece]) -> Vec<Rect> {
        let Board::Triples(board) = board else { return Vec::new() };
        let layout = Layout::new(area, board);
        let mut held: Vec<usize> =
            (0..pieces.len()).filter(|&tile| fruit(&pieces[tile]).1 == Place::Tray).collect();
        held.sort_by_key(|&tile| fruit(&pieces[tile]).0);
        let rect = |(index, (tile, piece))| match fruit(piece).1 {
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
        (0..board.tray.into()).for_each(|index| {
            _ = painter.rect_filled(
                layout.slot(index).shrink(slot * 0.04),
                slot * 0.14,
                rgb(0x6d441d),
            )
        });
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
            let (kind, place, free) = fruit(piece);
            paint::tile(
                &mut sprites,
                rect,
                kind,
                if free || place != Place::Board {
                    Color32::WHITE
                } else {
                    COVERED.lerp_to_gamma(Color32::WHITE, 0.3)
                },
            );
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
            Sprite::fruit(fruit(piece).0).paint(painter, rect, Color32::WHITE);
        }
    }

    fn legible_size(&self) -> f32 {
        NUMBERED_SIZE
    }

    fn pieces(&self, board: &Board) -> Vec<Piece> {
        let Board::Triples(board) = board else { return Vec::new() };
        let is_free = |tile| !board.tiles.iter().rev().any(|other| other.covers(tile));
        board
            .tiles
            .iter()
            .map(|tile| Piece::Fruit { kind: tile.kind, place: Place::Board, free: is_free(tile) })
            .collect()
    }

    fn tools(&self) -> &'static [&'static str] {
        &["swap", "raise", "sink"]
    }

    fn sites(&self, area: Rect, board: &Board) -> Vec<Rect> {
        let Board::Triples(board) = board else { return Vec::new() };
        let layout = Layout::new(area, board);
        board.tiles.iter().map(|tile| layout.heap.rect(tile)).chain([layout.tray]).collect()
    }

    fn site_at(&self, sites: &[Rect], board: &Board, at: Pos2) -> Option<usize> {
        let Board::Triples(board) = board else { return None };
        (0..sites.len())
            .filter(|&site| sites[site].contains(at))
            .max_by_key(|&site| board.tiles.get(site).map(|tile| tile.layer))
    }

    fn site_name(&self, board: &Board, site: usize) -> String {
        match board {
            Board::Triples(board) if site == board.tiles.len() => {
                tr!("teach-site-tray", slots = board.tray)
            }
            _ => tr!("teach-site-tile", number = site + 1),
        }
    }

    fn edit(&self, board: &mut Board, tool: &str, site: usize, held: &mut Option<usize>) {
        let Board::Triples(board) = board else { return };
        let Some(&tile) = board.tiles.get(site) else {
            board.tray = if board.tray >= LARGEST_TRAY {
                *limits::TRIPLES_TRAY.start()
            } else {
                board.tray + 1
            };
            return;
        };
        match (tool, held.take()) {
            ("swap", None) => *held = Some(site),
            ("swap", Some(other)) => {
                board.tiles[site].kind = std::mem::replace(&mut board.tiles[other].kind, tile.kind)
            }
            ("raise", _) => {
                let above = board
                    .tiles
                    .iter()
                    .filter(|other| other.covers(&tile))
                    .map(|other| other.layer)
                    .max();
                board.tiles[site].layer = above.map_or(tile.layer, |layer| layer.saturating_add(1));
            }
            _ if board.tiles.iter().any(|other| tile.covers(other)) => {
                board
                    .tiles
                    .iter_mut()
                    .for_each(|other| other.layer = other.layer.saturating_add(1));
                board.tiles[site].layer = 1;
            }
            _ => {}
        }
    }
}
