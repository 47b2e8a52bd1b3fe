//! The network's features for one position, brought up to date only when a evaluation is wanted.

use std::sync::Arc;

use wide::{i16x8, i32x4};

use super::math::{ln, rough_exp};
use super::network::{CEILING, Features, HIDDEN, Network, POOLING, UNIT, VIEW, WIDTH, cues};
use super::position::Position;
use super::shapes::ROWS;
use super::spots::{PASS, SPOTS, Spot, Spots};
use crate::gomoku::Stone;

/// Points of score for each unit of log-odds.
pub const SCALE: f32 = 200.0;
const LARGEST_SCORE: f32 = 4000.0;
/// The stored form of a policy weight of 1.
const POLICY_UNIT: f32 = 512.0;
const NOTHING: Features = Features([0; WIDTH]);

/// A move and the logarithm of the chance that it is best.
#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    pub spot: u16,
    pub rank: f32,
}

/// What the network makes of a position.
pub struct Evaluation {
    pub score: i32,
    hidden: [f32; HIDDEN],
}

pub struct Evaluator {
    network: Arc<Network>,
    features: Vec<Features>,
    /// Wraps, and is read as unsigned.
    total: Features,
    /// The moves that the features stand for, each with the points then worth playing.
    path: Vec<(Spot, Spots)>,
}

impl Evaluator {
    /// For `position` as set up, and whatever is played on it.
    pub fn new(network: Arc<Network>, position: &Position) -> Self {
        let mut new =
            Self { network, features: vec![NOTHING; SPOTS], total: NOTHING, path: Vec::new() };
        new.refresh(position, position.empty);
        new
    }

    fn catch_up(&mut self, position: &Position) {
        let pairs = self.path.iter().zip(&position.moves);
        let shared = pairs.take_while(|(step, spot)| step.0 == **spot).count();
        let mut stale = Spots::default();
        for (spot, _) in &self.path[shared..] {
            stale = stale | Spots::star(*spot);
        }
        self.path.truncate(shared);
        for &spot in &position.moves[shared..] {
            stale = stale | Spots::star(spot);
            self.path.push((spot, self.near(position) | Spots::near(spot)));
            let old = std::mem::replace(&mut self.features[spot], NOTHING);
            self.total.0 = std::array::from_fn(|at| self.total.0[at].wrapping_sub(old.0[at]));
        }
        self.refresh(position, stale & position.empty);
    }

    fn refresh(&mut self, position: &Position, spots: Spots) {
        const PADDED: usize = ROWS.next_power_of_two();
        let (rows, features) = (&self.network.rows[..PADDED], &mut self.features[..SPOTS]);
        let mut total = self.total;
        for spot in spots {
            let [a, b, c, d] = position.rows(spot).map(|row| &rows[usize::from(row) % PADDED].0);
            let stored = &mut features[spot % SPOTS].0;
            let mut new = [0; WIDTH];
            for at in 0..WIDTH {
                let sum = a[at].wrapping_add(b[at]).wrapping_add(c[at]).wrapping_add(d[at]);
                new[at] = sum.clamp(0, CEILING);
                total.0[at] = total.0[at].wrapping_add(new[at]).wrapping_sub(stored[at]);
            }
            *stored = new;
        }
        self.total = total;
    }

    #[inline]
    fn near(&self, position: &Position) -> Spots {
        self.path.last().map_or(position.near_start, |step| step.1)
    }

    pub fn judge(&mut self, position: &Position) -> Evaluation {
        self.catch_up(position);
        let pooled = self.total.0.map(|sum| f32::from(sum as u16) * (POOLING / UNIT));
        let hidden = self.network.head.hidden(&turned(pooled, position.mover));
        let score = (self.network.head.value(&hidden) * SCALE).clamp(-LARGEST_SCORE, LARGEST_SCORE);
        Evaluation { score: score as i32, hidden }
    }

    /// The moves worth a look where no five is threatened. Some may be forbidden.
    pub fn sensible(&mut self, position: &Position) -> Spots {
        if position.is_pressed() { position.answers() } else { self.nearby(position) }
    }

    /// The empty points near stones.
    pub fn nearby(&mut self, position: &Position) -> Spots {
        self.catch_up(position);
        self.near(position) & position.empty
    }

    /// Puts `spots` in `out`, in no order, with their ranks.
    pub fn rank(
        &mut self,
        position: &Position,
        evaluation: &Evaluation,
        spots: Spots,
        out: &mut Vec<Candidate>,
    ) {
        self.catch_up(position);
        let (head, mover) = (&self.network.head, position.mover);
        let weights = turned(head.policy(&evaluation.hidden), mover)
            .map(|weight| (weight.clamp(-60.0, 60.0) * POLICY_UNIT) as i16);
        let (pressed, recent) = (position.is_pressed(), [position.recent(0), position.recent(1)]);
        out.clear();
        let (features, mut whole) = (&self.features[..SPOTS], 0.0);
        for spot in spots {
            let threats = [position.threat(spot, mover), position.threat(spot, mover.other())];
            let [a, b, c] = cues(spot, threats, pressed, recent);
            let rank = dot(&features[spot % SPOTS].0, &weights) as f32 / (UNIT * POLICY_UNIT)
                + (head.cues[a] + head.cues[b] + head.cues[c]);
            whole += rough_exp(rank);
            out.push(Candidate { spot: spot as u16, rank });
        }
        let whole = ln(whole);
        out.iter_mut().for_each(|candidate| candidate.rank -= whole);
    }

    /// The legal ones among `spots`, best first.
    pub fn ranked(&mut self, position: &mut Position, spots: Spots) -> Vec<Candidate> {
        let legal = spots.into_iter().filter(|&spot| spot != PASS && !position.is_forbidden(spot));
        let (legal, mut ranked) = (legal.collect(), Vec::new());
        let evaluation = self.judge(position);
        self.rank(position, &evaluation, legal, &mut ranked);
        ranked.sort_by(|one, other| other.rank.total_cmp(&one.rank));
        ranked
    }
}

/// Changes between Black's view first and the mover's view first.
#[inline]
fn turned(mut values: [f32; WIDTH], mover: Stone) -> [f32; WIDTH] {
    if mover == Stone::White {
        let (first, second) = values.split_at_mut(VIEW);
        first.swap_with_slice(second);
    }
    values
}

/// The compiler does not vectorise this by itself.
#[inline(always)]
fn dot(one: &[i16; WIDTH], other: &[i16; WIDTH]) -> i32 {
    let pairs = one.as_chunks().0.iter().zip(other.as_chunks().0);
    pairs
        .fold(i32x4::ZERO, |sum, (&a, &b)| sum + i16x8::from_array(a).dot(i16x8::from_array(b)))
        .reduce_add()
}
