//! How hard a puzzle is: how long it is, and how often the natural move is wrong.

use crate::gomoku::engine::math::exp;
use crate::gomoku::engine::spots::{Spot, move_of};
use crate::gomoku::solver::{Prover, Reach};
use crate::gomoku::{Gomoku, Move};
use crate::{Aim, Analysis, Budget, Cancel, Game, Rating, Verdict};

/// The moves that a player is taken to consider at each step.
const CONSIDERED: usize = 5;
/// A person has a less sure eye than the network.
const TEMPERATURE: f32 = 1.5;
const NODES_A_MOVE: u64 = 4_000;

/// How a player who goes by eye fares at one of the attacker's moves.
struct Turn {
    /// Its place in the solution, from 1.
    number: u32,
    /// The chance of picking a move that wins in time.
    right: f32,
    /// The tempting moves that are proven not to, each with its chance.
    wrong: Vec<(Move, f32)>,
}

pub(crate) fn rate(start: &Gomoku, solution: &[Move], cancel: &Cancel) -> Option<Rating> {
    let turns = turns(start, solution, cancel)?;
    let win_rate: f32 = turns.iter().map(|turn| turn.right).product();
    let trapped = turns.iter().filter(|turn| !turn.wrong.is_empty() && start.puzzle().is_some());
    let traps: Vec<u32> = trapped.map(|turn| turn.number).collect();
    let length = turns.len().saturating_sub(1) as f32;
    let score = 10.0 * length + 24.0 * (1.0 - win_rate) + traps.len() as f32;
    Some(Rating {
        par: solution.len() as u32,
        traps: traps.len() as u32,
        first_trap: traps.first().copied(),
        win_rate,
        score: score.min(100.0),
    })
}

/// The wrong moves that end the player's games, each with the share of games that it ends.
pub(crate) fn mistakes(start: &Gomoku, solution: &[Move], cancel: &Cancel) -> Vec<(Move, f32)> {
    let mut mistakes: Vec<(Move, f32)> = Vec::new();
    let mut still_right = 1.0;
    for turn in turns(start, solution, cancel).unwrap_or_default() {
        for (wrong, chance) in turn.wrong {
            match mistakes.iter_mut().find(|(known, _)| *known == wrong) {
                Some((_, share)) => *share += still_right * chance,
                None => mistakes.push((wrong, still_right * chance)),
            }
        }
        still_right *= turn.right;
    }
    mistakes
}

/// `None` if cancelled, or if `solution` breaks a rule.
fn turns(start: &Gomoku, solution: &[Move], cancel: &Cancel) -> Option<Vec<Turn>> {
    let attacker = start.puzzle().map_or(start.to_move(), |puzzle| puzzle.0);
    let budget = Budget::of_nodes(u64::MAX).stopped_by(cancel);
    let mut game = start.clone();
    let mut turns = Vec::new();
    for (index, &chosen) in solution.iter().enumerate() {
        if game.to_move() == attacker {
            let in_line = (solution.len() - index).div_ceil(2) as u32;
            let left = game.puzzle().map_or(in_line, |puzzle| puzzle.1);
            let number = index as u32 + 1;
            turns.push(Prover::run(&game, &budget, |prover| {
                turn(prover, &game, number, chosen, left)
            }));
        }
        game.play(&chosen).ok()?;
    }
    (!cancel.is_cancelled()).then_some(turns)
}

/// Weighs the moves that tempt the player, who must win within `left`.
fn turn(prover: &mut Prover, game: &Gomoku, number: u32, solution: Move, left: u32) -> Turn {
    let left = left.min(prover.search.position.empties as u32).max(1);
    let (mut right, mut all, mut wrong) = (0.0, f32::MIN_POSITIVE, Vec::new());
    for (place, choice) in prover.search.choices().into_iter().enumerate() {
        let outcome = match move_of(choice.spot) {
            chosen if chosen == solution => Some(true),
            Move::Place(_) if place < CONSIDERED => wins(prover, game, choice.spot, left),
            _ => continue,
        };
        let weight = exp(choice.rank / TEMPERATURE);
        all += weight;
        match outcome {
            Some(true) => right += weight,
            Some(false) => wrong.push((move_of(choice.spot), weight)),
            None => {}
        }
    }
    let wrong = wrong.into_iter().map(|(chosen, weight)| (chosen, weight / all)).collect();
    Turn { number, right: right / all, wrong }
}

fn wins(prover: &mut Prover, game: &Gomoku, spot: Spot, left: u32) -> Option<bool> {
    if game.needs_fours() || game.has_goal() && game.moves_left().is_none() {
        let mut after = game.clone();
        after.play(&move_of(spot)).ok()?;
        let verdict = after.solve(Aim::AnyWin, &Budget::of_nodes(NODES_A_MOVE)).verdict;
        return (verdict != Verdict::Unknown).then_some(verdict != Verdict::Loss);
    }
    prover.within(NODES_A_MOVE, |prover| {
        let won = prover.attack_at(spot, left, Reach::Everything).is_some();
        (won || !prover.gave_up()).then_some(won)
    })
}
