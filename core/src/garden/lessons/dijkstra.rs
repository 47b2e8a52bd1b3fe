//! The cheapest route from a well to one tree, by Dijkstra's algorithm and by A*.
//!
//! The cheapest path of the graph may pass one tile twice, lying two ways, which no garden can do.
//! The search then starts again with nodes that also say whether that tile has been passed. Every
//! true route is still a path, so the first path that repeats no tile is the cheapest route.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::route_graph::{Edge, HEURISTICS, Place, RouteGraph};
use super::{dry, name, open, piece, turns};
use crate::garden::Tile;
use crate::recording::{
    Answer, Border, Chip, Choice, Cost, Example, Experiment, Formula, LessonStep, Method, Recorder,
    Settings, Shape, Target, Tone,
};
use crate::{Fault, Side};

pub(super) const DIJKSTRA: Method = Method {
    name: "dijkstra",
    counters: ["expanded", "waiting", "relaxed"],
    shape: Shape::None,
    row: Some("by-distance"),
    experiment: Experiment::None,
    trace: &["node-expanded", "distance", "nodes-lowered"],
    rivals: &["dijkstra", "route-a-star"],
    run: |example, _, recorder| run(example, recorder, None),
};
pub(super) const A_STAR: Method = Method {
    name: "route-a-star",
    row: Some("by-estimate"),
    experiment: Experiment::Heuristic(&HEURISTICS),
    trace: &["node-expanded", "g-and-h", "nodes-lowered-with-cost"],
    run: |example, settings: &Settings, recorder| {
        run(example, recorder, Some(&HEURISTICS.formula(settings)?))
    },
    ..DIJKSTRA
};

struct Node {
    place: Place,
    /// A bit for each tracked tile that the way here has passed.
    passed: u64,
    cost: usize,
    /// The node before, and the side by which the route leaves it.
    parent: Option<(usize, Side)>,
}

/// A node's place in the frontier. The least is expanded next.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    priority: Cost,
    /// The estimate and nothing else, so that with h = 0 A* takes Dijkstra's very steps.
    tie_break: Cost,
    id: usize,
}

enum Outcome {
    Answer(Answer),
    /// The cheapest path passes this tile twice.
    Repeats(usize),
}

struct RouteSearch<'a> {
    graph: &'a RouteGraph,
    formula: Option<&'a Formula>,
    /// The heuristic's value for each tile. Dijkstra's are all 0.
    estimates: &'a [Cost],
    /// The tiles that an earlier path passed twice.
    tracked: &'a [usize],
    nodes: Vec<Node>,
    ids: FxHashMap<(Place, u64), usize>,
    frontier: BTreeSet<Entry>,
    /// For the picture only: the node last expanded, and the tiles of the route to it.
    shown: Option<(usize, BTreeMap<usize, Tile>)>,
}

impl RouteSearch<'_> {
    /// A*'s sentences speak of g, h and f.
    fn key(&self, dijkstra: &'static str, a_star: &'static str) -> &'static str {
        if self.formula.is_some() { a_star } else { dijkstra }
    }

    fn entry(&self, id: usize) -> Entry {
        let Node { place, cost, .. } = self.nodes[id];
        let estimate = self.estimates[place.tile];
        Entry { priority: estimate + cost, tie_break: estimate, id }
    }

    fn name(&self, id: usize) -> String {
        let node = &self.nodes[id];
        self.graph.name(node.place) + if node.passed == 0 { "" } else { "*" }
    }

    fn note(&self, id: usize) -> String {
        let Node { place, cost, .. } = self.nodes[id];
        match self.formula {
            Some(_) => format!("{cost}+{}", self.estimates[place.tile]),
            None => cost.to_string(),
        }
    }

    fn chip(&self, id: usize) -> Chip {
        Chip::new(self.name(id), Tone::Waiting).noted(self.note(id))
    }

    fn target(&self, id: usize) -> Target {
        let Place { tile, entry } = self.nodes[id].place;
        entry.map_or(Target::Part(tile), |side| Target::Border(tile, side))
    }

    /// Writes a node's cost on the map.
    fn label(&self, step: &mut LessonStep, id: usize, tone: Tone) {
        let Node { place, cost, .. } = self.nodes[id];
        match place.entry {
            Some(side) => step.border(place.tile, side, Border::entry(tone, cost)),
            None => step.mark(place.tile, tone, self.note(id)),
        };
    }

    fn describe(&self, step: &mut LessonStep, id: usize) {
        let Node { place, cost, .. } = self.nodes[id];
        let estimate = self.estimates[place.tile];
        step.with("node", self.name(id)).with("g", cost);
        step.with("h", estimate).with("f", estimate + cost);
        step.row(self.frontier.iter().map(|entry| self.chip(entry.id)));
    }

    /// The tiles from `id` back to a well, each as it must lie.
    fn route(&self, id: usize) -> Vec<(usize, Tile)> {
        let mut route = Vec::new();
        let mut next = Some((id, None));
        while let Some((id, exit)) = next {
            let Node { place, parent, .. } = self.nodes[id];
            let entry = parent.map(|(_, side)| side.opposite());
            // A tile is not turned, nor paid for, until the route leaves it.
            if exit.is_some() || place.tile == self.graph.goal {
                let fitted = self.graph.fit(place.tile, [entry, exit]);
                route.extend(fitted.map(|(_, turned)| (place.tile, turned)));
            }
            next = parent.map(|(id, side)| (id, Some(side)));
        }
        route
    }

    /// Runs the water to `id`, and puts the last route's tiles back.
    fn show_route(&mut self, step: &mut LessonStep, id: usize) {
        let route: BTreeMap<usize, Tile> = self.route(id).into_iter().collect();
        let mut before = BTreeMap::new();
        if let Some((last, tiles)) = self.shown.take() {
            self.label(step, last, Tone::Done);
            before = tiles;
        }
        for &tile in before.keys().filter(|tile| !route.contains_key(tile)) {
            step.put(tile, piece(self.graph.garden.tiles[tile], false));
        }
        for (&tile, &turned) in
            route.iter().filter(|&(tile, turned)| before.get(tile) != Some(turned))
        {
            step.put(tile, piece(turned, true));
        }
        self.label(step, id, Tone::Now);
        self.shown = Some((id, route));
    }

    fn add(&mut self, node: Node) -> usize {
        let id = *self.ids.entry((node.place, node.passed)).or_insert(self.nodes.len());
        if id == self.nodes.len() {
            self.nodes.push(node);
        } else {
            self.frontier.remove(&self.entry(id));
            self.nodes[id] = node;
        }
        self.frontier.insert(self.entry(id));
        id
    }

    fn start(&mut self, recorder: &mut Recorder) {
        for place in self.graph.starts() {
            self.add(Node { place, passed: 0, cost: 0, parent: None });
        }
        recorder.counts[1] = self.frontier.len() as u64;
        let key = match self.tracked {
            [] => self.key("route-start", "route-start-a-star"),
            _ => "route-again",
        };
        recorder.step(0, key, |step| {
            let ground = self.graph.ground();
            step.board(dry(&self.graph.garden.tiles)).clear_marks().key();
            step.with("goal", name(ground, self.graph.goal)).spot(self.graph.goal, Tone::Good, "");
            if let Some(&tile) = self.tracked.last() {
                step.with("tile", name(ground, tile));
            }
            if let Some(formula) = self.formula {
                step.with("formula", formula.text.clone());
                for (tile, estimate) in self.estimates.iter().enumerate() {
                    if self.graph.garden.tiles[tile] != Tile::BLANK {
                        step.mark(tile, Tone::Plain, format!("h={estimate}"));
                    }
                }
            }
            for id in 0..self.nodes.len() {
                self.label(step, id, Tone::Waiting);
            }
            self.describe(step, 0);
        });
    }

    fn relax(&mut self, from: usize, edge: Edge, recorder: &mut Recorder) {
        let Node { passed, cost: so_far, .. } = self.nodes[from];
        let tracked = self.tracked.iter().position(|&tile| tile == edge.to.tile);
        let bit = tracked.map_or(0, |index| 1 << index);
        if passed & bit != 0 {
            return;
        }
        let passed = if edge.to.tile == self.graph.goal { 0 } else { passed | bit };
        let cost = so_far + edge.turns;
        let known = self.ids.get(&(edge.to, passed)).map(|&id| (id, self.nodes[id].cost));
        let (id, line, key) = match known {
            Some((id, before)) if before <= cost => (id, 6, "route-no-better"),
            _ => {
                let parent = Some((from, edge.exit));
                let id = self.add(Node { place: edge.to, passed, cost, parent });
                recorder.trace_more(2, || format!("{} ({})", self.name(id), self.note(id)));
                let first = self.key("route-reach", "route-reach-a-star");
                (id, 7, if known.is_some() { "route-lower" } else { first })
            }
        };
        recorder.counts[1] = self.frontier.len() as u64;
        recorder.counts[2] += 1;
        recorder.step(line, key, |step| {
            step.with("from", self.name(from)).with("so-far", so_far);
            step.with("turns", edge.turns).with("total", cost);
            match known {
                Some((_, before)) => {
                    step.with("before", before).ask_whether("lowers", cost < before).key()
                }
                None => step.ask("turns", edge.turns, 0..=2, Choice::value),
            };
            step.about(self.nodes[from].place.tile);
            if key == "route-no-better" {
                step.spot(edge.to.tile, Tone::Bad, "");
            } else {
                self.label(step.spot(edge.to.tile, Tone::Waiting, ""), id, Tone::Waiting);
            }
            self.describe(step, id);
        });
    }

    fn arrive(&self, id: usize, recorder: &mut Recorder) -> Outcome {
        let route = self.route(id);
        let mut used = BTreeSet::new();
        if let Some(&(tile, _)) = route.iter().find(|&&(tile, _)| !used.insert(tile)) {
            recorder.step(10, "route-repeats", |step| {
                step.with("tile", name(self.graph.ground(), tile)).spot(tile, Tone::Bad, "").key();
            });
            return Outcome::Repeats(tile);
        }
        let key = match self.formula {
            None => "route-found",
            Some(formula) if formula.is_admissible => "route-found-a-star",
            Some(_) => "route-found-if",
        };
        recorder.step(4, key, |step| {
            for id in std::iter::successors(Some(id), |&id| Some(self.nodes[id].parent?.0)) {
                self.label(step, id, Tone::Good);
            }
            self.describe(step.key(), id);
        });
        let mut tiles = self.graph.garden.tiles.clone();
        for (tile, turned) in route {
            tiles[tile] = turned;
        }
        let moves = turns(self.graph.garden.clone(), &tiles);
        Outcome::Answer(Answer::Route { turns: self.nodes[id].cost, moves })
    }

    fn run(&mut self, recorder: &mut Recorder) -> Outcome {
        self.start(recorder);
        while let Some(taken @ Entry { id, .. }) = self.frontier.pop_first() {
            if !recorder.spend(48) {
                return Outcome::Answer(Answer::Unfinished);
            }
            recorder.counts[0] += 1;
            recorder.counts[1] = self.frontier.len() as u64;
            recorder.trace(|| [self.name(id).into(), self.note(id).into()]);
            recorder.step(2, self.key("route-take", "route-take-a-star"), |step| {
                let dearer = self.frontier.iter().filter(|other| other.priority > taken.priority);
                step.ask("next-node", id, dearer.map(|other| other.id), |id| {
                    Choice::waiting(self.target(id), self.chip(id))
                });
                self.show_route(step, id);
                self.describe(step.key(), id);
            });
            let place = self.nodes[id].place;
            if place.tile == self.graph.goal {
                return self.arrive(id, recorder);
            }
            for edge in self.graph.edges(place) {
                self.relax(id, edge, recorder);
            }
        }
        recorder.step(9, "route-none", |step| {
            step.with("goal", name(self.graph.ground(), self.graph.goal)).key();
        });
        Outcome::Answer(Answer::Loss)
    }
}

fn run(
    example: &Example<'_>,
    recorder: &mut Recorder,
    formula: Option<&Formula>,
) -> Result<Answer, Fault> {
    let graph = RouteGraph::new(open(example, recorder)?.0)?;
    let estimate = |tile| formula.map_or(Ok(0.into()), |it| it.estimate(&graph.quantities(tile)));
    let estimates = (0..graph.garden.tiles.len()).map(estimate).collect::<Result<Vec<_>, _>>()?;
    let elsewhere = estimates.iter().enumerate().filter(|&(tile, _)| tile != graph.goal);
    let values: BTreeSet<&Cost> = elsewhere.map(|(_, estimate)| estimate).collect();
    recorder.has_flat_heuristic = formula.is_some() && values.len() < 2;
    let mut tracked = Vec::new();
    while tracked.len() <= u64::BITS as usize {
        let mut search = RouteSearch {
            graph: &graph,
            formula,
            estimates: &estimates,
            tracked: &tracked,
            nodes: Vec::new(),
            ids: FxHashMap::default(),
            frontier: BTreeSet::new(),
            shown: None,
        };
        match search.run(recorder) {
            Outcome::Answer(answer) => return Ok(answer),
            Outcome::Repeats(tile) => tracked.push(tile),
        }
    }
    Ok(Answer::Unfinished)
}
