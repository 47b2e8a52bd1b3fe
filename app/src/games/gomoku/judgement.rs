//! Saying why a move in a puzzle or an exercise is wrong.

use glassbox_core::Game;
use glassbox_core::gomoku::proof::Refutation;
use glassbox_core::gomoku::{Goal, Gomoku, Move};

use super::{move_name, side_name};

/// Why `made`, which led to `position`, is wrong. It says no more than that the goal is gone.
pub(crate) fn describe_refutation(
    made: Move,
    position: &Gomoku,
    refutation: &Refutation,
) -> String {
    let (made, side) = (move_name(made), side_name(position.to_move()));
    let reply = refutation.line.first().map(|&reply| move_name(reply)).unwrap_or_default();
    match (position.goal(), position.moves_left()) {
        _ if refutation.defender_wins => {
            tr!("gomoku-refuted-loses", made = made, side = side, reply = reply)
        }
        (Some(Goal::Fours), None) => tr!("gomoku-refuted-fours", made = made),
        (Some(Goal::Fours), Some(_)) => tr!("gomoku-refuted-fours-slow", made = made),
        (_, None) => tr!("gomoku-refuted-unlimited", made = made),
        (_, Some(left @ 1..)) => {
            tr!("gomoku-refuted-slow", made = made, side = side, reply = reply, moves = left)
        }
        _ => tr!("gomoku-refuted-last", made = made),
    }
}
