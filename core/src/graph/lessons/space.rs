//! A graph or a grid as a search sees it, and what a heuristic may know of a node.

use std::sync::Arc;

use super::open;
use crate::algorithms::{Link, Space, distances, explore};
use crate::graph::curves::distance;
use crate::graph::{Board, Graph, Grid, Kind};
use crate::recording::{Cost, Example, Formula, Heuristics, Recorder, State, StateGraph, Xy};
use crate::{Fault, Side};

pub(super) const HEURISTICS: Heuristics = Heuristics {
    quantities: &["estimate", "straight", "across", "down"],
    presets: &["estimate", "0", "straight", "2 * estimate", "max(across, down)"],
    graph: state_graph,
};

pub(super) struct Map<'a> {
    pub(super) board: &'a Board,
    pub(super) start: usize,
    pub(super) formula: Option<&'a Formula>,
    /// For each node of a graph, where its edges lead, their weights and their indices, in that order.
    outgoing: Vec<Vec<(usize, Cost, usize)>>,
    /// The least that any edge costs for each unit of its length in the picture.
    scale: f32,
}

fn place(board: &Board, part: usize) -> Xy {
    match &board.kind {
        Kind::Graph(graph) => (graph.nodes[part].at.0.into(), graph.nodes[part].at.1.into()),
        Kind::Grid(grid) => ((part % grid.width) as f32, (part / grid.width) as f32),
    }
}

impl<'a> Map<'a> {
    pub(super) fn new(board: &'a Board, start: usize, formula: Option<&'a Formula>) -> Self {
        let mut map = Self { board, start, formula, outgoing: Vec::new(), scale: 1.0 };
        if let Some(Graph { nodes, edges }) = board.graph() {
            map.outgoing = vec![Vec::new(); nodes.len()];
            for (index, edge) in edges.iter().enumerate() {
                edge.ways()
                    .for_each(|(from, to)| map.outgoing[from].push((to, edge.weight, index)));
            }
            map.outgoing.iter_mut().for_each(|edges| edges.sort_unstable());
            let rates = edges.iter().map(|it| {
                it.weight.to_f64() as f32 / distance(place(board, it.from), place(board, it.to))
            });
            map.scale = rates.filter(|rate| rate.is_finite()).reduce(f32::min).unwrap_or(0.0);
        }
        map
    }

    /// For each node, the cost of the cheapest path from it to the goal.
    pub(super) fn true_distances(&self) -> Vec<Option<Cost>> {
        let edges =
            |from| self.links(&from).into_iter().map(move |link| (from, link.to, link.weight));
        distances(
            self.board.parts(),
            (0..self.board.parts()).flat_map(edges),
            self.board.goal.as_slice(),
        )
    }

    pub(super) fn is_wall(&self, part: usize) -> bool {
        matches!(&self.board.kind, Kind::Grid(grid) if grid.costs[part] == Grid::WALL)
    }
}

impl Space for Map<'_> {
    type State = usize;
    /// A grid's edges have no indices.
    type Edge = Option<usize>;

    fn starts(&self) -> Vec<usize> {
        vec![self.start]
    }

    fn links(&self, &from: &usize) -> Vec<Link<Self>> {
        match &self.board.kind {
            Kind::Graph(_) => self.outgoing[from]
                .iter()
                .map(|&(to, weight, edge)| Link { edge: Some(edge), to, weight })
                .collect(),
            Kind::Grid(grid) => {
                let open = Side::ALL.into_iter().filter_map(|side| grid.neighbour(from, side));
                open.map(|to| Link { edge: None, to, weight: usize::from(grid.costs[to]).into() })
                    .collect()
            }
        }
    }

    fn is_goal(&self, &part: &usize) -> bool {
        self.board.goal == Some(part)
    }

    fn estimate(&self, part: &usize) -> Result<Cost, Fault> {
        self.formula.map_or(Ok(Cost::ZERO), |formula| formula.estimate(&self.quantities(part)))
    }

    fn quantities(&self, &part: &usize) -> Vec<Cost> {
        let (here, goal) =
            (place(self.board, part), place(self.board, self.board.goal.unwrap_or(part)));
        let (across, down) = ((here.0 - goal.0).abs(), (here.1 - goal.1).abs());
        // Rounding down keeps a length from overestimating.
        let cost = |length: f32| {
            Cost::of((f64::from(length * self.scale) * 100.0).floor() / 100.0).unwrap_or_default()
        };
        let estimate = match self.board.graph() {
            Some(graph) => graph.nodes[part].estimate.unwrap_or_default(),
            None => cost(across + down),
        };
        vec![estimate, cost(distance(here, goal)), cost(across), cost(down)]
    }

    /// The largest grid is searched whole, and iterative deepening gives up within a frame or two.
    fn work(&self) -> usize {
        200
    }

    fn rank(&self, &part: &usize) -> Option<usize> {
        Some(part)
    }

    /// On a graph, every tie goes to the name that sorts first.
    fn prefers_lower_estimate(&self) -> bool {
        self.board.graph().is_none()
    }
}

fn state_graph(example: &Example<'_>, recorder: &mut Recorder) -> Result<StateGraph, Fault> {
    let (board, start) = open(example)?;
    let drawn = board.clone();
    Ok(explore(&Map::new(board, start, None), recorder, move |&part| State {
        board: Box::new(drawn.clone()),
        pieces: Arc::default(),
        place: Some((part, None)),
    }))
}
