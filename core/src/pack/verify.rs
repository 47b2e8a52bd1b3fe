//! Replaying, solving and checking a level of any game.

mod rewrite;

use std::time::Instant;

use serde_json::{Map, Value};

use super::Level;
use crate::fault::excerpt;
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
        let start = Instant::now();
        with_board!(&self.board, G, board => {
            let position = self.position::<G>(board, after, seed)?;
            Ok(position.solve(aim, &budget.left_since(start)).written())
        })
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
        Ok(crate::triples::powers::solve(&position, &budget.left_since(start)).written())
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
    /// an opponent could have played otherwise, the level is searched within `budget`. So is a
    /// level that says that its par is proven: the verdict's `shortest` tells whether it was again.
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
        let start = Instant::now();
        let has_results = !self.moves.is_empty() || self.solution.is_some() || self.par.is_some();
        if has_results && G::deal(board, 0).is_some() {
            return Err(fault!(
                "undealt-with-moves",
                "a layout that is dealt at each start cannot have moves, a solution or par"
            ));
        }
        let position = self.position::<G>(board, "", 0)?;
        let mut problems = Vec::new();
        let mut stored_win = None;
        if let Some(solution) = &self.solution {
            match self.check_solution(&position, solution) {
                Ok(moves) => {
                    stored_win = moves.map(|moves| Verdict::Win { moves, shortest: false })
                }
                Err(fault) => problems.push(fault),
            }
        }
        let claimed_par = self.claimed_par();
        if !position.has_goal() || stored_win.is_some() && claimed_par.is_none() {
            return Ok((problems, stored_win.unwrap_or(Verdict::Unknown)));
        }
        let aim = if claimed_par.is_some() { Aim::Shortest } else { Aim::AnyWin };
        let verdict = position.solve(aim, &budget.left_since(start)).written().verdict;
        match (&verdict, claimed_par) {
            (Verdict::Loss, _) => problems.push(no_win(position.moves_left())),
            (Verdict::Win { moves, shortest }, Some(par))
                if moves.len() < par || moves.len() > par && *shortest =>
            {
                problems.push(fault!(
                    "false-par",
                    "the file says that par {par} is proven, but the best line found has {moves} moves: {line}",
                    par = par,
                    moves = moves.len(),
                    line = excerpt(&moves.join(" "))
                ));
            }
            (Verdict::Win { shortest: true, .. }, _) => {}
            _ => return Ok((problems, stored_win.unwrap_or(verdict))),
        }
        Ok((problems, verdict))
    }

    /// The par, if the level says that no line from where it stands is shorter.
    #[doc(hidden)]
    pub fn claimed_par(&self) -> Option<usize> {
        let has_par = with_board!(&self.board, G, _ => G::HAS_PAR);
        let par = self.par.filter(|_| has_par && self.par_proven && self.moves.is_empty());
        par.map(|par| par as usize)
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

/// What a proven loss shows. Where moves are limited, a slower win may still exist.
fn no_win(moves_left: Option<u32>) -> Fault {
    match moves_left {
        Some(1) => fault!("no-win-in-one", "there is no win within 1 move"),
        Some(moves) => {
            fault!("no-win-within", "there is no win within {moves} moves", moves = moves)
        }
        None => fault!("cannot-be-won", "there is no way to win"),
    }
}
