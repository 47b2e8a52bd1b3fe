//! Drawing Triples tiles: for play, thumbnails, the editor and lessons.

use egui::{Align2, Color32, Painter, Pos2, Rect, StrokeKind, Vec2, pos2, vec2};
use glassbox_core::triples::{Board, Tile};

use crate::platform::random::scatter;
use crate::ui::sprites::{self, Sprite, Sprites, inside};
use crate::ui::theme::{bold, rgb};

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

/// Freezes the tile in `rect` for `triples` more, if any, under whatever is added after it.
pub(crate) fn ice(
    painter: &Painter,
    sprites: &mut Sprites,
    rect: Rect,
    triples: u32,
    tint: Color32,
) {
    if triples == 0 {
        return;
    }
    sprites.add(Sprite::FROST, rect, tint);
    if rect.width() >= 18.0 {
        sprites.flush(painter);
        let (centre, radius) = (rect.lerp_inside(vec2(0.79, 0.21)), (rect.width() * 0.17).max(6.5));
        painter.circle(centre, radius, rgb(0x14568a) * tint, (radius * 0.14, tint));
        painter.text(
            centre,
            Align2::CENTER_CENTER,
            triples,
            bold((radius * if triples < 10 { 1.45 } else { 1.1 }).round()),
            tint,
        );
    }
}

/// The open orders along `row`: a ticket for the first, and smaller fruit for the rest.
pub(crate) fn orders(painter: &Painter, row: Rect, open: &[u8]) {
    let Some((&first, later)) = open.split_first() else { return };
    let size = row.height().min(row.width() / 4.0);
    let ticket = Rect::from_min_size(row.left_bottom() - vec2(0.0, size), vec2(2.3, 1.0) * size);
    painter.rect(
        ticket,
        size * 0.2,
        rgb(0xfffaf0),
        ((size * 0.07).max(1.0), rgb(0xe08a1e)),
        StrokeKind::Inside,
    );
    let mut sprites = Sprites::new(painter, size * 0.7);
    for place in [-0.66, 0.0, 0.66] {
        sprites.add(
            Sprite::fruit(first),
            Rect::from_center_size(
                ticket.center() + vec2(place * size, 0.0),
                Vec2::splat(size * 0.68),
            ),
            Color32::WHITE,
        );
    }
    let pitch = ((row.right() - ticket.right()) / later.len() as f32).min(size * 1.1);
    for (place, &kind) in later.iter().enumerate() {
        let centre = ticket.right_center() + vec2(pitch * (place as f32 + 0.6), 0.0);
        let card = Rect::from_center_size(centre, Vec2::splat(pitch * 0.72));
        painter.rect_filled(card, pitch * 0.15, rgb(0xfffaf0).gamma_multiply(0.8));
        let tip = card.left_center() - vec2(pitch * 0.09, 0.0);
        painter.line(
            [vec2(-1.0, -1.2), Vec2::ZERO, vec2(-1.0, 1.2)]
                .map(|at| tip + at * pitch * 0.09)
                .to_vec(),
            (pitch * 0.05, rgb(0xe08a1e)),
        );
        sprites.add(Sprite::fruit(kind), inside(card, 0.8, 0.0), Color32::WHITE);
    }
    sprites.paint(painter);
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
    let mut room = inside(rect, 0.9, 0.0);
    if !board.orders.is_empty() {
        let row;
        (room, row) = room.split_top_bottom_at_fraction(0.8);
        orders(painter, row, &board.orders);
    }
    let heap = Heap::fit(room, Heap::extent(&board.tiles), rect.width() / 4.0);
    let top = board.tiles.iter().map(|tile| tile.layer).max().unwrap_or(1).max(1);
    let mut sprites = Sprites::new(painter, heap.tile_size());
    for index in drawing_order(&board.tiles) {
        let placed = &board.tiles[index];
        let tint =
            COVERED.lerp_to_gamma(Color32::WHITE, 0.3 + 0.7 * placed.layer as f32 / top as f32);
        tile(&mut sprites, heap.rect(placed), placed.kind, tint);
        ice(painter, &mut sprites, heap.rect(placed), board.ice_on(index), tint);
    }
    sprites.paint(painter);
}

/// The basket that a won heap's fruit drops into, in the middle of `area`. `progress` runs from 0 to 1.
pub(super) fn basket(painter: &Painter, area: Rect, tiles: &[Tile], progress: f32) {
    const ROWS: [u8; 4] = [6, 5, 4, 3];
    let size = (area.size().min_elem() * 0.8).clamp(1.0, 340.0);
    let basket = Rect::from_center_size(area.center(), Vec2::splat(size));
    let mut kinds: Vec<u8> = tiles.iter().map(|tile| tile.kind).collect();
    kinds.sort_unstable();
    kinds.dedup();
    let places = (0_u8..).zip(ROWS).flat_map(|(row, count)| {
        (0..count).map(move |at| {
            vec2(
                0.5 + 0.15 * (f32::from(at) - f32::from(count - 1) / 2.0),
                0.46 - 0.115 * f32::from(row),
            )
        })
    });
    let fruit: Vec<_> = places.zip(kinds.iter().cycle()).collect();
    let mut sprites = Sprites::new(painter, size * 0.2);
    for (order, &(place, &kind)) in fruit.iter().enumerate().rev() {
        let fallen = (4.0 * progress - 3.0 * order as f32 / fruit.len() as f32).clamp(0.0, 1.0);
        let centre = basket
            .lerp_inside(place - vec2(0.0, 0.7 * (1.0 - egui::emath::easing::bounce_out(fallen))));
        let tint = Color32::WHITE.gamma_multiply((5.0 * fallen).min(1.0));
        sprites.add(
            Sprite::fruit(kind),
            Rect::from_center_size(centre, Vec2::splat(size * 0.21)),
            tint,
        );
    }
    sprites.paint(painter);
    Sprite::BASKET.paint(painter, basket, Color32::WHITE.gamma_multiply((8.0 * progress).min(1.0)));
}
