//! Drawing a Gomoku board: for play, thumbnails, the editor and lessons.

use egui::{Align2, Color32, Mesh, Painter, Rect, Stroke, vec2};
use glassbox_core::gomoku::{Board, Gomoku, Move, Point, Stone};
use glassbox_core::{Cell, limits};

use crate::ui::board_view::Grid;
use crate::ui::sprites::{Sprite, Sprites, inside};
use crate::ui::theme::{GOLD, regular, rgb};

/// The wood around the outermost stones, in cells.
pub(crate) const BORDER: f32 = 0.6;
const INK: Color32 = rgb(0x5f3a10);
/// Smaller cells, in points, have no room for coordinates.
const LABELLED_SIZE: f32 = 16.0;

/// Each cell of the grid has a point at its centre.
pub(crate) fn fit(area: Rect, size: u8) -> Grid {
    let size = usize::from(size.clamp(1, *limits::GOMOKU_SIDE.end()));
    Grid::fit(area, (size, size), BORDER)
}

pub(crate) fn rect_of(grid: &Grid, point: Point) -> Rect {
    point.cell(grid.width as u8).map_or(Rect::NOTHING, |cell| grid.rect(cell))
}

pub(crate) fn point_at(grid: &Grid, at: egui::Pos2) -> Option<Point> {
    Point::at_cell(grid.cell_at(at)?, grid.width as u8)
}

pub(crate) fn point_of(made: &Move) -> Option<Point> {
    if let Move::Place(point) = made { Some(*point) } else { None }
}

/// Every point, in reading order.
pub(crate) fn points(grid: &Grid) -> impl Iterator<Item = Point> + use<> {
    let size = grid.width as u8;
    (0..size).rev().flat_map(move |row| (0..size).map(move |column| Point { column, row }))
}

/// Each point's place and its name for screen readers.
pub(crate) fn parts(
    grid: &Grid,
    game: &Gomoku,
    forbidden: &[Point],
) -> impl Iterator<Item = (Rect, String)> {
    points(grid).map(|point| {
        let empty =
            || if forbidden.contains(&point) { tr!("gomoku-forbidden") } else { tr!("empty") };
        (
            rect_of(grid, point),
            format!("{point}, {}", game.stone(point).map_or_else(empty, super::side_name)),
        )
    })
}

pub(crate) fn thumbnail(painter: &Painter, rect: Rect, board: &Board) {
    set_up(painter, &fit(rect, board.size), board);
}

/// The board with the stones that are set up on it.
pub(crate) fn set_up(painter: &Painter, grid: &Grid, board: &Board) {
    wood(painter, grid);
    stones(painter, grid, placed(board));
}

pub(crate) fn placed(board: &Board) -> impl Iterator<Item = (Point, Stone)> {
    let sides = [&board.black, &board.white].into_iter().zip([Stone::Black, Stone::White]);
    sides.flat_map(|(points, stone)| points.iter().map(move |&point| (point, stone)))
}

/// A game's position with its forbidden points, leaving out the stone on `skipped`.
pub(crate) fn position(
    painter: &Painter,
    grid: &Grid,
    game: &Gomoku,
    forbidden: &[Point],
    skipped: Option<Point>,
) {
    wood(painter, grid);
    let shown = points(grid).filter(|&point| Some(point) != skipped);
    stones(painter, grid, shown.filter_map(|point| Some((point, game.stone(point)?))));
    forbidden.iter().for_each(|&point| forbidden_mark(painter, rect_of(grid, point)));
}

/// The empty board, with its lines, star points and coordinates.
pub(crate) fn wood(painter: &Painter, grid: &Grid) {
    let (slab, size) = (grid.bounds().expand(grid.cell * BORDER), grid.width);
    let radius = (slab.width() * 0.05).min(14.0);
    painter.rect_filled(
        slab.translate(vec2(0.0, radius * 0.3)),
        radius,
        Color32::from_black_alpha(34),
    );
    painter.rect_filled(slab, radius, rgb(0xe5bc76));
    sheen(painter, slab.shrink(radius * 0.3));

    let lines = grid.bounds().shrink(grid.cell / 2.0);
    let stroke = Stroke::new((grid.cell / 14.0).min(1.0), INK.gamma_multiply(0.85));
    for index in 0..size {
        let at = grid.rect(Cell::new(index, index)).center();
        painter.hline(lines.x_range(), at.y, stroke);
        painter.vline(at.x, lines.y_range(), stroke);
        if grid.cell >= LABELLED_SIZE {
            let (font, gap) = (regular((grid.cell * 0.5).clamp(9.0, 12.5)), grid.cell * 0.74);
            painter.text(
                egui::pos2(at.x, lines.bottom() + gap),
                Align2::CENTER_CENTER,
                char::from(b'A' + index as u8),
                font.clone(),
                INK,
            );
            painter.text(
                egui::pos2(lines.left() - gap, at.y),
                Align2::CENTER_CENTER,
                size - index,
                font,
                INK,
            );
        }
    }
    for star in Point::stars(size as u8) {
        painter.circle_filled(grid.rect(star).center(), (grid.cell * 0.1).min(5.0), INK);
    }
}

/// Light from the middle that fades to nothing at the edge.
fn sheen(painter: &Painter, rect: Rect) {
    let mut mesh = Mesh::default();
    mesh.colored_vertex(rect.lerp_inside(vec2(0.38, 0.34)), rgb(0xf3d69c).gamma_multiply(0.55));
    for step in 0..32 {
        mesh.colored_vertex(
            rect.center()
                + egui::Vec2::angled(step as f32 / 32.0 * std::f32::consts::TAU) * rect.size()
                    / 2.0,
            Color32::TRANSPARENT,
        );
        mesh.add_triangle(0, step + 1, (step + 1) % 32 + 1);
    }
    painter.add(mesh);
}

pub(crate) fn stone(sprites: &mut Sprites, cell: Rect, stone: Stone, opacity: f32) {
    let sprite = if stone == Stone::Black { Sprite::BLACK_STONE } else { Sprite::WHITE_STONE };
    // The sprite leaves room for its shadow.
    sprites.add(sprite, inside(cell, 1.1, 0.0), Color32::WHITE.gamma_multiply(opacity));
}

pub(crate) fn stones(painter: &Painter, grid: &Grid, placed: impl Iterator<Item = (Point, Stone)>) {
    let mut sprites = Sprites::new(painter, grid.cell * 1.1);
    for (cell, colour) in
        placed.filter_map(|(point, colour)| Some((point.cell(grid.width as u8)?, colour)))
    {
        stone(&mut sprites, grid.rect(cell), colour, 1.0);
    }
    sprites.paint(painter);
}

/// The stone that a click would put down.
pub(crate) fn ghost(painter: &Painter, grid: &Grid, point: Point, colour: Stone) {
    let mut sprites = Sprites::new(painter, grid.cell * 1.1);
    stone(&mut sprites, rect_of(grid, point), colour, 0.45);
    sprites.paint(painter);
}

pub(crate) fn cursor(painter: &Painter, grid: &Grid, cell: Cell) {
    painter.rect_stroke(
        grid.rect(cell),
        6.0,
        Stroke::new(2.0, rgb(0x1f4fd8)),
        egui::StrokeKind::Middle,
    );
}

fn forbidden_mark(painter: &Painter, cell: Rect) {
    let (cross, stroke) =
        (inside(cell, 0.36, 0.0), Stroke::new((cell.width() * 0.08).max(1.5), rgb(0xc4211a)));
    painter.line_segment([cross.left_top(), cross.right_bottom()], stroke);
    painter.line_segment([cross.left_bottom(), cross.right_top()], stroke);
}

pub(crate) fn last_move_mark(painter: &Painter, cell: Rect) {
    painter.circle_filled(cell.center(), cell.width() * 0.13, rgb(0xe0482e));
}

/// Lights a winning row from one end, `progress` of the way along.
pub(crate) fn light_five(painter: &Painter, grid: &Grid, game: &Gomoku, progress: f32) {
    let five = game.five();
    if let [first, .., last] = *five {
        let (slab, ends) = (
            grid.bounds().expand(grid.cell * BORDER),
            [first, last].map(|it| rect_of(grid, it).center()),
        );
        painter.rect_filled(
            slab,
            (slab.width() * 0.05).min(14.0),
            Color32::from_black_alpha((70.0 * progress) as u8),
        );
        for halo in [2.2, 1.7, 1.25] {
            let beam = Rect::from_center_size(
                ends[0].lerp(ends[1], progress / 2.0),
                vec2(ends[0].distance(ends[1]) * progress, 0.0),
            )
            .expand(grid.cell * halo / 2.0);
            let beam = egui::epaint::RectShape::filled(
                beam,
                grid.cell * halo,
                rgb(0xfff2b0).gamma_multiply(0.22 * progress),
            );
            painter.add(beam.with_angle((ends[1] - ends[0]).angle()));
        }
        stones(painter, grid, five.iter().filter_map(|&point| Some((point, game.stone(point)?))));
    }
    for (&point, order) in five.iter().zip(0_u8..) {
        let glow = (progress * five.len() as f32 - f32::from(order)).clamp(0.0, 1.0);
        let centre = rect_of(grid, point).center();
        painter.circle_stroke(
            centre,
            grid.cell * 0.55,
            Stroke::new(grid.cell * 0.2, Color32::WHITE.gamma_multiply(0.55 * glow)),
        );
        painter.circle_stroke(
            centre,
            grid.cell * 0.44,
            Stroke::new(grid.cell * 0.1, GOLD.gamma_multiply(glow)),
        );
        Sprite::STAR.paint(painter, inside(rect_of(grid, point), 0.45 * glow, 0.0), GOLD);
    }
}
