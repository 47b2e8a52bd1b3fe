//! Depth-first search, and iterative deepening, which repeats it with a growing limit.

use super::search::{Node, Tell};
use super::{Ending, Event, Link, Search, Space};
use crate::Fault;
use crate::recording::Recorder;

/// A call of the recursion that has not returned. They are kept in a list, since a large board's
/// path would overflow the machine's own stack.
pub(super) struct Call<S: Space> {
    pub(super) id: usize,
    /// The next one last.
    untried: Vec<Link<S>>,
}

impl<'s, S: Space> Search<'s, S> {
    /// The states that the call for `id` could go on to instead of the one that it has chosen.
    pub(crate) fn untried_from(&self, id: usize) -> impl Iterator<Item = &S::State> {
        let links = self
            .calls
            .iter()
            .rev()
            .find(|call| call.id == id)
            .into_iter()
            .flat_map(|call| &call.untried);
        links.map(|link| &link.to).filter(|state| !self.ids.contains_key(state))
    }

    /// Says whether the limit has kept the node's edges from being followed.
    fn enter(&mut self, mut node: Node<S>, recorder: &mut Recorder, tell: Tell<'_, 's, S>) -> bool {
        let (id, is_goal) = (self.nodes.len(), self.space.is_goal(&node.state));
        let is_at_limit = self.limit == Some(node.depth) && !is_goal;
        if !is_at_limit {
            let mut untried = if is_goal { Vec::new() } else { self.space.links(&node.state) };
            untried.reverse();
            self.calls.push(Call { id, untried });
            self.ids.insert(node.state.clone(), id);
            node.is_done = true;
        }
        self.nodes.push(node);
        recorder.counts[0] += 1;
        self.count_waiting(recorder);
        tell(self, Event::Enter { id, is_at_limit }, recorder);
        is_at_limit
    }

    fn leave(&mut self, recorder: &mut Recorder, tell: Tell<'_, 's, S>) {
        let Some(Call { id, .. }) = self.calls.pop() else { return };
        if self.limit.is_some() {
            self.ids.remove(&self.nodes[id].state);
        }
        self.count_waiting(recorder);
        if let Some(caller) = self.calls.last() {
            tell(self, Event::Leave { finished: id, back_to: caller.id }, recorder);
        }
    }

    /// The next edge of the latest call. Any that leads somewhere new ties with any other that does.
    fn next_link(&mut self, recorder: &Recorder) -> Option<Link<S>> {
        let untried = &mut self.calls.last_mut()?.untried;
        let is_new = |link: &Link<S>| !self.ids.contains_key(&link.to);
        let preferred = recorder.preferred().filter(|_| untried.last().is_some_and(is_new));
        let is_preferred = |link: &Link<S>| {
            preferred.is_some() && self.space.rank(&link.to) == preferred && is_new(link)
        };
        match untried.iter().rposition(is_preferred) {
            Some(index) => Some(untried.remove(index)),
            None => untried.pop(),
        }
    }

    /// [`Ending::GaveUp`] says that the limit has cut something off.
    pub(super) fn depth_first(
        &mut self,
        recorder: &mut Recorder,
        tell: Tell<'_, 's, S>,
    ) -> Result<Ending, Fault> {
        let Some(start) = self.space.starts().pop() else { return Ok(Ending::Exhausted) };
        let mut was_cut_off = self.enter(self.root(start)?, recorder, tell);
        while let Some(&Call { id: from, .. }) = self.calls.last() {
            if self.space.is_goal(&self.nodes[from].state) {
                return Ok(Ending::Found(from));
            }
            let Some(link) = self.next_link(recorder) else {
                self.leave(recorder, tell);
                continue;
            };
            match self.id_of(&link.to) {
                Some(to) => tell(
                    self,
                    Event::Skip { from, edge: link.edge, weight: link.weight, to },
                    recorder,
                ),
                None if !recorder.spend(self.space.work() / 2) => return Ok(Ending::Unfinished),
                None => was_cut_off |= self.enter(self.child(from, link)?, recorder, tell),
            }
        }
        Ok(if was_cut_off { Ending::GaveUp } else { Ending::Exhausted })
    }

    pub(super) fn deepen(
        &mut self,
        recorder: &mut Recorder,
        tell: Tell<'_, 's, S>,
    ) -> Result<Ending, Fault> {
        loop {
            self.limit = Some(self.limit.map_or(0, |limit| limit + 1));
            self.nodes.clear();
            match self.depth_first(recorder, tell)? {
                Ending::GaveUp => {}
                ending => return Ok(ending),
            }
        }
    }
}
