//! The network's inner loops, compiled once for AVX2 and once for the baseline, and chosen at run time.
//!
//! NEON is part of the baseline on Arm. Every sum is of integers or in a fixed order, so all
//! processors give the same bits.

use multiversion::multiversion;
use wide::{i16x8, i32x4};

use super::math::{ln, rough_exp};
use super::network::{
    CEILING, Features, HIDDEN, Head, PADDED_ROWS, POOLING, UNIT, VIEW, WIDTH, cues,
};
use super::position::Position;
use super::spots::{SPOTS, Spots};
use crate::gomoku::Stone;

/// The stored form of a policy weight of 1.
const POLICY_UNIT: f32 = 512.0;

/// A move and the logarithm of the chance that it is best.
#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    pub spot: u16,
    pub rank: f32,
}

/// Works out the `features` of `spots` afresh, and keeps their `total` in step.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2"))]
pub fn refresh(
    rows: &[Features],
    position: &Position,
    spots: &Spots,
    features: &mut [Features; SPOTS],
    total: &mut Features,
) {
    let (rows, mut sum) = (&rows[..PADDED_ROWS], total.0);
    for spot in *spots {
        let [a, b, c, d] = position.rows(spot);
        let row = |row: u16| &rows[usize::from(row) % PADDED_ROWS].0;
        let (a, b, c, d) = (row(a), row(b), row(c), row(d));
        let stored = &mut features[spot % SPOTS].0;
        let mut new = [0; WIDTH];
        for at in 0..WIDTH {
            let whole = a[at].wrapping_add(b[at]).wrapping_add(c[at]).wrapping_add(d[at]);
            new[at] = whole.clamp(0, CEILING);
            sum[at] = sum[at].wrapping_add(new[at]).wrapping_sub(stored[at]);
        }
        *stored = new;
    }
    total.0 = sum;
}

/// The hidden layer and the mover's log-odds of winning.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2"))]
pub fn judge(head: &Head, total: &Features, mover: Stone) -> ([f32; HIDDEN], f32) {
    let mut pooled = [0.0; WIDTH];
    for (input, sum) in pooled.iter_mut().zip(turned(total.0, mover)) {
        *input = f32::from(sum as u16) * (POOLING / UNIT);
    }
    let hidden = head.hidden(&pooled);
    (hidden, head.value(&hidden))
}

/// Puts `spots` in `out`, in no order, with their ranks.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2"))]
pub fn rank(
    head: &Head,
    hidden: &[f32; HIDDEN],
    position: &Position,
    spots: &Spots,
    features: &[Features; SPOTS],
    out: &mut Vec<Candidate>,
) {
    let (mover, mut weights) = (position.mover, [0; WIDTH]);
    for (whole, weight) in weights.iter_mut().zip(head.policy(hidden)) {
        // Adding 1.5 × 2^23 leaves the nearest whole number in the low bits, far quicker than a cast.
        *whole = (weight.clamp(-60.0, 60.0) * POLICY_UNIT + 12_582_912.0).to_bits() as i16;
    }
    let weights = turned(weights, mover);
    let (pressed, recent) = (position.is_pressed(), [position.recent(0), position.recent(1)]);
    out.clear();
    for spot in *spots {
        let threats = [position.threat(spot, mover), position.threat(spot, mover.other())];
        let [a, b, c] = cues(spot, threats, pressed, recent);
        let rank = dot(&features[spot % SPOTS].0, &weights) as f32 / (UNIT * POLICY_UNIT)
            + (head.cues[a] + head.cues[b] + head.cues[c]);
        out.push(Candidate { spot: spot as u16, rank });
    }
    let whole = ln(out.iter().map(|candidate| rough_exp(candidate.rank)).sum());
    out.iter_mut().for_each(|candidate| candidate.rank -= whole);
}

/// Changes between Black's view first and the mover's view first.
#[inline(always)]
fn turned(mut values: [i16; WIDTH], mover: Stone) -> [i16; WIDTH] {
    if mover == Stone::White {
        let (first, second) = values.split_at_mut(VIEW);
        first.swap_with_slice(second);
    }
    values
}

/// The compiler does not vectorise this by itself.
#[inline(always)]
fn dot(one: &[i16; WIDTH], other: &[i16; WIDTH]) -> i32 {
    let mut sum = i32x4::ZERO;
    for (&a, &b) in one.as_chunks().0.iter().zip(other.as_chunks().0) {
        sum += i16x8::from_array(a).dot(i16x8::from_array(b));
    }
    sum.reduce_add()
}
