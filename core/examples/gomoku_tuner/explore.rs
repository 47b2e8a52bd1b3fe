//! Self-play that tunes the search as it goes, by simultaneous perturbation (SPSA).
//!
//! In each pair of games one player has every setting a step up or down at random, and the other
//! has the opposite. The settings then move a little towards the winner's.

use glassbox_core::Game;
use glassbox_core::gomoku::tuning::{self, Settings};
use glassbox_core::gomoku::{Board, Engine, Gomoku, Rule};
use rand::{Rng, RngExt};

use crate::{Outcome, games};

/// How often a plausible move replaces the best, since a search meets mostly worse play than its own.
const STRAY: f32 = 0.025;
/// The share of a step that winning both games is worth.
const RATE: f32 = 0.035;

fn moved(mut settings: Settings, signs: &[f32], steps: f32) -> Settings {
    for ((_, value, step), sign) in settings.all().into_iter().zip(signs) {
        *value += sign * step * steps;
    }
    settings
}

/// Mostly the boards that tournaments use.
fn some_board(random: &mut impl Rng) -> Board {
    let mut board = Board::default();
    (board.rule, board.size) = match random.random_range(0..20) {
        0..9 => (Rule::Freestyle, 15),
        9..11 => (Rule::Freestyle, 20),
        11 => (Rule::Freestyle, random.random_range(9..=22)),
        12..15 => (Rule::Standard, 15),
        _ => (Rule::Renju, 15),
    };
    board
}

/// Prints the games on standard output, and the settings reached on standard error.
pub fn run(
    mut players: [Engine; 2],
    mut settings: Settings,
    nodes: u64,
    seed: u64,
    pairs: usize,
) -> Outcome {
    let mut random = tuning::random(seed);
    for _ in 0..pairs {
        let signs: Vec<_> =
            settings.all().iter().map(|_| if random.random() { 1.0 } else { -1.0 }).collect();
        tuning::adjust(&mut players[0], moved(settings, &signs, 1.0));
        tuning::adjust(&mut players[1], moved(settings, &signs, -1.0));
        let board = some_board(&mut random);
        let (start, opening) = tuning::opening(&mut players[0], &board, 0.15, &mut random)?;
        let mut lead = -1.0;
        for first in 0..2 {
            let (score, words) =
                games::play(&mut players, start.clone(), first, nodes, |engine, game| {
                    (random.random::<f32>() < STRAY)
                        .then(|| tuning::plausible_move(engine, game, &mut random))?
                })?;
            let opening = Gomoku::write_moves(&opening);
            println!("{} {} {opening} {words}", board.rule.name(), board.size);
            lead += score;
        }
        settings = moved(settings, &signs, RATE * lead);
    }
    let reached: Vec<_> =
        settings.all().iter().map(|(name, value, _)| format!("{name}={value:.3}")).collect();
    eprintln!("{}", reached.join(","));
    Ok(())
}
