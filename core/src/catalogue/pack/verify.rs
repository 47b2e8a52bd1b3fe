//! Replaying, solving and rating a level of any game.

use serde_json::{Map, Value};
use web_time::Instant;

use super::Level;
use crate::{Aim, Analysis, Budget, Cancel, Fault, Game, Rating, Report, Status};

/// Where a list of moves led.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    /// How the game stands.
    pub status: Status,
    /// The game's own view of the position: see [`Game::snapshot`].
    pub snapshot: Map<String, Value>,
}

impl Level {
    /// The position after the level's stored moves and then `after`. Chance is drawn from `seed`.
    pub(crate) fn position<G: Game>(
        &self,
        board: &G::Board,
        after: &str,
        seed: u64,
    ) -> Result<G, Fault> {
        let mut position: G = crate::game::position_after(board, &self.moves, seed)?;
        position.play_text(after, seed)?;
        Ok(position)
    }

    /// The level with what its board leaves to chance drawn from `seed`, and the solution if that yields one.
    #[must_use]
    pub fn dealt(&self, seed: u64) -> Self {
        with_board!(&self.board, G, board => match G::deal(board, seed) {
            Some((dealt, line)) => Self { board: dealt.into(), solution: line.map(|line| G::write_moves(&line)), ..self.clone() },
            None => self.clone(),
        }, _ => self.clone())
    }

    /// Plays the stored moves and then `moves`. Anything left to chance is drawn from `seed`.
    pub fn replay(&self, moves: &str, seed: u64) -> Result<Replay, Fault> {
        with_board!(&self.board, G, board => {
            let position = self.position::<G>(board, moves, seed)?;
            Ok(Replay { status: position.status(), snapshot: position.snapshot() })
        }, _ => Err(crate::catalogue::not_a_game()))
    }

    /// Searches for a win after the stored moves and then `after`, ignoring any stored solution.
    pub fn solve(
        &self,
        after: &str,
        seed: u64,
        aim: Aim,
        budget: &Budget,
    ) -> Result<Report<String>, Fault> {
        let start = Instant::now();
        with_board!(&self.board, G, board => {
            let position = self.position::<G>(board, after, seed)?;
            Ok(position.solve(aim, &budget.left_since(start)).written())
        }, _ => Err(crate::catalogue::not_a_game()))
    }

    /// As [`solve`](Self::solve), but a Triples line may use `aside`.
    pub fn solve_with_powers(
        &self,
        after: &str,
        seed: u64,
        aim: Aim,
        budget: &Budget,
    ) -> Result<Report<String>, Fault> {
        let crate::Board::Triples(board) = &self.board else {
            return self.solve(after, seed, aim, budget);
        };
        let start = Instant::now();
        let position = self.position(board, after, seed)?;
        Ok(crate::triples::hint::powers::solve(&position, &budget.left_since(start)).written())
    }

    /// Measures the level by `solution`: see [`Analysis::rate`]. `None` if that is not a list of moves.
    pub fn rate(&self, solution: &str, seed: u64, cancel: &Cancel) -> Option<Rating> {
        with_board!(&self.board, G, board => {
            self.position::<G>(board, "", seed).ok()?.rate(&G::parse_moves(solution).ok()?, cancel)
        }, _ => None)
    }
}
