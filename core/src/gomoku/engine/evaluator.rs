//! The network's features for one position, brought up to date only when an evaluation is wanted.

use std::sync::Arc;

use super::network::{Features, HIDDEN, Network, WIDTH};
use super::position::Position;
use super::simd;
pub use super::simd::Candidate;
use super::spots::{PASS, SPOTS, Spot, Spots};

/// Points of score for each unit of log-odds.
pub const SCALE: f32 = 200.0;
const LARGEST_SCORE: f32 = 4000.0;
const NOTHING: Features = Features([0; WIDTH]);

/// What the network makes of a position.
pub struct Evaluation {
    pub score: i32,
    hidden: [f32; HIDDEN],
}

pub struct Evaluator {
    network: Arc<Network>,
    features: Box<[Features; SPOTS]>,
    /// Wraps, and is read as unsigned.
    total: Features,
    /// The moves that the features stand for, each with the points then worth playing.
    path: Vec<(Spot, Spots)>,
}

impl Evaluator {
    /// For `position` as set up, and whatever is played on it.
    pub fn new(network: Arc<Network>, position: &Position) -> Self {
        let mut new = Self {
            network,
            features: Box::new([NOTHING; SPOTS]),
            total: NOTHING,
            path: Vec::new(),
        };
        new.refresh(position, position.empty);
        new
    }

    fn catch_up(&mut self, position: &Position) {
        let pairs = self.path.iter().zip(&position.moves);
        let shared = pairs.take_while(|(step, spot)| step.0 == **spot).count();
        if shared == self.path.len() && shared == position.moves.len() {
            return;
        }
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
        simd::refresh(&self.network.rows, position, &spots, &mut self.features, &mut self.total);
    }

    #[inline]
    fn near(&self, position: &Position) -> Spots {
        self.path.last().map_or(position.near_start, |step| step.1)
    }

    pub fn judge(&mut self, position: &Position) -> Evaluation {
        self.catch_up(position);
        let (hidden, odds) = simd::judge(self.network.head(position), &self.total, position.mover);
        let score = (odds * SCALE).clamp(-LARGEST_SCORE, LARGEST_SCORE);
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
        let head = self.network.head(position);
        simd::rank(head, &evaluation.hidden, position, &spots, &self.features, out);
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
