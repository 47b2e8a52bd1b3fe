//! How hard a puzzle is: how long it is, and how often the natural move is wrong.

use super::engine::math::exp;
use super::engine::spots::{Spot, move_of};
use super::solver::{Prover, Reach};
use super::{Gomoku, Move};
use crate::{Budget, Cancel, Game, Rating};

/// The moves that a player is taken to consider at each step.
const CONSIDERED: usize = 5;
/// A person has a less sure eye than the network.
const TEMPERATURE: f32 = 1.5;
const NODES_A_MOVE: u64 = 4_000;

pub(super) fn rate(start: &Gomoku, solution: &[Move], cancel: &Cancel) -> Option<Rating> {
    let attacker = start.puzzle().map_or(start.to_move(), |puzzle| puzzle.0);
    let budget = Budget::of_nodes(u64::MAX).stopped_by(cancel);
    let (mut game, mut steps, mut traps, mut win_rate) = (start.clone(), 0, Vec::new(), 1.0);
    for (index, &chosen) in solution.iter().enumerate() {
        if game.to_move() == attacker {
            let in_line = (solution.len() - index).div_ceil(2) as u32;
            let left = game.puzzle().map_or(in_line, |puzzle| puzzle.1);
            let (found, trapped) = Prover::run(&game, &budget, |prover| step(prover, chosen, left));
            win_rate *= found;
            traps.extend((trapped && game.puzzle().is_some()).then_some(index as u32 + 1));
            steps += 1;
        }
        game.play(&chosen).ok()?;
    }
    let score = 10.0 * (steps - 1).max(0) as f32 + 24.0 * (1.0 - win_rate) + traps.len() as f32;
    (!cancel.is_cancelled()).then(|| Rating {
        par: solution.len() as u32,
        traps: traps.len() as u32,
        first_trap: traps.first().copied(),
        win_rate,
        score: score.min(100.0),
    })
}

/// The chance that a player who goes by eye picks a move that wins within `left`, and whether one
/// of the moves that tempt such a player is proven not to.
fn step(prover: &mut Prover, solution: Move, left: u32) -> (f32, bool) {
    let left = left.min(prover.search.position.empties as u32).max(1);
    let (mut right, mut all, mut trapped) = (0.0, f32::MIN_POSITIVE, false);
    for (place, choice) in prover.search.choices().into_iter().enumerate() {
        let outcome = match move_of(choice.spot) {
            chosen if chosen == solution => Some(true),
            Move::Place(_) if place < CONSIDERED => wins(prover, choice.spot, left),
            _ => continue,
        };
        let weight = exp(choice.rank / TEMPERATURE);
        all += weight;
        right += if outcome == Some(true) { weight } else { 0.0 };
        trapped |= outcome == Some(false);
    }
    (right / all, trapped)
}

fn wins(prover: &mut Prover, spot: Spot, left: u32) -> Option<bool> {
    prover.within(NODES_A_MOVE, |prover| {
        let won = prover.attack_at(spot, left, Reach::Everything).is_some();
        (won || !prover.gave_up()).then_some(won)
    })
}
