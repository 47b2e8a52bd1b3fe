//! Drawing Triples tiles: for play, thumbnails, the editor and lessons.

use egui::{Color32, Painter, Pos2, Rect, Vec2, pos2, vec2};
use glassbox_core::triples::{Board, Tile};

use crate::platform::random::scatter;
use crate::ui::sprites::{self, Sprite, Sprites, inside};
use crate::ui::theme::rgb;

/// The tint of a tile that cannot be taken.
pub(crate) const COVERED: Color32 = rgb(0xb3bcb4);

/// Where a layout's units are on screen.
#[derive(Clone, Copy, Default)]
pub(crate) struct Heap {
    pub(crate) origin: Pos2,
    /// Points a unit.
    pub(crate) unit: f32,
}

impl Heap {
    /// The rectangle, in units, that holds every tile.
    pub(crate) fn extent(tiles: &[Tile]) -> Rect {
        let each = tiles.iter().map(|tile| Self { origin: Pos2::ZERO, unit: 1.0 }.rect(tile));
        each.reduce(Rect::union)
            .unwrap_or(Rect::from_min_size(Pos2::ZERO, Vec2::splat(Tile::SIZE as f32)))
    }

    /// Centres `extent` in `area`, with tiles at most `largest` points wide.
    pub(crate) fn fit(area: Rect, extent: Rect, largest: f32) -> Self {
        let unit =
            (area.size() / extent.size()).min_elem().clamp(1e-6, largest / Tile::SIZE as f32);
        Self { origin: area.center() - extent.center().to_vec2() * unit, unit }
    }

    pub(crate) fn tile_size(&self) -> f32 {
        self.unit * Tile::SIZE as f32
    }

    pub(crate) fn rect(&self, tile: &Tile) -> Rect {
        Rect::from_min_size(
            self.origin + vec2(tile.x as f32, tile.y as f32) * self.unit,
            Vec2::splat(self.tile_size()),
        )
    }
}

/// The indices of `tiles` from the bottom up, which is the order to draw them in.
pub(crate) fn drawing_order(tiles: &[Tile]) -> Vec<usize> {
    let mut order: Vec<usize> = (0..tiles.len()).collect();
    order.sort_by_key(|&index| (tiles[index].layer, tiles[index].y));
    order
}

/// A tile of kind 0 is blank.
pub(crate) fn tile(sprites: &mut Sprites, rect: Rect, kind: u8, tint: Color32) {
    sprites.add(Sprite::TILE, rect, tint);
    if kind != 0 {
        // On a dim tile the fruit fades, since darkening it would turn every colour to brown.
        let strength = f32::from(tint.r().max(tint.g())) / 255.0;
        sprites.add(
            Sprite::fruit(kind),
            inside(rect, 0.68, -0.045),
            Color32::WHITE.gamma_multiply(strength.powf(1.4)),
        );
    }
}

pub(crate) fn meadow(painter: &Painter, rect: Rect) {
    let (grass, blades) = if painter.ctx().theme() == egui::Theme::Dark {
        (rgb(0x35512f), rgb(0x476a3d))
    } else {
        (rgb(0xcdeb9b), rgb(0xa3cf68))
    };
    painter.rect_filled(rect, (rect.width() * 0.08).min(20.0), grass);
    let lawn = rect.shrink(18.0);
    for index in 0..(lawn.area() / 12_000.0).min(120.0) as usize {
        sprites::tuft(
            painter,
            pos2(
                lawn.left() + lawn.width() * scatter(index, 0),
                lawn.top() + lawn.height() * scatter(index, 1),
            ),
            9.0,
            blades,
        );
    }
}

pub(crate) fn thumbnail(painter: &Painter, rect: Rect, board: &Board) {
    meadow(painter, rect);
    let heap = Heap::fit(inside(rect, 0.9, 0.0), Heap::extent(&board.tiles), rect.width() / 4.0);
    let top = board.tiles.iter().map(|tile| tile.layer).max().unwrap_or(1).max(1);
    let mut sprites = Sprites::new(painter, heap.tile_size());
    for placed in drawing_order(&board.tiles).into_iter().map(|index| &board.tiles[index]) {
        tile(
            &mut sprites,
            heap.rect(placed),
            placed.kind,
            COVERED.lerp_to_gamma(Color32::WHITE, 0.3 + 0.7 * placed.layer as f32 / top as f32),
        );
    }
    sprites.paint(painter);
}
