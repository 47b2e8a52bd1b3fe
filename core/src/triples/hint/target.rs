//! Triples that a player could go for next, and what lies on them.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::triples::{Move, Place, Triples};
use crate::{Game, Status};

/// Of each kind, only this many of the least buried tiles are combined.
const BREADTH: usize = 6;

/// A triple to go for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Target {
    /// Its kind.
    pub kind: u8,
    /// Those of its tiles that are not yet in the tray, from the top down.
    pub tiles: Vec<usize>,
    /// The other tiles that must be taken to free them.
    pub covers: Vec<usize>,
}

impl Target {
    /// How many moves it takes.
    pub fn picks(&self) -> usize {
        self.tiles.len() + self.covers.len()
    }

    /// How many other tiles are uncovered once it is cleared.
    pub(super) fn uncovers(&self, position: &Triples) -> usize {
        let Some(after) = after_taking(position, &self.order(position)) else { return 0 };
        after
            .on_board()
            .filter(|&tile| after.is_uncovered(tile) && !position.is_uncovered(tile))
            .count()
    }

    /// Simpler targets sort first.
    pub(super) fn effort(&self) -> (usize, usize) {
        (self.covers.len(), self.tiles.len())
    }

    /// Its moves: the covers and its own tiles, from the top down.
    pub(super) fn order(&self, position: &Triples) -> Vec<usize> {
        let mut order = [&self.covers[..], &self.tiles[..]].concat();
        order.sort_by_key(|&tile| Reverse(position.heap.tiles[tile].layer));
        order
    }
}

/// Which tiles lie directly on which, in one position.
pub(super) struct Covers<'a> {
    position: &'a Triples,
    above: Vec<Vec<usize>>,
}

impl<'a> Covers<'a> {
    pub(super) fn of(position: &'a Triples) -> Self {
        let mut above = vec![Vec::new(); position.places.len()];
        for upper in position.on_board() {
            for &lower in &position.heap.beneath[upper] {
                if position.place(lower.into()) == Place::Board {
                    above[usize::from(lower)].push(upper);
                }
            }
        }
        Self { position, above }
    }

    /// The target made of `tiles`, which are of one kind.
    pub(super) fn target(&self, mut tiles: Vec<usize>) -> Target {
        tiles.sort_by_key(|&tile| Reverse(self.position.heap.tiles[tile].layer));
        let mut covers = BTreeSet::new();
        let mut waiting = tiles.clone();
        while let Some(tile) = waiting.pop() {
            waiting.extend(self.above[tile].iter().filter(|&&upper| covers.insert(upper)));
        }
        let kind = tiles.first().map_or(0, |&tile| self.position.kind(tile));
        let covers = covers.into_iter().filter(|tile| !tiles.contains(tile)).collect();
        Target { kind, tiles, covers }
    }

    /// For each kind that may vanish, a triple with few tiles on it and no ice. The simplest come first.
    pub(super) fn simple_targets(&self) -> Vec<Target> {
        let position = self.position;
        let mut left: Vec<usize> = position.on_board().chain(position.aside().to_vec()).collect();
        left.sort_by_key(|&tile| (position.kind(tile), self.above[tile].len()));
        let mut targets = Vec::new();
        for same in left.chunk_by(|&one, &other| position.kind(one) == position.kind(other)) {
            let kind = position.kind(same[0]);
            if !position.may_clear(kind) {
                continue;
            }
            let held = position.tray().iter().filter(|&&tile| position.kind(tile) == kind).count();
            let near = &same[..same.len().min(BREADTH)];
            let choices =
                (0..1_u32 << near.len()).filter(|set| set.count_ones() as usize + held == 3);
            let tiles_of = |set: u32| {
                (0..near.len()).filter(|at| set >> at & 1 == 1).map(|at| near[at]).collect()
            };
            // A cover of the same kind would make the triple itself, with other tiles.
            let is_sound = |target: &Target| {
                target.covers.iter().all(|&it| position.kind(it) != kind)
                    && target
                        .tiles
                        .iter()
                        .chain(&target.covers)
                        .all(|&it| position.ice_left(it) == 0)
            };
            let sound = choices.map(|set| self.target(tiles_of(set))).filter(is_sound);
            targets.extend(sound.min_by_key(Target::effort));
        }
        targets.sort_by_key(Target::effort);
        targets
    }
}

/// The position after taking `tiles`, unless that breaks a rule or fills the tray.
pub(super) fn after_taking(position: &Triples, tiles: &[usize]) -> Option<Triples> {
    let mut after = position.clone();
    let is_legal = tiles.iter().all(|&tile| after.play(&Move::Take(tile)).is_ok());
    (is_legal && after.status() != Status::Lost).then_some(after)
}
