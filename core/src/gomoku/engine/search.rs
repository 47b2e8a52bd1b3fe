//! Selective principal-variation search. Its scores are opinions: proofs come from `proof`.

use super::evaluator::{Candidate, Evaluation, Evaluator, SCALE};
use super::fours::Finish;
use super::math::ln;
use super::position::Position;
use super::settings::Settings;
use super::spots::{PASS, SPOTS, Spot};
use super::table::{Bound, Entry, Table};
use super::threat::Threat;
use super::{DECIDED, Parameters, WIN};
use crate::search::Meter;

/// However the settings are tuned, every line must run out of depth.
const LEAST_COST: f32 = 0.1;
/// Worse than any evaluation, but not a loss.
const HOPELESS: i32 = -4_500;
const MAX_PLY: usize = 120;

/// What the search keeps for each ply.
#[derive(Clone, Default)]
pub struct Frame {
    /// The best line from here, last move first.
    pub line: Vec<Spot>,
    candidates: Vec<Candidate>,
    killer: Spot,
}

/// The scores that matter at a node, and how hard to look.
#[derive(Clone, Copy)]
pub struct Node {
    pub alpha: i32,
    pub beta: i32,
    pub depth: f32,
    pub expects_cut: bool,
}

impl Node {
    fn is_main(&self) -> bool {
        self.beta - self.alpha > 1
    }

    fn child(&self, depth: f32) -> Self {
        let expects_cut = !self.is_main() && !self.expects_cut;
        Self { alpha: -self.beta, beta: -self.alpha, depth, expects_cut }
    }
}

/// One thread's search.
pub struct AlphaBetaSearch<'a> {
    pub position: Position,
    pub evaluator: Evaluator,
    pub meter: Meter<'a>,
    pub stopped: bool,
    pub frames: Vec<Frame>,
    pub settings: Settings,
    table: &'a Table,
    history: [[f32; SPOTS]; 2],
}

impl<'a> AlphaBetaSearch<'a> {
    pub fn new(
        position: Position,
        parameters: &Parameters,
        table: &'a Table,
        meter: Meter<'a>,
    ) -> Self {
        Self {
            evaluator: Evaluator::new(parameters.network.clone(), &position),
            position,
            meter,
            stopped: false,
            frames: vec![Frame::default(); MAX_PLY + 2],
            settings: parameters.settings,
            table,
            history: [[0.0; SPOTS]; 2],
        }
    }

    #[inline]
    pub fn ply(&self) -> usize {
        self.position.moves.len()
    }

    /// The score of making five with the mover's `moves`th move from here.
    #[inline]
    pub fn win_in(&self, moves: u32) -> i32 {
        WIN - self.ply() as i32 - (2 * moves as i32 - 1)
    }

    #[inline]
    fn play(&mut self, spot: Spot) {
        self.table.warm(self.position.hash_after(spot));
        self.position.play(spot);
    }

    fn after(&mut self, spot: Spot, child: Node) -> i32 {
        self.play(spot);
        let score = -self.search(child);
        self.position.undo();
        score
    }

    /// The score of `spot`. A later move comes with a reduction, and must first beat alpha at that.
    pub fn try_move(&mut self, spot: Spot, node: Node, depth: f32, reduction: Option<f32>) -> i32 {
        let Some(reduction) = reduction else { return self.after(spot, node.child(depth)) };
        let scout = Node { beta: node.alpha + 1, ..node }.child(depth);
        self.play(spot);
        let mut score = node.alpha + 1;
        if reduction > 0.5 && depth > 0.5 {
            let depth = (depth - reduction).max(self.settings.least_reduced.min(depth));
            score = -self.search(Node { depth, expects_cut: true, ..scout });
        }
        if score > node.alpha {
            score = -self.search(scout);
        }
        if score > node.alpha && node.is_main() {
            score = -self.search(node.child(depth));
        }
        self.position.undo();
        score
    }

    fn is_four(&self, spot: Spot) -> bool {
        (Threat::Four..Threat::Suspect).contains(&self.position.threat(spot, self.position.mover))
    }

    /// The depth left after the mover plays on `spot`.
    pub fn depth_after(&self, spot: Spot, depth: f32) -> f32 {
        if self.is_four(spot) {
            depth - self.settings.four_cost.max(LEAST_COST)
        } else if self.position.is_pressed() {
            depth - self.settings.answer_cost.max(LEAST_COST)
        } else {
            depth - 1.0
        }
    }

    /// How much less deeply to search the move with this `rank`, `tried` others having gone before.
    pub fn reduction(&self, spot: Spot, node: Node, tried: usize, rank: f32) -> f32 {
        let settings = &self.settings;
        let late = settings.late * ln(node.depth.max(1.0)) * ln(tried as f32 + 1.0);
        let kind = match (node.is_main(), node.expects_cut) {
            (true, _) => -settings.main_line,
            (_, true) => settings.expected_cut,
            _ => 0.0,
        };
        let four = if self.is_four(spot) { settings.late_four } else { 0.0 };
        let answer = if self.position.is_pressed() { settings.late_answer } else { 0.0 };
        late + four + answer - settings.unlikely * rank + kind - settings.leniency
    }

    fn extend_line(&mut self, spot: Spot) {
        let ply = self.ply();
        if let [here, next, ..] = &mut self.frames[ply..] {
            here.line.clone_from(&next.line);
            here.line.push(spot);
        }
    }

    fn search(&mut self, mut node: Node) -> i32 {
        let ply = self.ply();
        self.frames[ply].line.clear();
        self.stopped |= !self.meter.spend(1);
        if let Some((_, moves)) = self.position.plain_win() {
            return self.win_in(moves);
        }
        if self.stopped || self.position.empties == 0 || ply >= MAX_PLY {
            return 0;
        }
        if let Some(block) = self.position.must_block() {
            return self.block(block, node);
        }
        if node.alpha >= self.win_in(2) {
            return node.alpha;
        }
        let stored = self.recall();
        if let Some(entry) = stored
            && !node.is_main()
            && entry.decides(node.beta)
            && (entry.depth + 0.125 >= node.depth || is_final(&entry, node.beta))
        {
            return entry.score;
        }
        let evaluation = self.evaluator.judge(&self.position);
        let guess = stored
            .filter(|entry| entry.decides(evaluation.score) && entry.score.abs() < DECIDED)
            .map_or(evaluation.score, |entry| entry.score);
        let pressed = self.position.is_pressed();
        if node.depth <= if pressed { -self.settings.overtime } else { 0.0 } {
            return self.leaf(guess, node);
        }
        if !node.is_main() && node.beta.abs() < DECIDED {
            let (lead, depth, settings) =
                ((guess - node.beta) as f32, node.depth.max(0.0), &self.settings);
            let doubt = if pressed { settings.pressed_doubt } else { 0.0 };
            if lead >= (settings.futility_base + doubt + settings.futility * depth).max(0.0) {
                return guess;
            }
            if -lead > settings.razor_base + settings.razor * depth {
                return self.leaf(guess, node);
            }
        }
        let first =
            stored.map(|entry| entry.best).filter(|&spot| self.position.empty.contains(spot));
        if first.is_none() {
            if let Some((spot, score)) = self.score_by_fours().filter(|win| win.1 >= node.beta) {
                self.remember(spot, score, node.depth, Bound::AtLeast);
                return score;
            }
            if node.depth > 3.0 {
                node.depth -= self.settings.unknown_cut;
            }
        }
        let mut gain = 0.0;
        if let (Some(first), Some(entry)) = (first, stored)
            && node.depth >= self.settings.singular_depth
            && entry.bound != Bound::AtMost
            && entry.depth >= node.depth - 3.0
            && entry.score.abs() < DECIDED
        {
            let beta = entry.score - (self.settings.singular_margin * node.depth) as i32;
            let test = Node { alpha: beta - 1, beta, depth: node.depth / 2.0, ..node };
            if self.try_moves(test, &evaluation, first, None).1 < beta {
                gain = self
                    .settings
                    .singular_gain
                    .min(node.depth - self.depth_after(first, node.depth));
            } else if beta >= node.beta {
                return beta;
            }
        }
        let (best, score) = self.try_moves(node, &evaluation, first.unwrap_or(PASS), Some(gain));
        if !self.stopped {
            let bound = match score {
                _ if score >= node.beta => Bound::AtLeast,
                _ if score > node.alpha => Bound::Exact,
                _ => Bound::AtMost,
            };
            self.remember(best, score, node.depth, bound);
        }
        score
    }

    fn block(&mut self, block: Spot, node: Node) -> i32 {
        let fives = self.position.count(self.position.mover.other(), Threat::Five);
        if fives > 1 || self.position.is_forbidden(block) {
            return 1 - self.win_in(1);
        }
        let score = self.after(block, node.child(node.depth));
        if node.is_main() {
            self.extend_line(block);
        }
        score
    }

    fn leaf(&mut self, guess: i32, node: Node) -> i32 {
        if guess >= node.beta { guess } else { self.score_by_fours().map_or(guess, |win| win.1) }
    }

    /// The first move and the score of a win by fours.
    fn score_by_fours(&mut self) -> Option<(Spot, i32)> {
        let win = self.win_by_fours(Finish::Any)?;
        Some((*win.line.last()?, self.win_in(win.moves)))
    }

    /// Tries `first` with the extra depth `gain`, or leaves it out if there is none; then the rest.
    fn try_moves(
        &mut self,
        mut node: Node,
        evaluation: &Evaluation,
        first: Spot,
        gain: Option<f32>,
    ) -> (Spot, i32) {
        let (ply, is_main) = (self.ply(), node.is_main());
        let (mut best, mut best_score, mut tried) = (PASS, 3 - self.win_in(1), 0);
        if let Some(gain) = gain
            && first != PASS
            && !self.position.is_forbidden(first)
        {
            let score =
                self.try_move(first, node, self.depth_after(first, node.depth) + gain, None);
            (best_score, tried) = (score, 1);
            if score > node.alpha {
                (best, node.alpha) = (first, score);
                if is_main {
                    self.extend_line(first);
                }
                if score >= node.beta {
                    self.reward(first, &[], node.depth);
                    return (best, score);
                }
            }
        }
        let mut candidates = self.candidates(evaluation);
        let most = self.settings.count_base + self.settings.count_slope * node.depth;
        let most_when_lost = self.settings.lost_base + self.settings.lost_slope * node.depth;
        let lag = ((node.alpha - evaluation.score) as f32 / SCALE).clamp(-2.0, 2.0);
        let lowest = -self.settings.rank_base - self.settings.rank_slope * node.depth;
        for index in 0..candidates.len() {
            let Candidate { spot, rank } = bring_best(&mut candidates[index..]);
            let spot = Spot::from(spot);
            // While every move so far loses, any other might be the one defence. They are all tried
            // only where it matters whether the game is lost or just looks it.
            if best_score <= -DECIDED && node.alpha >= HOPELESS && tried as f32 >= most_when_lost {
                best_score = HOPELESS;
                break;
            }
            if self.stopped || best_score > -DECIDED && (tried as f32 >= most || rank < lowest) {
                break;
            }
            if spot == first || self.position.is_forbidden(spot) {
                continue;
            }
            let reduction = (tried > 0)
                .then(|| self.reduction(spot, node, tried, rank) + self.settings.lagging * lag);
            let score = self.try_move(spot, node, self.depth_after(spot, node.depth), reduction);
            tried += 1;
            best_score = best_score.max(score);
            if score > node.alpha {
                (best, node.alpha) = (spot, score);
                if is_main {
                    self.extend_line(spot);
                }
                if score >= node.beta {
                    self.reward(spot, &candidates[..index], node.depth);
                    break;
                }
            }
        }
        self.frames[ply].candidates = candidates;
        if tried == 0 && gain.is_some() && !self.position.is_pressed() {
            return (PASS, 0);
        }
        (best, best_score)
    }

    fn candidates(&mut self, evaluation: &Evaluation) -> Vec<Candidate> {
        let frame = &mut self.frames[self.position.moves.len()];
        let mut candidates = std::mem::take(&mut frame.candidates);
        let spots = self.evaluator.sensible(&self.position);
        self.evaluator.rank(&self.position, evaluation, spots, &mut candidates);
        let history = &self.history[self.position.mover as usize];
        for Candidate { spot, rank } in &mut candidates {
            let spot = Spot::from(*spot);
            let killer = if spot == frame.killer { self.settings.killer } else { 0.0 };
            *rank += history[spot % SPOTS] * self.settings.history + killer;
        }
        candidates
    }

    fn reward(&mut self, spot: Spot, passed_over: &[Candidate], depth: f32) {
        self.frames[self.position.moves.len()].killer = spot;
        let history = &mut self.history[self.position.mover as usize];
        let step = (0.02 * (depth + 1.0)).clamp(0.01, 0.25);
        history[spot] += step * (1.0 - history[spot]);
        for other in passed_over.iter().map(|other| Spot::from(other.spot)) {
            history[other] -= step * (1.0 + history[other]);
        }
    }

    /// Wins are stored as distances from their own node, not from the root.
    fn distance_shift(&self, score: i32) -> i32 {
        if score.abs() >= DECIDED { score.signum() * self.ply() as i32 } else { 0 }
    }

    fn recall(&self) -> Option<Entry> {
        let entry = self.table.get(self.position.hash)?;
        Some(Entry { score: entry.score - self.distance_shift(entry.score), ..entry })
    }

    fn remember(&self, best: Spot, score: i32, depth: f32, bound: Bound) {
        let score = score + self.distance_shift(score);
        self.table.put(self.position.hash, Entry { best, score, depth, bound });
    }
}

/// Whether the entry is a win or loss that more depth would not change.
fn is_final(entry: &Entry, beta: i32) -> bool {
    if entry.score >= beta { entry.score >= DECIDED } else { entry.score <= -DECIDED }
}

/// Swaps the best of `candidates` to the front. Few are ever tried, so sorting would be waste.
#[inline]
fn bring_best(candidates: &mut [Candidate]) -> Candidate {
    let (mut best, mut rank) = (0, f32::MIN);
    for (index, candidate) in candidates.iter().enumerate() {
        if candidate.rank > rank {
            (best, rank) = (index, candidate.rank);
        }
    }
    candidates.swap(0, best);
    candidates[0]
}
