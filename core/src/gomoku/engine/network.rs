//! The weights that judge positions and rank moves.
//!
//! Each line through an empty point picks a row of numbers. A point's features are the sum of its
//! four rows, clipped. The features of all points, summed, feed one hidden layer, which gives the
//! mover's log-odds of winning and the weights by which a point's features rank it as a move.
//! The rows serve every rule, but each rule has a head of its own, and Renju one for each side.

use std::sync::{Arc, LazyLock};

use super::position::Position;
use super::shapes::{ROWS, for_each_row};
use super::spots::{OFFSETS, Spot, offset};
use super::threat::{THREATS, Threat};
use crate::gomoku::{Rule, Stone};

/// Features of a point as one side sees it.
pub const VIEW: usize = 32;
/// Features of a point: one side's view, then the other's.
pub const WIDTH: usize = 2 * VIEW;
/// Units in the hidden layer.
pub const HIDDEN: usize = 32;
/// Sets of the layers after the features.
pub const HEADS: usize = 4;
/// The stored form of a feature of 1.
pub const UNIT: f32 = 128.0;
/// The largest stored feature.
pub const CEILING: i16 = 511;
/// Scales the summed features to suit the hidden layer.
pub const POOLING: f32 = 0.125;

/// The layers after the features. Inputs have the mover's view first.
#[derive(Clone, Debug)]
pub struct Head {
    /// A row for each feature, then the bias.
    pub hidden: [[f32; HIDDEN]; WIDTH + 1],
    /// A weight for each hidden unit, then the bias.
    pub value: [f32; HIDDEN + 1],
    /// A row for each hidden unit, then the bias.
    pub policy: [[f32; WIDTH]; HIDDEN + 1],
    /// Added to a move's rank: see [`cues`].
    pub cues: [f32; 2 * THREATS * THREATS + 2 * OFFSETS],
}

impl Head {
    /// All weights zero.
    pub const ZERO: Self =
        Self { hidden: [[0.0; _]; _], value: [0.0; _], policy: [[0.0; _]; _], cues: [0.0; _] };

    /// Every weight, in the order of the file.
    pub fn weights(&mut self) -> impl Iterator<Item = &mut f32> {
        let matrices = self.hidden.as_flattened_mut().iter_mut();
        matrices.chain(self.policy.as_flattened_mut()).chain(&mut self.value).chain(&mut self.cues)
    }

    /// The hidden layer, from the scaled sums of the features.
    #[inline(always)]
    pub fn hidden(&self, pooled: &[f32; WIDTH]) -> [f32; HIDDEN] {
        let mut units = layer(&self.hidden, pooled);
        for unit in &mut units {
            *unit = if *unit > 0.0 { *unit } else { 0.0 };
        }
        units
    }

    /// The mover's log-odds of winning.
    #[inline(always)]
    pub fn value(&self, hidden: &[f32; HIDDEN]) -> f32 {
        let mut lanes = [0.0; 8];
        for (units, weights) in hidden.as_chunks::<8>().0.iter().zip(self.value.as_chunks::<8>().0)
        {
            for lane in 0..8 {
                lanes[lane] += units[lane] * weights[lane];
            }
        }
        lanes.iter().sum::<f32>() + self.value[HIDDEN]
    }

    /// The weight of each feature in a move's rank.
    #[inline(always)]
    pub fn policy(&self, hidden: &[f32; HIDDEN]) -> [f32; WIDTH] {
        layer(&self.policy, hidden)
    }
}

#[inline(always)]
fn layer<const OUT: usize>(rows: &[[f32; OUT]], inputs: &[f32]) -> [f32; OUT] {
    let mut sums = rows[inputs.len()];
    for (row, input) in rows.iter().zip(inputs) {
        for (sum, weight) in sums.iter_mut().zip(row) {
            *sum += weight * input;
        }
    }
    sums
}

/// Which head judges for `mover` under `rule`.
#[inline]
pub fn head_for(rule: Rule, mover: Stone) -> usize {
    match (rule, mover) {
        (Rule::Freestyle, _) => 0,
        (Rule::Standard, _) => 1,
        (Rule::Renju, Stone::Black) => 2,
        (Rule::Renju, Stone::White) => 3,
    }
}

/// The cues of a move: both sides' threats there, and where it lies from the last two moves.
#[inline]
pub fn cues(spot: Spot, threats: [Threat; 2], pressed: bool, recent: [Spot; 2]) -> [usize; 3] {
    [
        (usize::from(pressed) * THREATS + threats[0] as usize) * THREATS + threats[1] as usize,
        2 * THREATS * THREATS + offset(spot, recent[0]),
        2 * THREATS * THREATS + OFFSETS + offset(spot, recent[1]),
    ]
}

/// Black's view and then White's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub struct Features(pub [i16; WIDTH]);

/// Padded to a power of two, so that masking an index replaces its bounds check.
pub const PADDED_ROWS: usize = ROWS.next_power_of_two();

/// A whole set of weights.
#[derive(Debug)]
pub struct Network {
    /// Each holds a quarter of the features' bias.
    pub rows: Vec<Features>,
    /// See [`head_for`].
    pub heads: Vec<Head>,
}

impl Network {
    /// The weights that ship.
    pub fn built_in() -> Arc<Self> {
        static BUILT_IN: LazyLock<Arc<Network>> =
            LazyLock::new(|| Arc::new(Network::read(include_bytes!("weights.bin"))));
        Arc::clone(&BUILT_IN)
    }

    #[inline]
    pub(super) fn head(&self, position: &Position) -> &Head {
        &self.heads[head_for(position.rule, position.mover)]
    }

    /// Reads Black's view of each row as `i16`, then the heads as `f32`, all little-endian.
    pub fn read(bytes: &[u8]) -> Self {
        let (row_bytes, head_bytes) = bytes.split_at(bytes.len().min(2 * VIEW * ROWS));
        let numbers = row_bytes.as_chunks().0;
        let number = |index: usize| numbers.get(index).copied().map_or(0, i16::from_le_bytes);
        let (mut rows, mut row) = (vec![Features([0; WIDTH]); PADDED_ROWS], 0);
        for_each_row(|_, swapped| {
            let views = [row, swapped];
            rows[row].0 = std::array::from_fn(|at| number(views[at / VIEW] * VIEW + at % VIEW));
            row += 1;
        });
        let mut heads = vec![Head::ZERO; HEADS];
        let weights = heads.iter_mut().flat_map(Head::weights);
        for (weight, bytes) in weights.zip(head_bytes.as_chunks().0) {
            *weight = f32::from_le_bytes(*bytes);
        }
        Self { rows, heads }
    }
}
