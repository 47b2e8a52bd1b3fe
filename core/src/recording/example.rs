//! The position that a lesson works on.

use std::any::Any;

use crate::random::{self, Random};
use crate::{Fault, Game};

/// Some game's own board. Only the catalogue knows every type that it can have.
pub(crate) type AnyBoard = Box<dyn Any>;

/// A board, and the moves that were played on it.
pub(crate) struct Example<'a> {
    pub(crate) game: &'static str,
    pub(crate) board: &'a dyn Any,
    pub(crate) moves: &'a str,
    /// It comes from the board, so that one board always gives one lesson.
    pub(crate) seed: u64,
}

impl Example<'_> {
    /// The board, if it is one of this game. The textbook algorithms know no special piece.
    pub(crate) fn board<G: Game>(&self) -> Result<&G::Board, Fault> {
        let board = self.board.downcast_ref().ok_or_else(|| wrong_game(G::NAME, self.game))?;
        match G::special_pieces(board).first() {
            None => Ok(board),
            Some(piece) => Err(fault!(
                "lesson-piece",
                "this lesson cannot take a level with the piece “{piece}”; choose another board",
                piece = piece
            )),
        }
    }

    /// The position after the moves.
    pub(crate) fn position<G: Game>(&self) -> Result<G, Fault> {
        crate::game::position_after(self.board::<G>()?, self.moves, 0)
    }

    pub(crate) fn random(&self) -> Random {
        random::seeded(self.seed)
    }
}

pub(crate) fn wrong_game(wanted: &str, found: &str) -> Fault {
    fault!(
        "lesson-game",
        "this lesson needs a level of {wanted}, not of {found}",
        wanted = wanted,
        found = found
    )
}
