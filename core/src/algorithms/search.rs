//! What every search keeps, and the events that it tells of.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::best_first::Entry;
use super::depth_first::Call;
use super::{Link, Space};
use crate::Fault;
use crate::recording::{Cost, Recorder};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Strategy {
    BreadthFirst,
    /// Breadth-first search's loop with a stack in place of its queue.
    NewestFirst,
    Greedy,
    /// A*, or with no heuristic, Dijkstra's algorithm.
    LeastCost,
    Beam,
    DepthFirst,
    IterativeDeepening,
}

/// A state that a search has met, with the best way to it so far.
pub(crate) struct Node<S: Space> {
    pub(crate) state: S::State,
    pub(crate) parent: Option<(usize, S::Edge)>,
    /// Of the edge from its parent.
    pub(crate) weight: Cost,
    pub(crate) cost: Cost,
    pub(crate) depth: usize,
    pub(crate) estimate: Cost,
    /// Whether its edges have been, or are being, followed.
    pub(crate) is_done: bool,
}

/// Nodes are given by their places in [`Search::nodes`].
pub(crate) enum Event<Edge> {
    /// The starts are in the frontier.
    Start,
    /// A node has left the frontier.
    Take(usize),
    /// An edge leads to a new node, or with `before`, more cheaply to a known one.
    Reach { from: usize, edge: Edge, to: usize, before: Option<(Cost, Option<Edge>)> },
    /// An edge leads to a known node, and changes nothing.
    Skip { from: usize, edge: Edge, weight: Cost, to: usize },
    /// After `finished`, a beam has dropped these for good.
    Narrow { finished: usize, dropped: Vec<usize> },
    /// A depth-first search has come to a node.
    Enter { id: usize, is_at_limit: bool },
    /// A depth-first search has tried every edge of a node.
    Leave { finished: usize, back_to: usize },
}

#[derive(Clone, Copy)]
pub(crate) enum Ending {
    Found(usize),
    /// No way is left untried.
    Exhausted,
    /// A beam has died out, which proves nothing.
    GaveUp,
    /// The limit on work came first.
    Unfinished,
}

pub(super) type Tell<'a, 's, S> =
    &'a mut dyn FnMut(&Search<'s, S>, Event<<S as Space>::Edge>, &mut Recorder);

/// It keeps the recorder's first two counters: the nodes taken, and those that wait.
pub(crate) struct Search<'s, S: Space> {
    pub(crate) space: &'s S,
    pub(crate) strategy: Strategy,
    pub(crate) nodes: Vec<Node<S>>,
    /// In iterative deepening, the depth of this round.
    pub(crate) limit: Option<usize>,
    /// The states that are remembered. Iterative deepening keeps only those on its path.
    pub(super) ids: FxHashMap<S::State, usize>,
    pub(super) frontier: BTreeSet<Entry>,
    pub(super) calls: Vec<Call<S>>,
}

impl<'s, S: Space> Search<'s, S> {
    pub(crate) fn new(space: &'s S, strategy: Strategy) -> Self {
        Self {
            space,
            strategy,
            nodes: Vec::new(),
            limit: None,
            ids: FxHashMap::default(),
            frontier: BTreeSet::new(),
            calls: Vec::new(),
        }
    }

    pub(crate) fn run(
        &mut self,
        recorder: &mut Recorder,
        tell: Tell<'_, 's, S>,
    ) -> Result<Ending, Fault> {
        match self.strategy {
            Strategy::DepthFirst => self.depth_first(recorder, tell),
            Strategy::IterativeDeepening => self.deepen(recorder, tell),
            _ => self.best_first(recorder, tell),
        }
    }

    /// The frontier from the end that is used next, or the path of calls from the deepest.
    pub(crate) fn waiting(&self) -> Box<dyn ExactSizeIterator<Item = usize> + '_> {
        if self.calls.is_empty() {
            Box::new(self.frontier.iter().map(|entry| entry.id))
        } else {
            Box::new(self.calls.iter().rev().map(|call| call.id))
        }
    }

    /// The frontier from the other end.
    pub(crate) fn waiting_from_last(&self) -> impl Iterator<Item = usize> {
        self.frontier.iter().rev().map(|entry| entry.id)
    }

    pub(crate) fn remembered(&self) -> usize {
        self.ids.len()
    }

    pub(crate) fn id_of(&self, state: &S::State) -> Option<usize> {
        self.ids.get(state).copied()
    }

    /// From `id` back to a start.
    pub(crate) fn path(&self, id: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(id), |&id| Some(self.nodes[id].parent?.0))
    }

    /// The edges from a start to `id`.
    pub(crate) fn edges_to(&self, id: usize) -> Vec<S::Edge> {
        let mut edges: Vec<_> =
            self.path(id).filter_map(|id| Some(self.nodes[id].parent?.1)).collect();
        edges.reverse();
        edges
    }

    pub(super) fn root(&self, state: S::State) -> Result<Node<S>, Fault> {
        Ok(Node {
            estimate: self.space.estimate(&state)?,
            state,
            parent: None,
            weight: Cost::ZERO,
            cost: Cost::ZERO,
            depth: 0,
            is_done: false,
        })
    }

    pub(super) fn child(
        &self,
        from: usize,
        Link { edge, to, weight }: Link<S>,
    ) -> Result<Node<S>, Fault> {
        let (cost, depth) = (self.nodes[from].cost + weight, self.nodes[from].depth + 1);
        Ok(Node { parent: Some((from, edge)), weight, cost, depth, ..self.root(to)? })
    }

    pub(super) fn count_waiting(&self, recorder: &mut Recorder) {
        recorder.counts[1] = (self.frontier.len() + self.calls.len()) as u64;
    }
}
