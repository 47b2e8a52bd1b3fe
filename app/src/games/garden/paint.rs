//! Drawing a Garden: for play, thumbnails, the editor and lessons.

use std::f32::consts::FRAC_PI_2;

use egui::emath::{Rot2, easing};
use egui::{Color32, Mesh, Painter, Rect, Vec2, vec2};
use glassbox_core::garden::{Board, Garden, Tile, Wetness};
use glassbox_core::{Cell, Side};

use super::channels::{self, water_colour};
use super::flat;
use crate::game_ui::annotation::cross;
use crate::platform::random::scatter;
use crate::ui::board_view::Grid;
use crate::ui::sprites::{self, Sprite, Sprites, inside};
use crate::ui::theme::rgb;

/// The hedge around the tiles, in cells.
pub(crate) const BORDER: f32 = 0.16;
const HEDGE: Color32 = rgb(0x5c9143);
pub(super) const GRASS: [Color32; 2] = [rgb(0x9bd06b), rgb(0xa5d775)];
pub(super) const PAVING: Color32 = rgb(0xbcc0bb);
const SOIL: Color32 = rgb(0x6f4c28);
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
    /// What runs in each of its channels, once it has come.
    pub(crate) wetness: [Wetness; 2],
}

impl Look {
    pub(crate) fn still(tile: Tile, wet: bool) -> Self {
        Self {
            tile,
            fill: wet.into(),
            growth: wet.into(),
            wetness: [if wet { Wetness::First } else { Wetness::Dry }; 2],
            ..Self::default()
        }
    }

    pub(crate) fn of(garden: &Garden, cell: Cell) -> Self {
        Self {
            wetness: garden.wetness(cell),
            ..Self::still(garden.tile(cell), garden.is_wet(cell))
        }
    }
}

/// A colour of the ground, dimmed to dusk in the dark theme.
pub(super) fn ground(painter: &Painter, colour: Color32) -> Color32 {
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

/// A board that keeps the rules shows its water.
pub(crate) fn thumbnail(painter: &Painter, rect: Rect, board: &Board) {
    let (grid, (width, height)) = (Grid::fit(rect, board.size(), BORDER), board.size());
    // Letting water run through a larger board would cost a frame, and nobody could see it.
    let watered =
        (width * height <= DETAIL_CELLS as usize).then(|| Garden::watered(board).ok()).flatten();
    garden(painter, &grid, board, |cell| match &watered {
        Some(watered) => Look { growth: 1.0, ..Look::of(watered, cell) },
        None => Look { growth: 1.0, ..Look::still(board.tile(cell), false) },
    });
}

/// Flowers that open between the tiles of a won garden, in a wave from `centre`. `progress` runs from 0 to 1.
pub(super) fn bloom(painter: &Painter, grid: &Grid, centre: egui::Pos2, progress: f32) {
    let stride = (40.0 / grid.cell).ceil().max(1.0) as usize;
    let (size, reach) = (grid.cell * stride as f32, grid.bounds().size().length());
    let mut sprites = Sprites::new(painter, size * 0.4);
    for y in (0..=grid.height).step_by(stride) {
        for x in (0..=grid.width).step_by(stride) {
            let chance = |salt| scatter(x * 211 + y, salt);
            for (flower, salt) in [(Sprite::DAISY, 0), (Sprite::BLOSSOM, 3)] {
                let place = vec2(x as f32, y as f32) * grid.cell
                    + Vec2::angled(7.0 * chance(salt)) * size * 0.14;
                let at = grid.bounds().min + place;
                let open = (4.0 * progress - 3.0 * at.distance(centre) / reach).clamp(0.0, 1.0);
                if open > 0.0 && painter.clip_rect().contains(at) {
                    let width = size * (0.2 + 0.16 * chance(salt + 1)) * easing::back_out(open);
                    sprites.add(
                        flower,
                        Rect::from_center_size(at, Vec2::splat(width)),
                        Color32::WHITE,
                    );
                }
            }
        }
    }
    sprites.paint(painter);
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
        grid.cells_in(clip).for_each(|cell| channels::paint(painter, grid.rect(cell), look(cell)));
    } else {
        flat::tiles(painter, grid, board.fixed.iter().filter(shown), &look);
    }
    if board.wrap {
        wrap_marks(painter, grid, hedge);
    }
    fences(painter, grid, board);
    let mut sprites = Sprites::new(painter, grid.cell * 0.8);
    let is_small = grid.cell < DETAIL_SIZE;
    let water_of = |cell: Cell| {
        if board.second_water.contains(&cell) { Wetness::Second } else { Wetness::First }
    };
    let mut spoilt = Vec::new();
    for &cell in board.sources.iter().filter(shown) {
        let sprite = if water_of(cell) == Wetness::Second { Sprite::SPRING } else { Sprite::WELL };
        sprites.add(
            sprite,
            inside(grid.rect(cell), if is_small { 1.0 } else { 0.64 }, 0.0),
            Color32::WHITE,
        );
        spoilt.extend((look(cell).wetness[0] == Wetness::Mixed).then_some(cell));
    }
    for &cell in board.trees.iter().filter(shown).step_by(grid.stride().pow(2)) {
        let Look { growth, wetness: [water, _], .. } = look(cell);
        let is_wrong = ![Wetness::Dry, water_of(cell)].contains(&water);
        let wanted = Some(water_of(cell)).filter(|_| !board.second_water.is_empty());
        tree(&mut sprites, grid.rect(cell), if is_wrong { 0.0 } else { growth }, wanted);
        spoilt.extend((is_wrong && growth > 0.5).then_some(cell));
    }
    for &cell in board.cacti.iter().filter(shown) {
        let Look { fill, wetness: [water, _], .. } = look(cell);
        cactus(&mut sprites, grid.rect(cell), (fill > 0.5).then_some(water), is_small);
        spoilt.extend((fill > 0.5).then_some(cell));
    }
    sprites.paint(painter);
    for rect in spoilt.into_iter().take(1_000).map(|cell| grid.rect(cell)) {
        cross(painter, rect.lerp_inside(vec2(0.78, 0.22)), (grid.cell * 0.14).max(3.0));
    }
}

/// A wet cactus turns brown and sags in a puddle.
fn cactus(sprites: &mut Sprites, rect: Rect, water: Option<Wetness>, is_small: bool) {
    let ground = water.map_or(rgb(0xf2dc9b), water_colour);
    sprites.add(Sprite::SYMBOLS[0], inside(rect, 0.58, 0.0), ground);
    let upright = inside(rect, if is_small { 1.0 } else { 0.54 }, -0.03);
    match water.is_some() {
        true => sprites.add(
            Sprite::CACTUS,
            upright.with_min_y(upright.top() + upright.height() * 0.3),
            rgb(0xd09060),
        ),
        false => sprites.add(Sprite::CACTUS, upright, Color32::WHITE),
    }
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

/// Where there are two waters, its bed has the shape of the well and the colour of the water that is `wanted`.
fn tree(sprites: &mut Sprites, rect: Rect, growth: f32, wanted: Option<Wetness>) {
    let is_second = wanted == Some(Wetness::Second);
    let (bed, grown) = if is_second {
        (Sprite::SYMBOLS[1], Sprite::BLOSSOM)
    } else {
        (Sprite::SYMBOLS[0], Sprite::TREE)
    };
    if rect.width() < DETAIL_SIZE {
        return sprites.add(
            if growth > 0.5 { grown } else { bed },
            inside(rect, if rect.width() < 10.0 { 1.0 } else { 0.72 }, 0.0),
            if growth > 0.5 { Color32::WHITE } else { wanted.map_or(SOIL, water_colour) },
        );
    }
    if let Some(water) = wanted {
        sprites.add(bed, inside(rect, 0.72, 0.0), Color32::WHITE);
        sprites.add(bed, inside(rect, 0.66, 0.0), water_colour(water));
    }
    sprites.add(bed, inside(rect, 0.5, 0.0), SOIL);
    if growth < 1.0 {
        sprites.add(Sprite::SAPLING, inside(rect, 0.38 * (1.0 - growth), -0.05), Color32::WHITE);
    }
    if growth > 0.0 {
        // It keeps to the middle of its tile, so that all four channels still show.
        let scale = 0.54 * easing::back_out(growth);
        sprites.add(grown, inside(rect, scale, 0.25 - scale / 2.0), Color32::WHITE);
    }
}
