//! A lower bound on the moves from any tolls on the ways, in whole numbers so that it is a proof.
//! The tolls are the dual variables, or Lagrange multipliers, of the [flow](super::flow) programme.
//!
//! Let each tree pay the tolls on its path from a source, and each tile be paid all trees' tolls for
//! the one way in which it is used. The tiles get at least what the trees pay. So a plan's moves are
//! at least the trees' cheapest paths, plus each tile's least balance of moves and tolls.
//!
//! Each way in use also pays a fee at the junction where it starts, and gets that of each junction
//! that it leads to. Every junction in use is led to, so the tiles get at least the fees that they pay.

use super::bound::Choices;
use super::field::BudgetShare;
use super::network::{Network, SPRING, Way};

/// Tolls are counted in these parts of a move.
pub(super) const MOVE: i64 = 1 << 14;
/// No toll or distance is counted past this, so two of them add up within an `i32`.
const FAR: i32 = i32::MAX / 2;

/// Gives the bound, in parts of a move, and closes each way that no plan of fewer moves than
/// `to_beat` can use. `toll` gives moves by way and tree, and `fee` by junction. `None` if `share` ran out.
pub(super) fn narrow(
    network: &Network,
    toll: impl Fn(usize, usize) -> f32,
    fee: impl Fn(usize) -> f32,
    choices: &mut Choices,
    to_beat: u32,
    share: &mut BudgetShare,
) -> Option<i64> {
    let (trees, open) = (network.trees, network.open(choices));
    let whole = |moves: f32| ((moves * MOVE as f32) as i32).clamp(0, FAR);
    let fee = |junction| if junction == SPRING { 0 } else { i64::from(whole(fee(junction))) };
    let tolled: Vec<(&Way, Vec<i32>)> = open
        .iter()
        .map(|&(index, way)| (way, (0..trees).map(|tree| whole(toll(index, tree))).collect()))
        .collect();
    let from_source = distances(network, &tolled, false, share)?;
    let to_tree = distances(network, &tolled, true, share)?;
    let cheapest = &to_tree[SPRING * trees..][..trees];

    let balance = |(way, tolls): &(&Way, Vec<i32>)| {
        MOVE * i64::from(way.extra_turns(choices)) + fee(way.from)
            - network.exits[way.exits.clone()].iter().map(|&to| fee(to)).sum::<i64>()
            - tolls.iter().map(|&toll| i64::from(toll)).sum::<i64>()
    };
    let balances: Vec<i64> = tolled.iter().map(balance).collect();
    let mut least = vec![0; choices.ways.len()];
    for ((way, _), &balance) in tolled.iter().zip(&balances) {
        least[way.tile] = balance.min(least[way.tile]);
    }
    let tiles =
        (0..least.len()).map(|tile| least[tile] + MOVE * i64::from(choices.least_turns(tile)));
    let bound = tiles.chain(cheapest.iter().map(|&path| path.into())).sum::<i64>();

    // A plan needs a way only if some tree's path goes through it.
    for ((way, tolls), balance) in tolled.iter().zip(balances) {
        let detour = |tree: usize| {
            let exits = network.exits[way.exits.clone()].iter();
            let after = exits.map(|to| to_tree[to * trees + tree]).min().unwrap_or(FAR);
            i64::from(from_source[way.from * trees + tree] + tolls[tree])
                + i64::from(after - cheapest[tree])
        };
        let detour = (0..trees).map(detour).min().unwrap_or(0);
        if !can_beat(bound + balance - least[way.tile] + detour, to_beat) {
            choices.ways[way.tile] &= !(1 << way.bit);
        }
    }
    Some(bound)
}

/// Whether `bound`, in parts of a move, leaves room for a plan of fewer moves than `to_beat`.
pub(super) fn can_beat(bound: i64, to_beat: u32) -> bool {
    bound <= MOVE * (i64::from(to_beat) - 1)
}

/// For each junction and tree, the least toll from a source, or else to that tree.
fn distances(
    network: &Network,
    tolled: &[(&Way, Vec<i32>)],
    to_tree: bool,
    share: &mut BudgetShare,
) -> Option<Vec<i32>> {
    let trees = network.trees;
    let mut distance = vec![FAR; network.junctions * trees];
    // The last pass in which each junction came nearer.
    let mut changed = vec![0; network.junctions];
    for tree in 0..trees {
        let start = if to_tree { tree + 1 } else { SPRING };
        (distance[start * trees + tree], changed[start]) = (0, 1);
    }
    let mut pass = 1;
    while changed.contains(&pass) {
        pass += 1;
        let mut work = tolled.len();
        for place in 0..tolled.len() {
            // Going back and forth follows a winding path in fewer passes.
            let (way, tolls) =
                &tolled[if pass % 2 == 0 { place } else { tolled.len() - 1 - place }];
            for &exit in &network.exits[way.exits.clone()] {
                let (near, far) = if to_tree { (exit, way.from) } else { (way.from, exit) };
                if changed[near] + 1 < pass {
                    continue;
                }
                let rows = [near, far].map(|junction| junction * trees..(junction + 1) * trees);
                let Ok([near, further]) = distance.get_disjoint_mut(rows) else { continue };
                let mut is_nearer = false;
                for ((distance, near), toll) in further.iter_mut().zip(&*near).zip(tolls) {
                    is_nearer |= near + toll < *distance;
                    *distance = (near + toll).min(*distance);
                }
                if is_nearer {
                    changed[far] = pass;
                }
                work += trees / 4;
            }
        }
        share.spend(1 + work / 8).then_some(())?;
    }
    Some(distance)
}
