//! How often simulated players win Triples' daily challenge over 30 days, and how long a heap takes to make.

mod common;

use std::error::Error;

use common::{percentile, timed};
use glassbox_core::Game;
use glassbox_core::triples::{Move, Power, Style, Triples, challenge_round, wins_with_powers};

const TRIES: u64 = 1_000;

fn main() -> Result<(), Box<dyn Error>> {
    let (mut times, mut rates) = (Vec::new(), [const { Vec::new() }; 3]);
    for day in 20_270_101..=20_270_130 {
        let (level, ms) = timed(|| challenge_round(1, day));
        times.push(ms);
        let start = Triples::start(&level.board)?;
        let shuffled = |seed| {
            let mut game = start.clone();
            game.play(&game.settle(Move::Use(Power::Shuffle), seed)).is_ok()
                && wins_with_powers(&game, Style::Careful, seed)
        };
        let players: [&dyn Fn(u64) -> bool; 3] = [
            &|seed| wins_with_powers(&start, Style::Careful, seed),
            &|seed| wins_with_powers(&start, Style::Greedy, seed),
            &shuffled,
        ];
        for (rates, wins) in rates.iter_mut().zip(players) {
            rates.push(100.0 * (0..TRIES).filter(|&seed| wins(seed)).count() as f64 / TRIES as f64);
        }
    }
    for (name, rates) in ["careful", "greedy", "careful, shuffling first"].into_iter().zip(rates) {
        let mean = rates.iter().sum::<f64>() / rates.len() as f64;
        let [least, most] = [0.0, 1.0].map(|share| percentile(&rates, share));
        let within = rates.iter().filter(|rate| (1.0..=5.0).contains(*rate)).count();
        println!(
            "{name}: wins {mean:.2}% of tries; days from {least:.1}% to {most:.1}%, {within} of them within 1% to 5%"
        );
    }
    let [median, slowest] = [0.5, 1.0].map(|share| percentile(&times, share));
    println!("a heap takes {median:.0} ms, and {slowest:.0} ms at most");
    Ok(())
}
