//! One beam search along a [`SearchSpace`].

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::steps::{SearchSpace, State, Stepper, TripleStep};
use super::tile_set::TileSet;
use crate::search::Meter;

pub(crate) enum Outcome {
    Won(Vec<TripleStep>),
    /// Every line ended. The steps are those of one that went furthest.
    Died {
        furthest: Vec<TripleStep>,
        /// No state was left out, so there is no win.
        proven: bool,
    },
    OverBudget,
}

/// How a state was reached.
#[derive(Clone, Copy)]
struct Link {
    parent: u32,
    step: TripleStep,
}

struct Entry<const WORDS: usize> {
    score: i32,
    state: State<WORDS>,
    link: Link,
}

impl<const WORDS: usize> Entry<WORDS> {
    /// A total order, so that the result does not depend on how a library sorts.
    fn rank(&self) -> (Reverse<i32>, &TileSet<WORDS>) {
        (Reverse(self.score), &self.state.moved)
    }
}

/// The best states offered at one depth.
struct Layer<const WORDS: usize> {
    width: usize,
    entries: Vec<Entry<WORDS>>,
    /// Whole sets, not their hashes: a collision must never turn into a proof.
    seen: FxHashSet<TileSet<WORDS>>,
    /// The score to beat, once a state has been dropped.
    bar: Option<i32>,
}

impl<const WORDS: usize> Layer<WORDS> {
    /// An upper bound for each unit of width, with the slack of growing buffers.
    const BYTES: usize = 6 * size_of::<Entry<WORDS>>() + 7 * size_of::<TileSet<WORDS>>();

    fn offer(&mut self, score: i32, state: &State<WORDS>, link: Link) {
        if self.bar.is_none_or(|bar| score > bar) && self.seen.insert(state.moved) {
            self.entries.push(Entry { score, state: *state, link });
            if self.entries.len() >= 2 * self.width {
                self.trim();
                self.seen.clear();
                self.seen.extend(self.entries.iter().map(|entry| entry.state.moved));
            }
        }
    }

    fn trim(&mut self) {
        if self.entries.len() > self.width {
            let (_, last, _) =
                self.entries.select_nth_unstable_by(self.width - 1, |a, b| a.rank().cmp(&b.rank()));
            self.bar = Some(last.score);
            self.entries.truncate(self.width);
        }
    }
}

/// Searches from `root`, keeping `width` states a depth and charging `slot_cost` for a filled slot.
pub(crate) fn search<const WORDS: usize>(
    space: &SearchSpace<WORDS>,
    root: &State<WORDS>,
    width: usize,
    slot_cost: i32,
    meter: &mut Meter,
) -> Outcome {
    let Some(mut spare) = meter.budget.memory.checked_sub(width * Layer::<WORDS>::BYTES) else {
        return Outcome::OverBudget;
    };
    let mut stepper = Stepper::new(space, 3 + 2 * width.ilog2() as usize);
    let mut layer = Layer { width, entries: Vec::new(), seen: FxHashSet::default(), bar: None };
    let (mut states, mut history) = (vec![*root], Vec::new());
    let mut dropped = false;
    for _ in 0..space.steps_left(root) {
        for (state, parent) in states.iter().zip(0..) {
            let mut nodes = 1;
            stepper.for_each(state, |step, next| {
                let score = next.progress - slot_cost * i32::from(next.tray);
                layer.offer(score, next, Link { parent, step });
                nodes += 1;
            });
            if !meter.spend(nodes) {
                return Outcome::OverBudget;
            }
        }
        if layer.entries.is_empty() {
            let proven = !dropped && !stepper.skipped;
            return Outcome::Died { furthest: best_line(&history), proven };
        }
        layer.trim();
        layer.seen.clear();
        dropped |= layer.bar.take().is_some();
        layer.entries.sort_unstable_by(|a, b| a.rank().cmp(&b.rank()));
        match spare.checked_sub(layer.entries.len() * size_of::<Link>()) {
            Some(left) => spare = left,
            None => return Outcome::OverBudget,
        }
        history.push(layer.entries.iter().map(|entry| entry.link).collect());
        states.clear();
        states.extend(layer.entries.drain(..).map(|entry| entry.state));
    }
    Outcome::Won(best_line(&history))
}

/// The steps to the best state of the last depth.
fn best_line(history: &[Vec<Link>]) -> Vec<TripleStep> {
    let mut index = 0;
    let follow = |links: &Vec<Link>| {
        let link = links[index];
        index = link.parent as usize;
        link.step
    };
    let mut steps: Vec<TripleStep> = history.iter().rev().map(follow).collect();
    steps.reverse();
    steps
}
