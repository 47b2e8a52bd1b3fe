//! A linear programme for the fewest moves, solved roughly to find good [tolls](super::tolls).
//!
//! Each tile is shared out between its ways, and pays their moves in proportion. Each tree draws a
//! unit of its own water, of which a way carries no more than its share. The ways that start at a
//! junction have no more share than those that lead to it, or else an elbow could pass for a fork.
//!
//! The method is the primal-dual hybrid gradient, reflected and anchored as in Halpern's iteration.
//! Nothing is proven here, so rounding does no harm. Sums are in a fixed order, so it is the same everywhere.

use std::ops::{Add, Mul};

use wide::f32x4;

use super::bound::Choices;
use super::field::BudgetShare;
use super::network::{Network, SPRING, Way};

/// Trees whose water is moved in one operation.
const LANES: usize = 4;
/// Steps from one anchor to the next.
const STEPS: usize = 100;
/// The size of the water's steps beside that of the prices'.
const BALANCE: f32 = 0.3;
/// The size of the shares' steps beside that.
const SHARE_STEP: f32 = 0.6;
/// A way pays one fee, and gets about two.
const FEES_A_WAY: usize = 3;

/// A point of the iteration. Each list but `shares` and `fees` has a row of all the trees for each entry.
#[derive(Clone)]
pub(super) struct Flow {
    row: usize,
    /// For each way.
    shares: Vec<f32>,
    /// For each exit.
    water: Vec<f32x4>,
    /// For each way, what a tree pays to use it.
    tolls: Vec<f32x4>,
    /// For each junction, what a tree's water is worth there.
    worth: Vec<f32x4>,
    /// For each junction, what a way that starts there pays to one that leads there.
    fees: Vec<f32>,
}

impl Flow {
    pub(super) fn new(network: &Network) -> Self {
        let row = network.trees.div_ceil(LANES);
        let rows = |count: usize| vec![f32x4::ZERO; count * row];
        Self {
            row,
            shares: vec![0.0; network.ways.len()],
            water: rows(network.exits.len()),
            tolls: rows(network.ways.len()),
            worth: rows(network.junctions),
            fees: vec![0.0; network.junctions],
        }
    }

    /// The bytes in a flow on `network`.
    pub(super) fn size(network: &Network) -> usize {
        let rows = network.exits.len() + network.ways.len() + network.junctions;
        (rows * network.trees.next_multiple_of(LANES) + network.ways.len() + network.junctions)
            * size_of::<f32>()
    }

    pub(super) fn toll(&self, way: usize, tree: usize) -> f32 {
        self.tolls[way * self.row + tree / LANES].to_array()[tree % LANES]
    }

    pub(super) fn fee(&self, junction: usize) -> f32 {
        self.fees[junction]
    }

    /// The sum of all trees' tolls for `way`, and of the fees that it gets, less the one that it pays.
    pub(super) fn income(&self, network: &Network, way: usize) -> f32 {
        let Way { from, exits, .. } = &network.ways[way];
        let fees = network.exits[exits.clone()]
            .iter()
            .fold(-self.fees[*from], |sum, &to| sum + self.fees[to]);
        let tolls = self.tolls[way * self.row..][..self.row].iter();
        let [first, second, third, fourth] =
            tolls.fold(f32x4::ZERO, |sum, &toll| sum + toll).to_array();
        first + second + (third + fourth) + fees
    }

    /// The most water that any one tree draws through `way`.
    pub(super) fn load(&self, network: &Network, way: usize) -> f32 {
        let exits = || network.ways[way].exits.clone();
        let through = |lanes| {
            exits().fold(f32x4::ZERO, |sum, exit| sum + self.water[exit * self.row + lanes])
        };
        (0..self.row).flat_map(|lanes| through(lanes).to_array()).fold(0.0, f32::max)
    }

    /// Moves nearer to the best flow within `choices`. False if the budget ran out.
    pub(super) fn settle(
        &mut self,
        network: &Network,
        choices: &Choices,
        budget: &mut BudgetShare,
    ) -> bool {
        let open = network.open(choices);
        let turns: Vec<f32> =
            network.ways.iter().map(|way| way.extra_turns(choices).into()).collect();
        let mut degrees = vec![0.0; network.junctions];
        for (_, way) in &open {
            degrees[way.from] += way.exits.len() as f32;
            network.exits[way.exits.clone()].iter().for_each(|&to| degrees[to] += 1.0);
        }
        let mut step = Iteration {
            network,
            anchor: self.clone(),
            mix: Mix([0.0; 3]),
            shortage: vec![f32x4::ZERO; self.worth.len()],
            excess: vec![f32x4::ZERO; self.row],
            overdraft: vec![0.0; network.junctions],
        };
        for count in 1..=STEPS {
            if !budget.spend(1 + open.len() * self.row / 8) {
                return false;
            }
            let pull = 1.0 / (count + 1) as f32;
            // The last step is a plain one, which leaves nothing negative.
            step.mix = Mix(if count == STEPS {
                [1.0, 0.0, 0.0]
            } else {
                [2.0 - 2.0 * pull, pull - 1.0, pull]
            });
            for ways in open.chunk_by(|one, other| one.1.tile == other.1.tile) {
                let mut shares = [0.0; 16];
                for (share, &(way, _)) in shares.iter_mut().zip(ways) {
                    *share = self.shares[way]
                        + BALANCE * SHARE_STEP * (self.income(network, way) - turns[way]);
                }
                share_out(&mut shares[..ways.len()]);
                for (&share, &(way, _)) in shares.iter().zip(ways) {
                    step.move_way(self, way, share);
                }
            }
            step.move_worth(self, &degrees);
        }
        true
    }
}

/// The weights of a value's new, old and anchored forms in its next.
#[derive(Clone, Copy)]
struct Mix([f32; 3]);

impl Mix {
    fn of<T: Mul<f32, Output = T> + Add<Output = T>>(self, new: T, old: T, anchored: T) -> T {
        new * self.0[0] + old * self.0[1] + anchored * self.0[2]
    }
}

/// One step of the iteration. Each rate is divided by the weight of the terms that its value is
/// in, which makes it converge.
struct Iteration<'a> {
    network: &'a Network,
    anchor: Flow,
    mix: Mix,
    /// For each junction, how much more water is heading out than in.
    shortage: Vec<f32x4>,
    /// Scratch: how far the water in one way is heading past its share.
    excess: Vec<f32x4>,
    /// For each junction, how much more of a share is heading out than in.
    overdraft: Vec<f32>,
}

impl Iteration<'_> {
    /// Gives a way its new `share`, and moves its water and then its tolls.
    fn move_way(&mut self, flow: &mut Flow, index: usize, share: f32) {
        let (row, mix, way) = (flow.row, self.mix, &self.network.ways[index]);
        let (excess, shortage) = (&mut self.excess[..row], &mut self.shortage[..]);
        let claim = 2.0 * share - flow.shares[index];
        excess.fill(f32x4::splat(-claim));
        self.overdraft[way.from] += claim;
        flow.shares[index] = mix.of(share, flow.shares[index], self.anchor.shares[index]);
        let tolls = &mut flow.tolls[index * row..][..row];
        for exit in way.exits.clone() {
            self.overdraft[self.network.exits[exit]] -= claim;
            let (from, to) = (way.from * row, self.network.exits[exit] * row);
            let (here, there) = (&flow.worth[from..][..row], &flow.worth[to..][..row]);
            let water = &mut flow.water[exit * row..][..row];
            let anchored = &self.anchor.water[exit * row..][..row];
            for lanes in 0..row {
                let (old, gain) = (water[lanes], there[lanes] - here[lanes] - tolls[lanes]);
                let new = (old + gain * (BALANCE / 3.0)).fast_max(f32x4::ZERO);
                water[lanes] = mix.of(new, old, anchored[lanes]);
                let heading = new + new - old;
                excess[lanes] += heading;
                shortage[from + lanes] += heading;
                shortage[to + lanes] -= heading;
            }
        }
        // Lanes past the last tree have tolls too, so they count.
        let weight = way.exits.len() as f32 + SHARE_STEP * (row * LANES + FEES_A_WAY) as f32;
        let rate = 1.0 / (BALANCE * weight);
        let anchored = &self.anchor.tolls[index * row..];
        for ((toll, &excess), &anchored) in tolls.iter_mut().zip(&*excess).zip(anchored) {
            *toll = mix.of((*toll + excess * rate).fast_max(f32x4::ZERO), *toll, anchored);
        }
    }

    /// Raises the worth of water, and the fee, where there is too little. At the spring both stay free.
    fn move_worth(&mut self, flow: &mut Flow, degrees: &[f32]) {
        let row = flow.row;
        for tree in 0..self.network.trees {
            let thirst = std::array::from_fn(|lane| f32::from(lane == tree % LANES));
            self.shortage[(tree + 1) * row + tree / LANES] += f32x4::from_array(thirst);
        }
        for junction in (0..degrees.len()).filter(|&it| it != SPRING && degrees[it] > 0.0) {
            let rate = 1.0 / (BALANCE * degrees[junction]);
            let (old, over) = (flow.fees[junction], std::mem::take(&mut self.overdraft[junction]));
            let new = old + over * rate / (SHARE_STEP * (row * LANES) as f32);
            flow.fees[junction] = self.mix.of(new.max(0.0), old, self.anchor.fees[junction]);
            for at in junction * row..(junction + 1) * row {
                let (old, short) = (flow.worth[at], std::mem::take(&mut self.shortage[at]));
                flow.worth[at] = self.mix.of(old + short * rate, old, self.anchor.worth[at]);
            }
        }
    }
}

/// Makes the least change after which no share is negative and they add up to at most one.
fn share_out(shares: &mut [f32]) {
    let (mut cut, mut before) = (0.0, usize::MAX);
    loop {
        let above = shares.iter().filter(|&&share| share > cut);
        let (count, sum) = above.fold((0, 0.0), |(count, sum), share| (count + 1, sum + share));
        if count >= before || sum <= 1.0 {
            return shares.iter_mut().for_each(|share| *share = (*share - cut).max(0.0));
        }
        (cut, before) = ((sum - 1.0) / count as f32, count);
    }
}
