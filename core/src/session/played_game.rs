//! A position in a form that can be sent to another thread or worker.

use serde::{Deserialize, Serialize};

use crate::{Catalogued, History};

/// A board, and the moves that were played on it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct PlayedGame<G: Catalogued> {
    /// The board, with nothing left to chance.
    pub board: G::Board,
    /// The moves, with nothing left to chance.
    pub moves: Vec<G::Move>,
}

impl<G: Catalogued> PlayedGame<G> {
    /// The game replayed, unless it breaks a rule.
    pub fn history(&self) -> Option<History<G>> {
        let mut history = History::new(G::start(&self.board).ok()?);
        for chosen in &self.moves {
            history.play(chosen.clone(), 0).ok()?;
        }
        Some(history)
    }

    /// The position after the moves, unless they break a rule.
    pub fn position(&self) -> Option<G> {
        Some(self.history()?.position().clone())
    }
}
