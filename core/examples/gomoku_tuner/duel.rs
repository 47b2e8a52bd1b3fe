//! A sequential probability ratio test between two players, on pairs of fixed-node games.

use glassbox_core::gomoku::{Board, Engine, tuning};

use crate::Outcome;
use crate::games::play;

/// The score of a player 15 Elo stronger. The test tells that from no gain at all.
const GAIN: f64 = 0.5216;
/// The log-likelihood ratio at which each kind of error has a chance of 5%.
const CONVINCED: f64 = 2.94;
const FEWEST_PAIRS: usize = 30;

pub fn run(
    mut players: [Engine; 2],
    board: &Board,
    nodes: u64,
    seed: u64,
    pairs: usize,
) -> Outcome {
    let (mut random, mut scores) = (tuning::random(seed), Vec::new());
    for pair in 1..=pairs {
        let (start, _) = tuning::opening(&mut players[1], board, 0.1, &mut random)?;
        let mut score = |first| play(&mut players, start.clone(), first, nodes, |_, _| None);
        scores.push(f64::from(score(0)?.0 + score(1)?.0) / 2.0);
        let count = pair as f64;
        let mean = scores.iter().sum::<f64>() / count;
        let variance = scores.iter().map(|score| (score - mean).powi(2)).sum::<f64>() / count;
        let ratio = count * (GAIN - 0.5) * (2.0 * mean - 0.5 - GAIN) / (2.0 * variance.max(1e-3));
        let verdict = match ratio {
            _ if pair >= FEWEST_PAIRS && ratio >= CONVINCED => "stronger",
            _ if pair >= FEWEST_PAIRS && ratio <= -CONVINCED => "not stronger",
            _ if pair == pairs => "undecided",
            _ => continue,
        };
        let (percent, error) = (100.0 * mean, 196.0 * (variance / count).sqrt());
        println!("{verdict}: {percent:.1}% ± {error:.1} over {pair} pairs, ratio {ratio:.2}");
        break;
    }
    Ok(())
}
