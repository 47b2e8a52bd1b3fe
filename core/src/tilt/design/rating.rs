//! Measuring a level: its length, its traps, how a player who looks one move ahead fares, and
//! whether it needs any thought at all.

use rand::RngExt;

use super::patterns::{self, Mindless};
use crate::random::{Random, seeded};
use crate::search::Meter;
use crate::tilt::solver::NARROW;
use crate::tilt::solver::beam::{Beam, End, Want};
use crate::tilt::solver::field::{Block, Field, blocks_of};
use crate::tilt::solver::space::cost;
use crate::tilt::{Push, Tilt};
use crate::{Budget, Cancel, Rating, Side};

/// Nodes for proving one wrong move lost, and for all the wrong moves of a level.
const TRAP_NODES: u64 = 3_000;
const ALL_TRAP_NODES: u64 = 600_000;
/// The simulated player has this many games, or as many as start within `PLAYER_NODES`.
const GAMES: usize = 100;
const PLAYER_NODES: u64 = 400_000;
/// Nodes for repeating every pattern of keys.
pub(super) const PATTERN_NODES: u64 = 1_000_000;

pub(crate) fn rate(game: &Tilt, solution: &[Push], cancel: &Cancel) -> Option<Rating> {
    let budget = Budget::of_nodes(u64::MAX).stopped_by(cancel);
    let mut meter = Meter::start(&budget);
    let is_mindless =
        matches!(patterns::search(game, PATTERN_NODES, &mut meter), Mindless::Wins(_));
    rate_within(game, solution, is_mindless, &mut meter)
}

/// `is_mindless` says that a repeated pattern of keys wins. `None` if `meter` runs out.
pub(crate) fn rate_within(
    game: &Tilt,
    solution: &[Push],
    is_mindless: bool,
    meter: &mut Meter,
) -> Option<Rating> {
    let (mut field, start) = (Field::of(game), blocks_of(game));
    let steps = trap_steps(&mut field, &start, solution, meter);
    let (par, traps) = (steps.len() as u32, steps.iter().filter(|&&trap| trap).count() as u32);
    let first_trap = steps.iter().position(|&trap| trap).map(|step| step as u32 + 1);

    let games = play_games(&mut field, &start, par, meter);
    let win_rate = games.iter().filter(|game| game.is_won).count() as f32 / games.len() as f32;

    let saturating = |count: u32, half: u32| count as f32 / (count + half) as f32;
    let score = 90.0 * saturating(par, 24) + 30.0 * (1.0 - win_rate) + 20.0 * saturating(traps, 5);
    let score = if is_mindless { mindless_score(score) } else { score.min(100.0) };
    let going = meter.spend(0) && !meter.budget.cancel.is_cancelled();
    going.then_some(Rating { par, traps, first_trap, win_rate, score })
}

/// Presses the scores above the first difficulty into the second, keeping their order.
fn mindless_score(score: f32) -> f32 {
    score.min(20.0 + (score - 20.0) / 6.0)
}

/// For each move of `solution` that counts, whether another move is proven to lose.
fn trap_steps(
    field: &mut Field,
    start: &[Block],
    solution: &[Push],
    meter: &mut Meter,
) -> Vec<bool> {
    let cap = TRAP_NODES.min(ALL_TRAP_NODES / (3 * solution.len() as u64 + 1));
    let (mut position, mut next, mut other) = (start.to_vec(), Vec::new(), Vec::new());
    let mut steps = Vec::new();
    for &Push(chosen) in solution {
        if !meter.spend(cost(position.len())) || !field.tilt(&position, chosen, &mut next) {
            continue;
        }
        steps.push(Side::ALL.into_iter().filter(|&side| side != chosen).any(|side| {
            field.tilt(&position, side, &mut other)
                && !other.is_empty()
                && Beam::new(field, &other, NARROW, Want::Any).run(meter, cap) == End::Exhausted
        }));
        std::mem::swap(&mut position, &mut next);
    }
    steps
}

/// One of the simulated player's games.
struct Playout {
    line: Vec<Push>,
    is_won: bool,
}

/// The lines of the simulated player's games on a level of `par` moves. None if cancelled.
pub(crate) fn games(game: &Tilt, par: u32, cancel: &Cancel) -> Vec<Vec<Push>> {
    let budget = Budget::of_nodes(u64::MAX).stopped_by(cancel);
    let games = play_games(&mut Field::of(game), &blocks_of(game), par, &mut Meter::start(&budget));
    games.into_iter().filter(|_| !cancel.is_cancelled()).map(|game| game.line).collect()
}

fn play_games(field: &mut Field, start: &[Block], par: u32, meter: &mut Meter) -> Vec<Playout> {
    let (mut random, first_node) = (seeded(0), meter.nodes);
    let mut games = Vec::new();
    while games.len() < GAMES && meter.nodes - first_node < PLAYER_NODES {
        games.push(play_game(field, start, 3 * par + 10, &mut random, meter));
    }
    games
}

/// One game by a player who, three times in four, takes the tilt that clears most. The player does
/// not go straight back to the last position unless nothing else moves, and never undoes.
fn play_game(
    field: &mut Field,
    start: &[Block],
    patience: u32,
    random: &mut Random,
    meter: &mut Meter,
) -> Playout {
    let mut line = Vec::new();
    let (mut position, mut last) = (start.to_vec(), Vec::new());
    let mut options: [Vec<Block>; 4] = Default::default();
    for _ in 0..patience {
        if position.is_empty() || !meter.spend(4 * cost(position.len())) {
            break;
        }
        let careful = random.random_ratio(3, 4);
        let ranked = Side::ALL.into_iter().filter_map(|side| {
            let after = &mut options[side as usize];
            field.tilt(&position, side, after).then(|| {
                let goes_back = !after.is_empty() && *after == last;
                (goes_back, if careful { after.len() } else { 0 }, random.random::<u32>(), side)
            })
        });
        let Some((.., side)) = ranked.min() else { break };
        line.push(Push(side));
        std::mem::swap(&mut last, &mut position);
        std::mem::swap(&mut position, &mut options[side as usize]);
    }
    Playout { line, is_won: position.is_empty() }
}
