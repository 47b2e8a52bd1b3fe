//! Drawing a Garden's tiles when they are too small for detail.

use std::sync::Arc;

use egui::{
    Color32, ColorImage, Id, Mesh, Painter, Rect, TextureHandle, TextureOptions, Vec2, pos2, vec2,
};
use glassbox_core::garden::Wetness;
use glassbox_core::{Cell, Side};

use super::channels::{BANK, BED, water_colour};
use super::paint::{GRASS, Look, PAVING, ground};
use crate::ui::board_view::Grid;
use crate::ui::theme::rgb;

/// Past this many tiles in view, a picture of them costs less than their rectangles.
const MOST_RECTANGLES: usize = 12_000;

struct Colours {
    grass: Color32,
    paving: Color32,
    dry: Color32,
}

impl Colours {
    fn channel(&self, look: &Look) -> Color32 {
        match look.wetness.into_iter().find(|&it| it != Wetness::Dry) {
            _ if look.fill <= 0.5 => self.dry,
            None | Some(Wetness::First) => rgb(0x1c86d6),
            Some(other) => water_colour(other),
        }
    }
}

pub(super) fn tiles<'a>(
    painter: &Painter,
    grid: &Grid,
    fixed: impl Iterator<Item = &'a Cell>,
    look: &impl Fn(Cell) -> Look,
) {
    let [grass, paler, paving] = [GRASS[0], rgb(0xaddc7f), PAVING].map(|it| ground(painter, it));
    // A dry channel must stand out from the grass, dark or light.
    let colours = Colours { grass, paving, dry: if grass == GRASS[0] { BANK } else { BED } };
    let (stride, mut mesh) = (grid.stride(), Mesh::default());
    let size = grid.cell * stride as f32;
    let count = (painter.clip_rect().intersect(grid.bounds()).area() / (size * size)) as usize;
    if count > MOST_RECTANGLES && size < 8.0 {
        return paint_picture(painter, grid, picture(grid, &colours, fixed, look));
    }
    let cells = grid.sampled_cells_in(painter.clip_rect(), stride);
    mesh.reserve_vertices(8 * count);
    mesh.reserve_triangles(4 * count);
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
        let look = look(cell);
        let (tile, centre, colour) =
            (look.tile, grid.rect(cell).min + Vec2::splat(half), colours.channel(&look));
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

/// The whole board, with three pixels to a tile's side.
fn picture<'a>(
    grid: &Grid,
    colours: &Colours,
    fixed: impl Iterator<Item = &'a Cell>,
    look: &impl Fn(Cell) -> Look,
) -> ColorImage {
    let width = 3 * grid.width;
    let mut pixels = vec![colours.grass; width * 3 * grid.height];
    for cell in fixed {
        (0..3).for_each(|row| {
            pixels[(3 * cell.y + row) * width + 3 * cell.x..][..3].fill(colours.paving)
        });
    }
    for y in 0..grid.height {
        for x in 0..grid.width {
            let (look, centre) = (look(Cell::new(x, y)), (3 * y + 1) * width + 3 * x + 1);
            let colour = colours.channel(&look);
            for (side, arm) in [
                (Side::Up, centre - width),
                (Side::Left, centre - 1),
                (Side::Right, centre + 1),
                (Side::Down, centre + width),
            ] {
                // Choosing the colour, and not whether to write it, spares a branch that cannot be foreseen.
                for at in [centre, arm] {
                    pixels[at] =
                        std::hint::select_unpredictable(look.tile.has(side), colour, pixels[at]);
                }
            }
        }
    }
    ColorImage::new([width, 3 * grid.height], pixels)
}

/// The last picture is kept, so that it is sent to the graphics card only when it changes.
fn paint_picture(painter: &Painter, grid: &Grid, picture: ColorImage) {
    let (context, id) = (painter.ctx(), Id::unique("flat garden"));
    let last = context.data(|data| data.get_temp::<(Arc<ColorImage>, TextureHandle)>(id));
    let is_same =
        |last: &ColorImage| (last.width(), last.as_raw()) == (picture.width(), picture.as_raw());
    let texture = last.filter(|last| is_same(&last.0)).map(|last| last.1).unwrap_or_else(|| {
        let picture = Arc::new(picture);
        let texture = context.load_texture("flat garden", picture.clone(), TextureOptions::LINEAR);
        context.data_mut(|data| data.insert_temp(id, (picture, texture.clone())));
        texture
    });
    painter.image(
        texture.id(),
        grid.bounds(),
        Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)),
        Color32::WHITE,
    );
}
