//! Fits the network to lessons by gradient descent with Adam.

use glassbox_core::gomoku::Stone;
use glassbox_core::gomoku::tuning::{
    self, CEILING, HEADS, HIDDEN, Head, Network, POOLING, ROWS, UNIT, VIEW, WIDTH, exp, ln,
    logistic,
};
use rand::seq::SliceRandom;

use crate::games::Lesson;
use crate::model::{Model, PARTS, View, WHOLE_ROW, add, add_head};

const BATCH: usize = 1024;
const RATE: f32 = 0.005;
/// A head's own weights learn more slowly than the shared ones, since they see fewer games.
const OWN_HEAD_RATE: f32 = 0.3;
/// How much ranking moves counts beside judging positions.
const POLICY_SHARE: f32 = 0.25;
/// Pulls each row's own part towards zero, so that rare lines lean on the shared parts.
const DECAY: f32 = 3.0;
const TOP: f32 = CEILING as f32 / UNIT;

type Row = [f32; WIDTH];

/// Summed errors, and the number of lessons behind each.
#[derive(Default)]
struct Losses {
    value: f32,
    positions: f32,
    policy: f32,
    hits: f32,
    moves: f32,
}

impl std::fmt::Display for Losses {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let (value, policy) = (self.value / self.positions, self.policy / self.moves);
        write!(out, "value {value:.4}, policy {policy:.3}, best move {:.3}", self.hits / self.moves)
    }
}

/// The gradient of one batch.
struct Batch {
    rows: Vec<Row>,
    row_slopes: Vec<Row>,
    /// For each head, and then for the weights that they share.
    head_slopes: Vec<Head>,
    features: Vec<Row>,
    shares: Vec<f32>,
}

/// Keeps the last twentieth of `lessons` back, to report how well the model does on unseen games.
pub fn train(old: &Network, mut lessons: Vec<Lesson>, epochs: usize) -> Model {
    let unseen = lessons.split_off(lessons.len() - (lessons.len() / 20).min(40_000));
    let mut random = tuning::random(0);
    let mut model = Model::resume(old, &mut random);
    let mut moments = vec![[[0.0; VIEW]; 2]; PARTS];
    let mut head_moments = vec![[0.0; 2]; model.heads.iter_mut().flat_map(Head::weights).count()];
    let (steps, mut step) = ((epochs * lessons.len().div_ceil(BATCH)) as f32, 0.0);
    eprintln!("{} lessons", lessons.len());
    for epoch in 1..=epochs {
        lessons.shuffle(&mut random);
        let (mut seen_losses, mut unseen_losses) = Default::default();
        for lessons in lessons.chunks(BATCH) {
            step += 1.0;
            let rate = RATE * (1.0 - step / steps).min(step / 100.0);
            let mut batch = Batch::of(&model, lessons, &mut seen_losses);
            for (part, slopes) in batch.part_slopes(&model).iter().enumerate() {
                let keep = if part < WHOLE_ROW { 1.0 } else { 1.0 - rate * DECAY };
                let ([means, squares], weights) = (&mut moments[part], &mut model.parts[part]);
                for at in 0..VIEW {
                    let change = adam(&mut means[at], &mut squares[at], slopes[at]);
                    weights[at] = flush(weights[at] * keep - 0.5 * rate * change);
                }
            }
            model.parts[0] = model.parts[0].map(|bias| bias.min(0.0));
            let mut moments = head_moments.iter_mut();
            for (index, slopes) in batch.head_slopes.iter_mut().enumerate() {
                let rate = if index < HEADS { rate * OWN_HEAD_RATE } else { rate };
                let weights = model.heads[index].weights().zip(slopes.weights());
                for ((weight, slope), [mean, square]) in weights.zip(&mut moments) {
                    *weight -= rate * adam(mean, square, *slope);
                }
            }
        }
        Batch::of(&model, &unseen, &mut unseen_losses);
        eprintln!("epoch {epoch}: {seen_losses}; unseen: {unseen_losses}");
    }
    model
}

/// Numbers that have all but vanished are very slow to compute with.
#[inline(always)]
fn flush(number: f32) -> f32 {
    if number.abs() < 1e-15 { 0.0 } else { number }
}

#[inline(always)]
fn adam(mean: &mut f32, square: &mut f32, slope: f32) -> f32 {
    *mean = flush(0.9 * *mean + 0.1 * slope);
    *square = flush(0.995 * *square + 0.005 * slope * slope);
    *mean / (square.sqrt() + 0.02)
}

#[inline(always)]
fn turned(row: Row, mover: Stone) -> Row {
    if mover == Stone::Black { row } else { std::array::from_fn(|at| row[(at + VIEW) % WIDTH]) }
}

#[inline(always)]
fn dot<const N: usize>(one: &[f32; N], other: &[f32; N]) -> f32 {
    let mut lanes = [0.0; 8];
    for (one, other) in one.as_chunks::<8>().0.iter().zip(other.as_chunks::<8>().0) {
        lanes = std::array::from_fn(|lane| lanes[lane] + one[lane] * other[lane]);
    }
    lanes.iter().sum()
}

impl Batch {
    fn of(model: &Model, lessons: &[Lesson], losses: &mut Losses) -> Self {
        let mut batch = Self {
            rows: model.rows(),
            row_slopes: vec![[0.0; WIDTH]; ROWS],
            head_slopes: vec![Head::ZERO; HEADS],
            features: Vec::new(),
            shares: Vec::new(),
        };
        let (heads, mut shared) = (model.whole_heads(), Head::ZERO);
        lessons.iter().for_each(|lesson| batch.learn(&heads[lesson.sight.head], lesson, losses));
        batch.head_slopes.iter_mut().for_each(|slopes| add_head(&mut shared, slopes));
        batch.head_slopes.push(shared);
        batch
    }

    fn part_slopes(&self, model: &Model) -> Vec<View> {
        let mut slopes = vec![[0.0; VIEW]; PARTS];
        for (row, recipe) in model.recipes.iter().enumerate() {
            let (black, white) = (&self.row_slopes[row], &self.row_slopes[model.swapped[row]]);
            let slope: View = std::array::from_fn(|at| black[at] + white[VIEW + at]);
            if slope != [0.0; VIEW] {
                recipe.iter().for_each(|&part| add(&mut slopes[part], &slope, 1.0));
            }
        }
        slopes
    }

    fn learn(&mut self, head: &Head, lesson: &Lesson, losses: &mut Losses) {
        let sight = &lesson.sight;
        let mut pooled = [0.0; WIDTH];
        self.features.clear();
        for rows in &sight.rows {
            let [a, b, c, d] = rows.map(|row| &self.rows[usize::from(row)]);
            let features =
                std::array::from_fn(|at| (a[at] + b[at] + c[at] + d[at]).clamp(0.0, TOP));
            add(&mut pooled, &features, POOLING);
            self.features.push(features);
        }
        let pooled = turned(pooled, sight.mover);
        let hidden = head.hidden(&pooled);
        let chance = logistic(head.value(&hidden));
        let surprise = |wanted: f32, got: f32| wanted * (ln(wanted + 1e-6) - ln(got + 1e-6));
        losses.value +=
            surprise(lesson.chance, chance) + surprise(1.0 - lesson.chance, 1.0 - chance);
        losses.positions += 1.0;

        let policy = turned(head.policy(&hidden), sight.mover);
        let policy_slopes = turned(self.learn_ranks(head, lesson, &policy, losses), sight.mover);
        let (slopes, value_slope) = (&mut self.head_slopes[sight.head], chance - lesson.chance);
        let mut hidden_slopes = [0.0; HIDDEN];
        for (unit, &level) in hidden.iter().chain(&[1.0]).enumerate().filter(|unit| *unit.1 > 0.0) {
            slopes.value[unit] += value_slope * level;
            add(&mut slopes.policy[unit], &policy_slopes, level);
            if let Some(slope) = hidden_slopes.get_mut(unit) {
                *slope = value_slope * head.value[unit] + dot(&head.policy[unit], &policy_slopes);
            }
        }
        for (slopes, &input) in slopes.hidden.iter_mut().zip(pooled.iter().chain(&[1.0])) {
            add(slopes, &hidden_slopes, input);
        }
        let shared = std::array::from_fn(|at| POOLING * dot(&head.hidden[at], &hidden_slopes));
        let shared = turned(shared, sight.mover);
        for (index, (rows, features)) in sight.rows.iter().zip(&self.features).enumerate() {
            let share = self.shares.get(index).copied().unwrap_or(0.0);
            let slope: Row = std::array::from_fn(|at| {
                let moving = (features[at] > 0.0) & (features[at] < TOP);
                f32::from(u8::from(moving)) * (shared[at] + share * policy[at])
            });
            rows.iter().for_each(|&row| add(&mut self.row_slopes[usize::from(row)], &slope, 1.0));
        }
    }

    /// Leaves the slope of each candidate's rank in `shares`, and returns those of the `policy`.
    fn learn_ranks(
        &mut self,
        head: &Head,
        lesson: &Lesson,
        policy: &Row,
        losses: &mut Losses,
    ) -> Row {
        let (sight, mut slopes) = (&lesson.sight, [0.0; WIDTH]);
        self.shares.clear();
        let Some(best) = sight.best else { return slopes };
        self.shares.extend(sight.cues.iter().zip(&self.features).map(|(cues, features)| {
            dot(features, policy) + cues.iter().map(|&cue| head.cues[usize::from(cue)]).sum::<f32>()
        }));
        let highest = self.shares.iter().copied().fold(f32::MIN, f32::max);
        losses.hits += f32::from(self.shares[best] == highest);
        self.shares.iter_mut().for_each(|share| *share = exp((*share - highest).max(-20.0)));
        let whole: f32 = self.shares.iter().sum();
        losses.policy -= ln(self.shares[best] / whole);
        losses.moves += 1.0;
        for (index, share) in self.shares.iter_mut().enumerate() {
            *share = POLICY_SHARE * (*share / whole - f32::from(index == best));
            add(&mut slopes, &self.features[index], *share);
            for cue in sight.cues[index] {
                self.head_slopes[sight.head].cues[usize::from(cue)] += *share;
            }
        }
        slopes
    }
}
