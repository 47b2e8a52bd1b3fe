//! Drawing a Tilt board: for play, thumbnails, the editor and lessons.

use egui::{Color32, Painter, Rect, Stroke, StrokeKind, Vec2, vec2};
use glassbox_core::tilt::{Board, Square};
use glassbox_core::{Cell, Side};

use crate::game_ui::annotation::cross;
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
        Self { grid: Grid::fit(area.shrink(thickness * 1.65), size, 0.0), thickness }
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

    /// The part of a wall at the end of one column or row.
    pub(super) fn gate(&self, side: Side, line: usize) -> Rect {
        let (wall, cell) = (self.wall(side), self.grid.rect(Cell::new(line, line)));
        match side {
            Side::Up | Side::Down => Rect::from_x_y_ranges(cell.x_range(), wall.y_range()),
            Side::Left | Side::Right => Rect::from_x_y_ranges(wall.x_range(), cell.y_range()),
        }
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

/// The small puzzles use the built-in colours, and show nothing.
pub(super) fn is_picture(board: &Board) -> bool {
    !board.palette.is_empty()
}

/// A won puzzle has no picture to put together, so its walls' colours tile the floor with a rosette.
/// `progress` runs from 0 to 1.
pub(super) fn rosette(painter: &Painter, grid: &Grid, board: &Board, progress: f32) {
    const RINGS: i16 = 7;
    let floor = grid.bounds();
    let colours: Vec<_> = board
        .walls
        .iter()
        .flatten()
        .map(|&colour| colour_of(board, colour))
        .chain([Color32::WHITE])
        .collect();
    // The stones choose the pattern, so that levels differ.
    let stones = board.rows.iter().flatten().enumerate().filter(|(_, it)| **it == Square::Stone);
    let pattern = stones.map(|(index, _)| index).sum::<usize>() % 6;
    let pitch = floor.size().min_elem() / f32::from(2 * RINGS + 2);
    painter.rect_filled(
        floor,
        0.0,
        floor_colour(painter).gamma_multiply((4.0 * progress).min(1.0)),
    );
    for ring in 0..=RINGS {
        let grown = (3.0 * progress - 2.0 * f32::from(ring) / f32::from(RINGS)).clamp(0.0, 1.0);
        let count = (6 * ring).max(1);
        for tile in (0..count).filter(|_| grown > 0.0) {
            let from_spoke = (tile % ring.max(1)).min(ring - tile % ring.max(1));
            let colour = colours[(ring as usize / (1 + pattern / 3)
                + from_spoke as usize * (pattern % 3))
                % colours.len()];
            let outwards = Vec2::angled(
                std::f32::consts::TAU * f32::from(tile) / f32::from(count) + 1.0 - grown,
            );
            let centre = floor.center() + outwards * pitch * f32::from(ring);
            let half = outwards * pitch * 0.54 * egui::emath::easing::back_out(grown);
            let corners =
                vec![centre + half, centre - half.rot90(), centre - half, centre + half.rot90()];
            painter.add(egui::Shape::convex_polygon(
                corners,
                colour,
                Stroke::new(1.0, Color32::from_black_alpha(30)),
            ));
        }
    }
}

/// The board's blocks as a picture, with no symbols. `growth` gives each one's size, from 0 to 1.
pub(super) fn picture(painter: &Painter, grid: &Grid, board: &Board, growth: impl Fn(Cell) -> f32) {
    let mut mesh = egui::Mesh::default();
    for cell in grid.cells_in(painter.clip_rect()) {
        let rect = inside(grid.rect(cell), growth(cell), 0.0);
        match square_of(board, cell) {
            Square::Block(colour) => mesh.add_colored_rect(rect, colour_of(board, colour)),
            Square::Stone if grid.cell < SYMBOL_SIZE => mesh.add_colored_rect(rect, rgb(0x6b727a)),
            _ => {}
        }
    }
    painter.add(mesh);
}

pub(super) fn floor_colour(painter: &Painter) -> Color32 {
    let is_dark = painter.ctx().theme() == egui::Theme::Dark;
    if is_dark { rgb(0x46555f) } else { rgb(0xefebe0) }
}

/// Two courses of bricks, for a wall that takes no colour.
fn brickwork(painter: &Painter, wall: Rect, side: Side, colour: Color32) {
    let across = Grid::towards(side).abs();
    let thickness = wall.size().dot(across);
    let length = wall.size().dot(across.yx());
    if thickness < 8.0 {
        return;
    }
    let bricks = (length / (thickness * 1.3)).round().clamp(1.0, 200.0);
    let size = across.yx() * length / bricks + across * thickness / 2.0;
    let mut mesh = egui::Mesh::default();
    for course in [0.0, 1.0] {
        for place in 0..=bricks as u8 {
            let steps = across.yx() * (f32::from(place) - course / 2.0) + across * course;
            let brick =
                Rect::from_min_size(wall.min + steps * size, size).intersect(wall).shrink(1.0);
            if brick.is_positive() {
                mesh.add_colored_rect(brick, colour);
            }
        }
    }
    painter.add(mesh);
}

/// Light that falls `depth` into the board through a gate.
fn glow(painter: &Painter, gate: Rect, side: Side, depth: f32, colour: Color32) {
    let (inwards, mut mesh) = (-Grid::towards(side), egui::Mesh::default());
    let (middle, half) =
        (gate.center() + inwards * gate.size() / 2.0, inwards.abs().yx() * gate.size() / 2.0);
    for (reach, tint) in [(0.0, colour.gamma_multiply(0.5)), (depth, Color32::TRANSPARENT)] {
        mesh.colored_vertex(middle + inwards * reach - half, tint);
        mesh.colored_vertex(middle + inwards * reach + half, tint);
    }
    mesh.add_triangle(0, 1, 2);
    mesh.add_triangle(1, 2, 3);
    painter.add(mesh);
}

pub(super) fn gate_icon(painter: &Painter, rect: Rect, colour: Color32) {
    let wall = rect.with_max_y(rect.top() + rect.height() * 0.36);
    let gate = wall.shrink2(vec2(rect.width() * 0.3, 0.0));
    painter.rect_filled(rect, 3.0, floor_colour(painter));
    brickwork(painter, wall, Side::Up, rgb(0x8f8876));
    glow(painter, gate, Side::Up, rect.height() * 0.6, colour);
    painter.rect_filled(gate, 2.0, colour);
}

/// A cross between each block and the part of its own wall that has no gate.
pub(super) fn shut_marks(
    painter: &Painter,
    layout: &Layout,
    board: &Board,
    square: impl Fn(Cell) -> Square,
) {
    let grid = layout.grid;
    for side in Side::ALL.into_iter().filter(|&side| !board.gates[side as usize].is_empty()) {
        for line in (0..board.lines_at(side)).filter(|&line| !board.is_open(side, line)) {
            let cell = match side {
                Side::Up => Cell::new(line, 0),
                Side::Down => Cell::new(line, grid.height - 1),
                Side::Left => Cell::new(0, line),
                Side::Right => Cell::new(grid.width - 1, line),
            };
            if board.walls[side as usize].map(Square::Block) == Some(square(cell)) {
                cross(
                    painter,
                    layout.gate(side, line).center(),
                    (layout.thickness * 0.42).min(grid.cell * 0.4),
                );
            }
        }
    }
}

/// The floor and the four walls.
pub(crate) fn surround(painter: &Painter, layout: &Layout, board: &Board) {
    let (palette, thickness) = (Palette::of(painter.ctx()), layout.thickness);
    // The frame is a middle grey in the dark theme, against which black and white walls both show.
    let frame =
        if painter.ctx().theme() == egui::Theme::Dark { rgb(0x74848f) } else { rgb(0xc9c1ad) };
    painter.rect_filled(layout.floor().expand(thickness * 1.42), thickness * 1.1, frame);
    painter.rect_filled(layout.floor(), thickness * 0.4, floor_colour(painter));
    let mut symbols = Sprites::new(painter, thickness);
    for side in Side::ALL {
        let wall = layout.wall(side);
        let (colour, gates) = (board.walls[side as usize], &board.gates[side as usize]);
        if colour.is_none() || !gates.is_empty() {
            brickwork(painter, wall, side, frame.lerp_to_gamma(Color32::BLACK, 0.16));
        }
        let Some(colour) = colour else { continue };
        let (fill, along) = (colour_of(board, colour), Grid::towards(side).abs().yx());
        let mut opening = |rect: Rect, places: &[f32]| {
            painter.rect(
                rect,
                thickness * 0.3,
                fill,
                Stroke::new(1.0, palette.text.gamma_multiply(0.18)),
                StrokeKind::Inside,
            );
            for place in places.iter().filter(|_| thickness >= SYMBOL_SIZE) {
                let centre = rect.center() + along * rect.size() * 0.3 * *place;
                symbols.add(
                    symbol(colour),
                    Rect::from_center_size(centre, Vec2::splat(thickness * 0.56)),
                    ink_on(fill),
                );
            }
        };
        if gates.is_empty() {
            opening(wall, &[-1.0, 0.0, 1.0]);
        }
        for gate in gates.range(..board.lines_at(side)).map(|&line| layout.gate(side, line)) {
            glow(painter, gate, side, layout.grid.cell * 0.6, fill);
            opening(gate.expand2(along.yx() * thickness * 0.2), &[0.0]);
        }
    }
    symbols.paint(painter);
}

/// Blocks, stones and crates about `size` wide, each in its own rectangle.
pub(crate) fn squares(
    painter: &Painter,
    size: f32,
    board: &Board,
    squares: impl Iterator<Item = (Rect, Square)>,
) {
    let fills =
        [1, 2, 3, 4].map(|colour| (colour_of(board, colour), ink_on(colour_of(board, colour))));
    let is_dark = painter.ctx().theme() == egui::Theme::Dark;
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
            Square::Stone => {
                sprites.add(Sprite::ROCK, rect, Color32::WHITE);
                // A tint with no alpha adds light, which lifts the grey rock off the dark floor.
                if is_dark {
                    sprites.add(Sprite::ROCK, rect, Color32::from_rgb_additive(150, 140, 120));
                }
            }
            Square::Crate => sprites.add(Sprite::CRATE, rect, Color32::WHITE),
            Square::Empty => {}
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
