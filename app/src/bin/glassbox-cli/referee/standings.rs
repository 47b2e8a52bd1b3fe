//! The table of a round robin.

use std::cmp::Reverse;

use serde_json::{Value, json};

use super::entrant::Entrant;
use super::game::Played;

#[derive(Clone, Default)]
struct Record {
    wins: usize,
    draws: usize,
    losses: usize,
    /// Games lost on time, by a crash or by a move that is not allowed.
    forfeits: usize,
    /// Half points against each entrant.
    halves: Vec<usize>,
}

impl Record {
    fn total_halves(&self) -> usize {
        2 * self.wins + self.draws
    }
}

pub struct Standings(Vec<Record>);

impl Standings {
    pub fn new(entrants: usize) -> Self {
        Self(vec![Record { halves: vec![0; entrants], ..Record::default() }; entrants])
    }

    pub fn add(&mut self, played: &Played) {
        for side in 0..2 {
            let record = &mut self.0[played.pair[side]];
            let opponent = played.pair[1 - side];
            match played.winner() {
                None => {
                    record.draws += 1;
                    record.halves[opponent] += 1;
                }
                Some(winner) if winner == side => {
                    record.wins += 1;
                    record.halves[opponent] += 2;
                }
                Some(_) => {
                    record.losses += 1;
                    record.forfeits += usize::from(played.result.ending.is_forfeit());
                }
            }
        }
    }

    /// The table as JSON, and as lines for people. Equal points share a rank.
    pub fn report(&self, entrants: &[Entrant]) -> (Value, Vec<String>) {
        let mut order: Vec<usize> = (0..self.0.len()).collect();
        order.sort_by_key(|&index| Reverse(self.0[index].total_halves()));
        let points = |halves: usize| halves as f64 / 2.0;
        let columns: String = order
            .iter()
            .map(|&index| format!("{:>6}", format!("v{}", entrants[index].number)))
            .collect();
        // The name comes last, since its width on a terminal is not known.
        let mut lines = vec![format!("rank points  won drawn lost forfeits{columns}  engine")];
        let mut rows = Vec::new();
        for &index in &order {
            let Entrant { number, name, options } = &entrants[index];
            let record @ Record { wins, draws, losses, forfeits, halves } = &self.0[index];
            let is_ahead = |other: &&Record| other.total_halves() > record.total_halves();
            let rank = 1 + self.0.iter().filter(is_ahead).count();
            let total = points(record.total_halves());
            let against = |other: usize| (other != index).then(|| points(halves[other]));
            let cell = |&other: &usize| match against(other) {
                Some(points) => format!("{points:>6}"),
                None => format!("{:>6}", "-"),
            };
            let cells: String = order.iter().map(cell).collect();
            lines.push(format!(
                "{rank:>4} {total:>6} {wins:>4} {draws:>5} {losses:>4} {forfeits:>8}{cells}  \
                 {number} {name}"
            ));
            rows.push(json!({
                "rank": rank, "engine": number, "name": name, "command": options.command,
                "points": total, "wins": wins, "draws": draws, "losses": losses,
                "forfeits": forfeits,
                "against": order.iter().map(|&other| against(other)).collect::<Vec<_>>(),
            }));
        }
        (json!({"table": rows}), lines)
    }
}
