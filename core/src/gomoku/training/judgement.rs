//! Judging a move in a puzzle or an exercise.

use serde::{Deserialize, Serialize};

use super::JUDGING_NODES;
use crate::gomoku::proof::{Attempt, Method, Refutation, find_win, judge_attempt, refute};
use crate::gomoku::{Gomoku, Move};
use crate::{Budget, Cancel};

/// What the defender makes of a move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Judgement {
    /// The win is still there, and this is the most stubborn reply.
    Wins(Move),
    /// No win was found after this reply, and none was ruled out.
    Unsettled(Move),
    /// The move is wrong.
    Fails(Refutation),
    /// No win was found for the opponent of a player who had to defend.
    Holds,
}

impl Judgement {
    /// Judges the move that led to `position`.
    pub fn of(position: &Gomoku, cancel: &Cancel) -> Self {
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

    /// The defender's reply.
    pub fn reply(&self) -> Move {
        match self {
            Self::Wins(reply) | Self::Unsettled(reply) => *reply,
            Self::Fails(refutation) => refutation.line.first().copied().unwrap_or(Move::Pass),
            Self::Holds => Move::Pass,
        }
    }
}
