//! Drawing a Garden: for play, thumbnails, the editor and lessons.

use std::f32::consts::FRAC_PI_2;

use egui::emath::{Rot2, easing};
use egui::{Color32, Mesh, Painter, Rect, Stroke, Vec2, vec2};
use glassbox_core::garden::{Board, Tile};
use glassbox_core::{Cell, Side};

use crate::platform::random::scatter;
use crate::ui::board_view::Grid;
use crate::ui::sprites::{self, Sprite, Sprites, inside};
use crate::ui::theme::rgb;

/// The hedge around the tiles, in cells.
pub(crate) const BORDER: f32 = 0.16;
const HEDGE: Color32 = rgb(0x5c9143);
const GRASS: [Color32; 2] = [rgb(0x9bd06b), rgb(0xa5d775)];
const PAVING: Color32 = rgb(0xbcc0bb);
const BANK: Color32 = rgb(0x8a6238);
const BED: Color32 = rgb(0xc9a065);
const SOIL: Color32 = rgb(0x6f4c28);
const WATER: Color32 = rgb(0x38a5ea);
const RIPPLE: Color32 = rgb(0xd6f0ff);
const FENCE: Color32 = rgb(0x5a3a1c);
/// Below this cell size in points, or past this many cells in view, tiles are drawn flat.
const DETAIL_SIZE: f32 = 24.0;
const DETAIL_CELLS: f32 = 900.0;

/// One tile at one instant.
#[derive(Clone, Copy, Default)]
pub(crate) struct Look {
    pub(crate) tile: Tile,
    /// Clockwise quarter turns by which it still lags behind `tile`.
    pub(crate) lag: f32,
    /// How far water has run through it, from 0 to 1.
    pub(crate) fill: f32,
    /// Where that water came in.
    pub(crate) inlet: Option<Side>,
    /// How far a tree here has grown, from 0 to 1.
    pub(crate) growth: f32,
}

impl Look {
    pub(crate) fn still(tile: Tile, wet: bool) -> Self {
        Self { tile, fill: wet.into(), growth: wet.into(), ..Self::default() }
    }
}

/// A draft may have ragged rows.
pub(super) fn tile_of(board: &Board, cell: Cell) -> Tile {
    board.tiles.get(cell.y).and_then(|row| row.get(cell.x)).copied().unwrap_or_default()
}

/// A colour of the ground, dimmed to dusk in the dark theme.
fn ground(painter: &Painter, colour: Color32) -> Color32 {
    let is_dark = painter.ctx().theme() == egui::Theme::Dark;
    if is_dark { colour.lerp_to_gamma(rgb(0x10262a), 0.6) } else { colour }
}

/// Marks a tile that the player has pinned.
pub(super) fn padlock(painter: &Painter, tile: Rect) {
    let size = tile.width();
    painter.rect_filled(tile.shrink(size * 0.014), size * 0.09, Color32::from_white_alpha(36));
    let centre = tile.lerp_inside(vec2(0.82, 0.18));
    let radius = (size * 0.125).max(2.0);
    let ink = rgb(0x33464f);
    painter.circle_filled(centre, radius, Color32::WHITE);
    painter.circle_stroke(centre - vec2(0.0, radius * 0.22), radius * 0.26, (radius * 0.16, ink));
    let body = Rect::from_center_size(centre + vec2(0.0, radius * 0.2), vec2(1.05, 0.75) * radius);
    painter.rect_filled(body, radius * 0.15, ink);
}

pub(crate) fn thumbnail(painter: &Painter, rect: Rect, board: &Board) {
    garden(painter, &Grid::fit(rect, board.size(), BORDER), board, |cell| Look {
        growth: 1.0,
        ..Look::still(tile_of(board, cell), false)
    });
}

/// Draws `board`'s sources, trees, fences and paving, with each tile as `look` gives it.
pub(crate) fn garden(painter: &Painter, grid: &Grid, board: &Board, look: impl Fn(Cell) -> Look) {
    let hedge = grid.bounds().expand((grid.cell * BORDER).min(16.0));
    let radius = (grid.cell * 0.22).min(24.0);
    painter.rect_filled(
        hedge.translate(vec2(0.0, (grid.cell * 0.04).min(4.0))),
        radius,
        Color32::from_black_alpha(28),
    );
    painter.rect_filled(hedge, radius, ground(painter, HEDGE));
    let clip = painter.clip_rect();
    let shown = |cell: &&Cell| {
        cell.x < grid.width && cell.y < grid.height && clip.intersects(grid.rect(**cell))
    };
    if grid.cell >= DETAIL_SIZE
        && clip.intersect(grid.bounds()).area() <= DETAIL_CELLS * grid.cell * grid.cell
    {
        grid.cells_in(clip).for_each(|cell| lawn(painter, grid.rect(cell), cell, look(cell).fill));
        board.fixed.iter().filter(shown).for_each(|&cell| paving(painter, grid.rect(cell)));
        grid.cells_in(clip).for_each(|cell| channels(painter, grid.rect(cell), look(cell)));
    } else {
        flat_tiles(painter, grid, board.fixed.iter().filter(shown), &look);
    }
    if board.wrap {
        wrap_marks(painter, grid, hedge);
    }
    fences(painter, grid, board);
    let mut sprites = Sprites::new(painter, grid.cell * 0.8);
    for &cell in board.sources.iter().filter(shown) {
        sprites.add(
            Sprite::WELL,
            inside(grid.rect(cell), if grid.cell < DETAIL_SIZE { 1.0 } else { 0.64 }, 0.0),
            Color32::WHITE,
        );
    }
    for &cell in board.trees.iter().filter(shown).step_by(grid.stride().pow(2)) {
        tree(&mut sprites, grid.rect(cell), look(cell).growth);
    }
    sprites.paint(painter);
}

fn lawn(painter: &Painter, rect: Rect, cell: Cell, fill: f32) {
    let size = rect.width();
    painter.rect_filled(
        rect.shrink((size * 0.014).max(0.5)),
        size * 0.09,
        ground(painter, GRASS[(cell.x + cell.y) % 2]),
    );
    if size < 44.0 {
        return;
    }
    // The corners are the only part of a tile that no channel crosses.
    let seed = cell.x * 211 + cell.y;
    let first_corner = (scatter(seed, 0) * 4.0) as usize;
    for corner in [first_corner, first_corner + 1 + (scatter(seed, 1) * 2.0) as usize] {
        let outwards = Rot2::from_angle(corner as f32 * FRAC_PI_2)
            * vec2(
                0.27 + 0.11 * scatter(seed, corner + 2),
                0.27 + 0.11 * scatter(seed, corner + 9),
            );
        let at = rect.center() + outwards * size;
        if fill > 0.5 {
            painter.circle_filled(at, size * 0.04 * fill, Color32::WHITE);
            painter.circle_filled(at, size * 0.018 * fill, rgb(0xf4b53e));
        } else {
            sprites::tuft(
                painter,
                at + vec2(0.0, size * 0.03),
                size * 0.06,
                ground(painter, rgb(0x7cb450)),
            );
        }
    }
}

fn paving(painter: &Painter, rect: Rect) {
    let size = rect.width();
    painter.rect_filled(rect.shrink((size * 0.014).max(0.5)), size * 0.09, ground(painter, PAVING));
    let bolts = inside(rect, 0.72, 0.0);
    for corner in [bolts.left_top(), bolts.right_top(), bolts.left_bottom(), bolts.right_bottom()] {
        painter.circle_filled(corner, size * 0.045, ground(painter, rgb(0x747c7a)));
    }
}

fn channels(painter: &Painter, rect: Rect, look: Look) {
    if look.tile == Tile::BLANK {
        return;
    }
    // Straight strokes snap to whole pixels, and the round joint must meet them exactly.
    let (centre, size) = (rect.center().round(), rect.width());
    let turn = Rot2::from_angle(-look.lag * FRAC_PI_2);
    let along = |side: Side, reach: f32| centre + turn * Grid::towards(side) * (size / 2.0 * reach);
    let dig = |width: f32, colour: Color32| {
        look.tile.sides().for_each(|side| {
            _ = painter
                .line_segment([centre, along(side, 1.0 + 1.0 / size)], Stroke::new(width, colour))
        });
        painter.circle_filled(centre, width / 2.0, colour);
    };
    let width = (size * 0.11).round() * 2.0;
    dig(width + (size * 0.04).round() * 2.0, BANK);
    dig(width, if look.fill >= 1.0 { WATER } else { BED });
    if look.fill >= 1.0 {
        for side in look.tile.sides() {
            let aside = turn * Grid::towards(side).rot90() * size * 0.035;
            painter.line_segment(
                [along(side, 0.42) + aside, along(side, 0.72) + aside],
                Stroke::new((size * 0.022).max(1.0), RIPPLE),
            );
        }
    } else if look.fill > 0.0 {
        // Water runs in to the centre for the first half of the time, and out along the other channels for the second.
        let (inwards, outwards) = ((look.fill * 2.0).min(1.0), look.fill * 2.0 - 1.0);
        for side in look.tile.sides().filter(|&side| outwards > 0.0 || Some(side) == look.inlet) {
            let (from, to) =
                if Some(side) == look.inlet { (1.0, 1.0 - inwards) } else { (0.0, outwards) };
            painter.line_segment([along(side, from), along(side, to)], Stroke::new(width, WATER));
        }
        if outwards > 0.0 {
            painter.circle_filled(centre, width / 2.0, WATER);
        }
    }
}

fn flat_tiles<'a>(
    painter: &Painter,
    grid: &Grid,
    fixed: impl Iterator<Item = &'a Cell>,
    look: &impl Fn(Cell) -> Look,
) {
    let (stride, mut mesh) = (grid.stride(), Mesh::default());
    let size = grid.cell * stride as f32;
    let cells = grid.sampled_cells_in(painter.clip_rect(), stride);
    let count = (painter.clip_rect().intersect(grid.bounds()).area() / (size * size)) as usize;
    mesh.reserve_vertices(8 * count);
    mesh.reserve_triangles(4 * count);
    let [grass, paler, paving] = [GRASS[0], rgb(0xaddc7f), PAVING].map(|it| ground(painter, it));
    // A dry channel must stand out from the grass, dark or light.
    let dry = if grass == GRASS[0] { BANK } else { BED };
    mesh.add_colored_rect(grid.bounds(), grass);
    if size >= 8.0 {
        cells
            .clone()
            .filter(|cell| (cell.x + cell.y) % 2 == 1)
            .for_each(|cell| mesh.add_colored_rect(grid.rect(cell), paler));
    }
    fixed.for_each(|&cell| mesh.add_colored_rect(grid.rect(cell), paving));
    let (half, thick) = (size / 2.0, (size * 0.15).max(0.5));
    for cell in cells {
        let Look { tile, fill, .. } = look(cell);
        let (centre, colour) =
            (grid.rect(cell).min + Vec2::splat(half), if fill > 0.5 { rgb(0x1c86d6) } else { dry });
        let reach = |side| if tile.has(side) { half } else { thick };
        if tile.has(Side::Left) || tile.has(Side::Right) {
            mesh.add_colored_rect(
                Rect::from_min_max(
                    centre - vec2(reach(Side::Left), thick),
                    centre + vec2(reach(Side::Right), thick),
                ),
                colour,
            );
        }
        if tile.has(Side::Up) || tile.has(Side::Down) {
            mesh.add_colored_rect(
                Rect::from_min_max(
                    centre - vec2(thick, reach(Side::Up)),
                    centre + vec2(thick, reach(Side::Down)),
                ),
                colour,
            );
        }
    }
    painter.add(mesh);
}

/// Gaps in the hedge, which show that water can pass through it.
fn wrap_marks(painter: &Painter, grid: &Grid, hedge: Rect) {
    let (bounds, half, colour) = (grid.bounds(), grid.cell * 0.15, rgb(0xcdeaa6));
    let mut mesh = Mesh::default();
    for x in (0..grid.width).map(|x| grid.rect(Cell::new(x, 0)).center().x) {
        mesh.add_colored_rect(
            Rect::from_x_y_ranges(x - half..=x + half, hedge.top()..=bounds.top()),
            colour,
        );
        mesh.add_colored_rect(
            Rect::from_x_y_ranges(x - half..=x + half, bounds.bottom()..=hedge.bottom()),
            colour,
        );
    }
    for y in (0..grid.height).map(|y| grid.rect(Cell::new(0, y)).center().y) {
        mesh.add_colored_rect(
            Rect::from_x_y_ranges(hedge.left()..=bounds.left(), y - half..=y + half),
            colour,
        );
        mesh.add_colored_rect(
            Rect::from_x_y_ranges(bounds.right()..=hedge.right(), y - half..=y + half),
            colour,
        );
    }
    painter.add(mesh);
}

fn fences(painter: &Painter, grid: &Grid, board: &Board) {
    let mut mesh = Mesh::default();
    let places = board
        .fences
        .iter()
        .map(|fence| fence.place())
        .filter(|(cell, _)| cell.x < grid.width && cell.y < grid.height);
    for (cell, side) in places.step_by(grid.stride().pow(2)) {
        let (across, along) = (Grid::towards(side), Grid::towards(side).yx());
        let middle = grid.rect(cell).center() + across * grid.cell / 2.0;
        // A fence on the far edge of a wrapping board stands on the near edge too.
        let wrapped = (board.wrap && grid.step(cell, side) == cell)
            .then(|| middle - across * grid.bounds().size());
        for middle in [middle]
            .into_iter()
            .chain(wrapped)
            .filter(|&middle| painter.clip_rect().expand(grid.cell).contains(middle))
        {
            mesh.add_colored_rect(
                Rect::from_center_size(
                    middle,
                    along * grid.cell + across * (grid.cell * 0.1).max(1.5),
                ),
                FENCE,
            );
            for post in [-0.42, 0.0, 0.42].into_iter().filter(|_| grid.cell >= DETAIL_SIZE) {
                let post = Rect::from_center_size(
                    middle + along * grid.cell * post,
                    Vec2::splat(grid.cell * 0.16),
                );
                mesh.add_colored_rect(post, FENCE);
                mesh.add_colored_rect(inside(post, 0.6, 0.0), rgb(0xf0d9ae));
            }
        }
    }
    painter.add(mesh);
}

fn tree(sprites: &mut Sprites, rect: Rect, growth: f32) {
    if rect.width() < DETAIL_SIZE {
        return sprites.add(
            if growth > 0.5 { Sprite::TREE } else { Sprite::SYMBOLS[0] },
            inside(rect, if rect.width() < 10.0 { 1.0 } else { 0.72 }, 0.0),
            if growth > 0.5 { Color32::WHITE } else { SOIL },
        );
    }
    sprites.add(Sprite::SYMBOLS[0], inside(rect, 0.5, 0.0), SOIL);
    if growth < 1.0 {
        sprites.add(Sprite::SAPLING, inside(rect, 0.38 * (1.0 - growth), -0.05), Color32::WHITE);
    }
    if growth > 0.0 {
        // It keeps to the middle of its tile, so that all four channels still show.
        let scale = 0.54 * easing::back_out(growth);
        sprites.add(Sprite::TREE, inside(rect, scale, 0.25 - scale / 2.0), Color32::WHITE);
    }
}
