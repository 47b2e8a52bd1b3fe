//! What a search needs to know of a board, and walks over the whole of one.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::{Search, Strategy};
use crate::recording::{Cost, Recorder, State, StateGraph};
use crate::{Cancel, Fault};

/// An edge out of some state.
pub(crate) struct Link<S: Space> {
    pub(crate) edge: S::Edge,
    pub(crate) to: S::State,
    pub(crate) weight: Cost,
}

/// States that are joined by edges. They need not exist until they are asked for.
pub(crate) trait Space: Sized {
    type State: Clone + Eq + Hash;
    type Edge: Copy;

    fn starts(&self) -> Vec<Self::State>;

    /// In the order in which they are tried.
    fn links(&self, from: &Self::State) -> Vec<Link<Self>>;

    fn is_goal(&self, _state: &Self::State) -> bool {
        false
    }

    /// The heuristic. Without one, A* is Dijkstra's algorithm.
    fn estimate(&self, _state: &Self::State) -> Result<Cost, Fault> {
        Ok(Cost::ZERO)
    }

    /// What a formula may know of a state.
    fn quantities(&self, _state: &Self::State) -> Vec<Cost> {
        Vec::new()
    }

    /// The work of listing one state's edges.
    fn work(&self) -> usize {
        48
    }

    /// Of states that tie, the lowest rank goes first. With no ranks, the oldest does.
    fn rank(&self, _state: &Self::State) -> Option<usize> {
        None
    }

    /// Whether A* looks at h before it looks at the rank.
    fn prefers_lower_estimate(&self) -> bool {
        true
    }
}

/// Every state that a search could meet, as far as the limit on work allows.
pub(crate) fn explore<S: Space<State: 'static>>(
    space: &S,
    recorder: &mut Recorder,
    picture: impl Fn(&S::State) -> State + 'static,
) -> StateGraph {
    let mut states = space.starts();
    let mut ids: FxHashMap<S::State, usize> = states.iter().cloned().zip(0..).collect();
    let (mut edges, mut from) = (Vec::new(), 0);
    while from < states.len() && recorder.spend(space.work()) {
        if !space.is_goal(&states[from]) {
            for Link { to, weight, .. } in space.links(&states[from]) {
                let id = *ids.entry(to.clone()).or_insert(states.len());
                if id == states.len() {
                    states.push(to);
                }
                edges.push((from, id, weight));
            }
        }
        from += 1;
    }
    StateGraph {
        quantities: states.iter().map(|state| space.quantities(state)).collect(),
        edges,
        goals: (0..states.len()).filter(|&id| space.is_goal(&states[id])).collect(),
        is_complete: from == states.len(),
        picture: Box::new(move |id| picture(&states[id])),
    }
}

/// Edges turned round, so that a search from the goals finds the distances to them.
struct Backwards<'a> {
    goals: &'a [usize],
    incoming: Vec<Vec<(usize, Cost)>>,
}

impl Space for Backwards<'_> {
    type State = usize;
    type Edge = ();

    fn starts(&self) -> Vec<usize> {
        self.goals.to_vec()
    }

    fn links(&self, &from: &usize) -> Vec<Link<Self>> {
        self.incoming[from].iter().map(|&(to, weight)| Link { edge: (), to, weight }).collect()
    }
}

/// For each of `count` nodes, the least cost of a way along `edges` to any of `goals`.
pub(crate) fn distances(
    count: usize,
    edges: impl IntoIterator<Item = (usize, usize, Cost)>,
    goals: &[usize],
) -> Vec<Option<Cost>> {
    let mut space = Backwards { goals, incoming: vec![Vec::new(); count] };
    for (from, to, weight) in edges {
        space.incoming[to].push((from, weight));
    }
    let mut search = Search::new(&space, Strategy::LeastCost);
    let recorder = &mut Recorder::unwatched(usize::MAX, &Cancel::default());
    // Only a heuristic can fail, and there is none.
    search.run(recorder, &mut |_, _, _| {}).ok();
    (0..count).map(|node| Some(search.nodes[search.id_of(&node)?].cost)).collect()
}
