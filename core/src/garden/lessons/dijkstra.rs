//! The cheapest route from a well to one tree, by Dijkstra's algorithm and by A*.
//!
//! The cheapest path of the graph may pass one tile twice, lying two ways, which no garden can do.
//! The search then starts again with nodes that also say whether that tile has been passed. Every
//! true route is still a path, so the first path that repeats no tile is the cheapest route.

use std::collections::{BTreeMap, BTreeSet};

use super::route_graph::{HEURISTICS, Place, RouteGraph, Routes};
use super::{dry, name, open, piece, turns};
use crate::algorithms::{Ending, Event, Search, Strategy};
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

/// The node that was last expanded, and the tiles of the route to it.
type Shown = Option<(usize, BTreeMap<usize, Tile>)>;

struct Narrator<'a, 's> {
    search: &'a Search<'s, Routes<'s>>,
    formula: Option<&'a Formula>,
}

impl Narrator<'_, '_> {
    /// A*'s sentences speak of g, h and f.
    fn key(&self, dijkstra: &'static str, a_star: &'static str) -> &'static str {
        if self.formula.is_some() { a_star } else { dijkstra }
    }

    fn graph(&self) -> &RouteGraph {
        self.search.space.graph
    }

    fn place(&self, id: usize) -> Place {
        self.search.nodes[id].state.0
    }

    fn name(&self, id: usize) -> String {
        let (place, passed) = self.search.nodes[id].state;
        self.graph().name(place) + if passed == 0 { "" } else { "*" }
    }

    fn note(&self, id: usize) -> String {
        let node = &self.search.nodes[id];
        match self.formula {
            Some(_) => format!("{}+{}", node.cost, node.estimate),
            None => node.cost.to_string(),
        }
    }

    fn chip(&self, id: usize) -> Chip {
        Chip::new(self.name(id), Tone::Waiting).noted(self.note(id))
    }

    fn target(&self, id: usize) -> Target {
        let Place { tile, entry } = self.place(id);
        entry.map_or(Target::Part(tile), |side| Target::Border(tile, side))
    }

    /// Writes a node's cost on the map.
    fn label(&self, step: &mut LessonStep, id: usize, tone: Tone) {
        let Place { tile, entry } = self.place(id);
        match entry {
            Some(side) => step.border(tile, side, Border::entry(tone, self.search.nodes[id].cost)),
            None => step.mark(tile, tone, self.note(id)),
        };
    }

    fn describe(&self, step: &mut LessonStep, id: usize) {
        let node = &self.search.nodes[id];
        step.with("node", self.name(id)).with("g", node.cost);
        step.with("h", node.estimate).with("f", node.estimate + node.cost);
        step.row(self.search.waiting().map(|id| self.chip(id)));
    }

    /// The tiles from `id` back to a well, each as it must lie.
    fn route(&self, id: usize) -> Vec<(usize, Tile)> {
        let (mut route, mut exit) = (Vec::new(), None);
        for id in self.search.path(id) {
            let (tile, way_in) =
                (self.place(id).tile, self.search.nodes[id].parent.map(|(_, side)| side));
            // A tile is not turned, nor paid for, until the route leaves it.
            if exit.is_some() || tile == self.graph().goal {
                let fitted = self.graph().fit(tile, [way_in.map(Side::opposite), exit]);
                route.extend(fitted.map(|(_, turned)| (tile, turned)));
            }
            exit = way_in;
        }
        route
    }

    /// Runs the water to `id`, and puts the last route's tiles back.
    fn show_route(&self, step: &mut LessonStep, id: usize, shown: &mut Shown) {
        let route: BTreeMap<usize, Tile> = self.route(id).into_iter().collect();
        let mut before = BTreeMap::new();
        if let Some((last, tiles)) = shown.take() {
            self.label(step, last, Tone::Done);
            before = tiles;
        }
        for &tile in before.keys().filter(|tile| !route.contains_key(tile)) {
            step.put(tile, piece(self.graph().garden.tiles[tile], false));
        }
        for (&tile, &turned) in
            route.iter().filter(|&(tile, turned)| before.get(tile) != Some(turned))
        {
            step.put(tile, piece(turned, true));
        }
        self.label(step, id, Tone::Now);
        *shown = Some((id, route));
    }

    fn tell(&self, event: Event<Side>, shown: &mut Shown, recorder: &mut Recorder) {
        let search = self.search;
        match event {
            Event::Start => self.start(recorder),
            Event::Take(id) => {
                recorder.trace(|| [self.name(id).into(), self.note(id).into()]);
                recorder.step(2, self.key("route-take", "route-take-a-star"), |step| {
                    let dearer = search.waiting().filter(|&other| !search.ties(id, other));
                    step.ask("next-node", id, dearer, |id| {
                        Choice::waiting(self.target(id), self.chip(id))
                    });
                    self.show_route(step, id, shown);
                    self.describe(step.key(), id);
                });
            }
            Event::Reach { from, to, before, .. } => {
                recorder.trace_more(2, || format!("{} ({})", self.name(to), self.note(to)));
                self.relax(
                    from,
                    to,
                    search.nodes[to].weight,
                    before.map(|(cost, _)| cost),
                    recorder,
                );
            }
            Event::Skip { from, weight, to, .. } => {
                self.relax(from, to, weight, Some(search.nodes[to].cost), recorder)
            }
            _ => {}
        }
    }

    fn start(&self, recorder: &mut Recorder) {
        let Routes { graph, estimates, tracked } = *self.search.space;
        let key = match tracked {
            [] => self.key("route-start", "route-start-a-star"),
            _ => "route-again",
        };
        recorder.step(0, key, |step| {
            step.board(dry(&graph.garden.tiles)).clear_marks().key();
            step.with("goal", name(graph.ground(), graph.goal)).spot(graph.goal, Tone::Good, "");
            if let Some(&tile) = tracked.last() {
                step.with("tile", name(graph.ground(), tile));
            }
            if let Some(formula) = self.formula {
                step.with("formula", formula.text.clone());
            }
            for (tile, estimate) in estimates.iter().enumerate() {
                if graph.garden.tiles[tile] != Tile::BLANK {
                    step.mark(tile, Tone::Plain, format!("h={estimate}"));
                }
            }
            for id in 0..self.search.nodes.len() {
                self.label(step, id, Tone::Waiting);
            }
            self.describe(step, 0);
        });
    }

    fn relax(
        &self,
        from: usize,
        id: usize,
        turns: Cost,
        before: Option<Cost>,
        recorder: &mut Recorder,
    ) {
        let so_far = self.search.nodes[from].cost;
        let (total, tile) = (so_far + turns, self.place(id).tile);
        let is_lower = before.is_none_or(|before| total < before);
        let (line, key) = match before {
            None => (7, self.key("route-reach", "route-reach-a-star")),
            Some(_) if is_lower => (7, "route-lower"),
            Some(_) => (6, "route-no-better"),
        };
        recorder.counts[2] += 1;
        recorder.step(line, key, |step| {
            step.with("from", self.name(from)).with("so-far", so_far);
            step.with("weight", turns).with("total", total);
            match before {
                Some(before) => step.with("before", before).ask_whether("lowers", is_lower).key(),
                None => step.ask("turns", turns, (0..=2).map(Cost::from), Choice::value),
            };
            step.about(self.place(from).tile);
            if is_lower {
                self.label(step.spot(tile, Tone::Waiting, ""), id, Tone::Waiting);
            } else {
                step.spot(tile, Tone::Bad, "");
            }
            self.describe(step, id);
        });
    }

    /// The error is a tile that the path to `id` passes twice.
    fn arrive(&self, id: usize, recorder: &mut Recorder) -> Result<Answer, usize> {
        let (route, garden) = (self.route(id), &self.graph().garden);
        let mut used = BTreeSet::new();
        if let Some(&(tile, _)) = route.iter().find(|&&(tile, _)| !used.insert(tile)) {
            recorder.step(4, "route-repeats", |step| {
                step.with("tile", name(&garden.ground, tile)).spot(tile, Tone::Bad, "").key();
            });
            return Err(tile);
        }
        let key = match self.formula {
            None => "route-found",
            Some(formula) if formula.is_admissible => "route-found-a-star",
            Some(_) => "route-found-if",
        };
        recorder.step(4, key, |step| {
            for id in self.search.path(id) {
                self.label(step, id, Tone::Good);
            }
            self.describe(step.key(), id);
        });
        let mut tiles = garden.tiles.clone();
        for (tile, turned) in route {
            tiles[tile] = turned;
        }
        let cost = self.search.nodes[id].cost.to_f64() as usize;
        Ok(Answer::Route { turns: cost, moves: turns(garden.clone(), &tiles) })
    }
}

fn run(
    example: &Example<'_>,
    recorder: &mut Recorder,
    formula: Option<&Formula>,
) -> Result<Answer, Fault> {
    let graph = &RouteGraph::new(open(example, recorder)?.0)?;
    let estimate = |tile| Some(formula?.estimate(&graph.quantities(tile)));
    let estimates =
        (0..graph.garden.tiles.len()).filter_map(estimate).collect::<Result<Vec<_>, _>>()?;
    let mut tracked = Vec::new();
    while tracked.len() <= u64::BITS as usize {
        let routes = Routes { graph, estimates: &estimates, tracked: &tracked };
        let (mut search, mut shown) = (Search::new(&routes, Strategy::LeastCost), None);
        let ending = search.run(recorder, &mut |search, event, recorder| {
            Narrator { search, formula }.tell(event, &mut shown, recorder);
        })?;
        let arrival = match ending {
            Ending::Found(id) => Narrator { search: &search, formula }.arrive(id, recorder),
            Ending::Unfinished => break,
            _ => {
                recorder.step(9, "route-none", |step| {
                    _ = step.with("goal", name(graph.ground(), graph.goal)).key()
                });
                Ok(Answer::Loss)
            }
        };
        match arrival {
            Ok(answer) => return Ok(answer),
            Err(tile) => tracked.push(tile),
        }
    }
    Ok(Answer::Unfinished)
}
