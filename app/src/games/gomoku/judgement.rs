//! Judging a move in a puzzle or an exercise, and saying why it is wrong.

use glassbox_core::gomoku::proof::{Attempt, Method, Refutation, find_win, judge_attempt, refute};
use glassbox_core::gomoku::training::JUDGING_NODES;
use glassbox_core::gomoku::{Gomoku, Move};
use glassbox_core::{Budget, Cancel};

use super::{move_name, side_name};

/// What the defender makes of a move.
pub(crate) enum Judgement {
    /// The win is still there, and this is the most stubborn reply.
    Wins(Move),
    /// No win was found after this reply, and none was ruled out.
    Unsettled(Move),
    Fails(Refutation),
    /// No win was found for the opponent of a player who had to defend.
    Holds,
}

impl Judgement {
    /// Judges the move that led to `position`.
    pub(crate) fn of(position: &Gomoku, cancel: &Cancel) -> Self {
        let budget = Budget::of_nodes(JUDGING_NODES).stopped_by(cancel);
        if position.puzzle().is_none() {
            let proof = find_win(position, Method::Threats, &budget).proof();
            return proof.map_or(Self::Holds, |proof| {
                Self::Fails(Refutation { line: proof.line, defender_wins: true })
            });
        }
        match judge_attempt(position, &budget) {
            Attempt::Wins => Self::Wins(position.defence(&budget)),
            Attempt::Fails(refutation) => Self::Fails(refutation),
            Attempt::Unknown => match refute(position, &budget) {
                refutation if refutation.defender_wins => Self::Fails(refutation),
                Refutation { line, .. } => {
                    Self::Unsettled(line.first().copied().unwrap_or(Move::Pass))
                }
            },
        }
    }
}

/// Why `made`, which led to `position`, is wrong.
pub(crate) fn describe_refutation(
    made: Move,
    position: &Gomoku,
    refutation: &Refutation,
) -> String {
    let (made, side) = (move_name(made), side_name(position.to_move()));
    let reply = refutation.line.first().map(|&reply| move_name(reply)).unwrap_or_default();
    match position.puzzle() {
        _ if refutation.defender_wins => {
            tr!("gomoku-refuted-loses", made = made, side = side, reply = reply)
        }
        Some((_, left @ 1..)) => {
            tr!("gomoku-refuted-slow", made = made, side = side, reply = reply, moves = left)
        }
        _ => tr!("gomoku-refuted-last", made = made),
    }
}
