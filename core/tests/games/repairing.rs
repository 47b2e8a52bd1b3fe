//! The editor's Repair, for the tests of each game's own way of mending a board.

use glassbox_core::design::{Goal, tune};
use glassbox_core::{Budget, Catalogued, Level};

/// The best variant of `board` that can be won, and its solution.
pub fn repair<G: Catalogued>(
    board: &G::Board,
    budget: &Budget,
) -> Option<(G::Board, Vec<G::Move>)> {
    let tuned = tune(&Level::new(board.clone()), &Goal::default(), budget, &mut |_| {}).unwrap();
    let level = tuned.variants.into_iter().next()?.level;
    Some((G::board_in(&level.board)?.clone(), G::parse_moves(&level.solution?).unwrap()))
}
