//! Minimum spanning trees, by Prim's method and by Kruskal's.

use std::collections::BTreeSet;

use super::Sets;
use crate::recording::{Cost, Recorder};

/// Edges are given by their places in [`Spanning::edges`].
pub(crate) enum Growth {
    Start,
    Take(usize),
    /// It would close a cycle.
    Skip(usize),
    /// Prim's tree has gained the node `new`, whose edges to nodes outside were `added` to the frontier.
    Grow {
        edge: usize,
        new: usize,
        added: Vec<usize>,
    },
    /// The set with the root `small` has joined the one with the root `large`.
    Merge {
        edge: usize,
        large: usize,
        small: usize,
    },
}

/// It keeps the recorder's counters: the edges that were taken, kept and skipped.
pub(crate) struct Spanning<'a> {
    /// Each with its ends and its weight. They are sorted by weight, and then as ties are broken.
    pub(crate) edges: &'a [(usize, usize, Cost)],
    /// The edges to choose from.
    pub(crate) waiting: BTreeSet<usize>,
    pub(crate) kept: Vec<usize>,
    nodes: usize,
    sets: Sets,
}

impl<'a> Spanning<'a> {
    pub(crate) fn new(nodes: usize, edges: &'a [(usize, usize, Cost)]) -> Self {
        Self { edges, waiting: BTreeSet::new(), kept: Vec::new(), nodes, sets: Sets::new(nodes) }
    }

    pub(crate) fn closes_cycle(&self, edge: usize) -> bool {
        let (a, b, _) = self.edges[edge];
        self.sets.root(a) == self.sets.root(b)
    }

    /// The weight of the tree, if it joins every node.
    pub(crate) fn weight(&self) -> Option<Cost> {
        (self.kept.len() + 1 == self.nodes)
            .then(|| self.kept.iter().map(|&edge| self.edges[edge].2).sum())
    }

    fn take(&mut self, recorder: &mut Recorder) -> Option<usize> {
        let first = *self.waiting.first().filter(|_| self.kept.len() + 1 < self.nodes)?;
        let ties = |edge: &usize| {
            self.waiting.contains(edge) && self.edges[*edge].2 == self.edges[first].2
        };
        let edge = recorder.preferred().filter(ties).unwrap_or(first);
        self.waiting.remove(&edge);
        recorder.counts[0] += 1;
        Some(edge)
    }

    /// Runs Prim's method from `start`, or with none, Kruskal's.
    pub(crate) fn run(
        &mut self,
        start: Option<usize>,
        recorder: &mut Recorder,
        tell: &mut dyn FnMut(&Self, Growth, &mut Recorder),
    ) {
        let mut touching = vec![Vec::new(); self.nodes];
        for (edge, &(a, b, _)) in self.edges.iter().enumerate() {
            touching[a].push(edge);
            touching[b].push(edge);
        }
        self.waiting = match start {
            Some(start) => touching[start].iter().copied().collect(),
            None => (0..self.edges.len()).collect(),
        };
        tell(self, Growth::Start, recorder);
        while let Some(edge) = self.take(recorder) {
            tell(self, Growth::Take(edge), recorder);
            if self.closes_cycle(edge) {
                recorder.counts[2] += 1;
                tell(self, Growth::Skip(edge), recorder);
                continue;
            }
            let (a, b, _) = self.edges[edge];
            let roots = [a, b].map(|end| self.sets.find(end).0);
            let new = start.map(|start| if self.sets.root(start) == roots[0] { b } else { a });
            let (large, small) = self.sets.union(roots[0], roots[1]);
            self.kept.push(edge);
            recorder.counts[1] += 1;
            let Some(new) = new else {
                tell(self, Growth::Merge { edge, large, small }, recorder);
                continue;
            };
            let added: Vec<usize> =
                touching[new].iter().copied().filter(|&it| !self.closes_cycle(it)).collect();
            self.waiting.extend(&added);
            tell(self, Growth::Grow { edge, new, added }, recorder);
        }
    }
}
