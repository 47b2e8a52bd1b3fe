//! Measuring a level with a simulated player who does not search.

use rand::RngExt;
use rand::seq::{IteratorRandom, SliceRandom};

use crate::garden::solver::deduce::Deduction;
use crate::garden::solver::field::{Best, BudgetShare, Field, TURNS};
use crate::garden::solver::route::Router;
use crate::garden::solver::special::graph::{Graph, cheapest, moves_for};
use crate::garden::{Garden, Goal};
use crate::random::{Random, seeded};
use crate::search::Meter;
use crate::{Budget, Cancel, Game, Rating, Status};

/// The effort that scores 50.
const MIDDLING_EFFORT: f32 = 32.0;

/// The tiles at which the player went wrong in one game, or `None` if it won.
pub(super) type Loss = Option<Vec<usize>>;

/// The simulated player's games on a level of `par` moves.
pub(crate) fn games(garden: &Garden, par: u32, cancel: &Cancel) -> Vec<Loss> {
    let field = &Field::of(garden);
    let budget = Budget::of_nodes(u64::MAX).stopped_by(cancel);
    let mut meter = Meter::start(&budget);
    let games = if field.len() <= 400 { 24 } else { 8 };
    if garden.ground.is_special {
        let (graph, random) = (&mut Graph::of(garden), &mut seeded(0));
        (0..games).map(|_| game_among_pieces(graph, par, random, cancel)).collect()
    } else if field.goal == Goal::All && field.spare_ends() == 0 {
        games_by_matching(field, games)
    } else {
        games_by_routing(field, par, games, &mut BudgetShare::of(&mut meter, u64::MAX))
    }
}

/// Rates the position by the length of its solution. `None` if cancelled.
pub(crate) fn rate(garden: &Garden, par: u32, cancel: &Cancel) -> Option<Rating> {
    let games = games(garden, par, cancel);
    let win_rate = games.iter().filter(|loss| loss.is_none()).count() as f32 / games.len() as f32;
    let effort = par as f32 * (3.0 - 2.0 * win_rate);
    let score = 100.0 * effort / (effort + MIDDLING_EFFORT);
    // Every turn can be turned back, so no move loses.
    (!cancel.is_cancelled()).then_some(Rating { par, traps: 0, first_trap: None, win_rate, score })
}

/// The player joins each tree to the nearest channel by a route that looks short, has a few second
/// thoughts, and wins if the routes then fit together in at most half as many moves again as par.
/// It goes wrong where its last routes ask a tile for a shape that it lacks.
fn games_by_routing(field: &Field, par: u32, games: usize, share: &mut BudgetShare) -> Vec<Loss> {
    let second_thoughts = (2 * field.thirsty.len()).min(24);
    let mut player = Router::new(field);
    player.noise = 16;
    let play = |_| {
        let mut played = Best::default();
        let mut has_routes = false;
        player.start_from(vec![0; field.len()]);
        for _ in 0..=second_thoughts {
            has_routes = player.improve(share);
            if has_routes {
                played.offer(field, &player.sides);
            }
            if played.turns() <= par.saturating_add(par / 2) {
                return None;
            }
        }
        Some(if has_routes { player.clashes() } else { Vec::new() })
    };
    (0..games).map(play).collect()
}

/// The player routes one tree after another and keeps each route, and then stops each spill by a
/// turn that breaks no route. It wins as [`games_by_routing`] does.
fn game_among_pieces(graph: &mut Graph, par: u32, random: &mut Random, cancel: &Cancel) -> Loss {
    let (mut facings, contents) = (graph.all_facings(), graph.plain_contents());
    let mut thirsts = graph.thirsts.clone();
    thirsts.shuffle(random);
    let noise: Vec<u32> = contents.iter().map(|_| random.random_range(0..8)).collect();
    let mut is_routed = vec![false; facings.len()];
    for thirst in thirsts {
        let price = |facing: usize| {
            let extra = TURNS[facing % 4] - TURNS[cheapest(facings[facing / 4])];
            6 * u32::from(extra) + if is_routed[facing / 4] { 0 } else { 1 + noise[facing] }
        };
        let route =
            graph.route(thirst, &facings, &contents, price).filter(|_| !cancel.is_cancelled());
        let Some((_, last)) = route else { return Some(vec![thirst.0]) };
        for (facing, sides) in graph.facings_from(last) {
            let tile = facing / 4;
            (facings[tile], is_routed[tile]) = (graph.joining(tile, facings[tile], sides), true);
            if facings[tile] == 0 {
                return Some(vec![tile]);
            }
        }
    }
    loop {
        let quarters: Vec<usize> = facings.iter().map(|&left| cheapest(left)).collect();
        let end = graph.turned(&quarters);
        let route = end.spill_route();
        let Some(&last) = route.last().filter(|_| !cancel.is_cancelled()) else {
            return (end.status() != Status::Won
                || moves_for(&quarters) > par.saturating_add(par / 2))
            .then(Vec::new);
        };
        let Some(tile) =
            route.into_iter().filter(|&tile| facings[tile].count_ones() > 1).choose(random)
        else {
            return Some(vec![last]);
        };
        facings[tile] &= !(1 << quarters[tile]);
    }
}

/// The player sets each tile that its neighbours force, guesses when none is forced, and wins if
/// no guess was wrong. It goes wrong at the guess that leads to a contradiction.
fn games_by_matching(field: &Field, games: usize) -> Vec<Loss> {
    let Some(mut player) = Deduction::start(field) else { return vec![Some(Vec::new()); games] };
    let (open, stuck, mut random) = (player.open_tiles(), player.mark(), seeded(0));
    let play = |_| {
        player.rewind(stuck);
        let wrong = open.iter().find(|&&tile| {
            player.open_sides(tile) != 0
                && player
                    .shapes(tile)
                    .choose(&mut random)
                    .is_none_or(|shape| !player.assume_shape(tile, shape))
        });
        wrong.map(|&tile| vec![tile])
    };
    (0..games).map(play).collect()
}
