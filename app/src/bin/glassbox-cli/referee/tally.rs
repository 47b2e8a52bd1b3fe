//! A match's score, and how far it can be trusted.

use std::collections::BTreeSet;
use std::time::Duration;

use glassbox_core::gomoku::Point;
use glassbox_core::gomoku::play::Ending;
use serde_json::{Value, json};

use super::game::Played;
use crate::output::counted;

#[derive(Default)]
struct Side {
    name: String,
    wins: usize,
    /// How each of its lost games ended.
    losses: Vec<Ending>,
    times: Vec<Duration>,
}

#[derive(Default)]
pub struct Tally {
    games: usize,
    sides: [Side; 2],
    distinct: BTreeSet<(usize, Vec<Point>)>,
}

impl Tally {
    pub fn add(&mut self, played: &Played) {
        self.games += 1;
        self.distinct.insert((played.black, played.points.clone()));
        for (index, side) in self.sides.iter_mut().enumerate() {
            side.name.clone_from(&played.names[index]);
            side.times.extend(&played.times[index]);
        }
        if let Some(winner) = played.winner() {
            self.sides[winner].wins += 1;
            self.sides[1 - winner].losses.push(played.result.ending);
        }
    }

    /// The first engine's result as JSON, and as lines for people. There must have been a game.
    pub fn report(&self) -> (Value, Vec<String>) {
        let [first, second] = &self.sides;
        let (games, wins, losses) = (self.games, first.wins, second.wins);
        let draws = games - wins - losses;
        let score = (wins as f64 + draws as f64 / 2.0) / games as f64;
        let (low, high) = wilson_interval(score, games as f64);
        let (gap, least, most) = (elo(score), elo(low), elo(high));
        let error = (most - least) / 2.0;
        let percent = |share: f64| format!("{:.1}%", 100.0 * share);
        let mut lines = vec![
            format!(
                "{} v {}: {wins} won, {losses} lost, {draws} drawn of {}",
                first.name,
                second.name,
                counted(games, "game")
            ),
            format!(
                "score {} (95% interval {} to {})",
                percent(score),
                percent(low),
                percent(high)
            ),
            match score {
                0.0 => format!("Elo gap at most {most:+.0} (95%)"),
                1.0 => format!("Elo gap at least {least:+.0} (95%)"),
                _ => format!(
                    "Elo gap {gap:+.0} ± {error:.0} (95% interval {least:+.0} to {most:+.0})"
                ),
            },
        ];
        let (engines, side_lines): (Vec<_>, Vec<_>) = self.sides.iter().map(Side::report).unzip();
        lines.extend(side_lines);
        let repeats = games - self.distinct.len();
        if repeats > 0 {
            let repeats = counted(repeats, "game");
            lines.push(format!(
                "{repeats} repeated an earlier one, so the true error is larger: see --openings"
            ));
        }
        // An infinite gap becomes null.
        let object = json!({
            "games": games, "wins": wins, "losses": losses, "draws": draws, "repeats": repeats,
            "score": score, "score_low": low, "score_high": high,
            "elo": gap, "elo_error": error, "elo_low": least, "elo_high": most, "engines": engines,
        });
        (object, lines)
    }
}

impl Side {
    fn report(&self) -> (Value, String) {
        let [time, illegal, forbidden, crashes] =
            [Ending::Time, Ending::Illegal, Ending::Forbidden, Ending::Crash]
                .map(|ending| self.losses.iter().filter(|&&loss| loss == ending).count());
        let mean =
            self.times.iter().sum::<Duration>().as_millis() / self.times.len().max(1) as u128;
        let slowest = self.times.iter().max().map_or(0, Duration::as_millis);
        let line = format!(
            "{}: losses on time {time}, illegal moves {illegal}, forbidden moves {forbidden}, \
             crashes {crashes}; {mean} ms a move, slowest {slowest} ms",
            self.name
        );
        let object = json!({
            "name": self.name, "time_losses": time, "illegal_moves": illegal,
            "forbidden_moves": forbidden, "crashes": crashes, "mean_ms": mean, "slowest_ms": slowest,
        });
        (object, line)
    }
}

/// The 95% interval of a score. Unlike the usual ± it still has a width at 0% and 100%. It takes
/// no credit for draws, so with many of them it is somewhat too wide.
fn wilson_interval(score: f64, games: f64) -> (f64, f64) {
    const Z: f64 = 1.959_964;
    let pull = Z * Z / games;
    let centre = (score + pull / 2.0) / (1.0 + pull);
    let reach = Z * (score * (1.0 - score) / games + pull / (4.0 * games)).sqrt() / (1.0 + pull);
    let low = if score == 0.0 { 0.0 } else { centre - reach };
    let high = if score == 1.0 { 1.0 } else { centre + reach };
    (low, high)
}

fn elo(score: f64) -> f64 {
    400.0 * (score / (1.0 - score)).log10()
}
