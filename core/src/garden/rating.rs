//! Measuring a level with a simulated player who does not search.

use rand::seq::IteratorRandom;

use super::Goal;
use super::deduce::Deduction;
use super::field::{Best, BudgetShare, Field};
use super::route::Router;
use crate::random::seeded;
use crate::search::Meter;
use crate::{Budget, Cancel, Rating};

/// The effort that scores 50.
const MIDDLING_EFFORT: f32 = 32.0;

/// Rates the position by the length of its solution. `None` if cancelled.
pub(super) fn rate(field: &Field, par: u32, cancel: &Cancel) -> Option<Rating> {
    let budget = Budget::of_nodes(u64::MAX).stopped_by(cancel);
    let mut meter = Meter::start(&budget);
    let mut share = BudgetShare::of(&mut meter, u64::MAX);
    let games = if field.len() <= 400 { 24 } else { 8 };
    let wins = if field.goal == Goal::All && field.spare_ends() == 0 {
        wins_by_matching(field, games)
    } else {
        wins_by_routing(field, par, games, &mut share)
    };
    let win_rate = wins as f32 / games as f32;
    let effort = par as f32 * (3.0 - 2.0 * win_rate);
    let score = 100.0 * effort / (effort + MIDDLING_EFFORT);
    // Every turn can be turned back, so no move loses.
    (!cancel.is_cancelled()).then_some(Rating { par, traps: 0, first_trap: None, win_rate, score })
}

/// The player joins each tree to the nearest channel by a route that looks short, has a few second
/// thoughts, and wins if the routes then fit together in at most half as many moves again as par.
fn wins_by_routing(field: &Field, par: u32, games: usize, share: &mut BudgetShare) -> usize {
    let second_thoughts = (2 * field.thirsty.len()).min(24);
    let mut player = Router::new(field);
    player.noise = 16;
    let wins = |_: &usize| {
        let mut played = Best::default();
        player.start_from(vec![0; field.len()]);
        (0..=second_thoughts).any(|_| {
            if player.improve(share) {
                played.offer(field, &player.sides);
            }
            played.turns() <= par.saturating_add(par / 2)
        })
    };
    (0..games).filter(wins).count()
}

/// The player sets each tile that its neighbours force, guesses when none is forced, and wins if
/// no guess was wrong.
fn wins_by_matching(field: &Field, games: usize) -> usize {
    let Some(mut player) = Deduction::start(field) else { return 0 };
    let (open, stuck, mut random) = (player.open_tiles(), player.mark(), seeded(0));
    let wins = |_: &usize| {
        player.rewind(stuck);
        open.iter().all(|&tile| {
            player.open_sides(tile) == 0
                || player
                    .shapes(tile)
                    .choose(&mut random)
                    .is_some_and(|shape| player.assume_shape(tile, shape))
        })
    };
    (0..games).filter(wins).count()
}
