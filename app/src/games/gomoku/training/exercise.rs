//! One attempt at an exercise.

use glassbox_core::gomoku::proof::{Attempt, Method, Refutation, find_win, judge_attempt, refute};
use glassbox_core::gomoku::training::JUDGING_NODES;
use glassbox_core::gomoku::{Gomoku, Move};
use glassbox_core::{Budget, Cancel, Fault, Game, Status};

use super::deck::Card;
use crate::games::gomoku::{move_name, side_name};
use crate::platform::jobs::Job;
use crate::ui::services::Services;

/// What the defender makes of a move.
pub(in crate::games::gomoku) enum Judgement {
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
    pub(in crate::games::gomoku) fn of(position: &Gomoku, cancel: &Cancel) -> Self {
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
pub(in crate::games::gomoku) fn describe_refutation(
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

pub(super) enum Outcome {
    Solved,
    Failed(Refutation),
    /// The player asked for the answer.
    Shown,
}

pub(super) struct Exercise {
    pub(super) card: Card,
    pub(super) position: Gomoku,
    pub(super) moves: Vec<Move>,
    pub(super) outcome: Option<Outcome>,
    /// Only the first attempt of a sitting moves the schedule.
    pub(super) is_retry: bool,
    pub(super) placed_at: f64,
    judging: Option<Job<Judgement>>,
}

impl Exercise {
    pub(super) fn new(card: Card, is_retry: bool) -> Result<Self, Fault> {
        let position = Gomoku::start(&card.board.board())?;
        Ok(Self {
            card,
            position,
            moves: Vec::new(),
            outcome: None,
            is_retry,
            placed_at: f64::MIN,
            judging: None,
        })
    }

    pub(super) fn awaits_move(&self) -> bool {
        self.outcome.is_none() && self.judging.is_none()
    }

    fn put(&mut self, played: Move, services: &Services) -> bool {
        let is_legal = self.position.play(&played).is_ok();
        if is_legal {
            self.moves.push(played);
            self.placed_at = services.context.time();
            services.play(crate::platform::audio::Sound::Stone);
        }
        is_legal
    }

    pub(super) fn play(&mut self, played: Move, services: &Services) {
        if !self.awaits_move() || !self.put(played, services) {
            return;
        }
        if self.position.status() == Status::Won {
            self.outcome = Some(Outcome::Solved);
        } else {
            let position = self.position.clone();
            self.judging = Some(services.start_job(move |cancel| Judgement::of(&position, cancel)));
        }
    }

    pub(super) fn poll(&mut self, services: &mut Services) {
        match services.finished(&mut self.judging) {
            Some(Judgement::Wins(reply) | Judgement::Unsettled(reply)) => {
                _ = self.put(reply, services)
            }
            Some(Judgement::Fails(refutation)) => self.outcome = Some(Outcome::Failed(refutation)),
            Some(Judgement::Holds) => self.outcome = Some(Outcome::Solved),
            None => {}
        }
    }
}
