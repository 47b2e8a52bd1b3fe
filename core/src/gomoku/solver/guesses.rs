//! The moves of a newly opened position, and a first guess at the proof number of each.
//!
//! The numbers only steer the search. They were fitted one at a time to composed Renju problems.

use super::Prover;
use super::graph::{Edge, HOPELESS, Node};
use crate::gomoku::engine::evaluator::{Candidate, SCALE};
use crate::gomoku::engine::fours::Finish;
use crate::gomoku::engine::math::exp;
use crate::gomoku::engine::run::Run;
use crate::gomoku::engine::spots::{PASS, Spot, Spots};

/// The guesses in which threads differ.
#[derive(Clone, Copy)]
pub struct Style {
    /// The weight of an attack that the network is sure of. It is above 1, so that short wins come first.
    attack_weight: f32,
    /// An attack's weight grows with this power of the odds against it.
    attack_power: f32,
    /// The costs of an attack whose best line is a closed three, and of one that makes less.
    three_cost: f32,
    quiet_cost: f32,
    /// The weight of replies to a move that threatens no win by fours.
    quiet_weight: f32,
    /// How much the network's log-odds of the attacker's losing raise a guess.
    doubt_power: f32,
    /// Nodes for [`first_moves`](super::first_moves), for every four that the search by threats has.
    pub first_moves: u64,
}

impl Style {
    /// For a search on one thread.
    pub const FITTED: Self = Self {
        attack_weight: 1.55,
        attack_power: 0.3,
        three_cost: 9.0,
        quiet_cost: 27.0,
        quiet_weight: 10.0,
        doubt_power: 0.2,
        first_moves: 2,
    };

    /// For several threads. They follow threats alone, try every first move, keep to forcing moves,
    /// and try quiet moves sooner.
    pub const ALL: [Self; 4] = [
        Self { first_moves: 0, ..Self::FITTED },
        Self { first_moves: 32, ..Self::FITTED },
        Self {
            three_cost: 25.0,
            quiet_cost: 200.0,
            quiet_weight: 30.0,
            doubt_power: 0.05,
            ..Self::FITTED
        },
        Self {
            attack_weight: 1.3,
            attack_power: 0.5,
            three_cost: 3.0,
            quiet_cost: 6.0,
            quiet_weight: 3.0,
            doubt_power: 0.45,
            ..Self::FITTED
        },
    ];
}

/// The rank below which an attack that makes not even a closed three is dropped.
const LOWEST_QUIET_RANK: f32 = -6.0;
/// The weight of replies to a threat of fours. Those to an open three have 1.
const FOURS_THREAT_WEIGHT: f32 = 2.0;
/// A four of the defender mostly just delays.
const COUNTER_FOUR_WEIGHT: f32 = 0.7;
/// A reply costs the first, and the second times the square root of its chance.
const REPLY_COST: [f32; 2] = [0.17, 0.55];
/// High, so that a quiet move must beat a pass before any real reply is tried.
const PASS_COST: f32 = 10.0;

/// The cost of an attack whose best line is `run`, unless it is a quiet one.
fn attack_cost(run: Run, style: &Style) -> Option<f32> {
    match run {
        Run::Four | Run::OpenFour => Some(1.0),
        Run::OpenThree => Some(1.4),
        Run::Three => Some(style.three_cost),
        _ => None,
    }
}

impl Prover<'_> {
    /// The legal ones among `spots`, and the mover's odds of winning to the style's `doubt_power`.
    fn weigh(&mut self, spots: Spots) -> (Vec<Candidate>, f32) {
        let (position, evaluator) = (&mut self.search.position, &mut self.search.evaluator);
        let (evaluation, mut candidates) = (evaluator.judge(position), Vec::with_capacity(128));
        evaluator.rank(position, &evaluation, spots, &mut candidates);
        candidates.retain(|candidate| !position.is_forbidden(candidate.spot.into()));
        (
            candidates,
            exp(self.style.doubt_power * (evaluation.score as f32 / SCALE).clamp(-8.0, 8.0)),
        )
    }

    /// The attacks that are worth a try, but for `tried`.
    pub(super) fn attacks_to_try(&mut self, tried: Option<Edge>) -> Node {
        let spots = self.search.evaluator.sensible(&self.search.position);
        let (candidates, hope) = self.weigh(spots);
        let position = &self.search.position;
        let edge = |Candidate { spot, rank }| {
            let run = position.runs(spot.into(), position.mover).into_iter().max()?;
            let cost = attack_cost(run, &self.style)
                .or((rank >= LOWEST_QUIET_RANK).then_some(self.style.quiet_cost))?;
            Some(Edge {
                spot,
                weight: self.style.attack_weight * exp(-self.style.attack_power * rank),
                cost: cost / hope,
            })
        };
        let untried =
            candidates.into_iter().filter(|one| tried.is_none_or(|it| it.spot != one.spot));
        let mut edges: Vec<Edge> = tried.into_iter().chain(untried.filter_map(edge)).collect();
        edges.shrink_to_fit();
        Node { edges, ..Node::default() }
    }

    /// Every reply but those that are known to lose, within `moves`, to an open four or a run of fours.
    pub(super) fn replies_to_beat(&mut self, moves: u32) -> Node {
        let pass = |weight, cost| Edge { spot: PASS as u16, weight, cost };
        if moves < 2 || self.search.win_by_fours(Finish::Any).is_some() {
            return Node { edges: vec![pass(1.0, HOPELESS)], ..Node::default() };
        }
        let (spots, weight, otherwise) = if self.search.position.is_pressed() {
            (self.search.position.answers(), 1.0, Some(2))
        } else if let Some(win) = self.threatened().filter(|win| win.moves <= moves) {
            (win.zone, FOURS_THREAT_WEIGHT, Some(win.moves))
        } else {
            (self.search.position.empty, self.style.quiet_weight, None)
        };
        let ((candidates, hope), fours) = (self.weigh(spots), self.search.position.fours());
        let edge = |Candidate { spot, rank }| Edge {
            spot,
            weight: weight
                * if fours.contains(Spot::from(spot)) { COUNTER_FOUR_WEIGHT } else { 1.0 },
            cost: REPLY_COST[0] + REPLY_COST[1] * hope * exp(rank / 2.0),
        };
        let pass = otherwise.is_none().then(|| pass(weight, PASS_COST));
        let edges = pass.into_iter().chain(candidates.into_iter().map(edge)).collect();
        Node { edges, otherwise: otherwise.unwrap_or(0), ..Node::default() }
    }
}
