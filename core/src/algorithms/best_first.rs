//! The searches that differ only in which node of the frontier they take next.

use super::search::{Node, Tell};
use super::{Ending, Event, Link, Search, Space, Strategy};
use crate::Fault;
use crate::recording::{Cost, Recorder};

pub(crate) const BEAM_WIDTH: usize = 2;

/// A node's place in the frontier. The least is taken next.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Entry {
    priority: (Cost, Cost),
    tie_break: Cost,
    rank: usize,
    pub(super) id: usize,
}

impl<'s, S: Space> Search<'s, S> {
    fn entry(&self, id: usize) -> Entry {
        let Node { ref state, cost, depth, estimate, .. } = self.nodes[id];
        let rank = self.space.rank(state).unwrap_or(id);
        let entry = Entry { priority: (Cost::ZERO, Cost::ZERO), tie_break: Cost::ZERO, rank, id };
        match self.strategy {
            Strategy::Greedy => Entry { priority: (estimate, Cost::ZERO), ..entry },
            Strategy::Beam => Entry { priority: (depth.into(), estimate), ..entry },
            Strategy::LeastCost => Entry {
                priority: (cost + estimate, Cost::ZERO),
                // It is the estimate and nothing else, so that with h = 0 A* takes Dijkstra's very steps.
                tie_break: if self.space.prefers_lower_estimate() { estimate } else { Cost::ZERO },
                ..entry
            },
            Strategy::NewestFirst => Entry { rank: usize::MAX - id, ..entry },
            _ => Entry { rank: id, ..entry },
        }
    }

    /// Whether only a convention decides which of the two is taken first.
    pub(crate) fn ties(&self, one: usize, other: usize) -> bool {
        let parent = |id: usize| self.nodes[id].parent.map(|(parent, _)| parent);
        match self.strategy {
            // One node's neighbours may join the queue in any order.
            Strategy::BreadthFirst => parent(one) == parent(other),
            Strategy::NewestFirst => false,
            _ => self.entry(one).priority == self.entry(other).priority,
        }
    }

    fn put(&mut self, known: Option<usize>, node: Node<S>, recorder: &mut Recorder) -> usize {
        let id = known.unwrap_or(self.nodes.len());
        if known.is_some() {
            self.frontier.remove(&self.entry(id));
            self.nodes[id] = node;
        } else {
            self.ids.insert(node.state.clone(), id);
            self.nodes.push(node);
        }
        self.frontier.insert(self.entry(id));
        self.count_waiting(recorder);
        id
    }

    fn take(&mut self, recorder: &mut Recorder) -> Option<usize> {
        let first = self.frontier.first()?.id;
        let preferred = recorder.preferred().and_then(|rank| {
            let mut tied = self.waiting().take_while(|&id| self.ties(first, id));
            tied.find(|&id| self.space.rank(&self.nodes[id].state) == Some(rank))
        });
        let id = preferred.unwrap_or(first);
        self.frontier.remove(&self.entry(id));
        self.nodes[id].is_done = true;
        recorder.counts[0] += 1;
        self.count_waiting(recorder);
        Some(id)
    }

    fn relax(
        &mut self,
        from: usize,
        link: Link<S>,
        recorder: &mut Recorder,
    ) -> Result<Event<S::Edge>, Fault> {
        let (edge, weight, known) = (link.edge, link.weight, self.id_of(&link.to));
        if let Some(to) = known {
            let is_cheaper = self.nodes[from].cost + weight < self.nodes[to].cost;
            if self.strategy != Strategy::LeastCost || !is_cheaper {
                return Ok(Event::Skip { from, edge, weight, to });
            }
            recorder.has_lowered = true;
        }
        let before =
            known.map(|id| (self.nodes[id].cost, self.nodes[id].parent.map(|(_, edge)| edge)));
        let to = self.put(known, self.child(from, link)?, recorder);
        Ok(Event::Reach { from, edge, to, before })
    }

    /// Once a level of the tree is complete, drops all but its best.
    fn narrow(&mut self, finished: usize, recorder: &mut Recorder) -> Option<Vec<usize>> {
        let is_complete = self.nodes[self.frontier.first()?.id].depth > self.nodes[finished].depth;
        let first_dropped = *self.frontier.iter().nth(BEAM_WIDTH).filter(|_| is_complete)?;
        let dropped = self.frontier.split_off(&first_dropped);
        self.count_waiting(recorder);
        Some(dropped.into_iter().map(|entry| entry.id).collect())
    }

    pub(super) fn best_first(
        &mut self,
        recorder: &mut Recorder,
        tell: Tell<'_, 's, S>,
    ) -> Result<Ending, Fault> {
        for start in self.space.starts() {
            self.put(None, self.root(start)?, recorder);
        }
        tell(self, Event::Start, recorder);
        let mut ending = Ending::Exhausted;
        while let Some(id) = self.take(recorder) {
            tell(self, Event::Take(id), recorder);
            if self.space.is_goal(&self.nodes[id].state) {
                return Ok(Ending::Found(id));
            } else if !recorder.spend(self.space.work()) {
                return Ok(Ending::Unfinished);
            }
            for link in self.space.links(&self.nodes[id].state) {
                let event = self.relax(id, link, recorder)?;
                tell(self, event, recorder);
            }
            if self.strategy == Strategy::Beam
                && let Some(dropped) = self.narrow(id, recorder)
            {
                tell(self, Event::Narrow { finished: id, dropped }, recorder);
                ending = Ending::GaveUp;
            }
        }
        Ok(ending)
    }
}
