//! The ways of [`bound`](super::bound) as a graph along which water can be sent to each tree.
//!
//! A junction is a side at which water enters a tile. All sources start from one more, and each
//! tree has one of its own to end at.

use std::ops::Range;

use super::bound::{Bound, Choices};
use super::field::{Field, TURNS, bits};

/// The junction at which all water starts. That of the nth tree, from 0, is n + 1.
pub(super) const SPRING: usize = 0;

pub(super) struct Way {
    pub(super) tile: usize,
    /// Its place in the tile's set of ways.
    pub(super) bit: usize,
    pub(super) from: usize,
    pub(super) exits: Range<usize>,
}

impl Way {
    fn is_open(&self, choices: &Choices) -> bool {
        choices.ways[self.tile] >> self.bit & 1 == 1
    }

    /// The moves that it takes beyond the fewest that its tile can take.
    pub(super) fn extra_turns(&self, choices: &Choices) -> u8 {
        TURNS[self.bit / 4].saturating_sub(choices.least_turns(self.tile))
    }
}

pub(super) struct Network {
    pub(super) trees: usize,
    pub(super) junctions: usize,
    /// In the order of their tiles.
    pub(super) ways: Vec<Way>,
    /// The junction that each exit of a way leads to.
    pub(super) exits: Vec<usize>,
}

impl Network {
    pub(super) fn new(field: &Field, bound: &Bound, choices: &Choices) -> Self {
        let trees = field.thirsty.len();
        let (mut junctions, mut numbers) = (1 + trees, vec![[None; 4]; field.len()]);
        for tile in (0..field.len()).filter(|&tile| !field.is_source[tile]) {
            for way in bits(choices.ways[tile]) {
                if numbers[tile][way % 4].is_none() {
                    numbers[tile][way % 4] = Some(junctions);
                    junctions += 1;
                }
            }
        }
        let (mut ways, mut exits) = (Vec::new(), Vec::new());
        for tile in 0..field.len() {
            for bit in bits(choices.ways[tile]) {
                let first = exits.len();
                let onward = field.beside(tile, 15);
                let onward = onward.filter(|&(side, _)| bound.leaving[tile][side] >> bit & 1 == 1);
                exits.extend(onward.filter_map(|(side, next)| numbers[next][side ^ 2]));
                exits.extend(field.thirsty.binary_search(&tile).map(|tree| tree + 1));
                let from = numbers[tile][bit % 4].unwrap_or(SPRING);
                ways.push(Way { tile, bit, from, exits: first..exits.len() });
            }
        }
        Self { trees, junctions, ways, exits }
    }

    /// The ways that `choices` leave, with their places in the list.
    pub(super) fn open(&self, choices: &Choices) -> Vec<(usize, &Way)> {
        self.ways.iter().enumerate().filter(|(_, way)| way.is_open(choices)).collect()
    }
}
