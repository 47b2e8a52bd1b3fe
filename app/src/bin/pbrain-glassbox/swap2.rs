//! The answer to SWAP2BOARD.

use glassbox_core::gomoku::opening::{OpeningRule, Player, RuledGame, Step, opening_step};
use glassbox_core::gomoku::{Board, Move, Point, Stone};
use glassbox_core::{Budget, Fault};

/// The positions that an answer weighs at most, with some to spare for the move that may follow.
pub const POSITIONS_WEIGHED: u32 = 24;

/// What the brain does with the opening.
pub enum Reply {
    /// Adds these stones, and leaves the choice of colour to the opponent.
    Add(Vec<Point>),
    /// Takes this colour.
    Take(Stone),
}

/// The reply to none, three or five `stones` on the empty `board`.
pub fn reply(board: &Board, stones: &[Point], budget: &Budget, seed: u64) -> Result<Reply, Fault> {
    let mut game = RuledGame::start(board, OpeningRule::Swap2)?;
    for (index, &point) in stones.iter().enumerate() {
        if index == 3 {
            game.take(Step::AddTwo)?;
        }
        game.take(Step::Move(Move::Place(point)))?;
    }
    let own = if stones.len() == 3 { Player::Responder } else { Player::Opener };
    let mut added = Vec::new();
    while game.actor() == own
        && let Some(step) = opening_step(&game, budget, seed)
    {
        match step {
            Step::Take(stone) => return Ok(Reply::Take(stone)),
            Step::Move(Move::Place(point)) => added.push(point),
            _ => {}
        }
        game.take(step)?;
    }
    Ok(Reply::Add(added))
}
