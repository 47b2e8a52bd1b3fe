//! The graph in which a route from a well to one tree is a path, and quarter turns are its cost.
//!
//! A node is a tile with the side by which water enters it, since that side and the way out
//! together decide how the tile must lie.

use std::collections::VecDeque;

use super::{dry, name, open, sources};
use crate::algorithms::{Link, Space, explore};
use crate::garden::rules::Ground;
use crate::garden::{Garden, Tile};
use crate::recording::{Cost, Example, Heuristics, Recorder, State, StateGraph, arrow};
use crate::{Fault, Side};

pub(super) const HEURISTICS: Heuristics = Heuristics {
    quantities: &["rings", "distance", "dx", "dy"],
    presets: &["rings", "0", "distance", "distance / 2", "2 * rings"],
    graph: state_graph,
};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Place {
    pub(super) tile: usize,
    /// `None` at a well, and at the tree, which is one node from every side.
    pub(super) entry: Option<Side>,
}

#[derive(Clone, Copy)]
struct Edge {
    exit: Side,
    to: Place,
    /// For the tile that is left, and on the last edge for the tree's tile too.
    turns: usize,
}

pub(super) struct RouteGraph {
    pub(super) garden: Garden,
    pub(super) goal: usize,
    /// For each tile, the steps from it to the goal. The tiles at one distance form a ring.
    distances: Vec<Option<usize>>,
    /// For each distance, the sum of the cheapest crossings of the rings inside it.
    ring_sums: Vec<usize>,
}

impl RouteGraph {
    /// The goal is the first tree, or with none, the last tile that has a channel.
    pub(super) fn new(garden: Garden) -> Result<Self, Fault> {
        let ground = &garden.ground;
        let tiles = 0..garden.tiles.len();
        let first_tree = tiles.clone().find(|&tile| ground.tree[tile]);
        let goal = first_tree
            .or_else(|| tiles.rev().find(|&tile| ground.needed[tile] && !ground.source[tile]))
            .ok_or_else(|| fault!("nothing-to-water", "there is nothing to water"))?;
        let mut graph = Self { garden, goal, distances: Vec::new(), ring_sums: Vec::new() };
        graph.distances = graph.measure_distances();
        graph.ring_sums = graph.sum_rings();
        Ok(graph)
    }

    pub(super) fn ground(&self) -> &Ground {
        &self.garden.ground
    }

    /// The fewest quarter turns that give `tile` a channel on each of `sides`, and how it then lies.
    pub(super) fn fit(&self, tile: usize, sides: [Option<Side>; 2]) -> Option<(usize, Tile)> {
        // Three quarters clockwise are one the other way.
        let turnings = [(0, 0), (1, 1), (1, 3), (2, 2)];
        let allowed = if self.ground().fixed[tile] { 1 } else { turnings.len() };
        turnings[..allowed]
            .iter()
            .map(|&(turns, quarters)| (turns, self.garden.tiles[tile].turned(quarters)))
            .find(|(_, turned)| sides.into_iter().flatten().all(|side| turned.has(side)))
    }

    fn edges(&self, from: Place) -> impl Iterator<Item = Edge> {
        Side::ALL.into_iter().filter(move |&exit| from.entry != Some(exit)).filter_map(
            move |exit| {
                let tile = self.ground().neighbour(from.tile, exit)?;
                if tile == from.tile || self.ground().source[tile] {
                    return None;
                }
                let entry = Some(exit.opposite());
                let (leaving, _) = self.fit(from.tile, [from.entry, Some(exit)])?;
                let (arriving, _) = self.fit(tile, [entry, None])?;
                Some(if tile == self.goal {
                    Edge { exit, to: Place { tile, entry: None }, turns: leaving + arriving }
                } else {
                    Edge { exit, to: Place { tile, entry }, turns: leaving }
                })
            },
        )
    }

    /// Such as `→B2`, for water that flows east into B2.
    pub(super) fn name(&self, place: Place) -> String {
        let flow = place.entry.map_or("", |entry| arrow(entry.opposite()));
        format!("{flow}{}", name(self.ground(), place.tile))
    }

    fn measure_distances(&self) -> Vec<Option<usize>> {
        let mut distances = vec![None; self.garden.tiles.len()];
        distances[self.goal] = Some(0);
        let mut queue = VecDeque::from([(self.goal, 0)]);
        while let Some((tile, distance)) = queue.pop_front() {
            for next in Side::ALL.into_iter().filter_map(|side| self.ground().neighbour(tile, side))
            {
                if distances[next].is_none() && self.garden.tiles[next] != Tile::BLANK {
                    distances[next] = Some(distance + 1);
                    queue.push_back((next, distance + 1));
                }
            }
        }
        distances
    }

    /// When a route first reaches a ring, it has just crossed the ring outside it, by a tile that
    /// it did not enter from within. So it pays at least each ring's cheapest such crossing, each
    /// on a different tile, and the sum never overestimates.
    fn sum_rings(&self) -> Vec<usize> {
        let rings = self.distances.iter().flatten().max().map_or(0, |farthest| farthest + 1);
        let mut cheapest: Vec<Option<usize>> = vec![None; rings];
        for (tile, &distance) in self.distances.iter().enumerate() {
            let Some(ring) = distance else { continue };
            let beyond = |side| self.distances[self.ground().neighbour(tile, side)?];
            let entries = Side::ALL.into_iter().filter(|&side| beyond(side) >= Some(ring));
            let mut exits: Vec<Option<Side>> = Side::ALL.map(Some).to_vec();
            exits.retain(|exit| exit.and_then(beyond).is_some_and(|other| other < ring));
            if tile == self.goal {
                exits.push(None);
            }
            let crossings =
                entries.flat_map(|entry| exits.iter().map(move |&exit| [Some(entry), exit]));
            let costs = crossings.filter_map(|sides| Some(self.fit(tile, sides)?.0));
            cheapest[ring] = costs.chain(cheapest[ring]).min();
        }
        let mut sums = vec![0];
        for (ring, cost) in cheapest.into_iter().enumerate() {
            sums.push(sums[ring] + cost.unwrap_or(0));
        }
        sums
    }

    /// The steps from `tile` to the goal, or 0 if no tiles join the two.
    fn distance(&self, tile: usize) -> usize {
        self.distances[tile].unwrap_or(0)
    }

    /// In the order of [`HEURISTICS`].
    pub(super) fn quantities(&self, tile: usize) -> Vec<Cost> {
        let Ground { width, height, wrap, .. } = *self.ground();
        let apart = |a: usize, b: usize, size: usize| {
            let direct = a.abs_diff(b);
            if wrap { direct.min(size - direct) } else { direct }
        };
        [
            self.ring_sums[self.distance(tile)],
            self.distance(tile),
            apart(tile % width, self.goal % width, width),
            apart(tile / width, self.goal / width, height),
        ]
        .map(Cost::from)
        .to_vec()
    }
}

/// The graph as a search sees it.
pub(super) struct Routes<'a> {
    pub(super) graph: &'a RouteGraph,
    /// The heuristic's value for each tile. Dijkstra's algorithm has none.
    pub(super) estimates: &'a [Cost],
    /// The tiles that no path may pass twice.
    pub(super) tracked: &'a [usize],
}

impl Space for Routes<'_> {
    /// With a bit for each tracked tile that the way here has passed.
    type State = (Place, u64);
    /// The side by which a tile is left.
    type Edge = Side;

    fn starts(&self) -> Vec<(Place, u64)> {
        sources(self.graph.ground()).map(|tile| (Place { tile, entry: None }, 0)).collect()
    }

    fn links(&self, &(from, passed): &(Place, u64)) -> Vec<Link<Self>> {
        let link = |Edge { exit, to, turns }| {
            let bit =
                self.tracked.iter().position(|&tile| tile == to.tile).map_or(0, |index| 1 << index);
            let after = if to.tile == self.graph.goal { 0 } else { passed | bit };
            (passed & bit == 0).then(|| Link { edge: exit, to: (to, after), weight: turns.into() })
        };
        self.graph.edges(from).filter_map(link).collect()
    }

    fn is_goal(&self, (place, _): &(Place, u64)) -> bool {
        place.tile == self.graph.goal
    }

    fn estimate(&self, (place, _): &(Place, u64)) -> Result<Cost, Fault> {
        Ok(self.estimates.get(place.tile).copied().unwrap_or_default())
    }

    fn quantities(&self, (place, _): &(Place, u64)) -> Vec<Cost> {
        self.graph.quantities(place.tile)
    }
}

fn state_graph(example: &Example<'_>, recorder: &mut Recorder) -> Result<StateGraph, Fault> {
    let (garden, board) = open(example, recorder)?;
    let pieces = dry(&garden.tiles);
    let routes = Routes { graph: &RouteGraph::new(garden)?, estimates: &[], tracked: &[] };
    Ok(explore(&routes, recorder, move |(place, _)| State {
        board: Box::new(board.clone()),
        pieces: pieces.as_slice().into(),
        place: Some((place.tile, place.entry)),
    }))
}
