//! Holding a tree to the rules.

use super::tree::{Tree, WalkedMove};
use crate::fault::off_board;
use crate::gomoku::{Board, Gomoku, Move, Rule};
use crate::{Fault, Game, Status};

/// What `attempt` gives under each rule that `board` may have. It fails only if all of them do.
fn under_possible_rules<T>(
    board: &Board,
    attempt: impl Fn(&Board) -> Result<T, Fault>,
) -> Result<Vec<T>, Fault> {
    let is_possible = |rule: &&Rule| board.named_rule().is_none_or(|named| named == **rule);
    let rules = Rule::ALL.iter().filter(is_possible);
    let mut results: Vec<_> = rules.map(|&rule| attempt(&board.under(rule))).collect();
    if results.iter().any(Result::is_ok) {
        results.retain(Result::is_ok);
    }
    results.into_iter().collect()
}

/// The first illegal move of each branch that has one. With no rule named, it is illegal under all.
///
/// A move after the end of the game need only be on the board. So the rules, which are too slow
/// for every move of a library, are asked only about a line that comes to the same point twice.
pub(super) fn illegal_moves(tree: &Tree, board: &Board) -> Result<Vec<WalkedMove>, Fault> {
    // With no moves the board may be a draft, which the editor can mend.
    if !tree.has_moves() {
        return Ok(Vec::new());
    }
    let size = usize::from(board.size);
    let index = |played| super::cell_of(played, board.size).map(|cell| cell.index(size));
    let mut stones = vec![0_u32; size * size];
    for &point in board.black.iter().chain(&board.white) {
        if let Some(index) = index(Move::Place(point)) {
            stones[index] = 1;
        }
    }
    let mut line = Vec::new();
    // For each rule, the positions along `line`, as far as they have been needed.
    let mut games = under_possible_rules(board, |board| Ok(vec![Gomoku::start(board)?]))?;
    let mut illegal = Vec::new();
    for step in tree.walk() {
        if step.depth > line.len() + 1 {
            continue;
        }
        for taken_back in line.drain(step.depth - 1..).filter_map(index) {
            stones[taken_back] -= 1;
        }
        games.iter_mut().for_each(|positions| positions.truncate(step.depth));
        match index(step.played) {
            None if step.played == Move::Pass => {}
            Some(index)
                if stones[index] == 0 || games.iter_mut().any(|it| has_ended(it, &line)) =>
            {
                stones[index] += 1;
            }
            _ => {
                illegal.push(step);
                continue;
            }
        }
        line.push(step.played);
    }
    Ok(illegal)
}

/// Whether the game is over after `line`. `positions` holds those along its start, and grows.
fn has_ended(positions: &mut Vec<Gomoku>, line: &[Move]) -> bool {
    while let Some(last) = positions.last().filter(|last| last.status() == Status::Playing) {
        let mut next = last.clone();
        // A move that this rule refuses was kept for the sake of another.
        if line.get(positions.len() - 1).is_none_or(|played| next.play(played).is_err()) {
            return false;
        }
        positions.push(next);
    }
    true
}

/// What is wrong with one of the [`illegal_moves`].
pub(super) fn cause(step: &WalkedMove, board: &Board) -> Fault {
    let fault = match super::cell_of(step.played, board.size) {
        Some(_) => fault!("occupied", "{point} already has a stone", point = step.played),
        None => off_board(&step.played),
    };
    fault.at_move(step.depth)
}

/// Refuses stones that cannot all be put down. A diagram of a finished game is no fault.
pub(crate) fn check_stones(board: &Board) -> Result<(), Fault> {
    Gomoku::problems(board).into_iter().find(|it| it.code() != "starts-won").map_or(Ok(()), Err)
}

/// Refuses a tree that has an illegal move.
pub(crate) fn check(tree: &Tree, board: &Board) -> Result<(), Fault> {
    illegal_moves(tree, board)?.first().map_or(Ok(()), |step| Err(cause(step, board)))
}

/// Plays `line` until the game ends. Gives the position, and how many moves were played.
pub(super) fn play_to_end(board: &Board, line: &[Move]) -> Result<(Gomoku, usize), Fault> {
    let mut game = Gomoku::start(board)?;
    for (index, played) in line.iter().enumerate() {
        if game.status() != Status::Playing {
            return Ok((game, index));
        }
        game.play(played).map_err(|fault| fault.at_move(index + 1))?;
    }
    Ok((game, line.len()))
}

/// How many moves of `line` come before the end of the game, under the rule that lets it last longest.
pub(crate) fn length_of_game(board: &Board, line: &[Move]) -> Result<usize, Fault> {
    let lengths = under_possible_rules(board, |board| Ok(play_to_end(board, line)?.1))?;
    Ok(lengths.into_iter().max().unwrap_or(0))
}
