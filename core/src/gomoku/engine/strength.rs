//! Playing at a chosen strength.

use std::ops::RangeInclusive;
use std::time::Duration;

use rand::RngExt;

use super::evaluator::Candidate;
use super::math::exp;
use super::spots::move_of;
use super::threat::Threat;
use super::{Engine, Thought};
use crate::gomoku::{Gomoku, Move};
use crate::random::{Random, seeded};
use crate::{Budget, Cancel, Game, Status};

/// Until there are this many stones, even the best players vary their moves.
const OPENING_STONES: usize = 5;
/// The winning chance that they give up for it, at most.
const OPENING_SLACK: f32 = 0.04;
const LONGEST_THOUGHT: Duration = Duration::from_millis(1500);

enum Style {
    /// Plays what looks natural, with no search. It misses an open three with the chance `oversight`.
    Instinct {
        temperature: f32,
        oversight: f32,
    },
    /// Searches `nodes`, and plays any move whose winning chance is within `slack` of the best.
    Counting {
        nodes: u64,
        slack: f32,
    },
    Full,
}

impl Engine {
    /// The strengths that [`choose`](Self::choose) knows, from a beginner's to the engine's best.
    pub const STRENGTHS: RangeInclusive<u8> = 1..=6;

    /// The move of a player of `strength`, or a pass if the game is over.
    ///
    /// Another `seed` gives another game, and one seed may serve for a whole game. Only the top
    /// strength uses the clock, for a second and a half at most, and more than one thread.
    pub fn choose(&mut self, game: &Gomoku, strength: u8, seed: u64, cancel: &Cancel) -> Move {
        if game.status() != Status::Playing {
            return Move::Pass;
        }
        let stones = usize::from(game.size()).pow(2) - game.empty_points().count();
        let mut random = seeded(seed ^ (stones as u64) << 48);
        let style = match strength {
            ..=1 => Style::Instinct { temperature: 2.2, oversight: 0.4 },
            2 => Style::Instinct { temperature: 1.2, oversight: 0.04 },
            3 => Style::Counting { nodes: 400, slack: 0.15 },
            4 => Style::Counting { nodes: 2_500, slack: 0.0 },
            5 => Style::Counting { nodes: 40_000, slack: 0.0 },
            _ => Style::Full,
        };
        let (budget, threads, slack) = match style {
            Style::Instinct { temperature, oversight } => {
                return self.by_instinct(game, temperature, oversight, &mut random);
            }
            Style::Counting { nodes, slack } => {
                // What a stronger player left in the table would lend this one its strength.
                let mut fresh =
                    Self { parameters: self.parameters.clone(), ..Self::new(1 << 19, 1) };
                let budget = Budget::of_nodes(nodes).stopped_by(cancel);
                return fresh.by_search(game, &budget, 1, slack_at(stones, slack), &mut random);
            }
            Style::Full => (Budget::of_time(LONGEST_THOUGHT), self.threads, slack_at(stones, 0.0)),
        };
        self.by_search(game, &budget.stopped_by(cancel), threads, slack, &mut random)
    }

    fn by_search(
        &mut self,
        game: &Gomoku,
        budget: &Budget,
        threads: usize,
        slack: f32,
        random: &mut Random,
    ) -> Move {
        if let [only] = &self.start(game, budget).1[..] {
            return move_of(only.spot);
        }
        let lines = if slack > 0.0 { 4 } else { 1 };
        let Thought { mut lines, .. } = self.think_on(threads, game, budget, lines, &mut |_| {});
        let Some(best) = lines.first().cloned() else { return Move::Pass };
        lines.retain(|line| line.ends_in.is_none() && line.chance >= best.chance - slack);
        if best.ends_in.is_some() || lines.is_empty() {
            return best.first;
        }
        lines[random.random_range(0..lines.len() as u32) as usize].first
    }

    fn by_instinct(
        &self,
        game: &Gomoku,
        temperature: f32,
        oversight: f32,
        random: &mut Random,
    ) -> Move {
        let budget = Budget::of_nodes(0);
        let (mut search, choices) = self.start(game, &budget);
        let mut options: Vec<_> =
            choices.iter().map(|one| Candidate { spot: one.spot as u16, rank: one.rank }).collect();
        let position = &mut search.position;
        let sees_five =
            position.must_block().is_some() || position.has(position.mover, Threat::Five);
        if position.is_pressed() && !sees_five && random.random::<f32>() < oversight {
            // Like a beginner, it is busy with a line of its own.
            let (mut elsewhere, answers) = (search.evaluator.nearby(position), position.answers());
            (answers & elsewhere).into_iter().for_each(|spot| elsewhere.toggle(spot));
            let careless = search.evaluator.ranked(position, elsewhere);
            if !careless.is_empty() {
                options = careless;
            }
        }
        options.truncate(12);
        sample(&options, temperature, random).map_or(Move::Pass, |one| move_of(one.spot.into()))
    }
}

fn slack_at(stones: usize, slack: f32) -> f32 {
    if stones < OPENING_STONES { slack.max(OPENING_SLACK) } else { slack }
}

/// One of `options` by chance. The higher the `temperature`, the less their ranks count.
pub fn sample(options: &[Candidate], temperature: f32, random: &mut Random) -> Option<Candidate> {
    let weight = |option: &Candidate| exp(option.rank / temperature);
    let mut left = random.random::<f32>() * options.iter().map(weight).sum::<f32>();
    let drawn = options.iter().find(|option| {
        left -= weight(option);
        left <= 0.0
    });
    drawn.or(options.first()).copied()
}
