//! When two offered fifth moves count as one.

use crate::gomoku::symmetry::Symmetry;
use crate::gomoku::{Gomoku, Point, Stone};

/// Each stone and whether it is black, counted from the corner of the box around them all.
type Shape = Vec<(u8, u8, bool)>;

/// The shape of the stones after a move on `point`. It is the same wherever the stones lie, and
/// however they are turned or mirrored: the board's edges and its centre do not count.
pub(super) fn shape_after(position: &Gomoku, point: Point) -> Shape {
    let placed = position.stones.points().filter_map(|at| Some((at, position.stone(at)?)));
    let stones: Vec<_> = placed.chain([(point, position.to_move())]).collect();
    let image = |symmetry: Symmetry| {
        let turned = stones.iter().map(|&(at, stone)| (symmetry.apply(at, position.size()), stone));
        let left = turned.clone().map(|(at, _)| at.column).min().unwrap_or(0);
        let bottom = turned.clone().map(|(at, _)| at.row).min().unwrap_or(0);
        let mut shape: Shape = turned
            .map(|(at, stone)| (at.column - left, at.row - bottom, stone == Stone::Black))
            .collect();
        shape.sort_unstable();
        shape
    };
    Symmetry::ALL.into_iter().map(image).min().unwrap_or_default()
}
