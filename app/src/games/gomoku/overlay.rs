//! What is drawn over the stones: numbers, lines of play, fouls, labels and marks.

use egui::{Align2, Color32, Painter, Rect, Shape, Stroke, StrokeKind, vec2};
use glassbox_core::gomoku::foul::Foul;
use glassbox_core::gomoku::record::Mark;
use glassbox_core::gomoku::{Gomoku, Move, Point, Stone};

use super::paint::{self, rect_of};
use crate::ui::board_view::{Clock, Grid, MOVE_SECONDS};
use crate::ui::sprites::{Sprites, inside};
use crate::ui::theme::{GOLD, HINT, HINT_EDGE, bold, rgb};
use crate::ui::widgets::TextLine;

const PROOF: Color32 = rgb(0x0b8f76);
const FOUL: Color32 = rgb(0xc4211a);
const NOTE: Color32 = rgb(0x14308f);
const WOOD: Color32 = rgb(0xebc887);

/// Whether a line of play is certain. A proof's stones are solid and ringed, an opinion's are faint.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Certainty {
    Proven,
    Opinion,
}

fn ink_on(stone: Stone) -> Color32 {
    if stone == Stone::Black { Color32::WHITE } else { rgb(0x1c1c1c) }
}

fn text(painter: &Painter, cell: Rect, text: &str, ink: Color32) {
    let size = cell.width() * if text.chars().count() > 2 { 0.36 } else { 0.46 };
    let line = TextLine::new(text, bold(size.round().max(6.0)), ink, cell.width() * 1.3);
    line.paint(painter, cell.center(), Align2::CENTER_CENTER);
}

/// A position whose `last` stone was put down at `placed_at`, with its winning row if it has one.
pub(crate) fn live_position(
    painter: &Painter,
    grid: &Grid,
    game: &Gomoku,
    forbidden: &[Point],
    (last, placed_at): (Option<&Move>, f64),
    clock: &Clock,
) {
    let last = last.and_then(paint::point_of);
    paint::position(painter, grid, game, forbidden, last);
    if let Some(point) = last {
        let landed = clock.eased(placed_at, MOVE_SECONDS);
        let cell = inside(rect_of(grid, point), 1.35 - 0.35 * landed, 0.0);
        let mut sprites = Sprites::new(painter, grid.cell * 1.1);
        paint::stone(&mut sprites, cell, game.to_move().other(), 0.3 + 0.7 * landed);
        sprites.paint(painter);
        paint::last_move_mark(painter, rect_of(grid, point));
    }
    paint::light_five(
        painter,
        grid,
        game,
        clock.progress(placed_at, if game.five().is_empty() { MOVE_SECONDS } else { 0.9 }),
    );
}

/// What a click on `point` would do: a faint stone, or the lines of the foul that it would be.
pub(crate) fn aim(painter: &Painter, grid: &Grid, game: &Gomoku, point: Point) {
    match super::foul_at(game, point) {
        Some(found) => foul(painter, grid, &found),
        None if game.stone(point).is_none() => paint::ghost(painter, grid, point, game.to_move()),
        None => {}
    }
}

pub(crate) fn foul(painter: &Painter, grid: &Grid, foul: &Foul) {
    for &(from, to) in &foul.lines {
        let ends = [from, to].map(|point| rect_of(grid, point).center());
        painter.line_segment(ends, Stroke::new(grid.cell * 0.2, Color32::from_white_alpha(170)));
        painter.line_segment(ends, Stroke::new(grid.cell * 0.11, FOUL));
    }
    let centre = rect_of(grid, foul.point).center();
    painter.circle_stroke(centre, grid.cell * 0.42, Stroke::new(grid.cell * 0.09, FOUL));
}

/// The number of each of `moves` on its stone. The last one is ringed.
pub(crate) fn move_numbers(painter: &Painter, grid: &Grid, game: &Gomoku, moves: &[Move]) {
    for (played, number) in moves.iter().zip(1..) {
        let Some(point) = paint::point_of(played) else { continue };
        let cell = rect_of(grid, point);
        if number == moves.len() {
            painter.circle_stroke(cell.center(), grid.cell * 0.46, Stroke::new(2.0, rgb(0xe0482e)));
        }
        text(painter, cell, &number.to_string(), ink_on(game.stone(point).unwrap_or_default()));
    }
}

/// Marks a winning row, and leaves its stones' numbers readable.
pub(crate) fn ring_five(painter: &Painter, grid: &Grid, five: &[Point]) {
    for &point in five {
        let ring = Stroke::new(grid.cell * 0.1, GOLD);
        painter.circle_stroke(rect_of(grid, point).center(), grid.cell * 0.46, ring);
    }
}

/// `moves` as numbered stones, of which `first` plays the first.
pub(crate) fn line(
    painter: &Painter,
    grid: &Grid,
    first: Stone,
    moves: &[Move],
    certainty: Certainty,
) {
    let sides = [first, first.other()].into_iter().cycle();
    let numbered = moves.iter().zip(sides).zip(1..);
    for ((played, stone), number) in numbered {
        let Some(point) = paint::point_of(played) else { continue };
        let cell = rect_of(grid, point);
        let fill = ink_on(stone.other());
        if certainty == Certainty::Proven {
            painter.circle(
                cell.center(),
                grid.cell * 0.38,
                fill,
                Stroke::new(grid.cell * 0.1, PROOF),
            );
        } else {
            painter.circle_filled(cell.center(), grid.cell * 0.42, fill.gamma_multiply(0.58));
        }
        text(painter, cell, &u32::to_string(&number), ink_on(stone));
    }
}

/// A move that is hinted at, with `sign` on it.
pub(crate) fn hint(painter: &Painter, grid: &Grid, point: Point, sign: &str) {
    let cell = rect_of(grid, point);
    painter.circle_stroke(
        cell.center(),
        grid.cell * 0.35,
        Stroke::new(grid.cell * 0.22, HINT_EDGE),
    );
    let ring = Stroke::new(grid.cell * 0.12, HINT);
    painter.circle(cell.center(), grid.cell * 0.4, Color32::from_white_alpha(150), ring);
    text(painter, cell, sign, HINT_EDGE);
}

/// The central square of `side` lines in which a stone must lie.
pub(crate) fn central_square(painter: &Painter, grid: &Grid, side: u8) {
    let square = Rect::from_center_size(
        grid.bounds().center(),
        vec2(1.0, 1.0) * grid.cell * f32::from(side),
    );
    painter.rect(
        square,
        6.0,
        PROOF.gamma_multiply(0.14),
        Stroke::new(2.0, PROOF),
        StrokeKind::Middle,
    );
}

/// The fifth moves on offer, as lettered stones.
pub(crate) fn offers(painter: &Painter, grid: &Grid, offers: &[Point]) {
    for (&point, letter) in offers.iter().zip('A'..) {
        let cell = rect_of(grid, point);
        let ring = Stroke::new(grid.cell * 0.08, HINT);
        painter.circle(cell.center(), grid.cell * 0.4, Color32::from_black_alpha(170), ring);
        text(painter, cell, &letter.to_string(), Color32::WHITE);
    }
}

/// A move of the record that could come next.
pub(crate) fn continuation(painter: &Painter, grid: &Grid, point: Point, stone: Stone) {
    let edge = Stroke::new(1.5, NOTE);
    painter.circle(rect_of(grid, point).center(), grid.cell * 0.15, ink_on(stone.other()), edge);
}

/// A move that only games go on with.
pub(crate) fn played_in_games(painter: &Painter, grid: &Grid, point: Point) {
    painter.circle_filled(
        rect_of(grid, point).center(),
        grid.cell * 0.11,
        NOTE.gamma_multiply(0.7),
    );
}

/// Rings a move that is proven to win, or crosses out one that is proven to lose.
pub(crate) fn proven(painter: &Painter, grid: &Grid, point: Point, wins: bool) {
    let (centre, radius) = (rect_of(grid, point).center(), grid.cell * 0.4);
    let stroke = Stroke::new(grid.cell * 0.1, if wins { PROOF } else { FOUL });
    painter.circle_stroke(centre, radius, stroke);
    if !wins {
        let reach = vec2(0.7, -0.7) * radius;
        painter
            .line_segment([centre - reach, centre + reach], Stroke::new(stroke.width * 0.6, FOUL));
    }
}

/// A move that an engine thinks of, with its `value`.
pub(crate) fn candidate(painter: &Painter, grid: &Grid, point: Point, value: &str, is_best: bool) {
    let cell = rect_of(grid, point);
    let fill = NOTE.gamma_multiply(if is_best { 0.85 } else { 0.55 });
    painter.circle_filled(cell.center(), grid.cell * 0.44, fill);
    text(painter, cell, value, Color32::WHITE);
}

/// Clears the board's lines from under a note, and gives an ink that shows there.
fn prepare_note(painter: &Painter, cell: Rect, under: Option<Stone>) -> Color32 {
    let ground = under.map_or(WOOD, |stone| ink_on(stone.other()));
    painter.circle_filled(cell.center(), cell.width() * 0.33, ground);
    under.map_or(NOTE, ink_on)
}

pub(crate) fn label(painter: &Painter, grid: &Grid, game: &Gomoku, point: Point, label: &str) {
    let cell = rect_of(grid, point);
    text(painter, cell, label, prepare_note(painter, cell, game.stone(point)));
}

pub(crate) fn mark(painter: &Painter, grid: &Grid, game: &Gomoku, point: Point, mark: Mark) {
    let cell = rect_of(grid, point);
    let stroke =
        Stroke::new((grid.cell * 0.07).max(1.5), prepare_note(painter, cell, game.stone(point)));
    let shape = inside(cell, 0.46, 0.0);
    match mark {
        Mark::Circle => _ = painter.circle_stroke(shape.center(), shape.width() / 2.0, stroke),
        Mark::Square => _ = painter.rect_stroke(shape, 0.0, stroke, StrokeKind::Middle),
        Mark::Triangle => {
            let corners = [shape.center_top(), shape.right_bottom(), shape.left_bottom()];
            let raised = corners.map(|corner| corner - vec2(0.0, grid.cell * 0.05));
            painter.add(Shape::closed_line(raised.to_vec(), stroke));
        }
        Mark::Cross => {
            painter.line_segment([shape.left_top(), shape.right_bottom()], stroke);
            painter.line_segment([shape.left_bottom(), shape.right_top()], stroke);
        }
    }
}
