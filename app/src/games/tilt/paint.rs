//! Drawing a Tilt board: for play, thumbnails, the editor and lessons.

use egui::{Color32, Painter, Rect, Stroke, StrokeKind, Vec2, vec2};
use glassbox_core::tilt::{Board, Square};
use glassbox_core::{Cell, Side};

use crate::ui::board_view::Grid;
use crate::ui::sprites::{Sprite, Sprites, inside};
use crate::ui::theme::{Palette, rgb};

/// Blocks smaller than this, in points, have no room for their symbol.
const SYMBOL_SIZE: f32 = 11.0;

/// Where the floor and the walls are.
#[derive(Clone, Copy, Default)]
pub(crate) struct Layout {
    pub(crate) grid: Grid,
    thickness: f32,
}

impl Layout {
    pub(crate) fn fit(area: Rect, size: (usize, usize)) -> Self {
        let thickness = (area.size().min_elem() * 0.045).clamp(3.0, 24.0);
        Self { grid: Grid::fit(area.shrink(thickness * 1.4), size, 0.0), thickness }
    }

    fn floor(&self) -> Rect {
        self.grid.bounds().expand(self.thickness * 0.2)
    }

    pub(crate) fn wall(&self, side: Side) -> Rect {
        let (floor, outwards) = (self.floor(), Grid::towards(side));
        let centre =
            floor.center() + outwards * (floor.size() / 2.0 + Vec2::splat(self.thickness * 0.7));
        Rect::from_center_size(
            centre,
            outwards.abs() * self.thickness + outwards.abs().yx() * floor.size(),
        )
    }
}

pub(crate) fn colour_of(board: &Board, colour: u8) -> Color32 {
    let [red, green, blue] = board.rgb(colour);
    Color32::from_rgb(red, green, blue)
}

/// Each colour has its own shape, so that nothing depends on colour alone.
fn symbol(colour: u8) -> Sprite {
    Sprite::SYMBOLS[usize::from(colour.clamp(1, 4) - 1)]
}

fn ink_on(fill: Color32) -> Color32 {
    if fill.intensity() < 0.35 {
        fill.lerp_to_gamma(Color32::WHITE, 0.5)
    } else {
        fill.lerp_to_gamma(Color32::BLACK, 0.36)
    }
}

/// A draft may have ragged rows.
pub(super) fn square_of(board: &Board, cell: Cell) -> Square {
    board.rows.get(cell.y).and_then(|row| row.get(cell.x)).copied().unwrap_or_default()
}

pub(crate) fn thumbnail(painter: &Painter, rect: Rect, board: &Board) {
    still(painter, &Layout::fit(rect, board.size()), board, |cell| square_of(board, cell));
}

/// Draws `board`'s walls around the squares that `square` gives.
pub(crate) fn still(
    painter: &Painter,
    layout: &Layout,
    board: &Board,
    square: impl Fn(Cell) -> Square,
) {
    surround(painter, layout, board);
    let (grid, stride) = (layout.grid, layout.grid.stride());
    let cells = grid.sampled_cells_in(painter.clip_rect(), stride);
    let rect =
        |cell| Rect::from_min_size(grid.rect(cell).min, Vec2::splat(grid.cell * stride as f32));
    squares(painter, grid.cell, board, cells.map(|cell| (rect(cell), square(cell))));
}

/// The floor and the four walls.
pub(crate) fn surround(painter: &Painter, layout: &Layout, board: &Board) {
    let (palette, thickness) = (Palette::of(painter.ctx()), layout.thickness);
    let is_dark = painter.ctx().theme() == egui::Theme::Dark;
    let floor = if is_dark { rgb(0x46555f) } else { palette.well };
    painter.rect_filled(layout.floor(), thickness * 0.5, floor);
    let mut symbols = Sprites::new(painter, thickness);
    for side in Side::ALL {
        let wall = layout.wall(side);
        let Some(colour) = board.walls[side as usize] else {
            painter.rect_stroke(
                wall.shrink(thickness * 0.2),
                thickness,
                Stroke::new(thickness.min(15.0) * 0.1, palette.muted),
                StrokeKind::Inside,
            );
            continue;
        };
        let fill = colour_of(board, colour);
        painter.rect(
            wall,
            thickness / 2.0,
            fill,
            Stroke::new(1.0, palette.text.gamma_multiply(0.18)),
            StrokeKind::Inside,
        );
        for place in [-1.0, 0.0, 1.0].into_iter().filter(|_| thickness >= SYMBOL_SIZE) {
            let centre = wall.center() + Grid::towards(side).abs().yx() * wall.size() * 0.3 * place;
            symbols.add(
                symbol(colour),
                Rect::from_center_size(centre, Vec2::splat(thickness * 0.56)),
                ink_on(fill),
            );
        }
    }
    symbols.paint(painter);
}

/// Blocks and stones about `size` wide, each in its own rectangle.
pub(crate) fn squares(
    painter: &Painter,
    size: f32,
    board: &Board,
    squares: impl Iterator<Item = (Rect, Square)>,
) {
    let fills =
        [1, 2, 3, 4].map(|colour| (colour_of(board, colour), ink_on(colour_of(board, colour))));
    let mut sprites = Sprites::new(painter, size);
    for (rect, square) in squares {
        match square {
            Square::Block(colour) => {
                let (fill, ink) = fills[usize::from(colour.clamp(1, 4) - 1)];
                if size >= SYMBOL_SIZE {
                    sprites.add(Sprite::BLOCK, rect, fill);
                    sprites.add(
                        symbol(colour),
                        inside(rect, if size < 24.0 { 0.42 } else { 0.32 }, -0.03),
                        ink,
                    );
                } else {
                    sprites.add_solid(rect, fill);
                }
            }
            Square::Stone => sprites.add(Sprite::ROCK, rect, Color32::WHITE),
            _ => {}
        }
    }
    sprites.paint(painter);
}

/// A round badge with an arrow towards `side`.
pub(crate) fn arrow_badge(painter: &Painter, centre: egui::Pos2, side: Side, fill: Color32) {
    let (ahead, across) = (Grid::towards(side), Grid::towards(side).rot90());
    painter.circle(centre, 22.0, fill, Stroke::new(3.0, Color32::WHITE));
    let stroke = Stroke::new(4.0, Color32::WHITE);
    painter.line_segment([centre - ahead * 11.0, centre + ahead * 9.0], stroke);
    painter.line(
        [vec2(1.0, 9.0), vec2(10.0, 0.0), vec2(1.0, -9.0)]
            .map(|at| centre + ahead * at.x + across * at.y)
            .to_vec(),
        stroke,
    );
}
