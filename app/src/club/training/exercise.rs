//! One attempt at an exercise.

use glassbox_core::gomoku::proof::Refutation;
use glassbox_core::gomoku::{Gomoku, Move};
use glassbox_core::{Fault, Game, Status};

use crate::club::database::Card;
use crate::games::gomoku::judgement::Judgement;
use crate::platform::jobs::Job;
use crate::ui::services::Services;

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
