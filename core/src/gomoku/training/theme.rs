//! What a puzzle teaches, which decides its chapter in the campaign.

use crate::gomoku::design::generator::puzzles_of_a_game;
use crate::gomoku::solver::proof::{Finding, Method, find_win};
use crate::gomoku::{Board, Gomoku, Move, Rule, Stone};
use crate::random::seeded;
use crate::{Aim, Analysis, Annotated, Budget, Cancel, Fault, Game, Verdict};

const NODES: u64 = 100_000;

/// The idea behind a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    /// Fours alone win in time.
    Fours,
    /// A three or a quiet move is needed.
    Threats,
    /// The opponent threatens to win by fours, so the first move must defend as it attacks.
    Defence,
    /// A forbidden point decides: White uses it, or Black must go round it.
    RenjuTrap,
}

impl Theme {
    /// The theme of the puzzle on `board`, which `solution` wins.
    pub fn of(board: &Board, solution: &[Move]) -> Result<Self, Fault> {
        if board.rule == Rule::Renju && foul_decides(board, solution)? {
            return Ok(Self::RenjuTrap);
        }
        let fours_for = |to_move| -> Result<Option<u32>, Fault> {
            let game = Gomoku::start(&Board { to_move, ..board.clone() })?;
            Ok(match find_win(&game, Method::Fours, &Budget::of_nodes(NODES)) {
                Finding::Win(proof) => proof.within,
                _ => None,
            })
        };
        if fours_for(board.to_move)?.is_some_and(|moves| Some(moves) <= board.win_in) {
            return Ok(Self::Fours);
        }
        let is_threatened = fours_for(board.to_move.other())?.is_some();
        Ok(if is_threatened && !starts_with_four(board, solution)? {
            Self::Defence
        } else {
            Self::Threats
        })
    }
}

fn starts_with_four(board: &Board, solution: &[Move]) -> Result<bool, Fault> {
    let mut game = Gomoku::start(&Board { win_in: None, ..board.clone() })?;
    for played in solution.iter().take(1).chain([&Move::Pass]) {
        game.play(played)?;
    }
    let finding = find_win(&game, Method::Fours, &Budget::of_nodes(0));
    Ok(finding.proof().is_some_and(|proof| proof.within == Some(1)))
}

/// Whether White's five is made on a point that Black may not take, or Black would have a quicker
/// win if nothing were forbidden.
fn foul_decides(board: &Board, solution: &[Move]) -> Result<bool, Fault> {
    if board.to_move == Stone::Black {
        let win_in = board.win_in.map(|moves| moves - 1).filter(|&moves| moves > 0);
        let unrestricted = Gomoku::start(&Board { rule: Rule::Standard, win_in, ..board.clone() })?;
        let verdict = unrestricted.solve(Aim::AnyWin, &Budget::of_nodes(NODES / 5)).verdict;
        return Ok(win_in.is_some() && matches!(verdict, Verdict::Win { .. }));
    }
    let [lead @ .., _, Move::Place(five)] = solution else { return Ok(false) };
    let mut game = Gomoku::start(board)?;
    for played in lead {
        game.play(played)?;
    }
    Ok(game.forbidden().contains(five))
}

/// The proven puzzles, of two to seven moves, in the engine's game against itself from `seed`.
pub fn campaign_puzzles(rule: Rule, seed: u64) -> Result<Vec<Annotated<Board>>, Fault> {
    let board = Board { rule, ..Board::default() };
    puzzles_of_a_game(&board, 2..=7, &mut seeded(seed), &Cancel::default())
}
