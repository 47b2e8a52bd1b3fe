//! The positions that the search by threats has opened but not yet proven.

use rustc_hash::FxHashMap;

use crate::gomoku::engine::spots::Spot;

/// The cost of what cannot be proven.
pub const HOPELESS: f32 = f32::INFINITY;
/// A node's share of the map, with its slack and the old map while it grows.
const BYTES_AN_ENTRY: usize = 256;

/// A move that is still to be proven.
#[derive(Clone, Copy)]
pub struct Edge {
    pub spot: u16,
    /// Multiplies the cost.
    pub weight: f32,
    /// That of the position after the move, when it was last seen, or else a guess.
    pub cost: f32,
}

impl Edge {
    pub fn weighted(&self) -> f32 {
        self.weight * self.cost
    }
}

#[derive(Default)]
pub struct Node {
    pub edges: Vec<Edge>,
    /// Of the defender's beaten replies, the one that lasts longest and the moves that it takes.
    pub longest: (Spot, u32),
    /// The moves that it takes to win after a reply that is not among the edges.
    pub otherwise: u32,
    /// The latest beaten reply that is no four.
    pub beaten: Spot,
    /// Positions looked at from here.
    pub work: u64,
}

impl Node {
    /// The place of the cheapest edge, and the cost of the next cheapest.
    pub fn cheapest(&self) -> Option<(usize, f32)> {
        let (mut best, mut least, mut second) = (None, HOPELESS, HOPELESS);
        for (index, cost) in self.edges.iter().map(Edge::weighted).enumerate() {
            second = second.min(cost.max(least));
            if cost < least {
                (best, least) = (Some(index), cost);
            }
        }
        Some((best?, second))
    }

    /// The place of the dearest edge, and the cost of them all.
    pub fn dearest(&self) -> Option<(usize, f32)> {
        let (mut best, mut most, mut total) = (None, -1.0, 0.0);
        for (index, cost) in self.edges.iter().map(Edge::weighted).enumerate() {
            total += cost;
            if cost > most {
                (best, most) = (Some(index), cost);
            }
        }
        Some((best?, total))
    }

    fn bytes(&self) -> usize {
        BYTES_AN_ENTRY + self.edges.capacity() * size_of::<Edge>()
    }
}

/// A node is taken out while it is searched. No line comes back to it, since stones are only added.
pub struct Graph {
    nodes: FxHashMap<u64, Node>,
    bytes: usize,
    most_bytes: usize,
}

impl Graph {
    pub fn new(most_bytes: usize) -> Self {
        Self { nodes: FxHashMap::default(), bytes: 0, most_bytes }
    }

    pub fn take(&mut self, key: u64) -> Option<Node> {
        self.nodes.remove(&key).inspect(|node| self.bytes -= node.bytes())
    }

    /// When full, it forgets the positions that are quickest to search again.
    pub fn put(&mut self, key: u64, node: Node) {
        if self.bytes > self.most_bytes {
            let mut least = 16;
            while self.bytes > self.most_bytes / 2 {
                self.nodes.retain(|_, node| node.work >= least);
                self.bytes = self.nodes.values().map(Node::bytes).sum();
                least *= 4;
            }
        }
        self.bytes += node.bytes();
        self.nodes.insert(key, node);
    }
}
