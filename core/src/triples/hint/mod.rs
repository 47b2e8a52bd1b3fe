//! The simplest triple that keeps the level winnable, and why a simpler one was passed over.

pub mod powers;
pub mod stuck;
mod target;

use serde::{Deserialize, Serialize};
pub use target::Target;
use target::{Covers, after_taking};

use super::design::dealer;
use super::solver::puzzle::Puzzle;
use super::solver::{self, Finding};
use super::{Move, Place, Triples};
use crate::search::Meter;
use crate::{Budget, Cancel, Game};

/// Nodes for deciding one simpler triple, and for all of them.
const NODES_A_TARGET: u64 = 40_000;
const ALL_NODES: u64 = 120_000;

/// A triple that no other kind covers, but that is not the one to take.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PassedOver {
    /// The triple.
    pub target: Target,
    /// Whether taking it now is proven to lose. If not, the search found no win after it.
    pub loses: bool,
    /// The tiles that it would uncover.
    pub uncovers: usize,
}

/// A triple to go for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    /// The triple, and the tiles on it.
    pub target: Target,
    /// The other tiles that clearing it uncovers.
    pub uncovers: usize,
    /// Whether one of its tiles is wholly hidden, so that no player could know of it.
    pub is_hidden: bool,
    /// A free triple that looks better, if the target itself is covered.
    pub passed_over: Option<PassedOver>,
    /// A win that starts by clearing the target.
    pub line: Vec<Move>,
}

impl Hint {
    /// The name of the technique that finds the triple, or `None` if only the search does.
    pub fn technique(&self) -> Option<&'static str> {
        match &self.passed_over {
            _ if self.is_hidden => None,
            Some(free) => (free.uncovers < self.uncovers).then_some("save-easy"),
            None if !self.target.covers.is_empty() => Some("count-slots"),
            None if self.target.tiles.len() < 3 => Some("finish-tray"),
            None => Some("three-free"),
        }
    }
}

/// Finds the simplest triple after which a win is known. `line` must win without a power.
pub fn explain(position: &Triples, line: &[Move], cancel: &Cancel) -> Option<Hint> {
    let taken = |chosen: &Move| if let Move::Take(tile) = *chosen { Some(tile) } else { None };
    let order: Vec<usize> = line.iter().map(taken).collect::<Option<_>>()?;
    let covers = Covers::of(position);
    let planned = covers.target(first_triple(position, &order)?);
    let budget = Budget::of_nodes(ALL_NODES).stopped_by(cancel);
    let mut meter = Meter::start(&budget);
    let mut passed_over = None;
    for target in covers.simple_targets() {
        if target.effort() >= planned.effort() {
            break;
        }
        let first = target.order(position);
        let Some(after) = after_taking(position, &first) else { continue };
        match win_after(&after, &order, &mut meter) {
            Finding::Win(rest) => {
                return Some(hint(position, target, passed_over, [first, rest].concat()));
            }
            finding if target.covers.is_empty() && passed_over.is_none() => {
                let (loses, uncovers) =
                    (matches!(finding, Finding::Loss), target.uncovers(position));
                passed_over = Some(PassedOver { target, loses, uncovers });
            }
            _ => {}
        }
    }
    // Whatever the line takes before its first triple without needing to can wait until after it.
    let mut order = order;
    order.sort_by_key(|tile| !planned.tiles.contains(tile) && !planned.covers.contains(tile));
    Some(hint(position, planned, passed_over, order))
}

fn hint(
    position: &Triples,
    target: Target,
    passed_over: Option<PassedOver>,
    order: Vec<usize>,
) -> Hint {
    let passed_over = passed_over.filter(|_| !target.covers.is_empty());
    let is_hidden = target.tiles.iter().any(|&tile| !position.shows(tile));
    Hint {
        uncovers: target.uncovers(position),
        is_hidden,
        target,
        passed_over,
        line: dealer::takes(order),
    }
}

/// The tiles that `order` takes for the first triple that it clears.
fn first_triple(position: &Triples, order: &[usize]) -> Option<Vec<usize>> {
    let mut after = position.clone();
    let triple =
        order.iter().find_map(|&tile| after.play(&Move::Take(tile)).ok()??.first().copied())?;
    Some(triple.into_iter().filter(|&tile| position.place(tile) != Place::Tray).collect())
}

/// Decides `position`, first trying what is left of an `order` that won a little earlier.
fn win_after(position: &Triples, order: &[usize], meter: &mut Meter) -> Finding {
    let is_left = |&tile: &usize| matches!(position.place(tile), Place::Board | Place::Aside);
    let rest: Vec<usize> = order.iter().copied().filter(is_left).collect();
    if after_taking(position, &rest).is_some() {
        return Finding::Win(rest);
    }
    if !meter.spend(1) {
        return Finding::Unknown;
    }
    solver::solve(&Puzzle::of_position(position), NODES_A_TARGET, meter)
}
