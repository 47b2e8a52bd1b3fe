//! Drawing a layout that is being edited, or a position of its solution.

use std::cmp::Ordering;

use egui::{Color32, Painter, Rect, Vec2, vec2};
use glassbox_core::triples::{Board, Place, Tile, Triples};
use glassbox_core::{Cell, Spot};

use super::TriplesEditor;
use super::work_area::STEP;
use crate::game_ui::editor::DraftPainter;
use crate::games::triples::paint::{self, COVERED, Heap};
use crate::ui::board_view::Grid;
use crate::ui::sprites::{Sprites, inside};
use crate::ui::theme::Palette;

impl TriplesEditor {
    fn heap(&self, grid: &Grid) -> Heap {
        let (left, top) = self.work_area.origin((grid.width, grid.height));
        let unit = grid.cell / STEP as f32;
        let first = grid.rect(Cell::default()).center() - vec2(grid.cell, grid.cell);
        Heap { origin: first - vec2(left as f32, top as f32) * unit, unit }
    }

    /// Whether the tile is drawn solid: neither taken, nor faint above the chosen layer.
    fn is_solid(&self, index: usize, tile: &Tile) -> bool {
        match &self.position {
            Some(position) => position.place(index) == Place::Board,
            None => self.shows_all_layers || tile.layer <= self.layer,
        }
    }

    fn tint(&self, index: usize, tile: &Tile, top: u32) -> Color32 {
        match (&self.position, tile.layer.cmp(&self.layer)) {
            (Some(position), _) if position.is_uncovered(index) => Color32::WHITE,
            (Some(_), _) => COVERED,
            // Lower layers are a little darker, so that the heap has depth.
            _ if self.shows_all_layers => {
                COVERED.lerp_to_gamma(Color32::WHITE, 0.55 + 0.45 * tile.layer as f32 / top as f32)
            }
            (None, Ordering::Less) => COVERED,
            (None, Ordering::Equal) => Color32::WHITE,
            (None, Ordering::Greater) => Color32::WHITE.gamma_multiply(0.2),
        }
    }
}

/// The tray of `position`, along the bottom of `table`.
fn paint_tray(painter: &Painter, table: Rect, size: f32, position: &Triples, slots: u8) {
    let size = size.min(table.width() / f32::from(slots + 1));
    let first = table.center_bottom() - vec2(size * f32::from(slots) / 2.0, size + 4.0);
    let slot =
        |at: usize| Rect::from_min_size(first + vec2(size * at as f32, 0.0), Vec2::splat(size));
    for at in 0..usize::from(slots) {
        painter.rect_filled(slot(at).shrink(1.5), size * 0.15, Color32::from_black_alpha(60));
    }
    let mut sprites = Sprites::new(painter, size);
    for (at, &tile) in position.tray().iter().enumerate() {
        paint::tile(&mut sprites, slot(at), position.kind(tile), Color32::WHITE);
    }
    sprites.paint(painter);
}

impl DraftPainter for TriplesEditor {
    fn lay_out(&mut self, area: Rect, size: (usize, usize)) -> Grid {
        Grid::fit(area.shrink(2.0), size, 0.6)
    }

    fn prepare(&mut self, board: &Board) {
        self.order = paint::drawing_order(&board.tiles);
    }

    fn paint(&self, painter: &Painter, grid: &Grid, board: &Board) {
        let (heap, bounds) = (self.heap(grid), grid.bounds().expand(grid.cell / 2.0));
        paint::meadow(painter, bounds);
        if grid.cell >= 8.0 {
            let line = egui::Stroke::new(1.0, Palette::of(painter.ctx()).text.gamma_multiply(0.1));
            let (left, top) = self.work_area.origin((grid.width, grid.height));
            let edges = |origin: i32, count: usize| {
                (0..count).filter(move |&at| (origin / STEP + at as i32) % 2 != 0)
            };
            edges(left, grid.width).for_each(|x| {
                _ = painter.vline(grid.rect(Cell::new(x, 0)).center().x, bounds.y_range(), line)
            });
            edges(top, grid.height).for_each(|y| {
                _ = painter.hline(bounds.x_range(), grid.rect(Cell::new(0, y)).center().y, line)
            });
        }
        let mut sprites = Sprites::new(painter, heap.tile_size());
        let top = board.tiles.iter().map(|tile| tile.layer).max().unwrap_or(1).max(1);
        for (index, tile) in self.order.iter().filter_map(|&at| Some((at, board.tiles.get(at)?))) {
            if self.position.is_none() || self.is_solid(index, tile) {
                let (rect, tint) = (heap.rect(tile), self.tint(index, tile, top));
                let ice =
                    self.position.as_ref().map_or(board.ice_on(index), |it| it.ice_left(index));
                paint::tile(&mut sprites, rect, tile.kind, tint);
                paint::ice(painter, &mut sprites, rect, ice, tint);
            }
        }
        sprites.paint(painter);
        let row =
            bounds.shrink(4.0).with_max_y(bounds.top() + 4.0 + (heap.tile_size() * 0.7).min(36.0));
        paint::orders(
            painter,
            row,
            self.position.as_ref().map_or(&board.orders, Triples::open_orders),
        );
        if let Some(position) = &self.position {
            paint_tray(painter, bounds, heap.tile_size(), position, board.tray);
        }
    }

    fn show_position(&mut self, position: Option<&Triples>) {
        self.position = position.cloned();
    }

    fn hides(&self, spot: Spot, board: &Board) -> bool {
        let Spot::Tile(index) = spot else { return false };
        let Some(tile) = board.tiles.get(index) else { return true };
        let mut above = board
            .tiles
            .iter()
            .enumerate()
            .filter(|(at, other)| other.covers(tile) && self.is_solid(*at, other));
        // The middle of each quarter of its face, which another tile either covers or does not.
        let mut showing = vec![(2, 2), (6, 2), (2, 6), (6, 6)];
        let is_buried = above.any(|(_, other)| {
            let spans = |from: i32, at: i32| (from..from + Tile::SIZE).contains(&at);
            showing.retain(|(x, y)| !(spans(other.x, tile.x + x) && spans(other.y, tile.y + y)));
            showing.len() < 2
        });
        is_buried || !self.is_solid(index, tile)
    }

    fn place_of(&self, spot: Spot, grid: &Grid, board: &Board) -> Option<Rect> {
        match spot {
            Spot::Cell(cell) => Some(inside(
                grid.rect(self.snapped(cell, cell, (grid.width, grid.height))),
                2.0,
                0.0,
            )),
            Spot::Tile(index) => {
                // Frames around buried tiles would seem to be about those on top.
                let size = if self.hides(spot, board) { 0.1 } else { 0.9 };
                Some(inside(self.heap(grid).rect(board.tiles.get(index)?), size, 0.0))
            }
            _ => None,
        }
    }
}
