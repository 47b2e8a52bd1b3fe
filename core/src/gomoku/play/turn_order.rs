//! A position as a list of stones, for programs that know neither passes nor set-up stones.

use crate::gomoku::opening::RuledGame;
use crate::gomoku::{Move, Point, Rule, Stone};

/// The stones as if they had been played in turn. A program takes the first for Black's, and the
/// last for its opponent's.
///
/// Where a side has too few stones for that, a stand-in is added far from all others. The first
/// stone needs one only under Renju, since no other rule tells the colours apart.
pub fn stones_in_turn(game: &RuledGame) -> Vec<(Point, Stone)> {
    let (board, position) = (game.board(), game.position());
    let played = game.moves().iter().filter_map(|played| match played {
        Move::Place(point) => Some(point),
        Move::Pass => None,
    });
    let points = board.black.iter().chain(&board.white).chain(played);
    let mut stones: Vec<(Point, Stone)> =
        points.filter_map(|&point| Some((point, position.stone(point)?))).collect();
    if stones.is_empty() {
        return stones;
    }
    let opponent = position.to_move().other();
    let lacks = |stones: &[(Point, Stone)], side| stones.iter().all(|stone| stone.1 != side);
    if lacks(&stones, opponent) {
        stones.extend(remotest(game, &stones).map(|point| (point, opponent)));
    }
    let last_at = stones.iter().rposition(|stone| stone.1 == opponent).unwrap_or_default();
    let mut earlier = stones.clone();
    let last = earlier.remove(last_at);
    let is_first = earlier.is_empty() && opponent == Stone::Black;
    if board.rule == Rule::Renju && lacks(&earlier, Stone::Black) && !is_first {
        earlier.extend(remotest(game, &stones).map(|point| (point, Stone::Black)));
    }
    let [black, white] = [Stone::Black, Stone::White]
        .map(|side| earlier.iter().copied().filter(|it| it.1 == side).collect::<Vec<_>>());
    let turns = (0..stones.len()).flat_map(|turn| [black.get(turn), white.get(turn)]);
    turns.flatten().copied().chain([last]).collect()
}

/// The empty point that is farthest from the nearest of `stones`.
fn remotest(game: &RuledGame, stones: &[(Point, Stone)]) -> Option<Point> {
    let distance = |point: &Point| {
        let to = |(other, _): &(Point, Stone)| {
            point.column.abs_diff(other.column) + point.row.abs_diff(other.row)
        };
        stones.iter().map(to).min()
    };
    game.position().empty_points().filter(|point| distance(point) != Some(0)).max_by_key(distance)
}
