//! The network in the form in which it learns.
//!
//! Most rows are too rare to be learnt alone, so each is a sum of parts that it shares with
//! similar lines, and one part of its own. Likewise each head is the sum of its own weights and
//! some that all heads share. The file holds only the sums.

use glassbox_core::gomoku::Stone;
use glassbox_core::gomoku::tuning::{self, HEADS, Half, Head, Network, ROWS, UNIT, VIEW, WIDTH};
use rand::{Rng, RngExt};

pub type View = [f32; VIEW];

const RUNS: usize = 7;
/// Where each kind of part starts. Before them all comes the bias.
const OWN_RUN: usize = 1;
const OTHER_RUN: usize = OWN_RUN + RUNS;
const BOTH_RUNS: usize = OTHER_RUN + RUNS;
const STONE: usize = BOTH_RUNS + RUNS * RUNS;
const WINDOW: usize = STONE + 2 * 4;
const ONE_SIDE: usize = WINDOW + 2 * 5;
pub const WHOLE_ROW: usize = ONE_SIDE + 2 * 32 * 32;
pub const PARTS: usize = WHOLE_ROW + ROWS;

pub struct Model {
    pub parts: Vec<View>,
    /// What each row was before this round of learning.
    base: Vec<View>,
    /// Each head's own weights, then the shared ones.
    pub heads: Vec<Head>,
    /// The parts that make up each row, as Black sees it.
    pub recipes: Vec<Vec<usize>>,
    /// For each row, the one with the colours swapped.
    pub swapped: Vec<usize>,
}

impl Model {
    fn zero() -> Self {
        let (runs, mut recipes, mut swapped) = (tuning::runs_by_row(), Vec::new(), Vec::new());
        tuning::for_each_row(|halves, other| {
            recipes.push(recipe(recipes.len(), halves, runs[recipes.len()]));
            swapped.push(other);
        });
        let (parts, base) = (vec![[0.0; VIEW]; PARTS], vec![[0.0; VIEW]; ROWS]);
        Self { parts, base, heads: vec![Head::ZERO; HEADS + 1], recipes, swapped }
    }

    /// Knows only that longer runs are better. It plays the first games.
    pub fn naive() -> Self {
        let mut model = Self::zero();
        for (stones, worth) in [0.0, 0.02, 0.1, 0.25, 0.5].into_iter().enumerate() {
            model.parts[WINDOW + stones][0] = worth;
        }
        for (run, worth) in [0.0, 0.05, 0.05, 0.4, 0.3, 1.0, 1.0].into_iter().enumerate() {
            model.parts[OWN_RUN + run][0] = worth;
        }
        let head = &mut model.heads[HEADS];
        (head.hidden[0][0], head.hidden[VIEW][1]) = (1.0, 1.0);
        (head.value[0], head.value[1]) = (1.2, -1.0);
        let bias = &mut head.policy[tuning::HIDDEN];
        (bias[0], bias[VIEW]) = (3.0, 2.0);
        model
    }

    /// Goes on from `network`. Features and units that it has never used start from noise.
    pub fn resume(network: &Network, random: &mut impl Rng) -> Self {
        let mut model = Self::zero();
        let view = |row: usize| std::array::from_fn(|at| f32::from(network.rows[row].0[at]) / UNIT);
        // The first row has no stones, so it is the bias alone.
        model.parts[0] = view(0);
        for (row, base) in model.base.iter_mut().enumerate() {
            *base = view(row);
            add(base, &model.parts[0], -1.0);
        }
        model.heads[..HEADS].clone_from_slice(&network.heads);
        let mut noise = |size: f32| (random.random::<f32>() * 2.0 - 1.0) * size;
        for at in (0..VIEW).filter(|&at| model.base.iter().all(|view| view[at] == 0.0)) {
            model.parts[OWN_RUN..ONE_SIDE].iter_mut().for_each(|part| part[at] = noise(0.07));
        }
        let mut old = network.heads[0].clone();
        let unused =
            model.heads[HEADS].weights().zip(old.weights()).filter(|(_, old)| **old == 0.0);
        unused.for_each(|(weight, _)| *weight = noise(0.1));
        model
    }

    pub fn view(&self, row: usize) -> View {
        let mut sum = self.base[row];
        for &part in &self.recipes[row] {
            add(&mut sum, &self.parts[part], 1.0);
        }
        sum
    }

    /// Every row, with Black's view and then White's.
    pub fn rows(&self) -> Vec<[f32; WIDTH]> {
        let views: Vec<_> = (0..ROWS).map(|row| self.view(row)).collect();
        let row = |row: usize| {
            let mut both = [0.0; WIDTH];
            both[..VIEW].copy_from_slice(&views[row]);
            both[VIEW..].copy_from_slice(&views[self.swapped[row]]);
            both
        };
        (0..ROWS).map(row).collect()
    }

    /// Every head, with the shared weights added.
    pub fn whole_heads(&self) -> Vec<Head> {
        let (mut heads, mut shared) = (self.heads[..HEADS].to_vec(), self.heads[HEADS].clone());
        heads.iter_mut().for_each(|head| add_head(head, &mut shared));
        heads
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let rows = (0..ROWS).flat_map(|row| self.view(row));
        let rows = rows.flat_map(|weight| ((weight * UNIT).round() as i16).to_le_bytes());
        let mut heads = self.whole_heads();
        let weights = heads.iter_mut().flat_map(Head::weights);
        rows.chain(weights.flat_map(|weight| weight.to_le_bytes())).collect()
    }
}

#[inline(always)]
pub fn add<const N: usize>(sum: &mut [f32; N], more: &[f32; N], times: f32) {
    *sum = std::array::from_fn(|at| sum[at] + more[at] * times);
}

pub fn add_head(sum: &mut Head, more: &mut Head) {
    sum.weights().zip(more.weights()).for_each(|(sum, more)| *sum += *more);
}

/// A line with no stones has only the bias, which is never positive: so points far from the play
/// add nothing, and the weights suit a board of any size.
fn recipe(row: usize, halves: [&Half; 2], [own, other]: [usize; 2]) -> Vec<usize> {
    if halves.iter().all(|half| half.iter().all(Option::is_none)) {
        return vec![0];
    }
    let mut parts =
        vec![0, OWN_RUN + own, OTHER_RUN + other, BOTH_RUNS + own * RUNS + other, WHOLE_ROW + row];
    for side in [Stone::Black, Stone::White] {
        let index = side as usize;
        for half in halves {
            let places = (0..half.len()).filter(|&place| half[place] == Some(side));
            parts.extend(places.map(|place| STONE + 4 * index + place));
        }
        let [behind, ahead] = halves.map(|half| {
            let open = half.iter().take_while(|&&stone| stone != Some(side.other()));
            open.map(Option::is_some).collect::<Vec<_>>()
        });
        let line: Vec<_> = behind.iter().rev().chain(&[false]).chain(&ahead).collect();
        let windows = line.windows(5).map(|five| five.iter().filter(|&&&stone| stone).count());
        parts.extend(windows.map(|stones| WINDOW + 5 * index + stones));
        let [one, other] = [behind, ahead]
            .map(|half| half.iter().fold(1, |bits, &stone| 2 * bits + usize::from(stone)));
        parts.push(ONE_SIDE + (index * 32 + one.max(other)) * 32 + one.min(other));
    }
    parts
}
