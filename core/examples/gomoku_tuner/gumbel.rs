//! A tree search of a few dozen positions that improves on a network's first opinion.
//!
//! The first moves are drawn with Gumbel noise and then halved in rounds, as Danihelka and others
//! describe in "Policy improvement by planning with Gumbel" (2022). Below them it is PUCT.

use glassbox_core::gomoku::Stone;
use glassbox_core::gomoku::tuning::{Outlook, POINTS, Walk, exp, ln, logistic};
use rand::{Rng, RngExt};

/// In each round, how many first moves are left and how often each is visited.
const ROUNDS: [(usize, usize); 3] = [(8, 1), (4, 3), (2, 6)];
/// What a unit of log-odds of winning adds to a move's rank.
const TRUST: f32 = 3.0;
const EXPLORATION: f32 = 0.7;
/// How much worse than its position an untried move is taken to be.
const CAUTION: f32 = 0.1;
/// The rank of a point that is not worth a thought.
pub const NEVER: f32 = -100.0;

/// A rank for each point, and the mover's log-odds of winning.
pub type Opinion = [f32; POINTS + 1];

pub fn odds(chance: f32) -> f32 {
    let chance = chance.clamp(0.002, 0.998);
    ln(chance / (1.0 - chance))
}

struct Edge {
    point: u8,
    prior: f32,
    child: Option<u16>,
    visits: f32,
    /// The sum of the chances found for the side that moves here.
    total: f32,
}

impl Edge {
    fn chance(&self) -> Option<f32> {
        (self.visits > 0.0).then(|| self.total / self.visits)
    }
}

/// A node has no edges if its `chance` is certain.
struct Node {
    mover: Stone,
    chance: f32,
    edges: Vec<Edge>,
}

impl Node {
    /// The first opinion, blended with what the tried moves have shown.
    fn blended(&self) -> f32 {
        let (mut visits, mut weight, mut sum) = (0.0, 1e-12, 0.0);
        for (edge, chance) in self.edges.iter().filter_map(|edge| Some((edge, edge.chance()?))) {
            (visits, weight, sum) =
                (visits + edge.visits, weight + edge.prior, sum + edge.prior * chance);
        }
        (self.chance + visits * sum / weight) / (1.0 + visits)
    }

    fn most_promising(&self) -> Option<usize> {
        let visits: f32 = self.edges.iter().map(|edge| edge.visits).sum();
        let (untried, reach) = (self.blended() - CAUTION, EXPLORATION * (1.0 + visits).sqrt());
        let promise = |edge: &Edge| {
            edge.chance().unwrap_or(untried) + reach * edge.prior / (1.0 + edge.visits)
        };
        let promises = self.edges.iter().map(promise).enumerate();
        promises.max_by(|one, other| one.1.total_cmp(&other.1)).map(|best| best.0)
    }
}

/// What a finished search recommends.
pub struct Choice {
    /// The move to play, which the noise may have made other than the best.
    pub point: u8,
    pub is_best: bool,
    pub improved: Opinion,
}

/// A search that stops whenever it needs an opinion.
#[derive(Default)]
pub struct Search {
    nodes: Vec<Node>,
    /// The walk's length at the root.
    start: usize,
    /// The nodes and edges that lead to the position that waits for an opinion.
    path: Vec<(usize, usize)>,
    /// The first moves that are left, each with its noise.
    contenders: Vec<(usize, f32)>,
    /// The visits that this round still owes, and the number of rounds begun.
    queue: Vec<usize>,
    round: usize,
}

impl Search {
    /// Takes the opinion of the position on `walk`: first that of the root, then any that was asked for.
    pub fn hear(&mut self, walk: &mut Walk, opinion: &Opinion, random: &mut impl Rng) {
        let mut node = Node { mover: walk.mover(), chance: 1.0, edges: Vec::new() };
        if walk.win_by_fours().is_none() {
            let moves = walk.moves();
            let rank = |&point: &u8| opinion[usize::from(point)];
            let highest = moves.iter().map(rank).fold(f32::MIN, f32::max);
            let weight = |point: &u8| exp((rank(point) - highest).max(-20.0));
            let whole: f32 = moves.iter().map(weight).sum();
            node.edges.extend(moves.iter().map(|&point| Edge {
                point,
                prior: weight(&point) / whole,
                child: None,
                visits: 0.0,
                total: 0.0,
            }));
            node.chance = if moves.is_empty() { 0.0 } else { logistic(opinion[POINTS]) };
        }
        if self.nodes.is_empty() {
            self.start = walk.length();
            let noise = |edge| (edge, -(-random.random::<f32>().clamp(1e-9, 0.999_999).ln()).ln());
            self.contenders = (0..node.edges.len()).map(noise).collect();
        }
        self.add(walk, node);
    }

    /// Leaves `walk` at a position that needs an opinion, or at the root if the search is over.
    pub fn needs_opinion(&mut self, walk: &mut Walk) -> bool {
        while let Some(first) = self.next_first_move() {
            let mut step = Some((0, first));
            while let Some((node, edge)) = step {
                self.path.push((node, edge));
                let edge = &self.nodes[node].edges[edge];
                walk.play(edge.point);
                let winner = play_blocks(walk);
                match (edge.child.map(usize::from), winner) {
                    (Some(child), _) => {
                        step = self.nodes[child].most_promising().map(|edge| (child, edge));
                        if step.is_none() {
                            self.back_up(walk, child);
                        }
                    }
                    (None, Some(mover)) => {
                        self.add(walk, Node { mover, chance: 1.0, edges: Vec::new() });
                        step = None;
                    }
                    (None, None) => return true,
                }
            }
        }
        false
    }

    /// Nothing if the mover has no move worth making.
    pub fn choice(&self) -> Option<Choice> {
        let (root, mut improved) = (self.nodes.first()?, [NEVER; POINTS + 1]);
        let blended = root.blended();
        for edge in &root.edges {
            improved[usize::from(edge.point)] = rank(edge, blended);
        }
        let highest = |noisy: f32| {
            let score =
                |&(edge, noise): &(usize, f32)| rank(&root.edges[edge], 0.0) + noisy * noise;
            let best =
                self.contenders.iter().max_by(|one, other| score(one).total_cmp(&score(other)));
            best.map(|best| &root.edges[best.0])
        };
        let (played, best) = (highest(1.0)?, highest(0.0)?);
        improved[POINTS] = odds(best.chance()?);
        Some(Choice { point: played.point, is_best: played.point == best.point, improved })
    }

    fn next_first_move(&mut self) -> Option<usize> {
        if self.queue.is_empty() {
            let (&(left, visits), edges) = (ROUNDS.get(self.round)?, &self.nodes[0].edges);
            let score = |&(edge, noise): &(usize, f32)| rank(&edges[edge], 0.5) + noise;
            self.contenders.sort_by(|one, other| score(other).total_cmp(&score(one)));
            self.contenders.truncate(left);
            self.queue = self.contenders.iter().map(|one| one.0).collect::<Vec<_>>().repeat(visits);
            self.round += 1;
        }
        self.queue.pop()
    }

    fn add(&mut self, walk: &mut Walk, node: Node) {
        let index = self.nodes.len();
        if let Some(&(parent, edge)) = self.path.last() {
            self.nodes[parent].edges[edge].child = Some(index as u16);
        }
        self.nodes.push(node);
        self.back_up(walk, index);
    }

    fn back_up(&mut self, walk: &mut Walk, leaf: usize) {
        let black = self.nodes[leaf].mover.convert_chance(self.nodes[leaf].chance);
        for (node, edge) in self.path.drain(..) {
            let node = &mut self.nodes[node];
            node.edges[edge].visits += 1.0;
            node.edges[edge].total += node.mover.convert_chance(black);
        }
        walk.back_to(self.start);
    }
}

/// A move's rank after the search. One that was not tried has the chance `untried`.
fn rank(edge: &Edge, untried: f32) -> f32 {
    ln(edge.prior) + TRUST * odds(edge.chance().unwrap_or(untried))
}

/// Plays the moves that are forced. Gives the winner, if the game is then as good as over.
pub fn play_blocks(walk: &mut Walk) -> Option<Stone> {
    loop {
        match walk.outlook() {
            Outlook::Winner(side) => return Some(side),
            Outlook::Block(point) => walk.play(point),
            Outlook::Open => return None,
        }
    }
}
