//! Why a point is forbidden under Renju, for showing to a player.

use super::stones::{DIRECTIONS, Direction, Stones};
use super::{Gomoku, Point, Rule, Stone, renju};

/// The three ways in which a black move can be forbidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FoulKind {
    /// Six or more in a row.
    Overline,
    /// Two fours, which may lie on one line.
    DoubleFour,
    /// Two open threes.
    DoubleThree,
}

/// A forbidden move and the lines that make it so.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Foul {
    /// The point.
    pub point: Point,
    /// What it would make.
    pub kind: FoulKind,
    /// The two outermost black stones of each line, counting one on `point`.
    pub lines: Vec<(Point, Point)>,
}

impl Foul {
    /// The foul that a black stone on the empty `point` would be, if any.
    pub fn at(game: &Gomoku, point: Point) -> Option<Self> {
        let mut stones = game.stones.clone();
        let is_open = point.cell(game.size()).is_some() && game.stone(point).is_none();
        if game.rule() != Rule::Renju || !is_open || !renju::is_forbidden(&mut stones, point) {
            return None;
        }
        stones.set(point, Some(Stone::Black));
        let foul = |kind, lines| Some(Self { point, kind, lines });
        let overlines: Vec<_> = DIRECTIONS
            .into_iter()
            .filter(|&direction| stones.run_length(point, direction, Stone::Black) > 5)
            .filter_map(|direction| span(&stones, point, direction, &[]))
            .collect();
        if !overlines.is_empty() {
            return foul(FoulKind::Overline, overlines);
        }
        let fours = DIRECTIONS.map(|direction| renju::count_fours(&stones, point, direction));
        let is_double_four = fours.iter().sum::<usize>() >= 2;
        let mut lines = Vec::new();
        for (direction, fours) in DIRECTIONS.into_iter().zip(fours) {
            let completions = match (is_double_four, fours) {
                (true, 1..) => points_of_five(&stones, point, direction),
                (false, 0) => points_of_straight_four(&mut stones, point, direction),
                _ => Vec::new(),
            };
            if !completions.is_empty() {
                lines.extend(span(&stones, point, direction, &completions));
            }
        }
        foul(if is_double_four { FoulKind::DoubleFour } else { FoulKind::DoubleThree }, lines)
    }
}

fn points_of_five(stones: &Stones, point: Point, direction: Direction) -> Vec<Point> {
    let gaps = renju::gaps(stones, point, direction).into_iter().flatten();
    gaps.filter(|&gap| stones.run_length(gap, direction, Stone::Black) == 5).collect()
}

fn points_of_straight_four(stones: &mut Stones, point: Point, direction: Direction) -> Vec<Point> {
    let ways = renju::ways_to_straight_four(stones, point, direction).into_iter().flatten();
    ways.filter(|&way| !renju::is_forbidden(stones, way)).collect()
}

/// The outermost black stones of the run through `point`, which may jump the `gaps`.
fn span(
    stones: &Stones,
    point: Point,
    direction: Direction,
    gaps: &[Point],
) -> Option<(Point, Point)> {
    let is_black = |next: &Point| stones.get(*next) == Some(Stone::Black);
    let end = |sign: i8| {
        let onward = (0..).map_while(|steps| stones.along(point, direction, sign * steps));
        onward.take_while(|next| is_black(next) || gaps.contains(next)).filter(is_black).last()
    };
    end(-1).zip(end(1))
}
