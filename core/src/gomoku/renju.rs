//! Black's forbidden moves under Renju.

use super::stones::{DIRECTIONS, Direction, Stones};
use super::{Point, Stone};

/// Whether Black may not play on the empty `point`. `stones` is borrowed as scratch and left as it was.
pub(super) fn is_forbidden(stones: &mut Stones, point: Point) -> bool {
    let lengths = DIRECTIONS.map(|direction| stones.run_length(point, direction, Stone::Black));
    if lengths.contains(&5) {
        return false;
    }
    if lengths.iter().any(|&length| length > 5) {
        return true;
    }
    stones.set(point, Some(Stone::Black));
    let fours = DIRECTIONS.map(|direction| count_fours(stones, point, direction));
    let forbidden = fours.iter().sum::<usize>() >= 2 || has_two_threes(stones, point, fours);
    stones.set(point, None);
    forbidden
}

/// The empty points just past each end of the black run through `point`.
pub(super) fn gaps(stones: &Stones, point: Point, direction: Direction) -> [Option<Point>; 2] {
    let (first, last) = stones.run(point, direction, Stone::Black);
    [first - 1, last + 1]
        .map(|steps| stones.along(point, direction, steps).filter(|&gap| stones.get(gap).is_none()))
}

fn ways_to_five(stones: &Stones, point: Point, direction: Direction) -> usize {
    let gaps = gaps(stones, point, direction).into_iter().flatten();
    gaps.filter(|&gap| stones.run_length(gap, direction, Stone::Black) == 5).count()
}

fn is_straight_four(stones: &Stones, point: Point, direction: Direction) -> bool {
    stones.run_length(point, direction, Stone::Black) == 4
        && ways_to_five(stones, point, direction) == 2
}

/// A straight four has two ways to five but is one four. Any other line with two ways holds two fours.
pub(super) fn count_fours(stones: &Stones, point: Point, direction: Direction) -> usize {
    if is_straight_four(stones, point, direction) {
        1
    } else {
        ways_to_five(stones, point, direction)
    }
}

/// The points that would turn the line through `point` into a straight four. One that also
/// makes five on another line does not count, since that move ends the game and threatens nothing.
pub(super) fn ways_to_straight_four(
    stones: &mut Stones,
    point: Point,
    direction: Direction,
) -> [Option<Point>; 2] {
    gaps(stones, point, direction).map(|gap| {
        gap.filter(|&gap| {
            stones.set(gap, Some(Stone::Black));
            let straight = is_straight_four(stones, point, direction);
            stones.set(gap, None);
            let makes_five = |other| stones.run_length(gap, other, Stone::Black) == 5;
            straight && !DIRECTIONS.into_iter().any(makes_five)
        })
    })
}

fn has_two_threes(stones: &mut Stones, point: Point, fours: [usize; 4]) -> bool {
    let without_four = DIRECTIONS.into_iter().zip(fours).filter(|&(_, fours)| fours == 0);
    let ways = without_four.map(|(direction, _)| ways_to_straight_four(stones, point, direction));
    let shapes: Vec<_> = ways.filter(|ways| ways.iter().any(Option::is_some)).collect();
    // The recursion is the costly part, so it waits until two lines at least look like threes.
    shapes.len() >= 2
        && shapes
            .iter()
            .filter(|ways| ways.iter().flatten().any(|&way| !is_forbidden(stones, way)))
            .nth(1)
            .is_some()
}
