//! What Glassbox's own engine does as a player in a whole game.

use std::time::Duration;

use super::Series;
use crate::gomoku::opening::{RuledGame, Stage, Step, opening_step};
use crate::gomoku::{Engine, Move, Stone};
use crate::{Budget, Cancel};

/// The strongest play that answers at once.
pub const QUICK_STRENGTH: u8 = 5;
/// The nodes for each position that is weighed in an opening, by strength.
const OPENING_NODES: [u64; 6] = [50, 200, 600, 1_500, 5_000, 15_000];
/// With fewer seconds than this, the top strength gives way to the quick one.
const TIME_TROUBLE: f64 = 20.0;
const ADVICE_TIME: Duration = Duration::from_millis(1200);
const DRAW_NODES: u64 = 40_000;

/// The step of the player who must act, at `strength`.
pub fn step(
    engine: &mut Engine,
    series: &Series,
    strength: u8,
    seed: u64,
    cancel: &Cancel,
) -> Step {
    let is_hurried = series.running_time().is_some_and(|left| left < TIME_TROUBLE);
    let strength = strength.clamp(1, if is_hurried { QUICK_STRENGTH } else { 6 });
    let budget = Budget::of_nodes(OPENING_NODES[usize::from(strength) - 1]).stopped_by(cancel);
    opening_step(&series.game, &budget, seed).unwrap_or_else(|| {
        Step::Move(engine.choose(series.game.position(), strength, seed, cancel))
    })
}

/// The engine's advice to the player who must act.
pub fn advice(engine: &mut Engine, series: &Series, seed: u64, cancel: &Cancel) -> Step {
    if series.game.stage() != Stage::Play {
        return step(engine, series, QUICK_STRENGTH, seed, cancel);
    }
    let budget = Budget::of_time(ADVICE_TIME).stopped_by(cancel);
    let thought = engine.think(series.game.position(), &budget, 1, |_| {});
    Step::Move(thought.best().unwrap_or(Move::Pass))
}

/// As `side`, the engine takes a draw when it stands worse, or no better in a long game.
pub fn accepts_draw(engine: &mut Engine, game: &RuledGame, side: Stone, cancel: &Cancel) -> bool {
    let most_chance = match game.moves().len() {
        ..10 => return false,
        10..60 => 0.3,
        _ => 0.6,
    };
    let budget = Budget::of_nodes(DRAW_NODES).stopped_by(cancel);
    let thought = engine.think(game.position(), &budget, 1, |_| {});
    let movers = thought.lines.first().map_or(0.5, |line| line.chance);
    let chance = if game.position().to_move() == side { movers } else { 1.0 - movers };
    chance < most_chance
}
