//! Holding a tree to the rules.

use super::tree::{Step, Tree};
use crate::fault::off_board;
use crate::gomoku::{Board, Gomoku, Move};
use crate::{Fault, Game, Status};

/// The first illegal move of each branch that has one.
///
/// A move after the end of the game need only be on the board. So the rules, which are too slow
/// for every move of a library, are asked only about a line that comes to the same point twice.
pub(super) fn illegal_moves(tree: &Tree, board: &Board) -> Result<Vec<Step>, Fault> {
    // With no moves the board may be a draft, which the editor can mend.
    if !tree.has_moves() {
        return Ok(Vec::new());
    }
    let start = Gomoku::start(board)?;
    let size = usize::from(board.size);
    let index = |played| super::cell_of(played, board.size).map(|cell| cell.index(size));
    let mut stones = vec![0_u32; size * size];
    for &point in board.black.iter().chain(&board.white) {
        if let Some(index) = index(Move::Place(point)) {
            stones[index] = 1;
        }
    }
    let mut line = Vec::new();
    // The positions along `line`, as far as they have been needed.
    let mut positions = vec![start];
    let mut illegal = Vec::new();
    for step in tree.walk() {
        if step.depth > line.len() + 1 {
            continue;
        }
        for taken_back in line.drain(step.depth - 1..).filter_map(index) {
            stones[taken_back] -= 1;
        }
        positions.truncate(step.depth);
        match index(step.played) {
            None if step.played == Move::Pass => {}
            Some(index) if stones[index] == 0 || has_ended(&mut positions, &line)? => {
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
fn has_ended(positions: &mut Vec<Gomoku>, line: &[Move]) -> Result<bool, Fault> {
    while let Some(last) = positions.last().filter(|last| last.status() == Status::Playing) {
        let Some(played) = line.get(positions.len() - 1) else { return Ok(false) };
        let mut next = last.clone();
        next.play(played)?;
        positions.push(next);
    }
    Ok(true)
}

/// What is wrong with one of the [`illegal_moves`].
pub(super) fn cause(step: &Step, board: &Board) -> Fault {
    let fault = match super::cell_of(step.played, board.size) {
        Some(_) => fault!("occupied", "{point} already has a stone", point = step.played),
        None => off_board(&step.played),
    };
    fault.at_move(step.depth)
}

/// Refuses a tree that has an illegal move.
pub(super) fn check(tree: &Tree, board: &Board) -> Result<(), Fault> {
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
