//! One attempt at a Gomoku exercise: a session that ends at the first wrong move.

use super::{SavedPlay, Session};
use crate::gomoku::proof::Refutation;
use crate::gomoku::training::Judgement;
use crate::gomoku::{Board, Gomoku, Move};
use crate::{Fault, Level};

/// How an exercise ended.
#[derive(Clone, Debug)]
pub enum ExerciseOutcome {
    /// The player won, or found a defence that holds.
    Solved,
    /// The last move fails to this.
    Failed(Refutation),
    /// The player asked for the answer.
    Shown,
}

/// A puzzle to win, or on a board that is no puzzle, a threat to stop.
pub struct Exercise {
    session: Session<Gomoku>,
    /// How it ended, once it has.
    pub outcome: Option<ExerciseOutcome>,
}

impl Exercise {
    /// The exercise on `board`, where the player has the move.
    pub fn start(board: Board) -> Result<Self, Fault> {
        Ok(Self {
            session: Session::start(&Level::new(board), SavedPlay::default())?,
            outcome: None,
        })
    }

    /// The position now.
    pub fn position(&self) -> &Gomoku {
        self.session.position()
    }

    /// The last move of either side.
    pub fn last_move(&self) -> Option<&Move> {
        self.session.moves().last()
    }

    /// Whether it waits for the player.
    pub fn awaits_move(&self) -> bool {
        self.outcome.is_none() && self.session.is_players_turn()
    }

    /// Whether it waits for a [`Judgement`] of the position now.
    pub fn awaits_judgement(&self) -> bool {
        self.outcome.is_none() && !self.session.is_players_turn()
    }

    /// Makes the player's move, and says whether it could be made.
    pub fn play(&mut self, played: Move) -> bool {
        let is_made = self.awaits_move() && self.session.play(played).is_ok();
        if self.session.stars().is_some() {
            self.outcome = Some(ExerciseOutcome::Solved);
        }
        is_made
    }

    /// Takes in the judgement, and says whether the defender has replied.
    pub fn judge(&mut self, judgement: Judgement) -> bool {
        if !self.awaits_judgement() {
            return false;
        }
        self.outcome = match judgement {
            Judgement::Holds => Some(ExerciseOutcome::Solved),
            Judgement::Fails(refutation) => Some(ExerciseOutcome::Failed(refutation)),
            // No reply is possible once the puzzle is lost.
            Judgement::Wins(reply) | Judgement::Unsettled(reply) => {
                let lost = Refutation { line: Vec::new(), defender_wins: false };
                self.session.play(reply).is_err().then_some(ExerciseOutcome::Failed(lost))
            }
        };
        self.outcome.is_none()
    }
}
