//! Replaying, solving and checking a level of any game.

use serde_json::{Map, Value};

use super::Level;
use crate::game::require_none;
use crate::{Aim, Analysis, Budget, Cancel, Fault, Game, Rating, Report, Status, Verdict};

/// Where a list of moves led.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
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
        require_none(G::problems(board))?;
        let dealt = G::deal(board, seed);
        let mut position = G::start(dealt.as_ref().map_or(board, |(dealt, _)| dealt))?;
        position.play_text(&self.moves, seed)?;
        position.play_text(after, seed)?;
        Ok(position)
    }

    /// The level with what its board leaves to chance drawn from `seed`, and the solution if that yields one.
    #[must_use]
    pub fn dealt(&self, seed: u64) -> Self {
        with_board!(&self.board, G, board => match G::deal(board, seed) {
            Some((dealt, line)) => Self { board: dealt.into(), solution: line.map(|line| G::write_moves(&line)), ..self.clone() },
            None => self.clone(),
        })
    }

    /// Plays the stored moves and then `moves`. Anything left to chance is drawn from `seed`.
    pub fn replay(&self, moves: &str, seed: u64) -> Result<Replay, Fault> {
        with_board!(&self.board, G, board => {
            let position = self.position::<G>(board, moves, seed)?;
            Ok(Replay { status: position.status(), snapshot: position.snapshot() })
        })
    }

    /// Searches for a win after the stored moves and then `after`, ignoring any stored solution.
    pub fn solve(
        &self,
        after: &str,
        seed: u64,
        aim: Aim,
        budget: &Budget,
    ) -> Result<Report<String>, Fault> {
        with_board!(&self.board, G, board => Ok(self.position::<G>(board, after, seed)?.solve(aim, budget).written()))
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
        Ok(crate::triples::powers::solve(&self.position(board, after, seed)?, budget).written())
    }

    /// Measures the level by `solution`: see [`Analysis::rate`]. `None` if that is not a list of moves.
    pub fn rate(&self, solution: &str, seed: u64, cancel: &Cancel) -> Option<Rating> {
        with_board!(&self.board, G, board => {
            self.position::<G>(board, "", seed).ok()?.rate(&G::parse_moves(solution).ok()?, cancel)
        })
    }

    /// Every problem of the level, and whether it can be won.
    ///
    /// A stored solution is replayed. Where there is none, or where one line proves nothing because
    /// an opponent could have played otherwise, the level is searched within `budget`.
    pub fn check(&self, budget: &Budget) -> (Vec<Fault>, Verdict<String>) {
        let problems = self.board.problems();
        if !problems.is_empty() {
            return (problems, Verdict::Unknown);
        }
        let checked = with_board!(&self.board, G, board => self.check_play::<G>(board, budget));
        checked.unwrap_or_else(|fault| (vec![fault], Verdict::Unknown))
    }

    fn check_play<G: Analysis>(
        &self,
        board: &G::Board,
        budget: &Budget,
    ) -> Result<(Vec<Fault>, Verdict<String>), Fault> {
        let has_results = !self.moves.is_empty() || self.solution.is_some() || self.par.is_some();
        if has_results && G::deal(board, 0).is_some() {
            return Err(fault!(
                "undealt-with-moves",
                "a layout that is dealt at each start cannot have moves, a solution or par"
            ));
        }
        let position = self.position::<G>(board, "", 0)?;
        let mut problems = Vec::new();
        if let Some(solution) = &self.solution {
            match self.check_solution(&position, solution) {
                Ok(Some(moves)) => {
                    return Ok((problems, Verdict::Win { moves, shortest: false }));
                }
                Ok(None) => {}
                Err(fault) => problems.push(fault),
            }
        }
        if !position.has_goal() {
            return Ok((problems, Verdict::Unknown));
        }
        let verdict = position.solve(Aim::AnyWin, budget).written().verdict;
        if verdict == Verdict::Loss {
            problems.push(fault!("cannot-be-won", "there is no way to win"));
        }
        Ok((problems, verdict))
    }

    /// The stored solution, if it proves a win and agrees with the stored par.
    fn check_solution<G: Game>(
        &self,
        position: &G,
        solution: &str,
    ) -> Result<Option<Vec<String>>, Fault> {
        let Some(moves) = position.check_proof(solution)? else { return Ok(None) };
        match self.par {
            Some(par) if self.moves.is_empty() && par as usize != moves.len() => Err(fault!(
                "par-mismatch",
                "par is {par}, but the solution has {moves} moves",
                par = par,
                moves = moves.len()
            )),
            _ => Ok(Some(moves.iter().map(ToString::to_string).collect())),
        }
    }
}
