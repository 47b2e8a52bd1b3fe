//! Why a hinted move is the one to play.

use super::solver::proof::board_of;
use super::{Gomoku, Move, Point};
use crate::Game;

/// What a winning move does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It makes five.
    Five,
    /// It stops the opponent's five.
    Block,
    /// It threatens five on one point.
    Four,
    /// It threatens five on several.
    Double,
    /// Only the search knows that it wins.
    Search,
}

/// What `played`, which wins from `game`, does there.
pub fn explain(game: &Gomoku, played: Move) -> Reason {
    let mut after = game.clone();
    let is_block = matches!(played, Move::Place(point) if threats(game).contains(&point));
    match after.play(&played).map(|_| threats(&after).len()) {
        _ if !after.five().is_empty() => Reason::Five,
        _ if is_block => Reason::Block,
        Ok(1) => Reason::Four,
        Ok(2..) => Reason::Double,
        _ => Reason::Search,
    }
}

/// The points on which the side that is not to move threatens five.
fn threats(game: &Gomoku) -> Vec<Point> {
    // A pass would lose some puzzles, so the stones are looked at as an open game.
    let mut board = board_of(game);
    board.to_move = game.to_move().other();
    let Ok(passed) = Gomoku::start(&board) else { return Vec::new() };
    let wins = |&point: &Point| {
        let mut after = passed.clone();
        after.play(&Move::Place(point)).is_ok() && !after.five().is_empty()
    };
    passed.empty_points().filter(wins).collect()
}
