//! The searches on a graph or a grid, told with the table that exams use.

use std::collections::BTreeSet;

use super::open;
use super::space::{HEURISTICS, Map};
use crate::Fault;
use crate::algorithms::{BEAM_WIDTH, Ending, Event, Search, Space, Strategy};
use crate::recording::{
    Answer, Chip, Choice, Cost, Example, Experiment, LessonStep, Method, Recorder, Settings, Shape,
    Target, Tone,
};

pub(super) const BREADTH_FIRST: Method = Method {
    name: "graph-breadth-first",
    counters: ["expanded", "waiting", "seen"],
    shape: Shape::Table(&["node", "steps", "previous", "done"]),
    row: Some("queue"),
    experiment: Experiment::None,
    trace: &["node-expanded", "nodes-added"],
    rivals: &[
        "graph-breadth-first",
        "graph-dijkstra",
        "graph-a-star",
        "graph-greedy",
        "graph-depth-first",
        "graph-beam",
        "graph-iterative-deepening",
    ],
    run: |example, settings, recorder| {
        run(example, settings, recorder, &BREADTH_FIRST, Strategy::BreadthFirst)
    },
};

pub(super) const DIJKSTRA: Method = Method {
    name: "graph-dijkstra",
    shape: Shape::Table(&["node", "distance", "previous", "done"]),
    row: Some("by-distance"),
    trace: &["node-expanded", "nodes-lowered"],
    run: |example, settings, recorder| {
        run(example, settings, recorder, &DIJKSTRA, Strategy::LeastCost)
    },
    ..BREADTH_FIRST
};

pub(super) const A_STAR: Method = Method {
    name: "graph-a-star",
    shape: Shape::Table(&["node", "g", "h", "f", "previous", "done"]),
    row: Some("by-estimate"),
    experiment: Experiment::Heuristic(&HEURISTICS),
    trace: &["node-expanded", "nodes-lowered-with-cost"],
    run: |example, settings, recorder| {
        run(example, settings, recorder, &A_STAR, Strategy::LeastCost)
    },
    ..BREADTH_FIRST
};

pub(super) const GREEDY: Method = Method {
    name: "graph-greedy",
    shape: Shape::Table(&["node", "h", "previous", "done"]),
    row: Some("by-h"),
    trace: &["node-expanded", "nodes-added-with-h"],
    run: |example, settings, recorder| run(example, settings, recorder, &GREEDY, Strategy::Greedy),
    ..A_STAR
};

pub(super) const BEAM: Method = Method {
    name: "graph-beam",
    shape: Shape::Table(&["node", "steps", "h", "previous", "done"]),
    row: Some("beam-by-h"),
    run: |example, settings, recorder| run(example, settings, recorder, &BEAM, Strategy::Beam),
    ..GREEDY
};

pub(super) const DEPTH_FIRST: Method = Method {
    name: "graph-depth-first",
    shape: Shape::Table(&["node", "previous", "visited"]),
    row: Some("call-stack"),
    trace: &["node-visited", "came-from"],
    run: |example, settings, recorder| {
        run(example, settings, recorder, &DEPTH_FIRST, Strategy::DepthFirst)
    },
    ..BREADTH_FIRST
};

pub(super) const ITERATIVE_DEEPENING: Method = Method {
    name: "graph-iterative-deepening",
    shape: Shape::Table(&["node", "steps", "previous"]),
    trace: &["node-visited", "came-from", "limit"],
    run: |example, settings, recorder| {
        run(example, settings, recorder, &ITERATIVE_DEEPENING, Strategy::IterativeDeepening)
    },
    ..DEPTH_FIRST
};

/// A grid with more cells has no table, and a step stands for one or more whole expansions.
pub const MOST_CELLS_IN_DETAIL: usize = 15 * 15;
/// About the most steps that such a grid takes, so that it can be recorded anew in every frame.
const COARSE_STEPS: usize = 400;
/// A longer path is written with its middle left out.
const NAMES_WRITTEN: usize = 12;

pub(super) struct Narrator<'a, 's> {
    pub(super) search: &'a Search<'s, Map<'s>>,
    columns: &'static [&'static str],
}

/// On a large grid, the marks that are yet to be shown.
type Unshown = Vec<(usize, Tone)>;

impl Narrator<'_, '_> {
    pub(super) fn part(&self, id: usize) -> usize {
        self.search.nodes[id].state
    }

    pub(super) fn name(&self, id: usize) -> String {
        self.search.space.board.name(self.part(id))
    }

    pub(super) fn has_heuristic(&self) -> bool {
        self.search.space.formula.is_some()
    }

    /// What the node is chosen by.
    pub(super) fn note(&self, id: usize) -> String {
        let node = &self.search.nodes[id];
        match self.search.strategy {
            Strategy::LeastCost if self.has_heuristic() => {
                format!("{}+{}", node.cost, node.estimate)
            }
            Strategy::LeastCost => node.cost.to_string(),
            Strategy::Greedy | Strategy::Beam => node.estimate.to_string(),
            Strategy::DepthFirst => String::new(),
            _ => node.depth.to_string(),
        }
    }

    fn chip(&self, id: usize) -> Chip {
        let chip = Chip::new(self.name(id), Tone::Waiting);
        if self.search.limit.is_some() || self.search.strategy == Strategy::BreadthFirst {
            chip
        } else {
            chip.noted(self.note(id))
        }
    }

    fn write(&self, step: &mut LessonStep, part: usize, column: &str, text: impl ToString) {
        if let Some(index) = self.columns.iter().position(|&name| name == column) {
            step.write(part, index, text);
        }
    }

    /// Puts the node on the map and in the table, with the way by which it was reached.
    fn enter(&self, step: &mut LessonStep, id: usize, tone: Tone) {
        let (node, part) = (&self.search.nodes[id], self.part(id));
        self.write(step, part, "node", self.name(id));
        self.write(step, part, "steps", node.depth);
        for (column, cost) in [
            ("distance", node.cost),
            ("g", node.cost),
            ("h", node.estimate),
            ("f", node.cost + node.estimate),
        ] {
            self.write(step, part, column, cost);
        }
        if let Some((parent, edge)) = node.parent {
            self.write(step, part, "previous", self.name(parent));
            edge.into_iter().for_each(|edge| _ = step.edge(edge, Tone::Done));
        }
        step.mark(part, tone, self.note(id));
    }

    /// Gives the sentence all that it may say of `id`, while `focus` is worked on.
    fn describe(&self, step: &mut LessonStep, focus: usize, id: usize) {
        let node = &self.search.nodes[id];
        step.with("from", self.name(focus)).with("node", self.name(id)).with("steps", node.depth);
        step.with("g", node.cost).with("h", node.estimate).with("f", node.cost + node.estimate);
        step.with("limit", self.search.limit.unwrap_or(0))
            .row(self.search.waiting().map(|id| self.chip(id)));
        step.at(self.part(focus)).spot(self.part(focus), Tone::Now, self.note(focus));
        step.mentioned = (id != focus).then(|| self.part(id));
    }

    fn start(&self, recorder: &mut Recorder, is_coarse: bool) {
        let (Self { search, .. }, map) = (self, self.search.space);
        let nodes = 0..map.board.graph().map_or(0, |graph| graph.nodes.len());
        let estimate = |part| map.estimate(&part).unwrap_or_default();
        let is_flat = !nodes.is_empty() && nodes.clone().all(|part| estimate(part) == Cost::ZERO);
        let (line, key) = match (search.strategy, search.limit) {
            (_, Some(0)) => (0, "graph-deepen-start"),
            (_, Some(_)) => (0, "deepen-again"),
            (Strategy::DepthFirst, _) => (1, "graph-deep-start"),
            (Strategy::BreadthFirst, _) => (0, "graph-start"),
            _ if !self.has_heuristic() => (0, "graph-start-dijkstra"),
            _ if is_flat => (0, "graph-start-flat"),
            (Strategy::LeastCost, _) => (0, "graph-start-a-star"),
            _ => (0, "graph-start-greedy"),
        };
        recorder.step(line, key, |step| {
            step.clear_marks()
                .key()
                .with("formula", map.formula.map_or(String::new(), |it| it.text.clone()));
            for part in nodes {
                self.write(step, part, "node", map.board.name(part));
                self.write(step, part, "h", estimate(part));
                for column in ["distance", "g", "f"].into_iter().filter(|_| part != map.start) {
                    self.write(step, part, column, "∞");
                }
                if self.has_heuristic() {
                    step.mark(part, Tone::Plain, format!("h={}", estimate(part)));
                }
            }
            if !is_coarse {
                self.enter(step, 0, Tone::Waiting);
                self.write(step, map.start, "visited", 1);
            }
            self.describe(step, 0, 0);
            step.spots.clear();
        });
    }

    fn trace(&self, event: &Event<Option<usize>>, recorder: &mut Recorder) {
        match *event {
            Event::Take(id) => recorder.trace(|| [self.name(id).into()]),
            Event::Reach { to, .. } => {
                recorder.trace_more(1, || match self.chip(to).note.as_str() {
                    "" => self.name(to),
                    note => format!("{} ({note})", self.name(to)),
                })
            }
            Event::Enter { id, .. } => {
                recorder.trace(|| [self.name(id).into()]);
                if let Some((parent, _)) = self.search.nodes[id].parent {
                    recorder.trace_more(1, || self.name(parent));
                }
                self.search.limit.into_iter().for_each(|limit| recorder.trace_more(2, || limit));
            }
            _ => {}
        }
    }

    fn tell(&self, event: Event<Option<usize>>, recorder: &mut Recorder) {
        let (search, is_practice, order) = (self.search, recorder.is_practice, recorder.counts[0]);
        self.trace(&event, recorder);
        match event {
            _ if !recorder.is_watching() => {}
            Event::Start | Event::Enter { id: 0, .. } => self.start(recorder, false),
            Event::Take(id) => {
                let key = match search.strategy {
                    Strategy::BreadthFirst => "graph-take-oldest",
                    Strategy::Greedy => "graph-take-greedy",
                    Strategy::Beam => "graph-take-beam",
                    _ if self.has_heuristic() => "route-take-a-star",
                    _ => "route-take",
                };
                recorder.step(2, key, |step| {
                    if is_practice && order > 1 {
                        self.ask_for_node(step, id);
                    } else {
                        let wrong = search.waiting().filter(|&other| !search.ties(id, other));
                        step.ask("next-node", id, wrong, |id| {
                            Choice::waiting(Target::Part(self.part(id)), self.chip(id))
                        });
                    }
                    self.write(step, self.part(id), "done", order);
                    self.describe(
                        step.mark(self.part(id), Tone::Done, self.note(id)).key(),
                        id,
                        id,
                    );
                });
            }
            Event::Reach { from, to, before, .. } => self.reach(from, to, before, recorder),
            Event::Skip { from, weight, to, .. } => self.skip(from, to, weight, recorder),
            Event::Narrow { finished, dropped } => recorder.step(8, "graph-narrow", |step| {
                dropped
                    .iter()
                    .for_each(|&id| _ = step.mark(self.part(id), Tone::Bad, self.note(id)));
                self.describe(
                    step.with("dropped", dropped.len()).with("width", BEAM_WIDTH).key(),
                    finished,
                    finished,
                );
            }),
            Event::Enter { id, is_at_limit } => self.visit(id, is_at_limit, recorder),
            Event::Leave { finished, back_to } => {
                recorder.step(if search.limit.is_some() { 11 } else { 9 }, "graph-back", |step| {
                    step.mark(self.part(finished), Tone::Done, self.note(finished))
                        .with("finished", self.name(finished));
                    self.describe(step, back_to, back_to);
                })
            }
        }
    }

    fn reach(
        &self,
        from: usize,
        id: usize,
        before: Option<(Cost, Option<Option<usize>>)>,
        recorder: &mut Recorder,
    ) {
        let (search, is_practice) = (self.search, recorder.is_practice);
        let key = match search.strategy {
            Strategy::LeastCost if before.is_some() => "route-lower",
            Strategy::LeastCost if self.has_heuristic() => "route-reach-a-star",
            Strategy::LeastCost => "route-reach",
            Strategy::BreadthFirst => "graph-enqueue",
            _ => "graph-rank",
        };
        recorder.step(7, key, |step| {
            if let Some(edge) = before.and_then(|(_, edge)| edge.flatten()) {
                step.edge(edge, Tone::Plain);
            }
            self.enter(step, id, Tone::Waiting);
            self.relax(
                step,
                from,
                id,
                search.nodes[id].weight,
                before.map(|(cost, _)| cost),
                is_practice,
            );
            step.is_key = before.is_some();
        });
    }

    fn skip(&self, from: usize, id: usize, weight: Cost, recorder: &mut Recorder) {
        let (search, is_practice) = (self.search, recorder.is_practice);
        let is_way_back = search.nodes[from].parent.is_some_and(|(parent, _)| parent == id);
        let (line, key) = match search.strategy {
            _ if is_way_back || search.space.board.graph().is_none() => return,
            // On paper, nobody looks again at a node that is done.
            Strategy::LeastCost if search.nodes[id].is_done => return,
            Strategy::LeastCost => (6, "route-no-better"),
            Strategy::DepthFirst => (5, "graph-seen"),
            Strategy::IterativeDeepening => (8, "graph-on-path"),
            _ => (6, "graph-seen"),
        };
        recorder.step(line, key, |step| {
            self.relax(step, from, id, weight, Some(search.nodes[id].cost), is_practice)
        });
    }

    /// Describes, and asks about, an edge to a node that cost `before` until now.
    fn relax(
        &self,
        step: &mut LessonStep,
        from: usize,
        id: usize,
        weight: Cost,
        before: Option<Cost>,
        is_practice: bool,
    ) {
        let so_far = self.search.nodes[from].cost;
        let total = so_far + weight;
        step.with("so-far", so_far).with("weight", weight).with("total", total);
        before.into_iter().for_each(|before| _ = step.with("before", before));
        match (self.search.strategy, before) {
            (Strategy::LeastCost, _) if is_practice => {
                self.ask_for_distance(step, id, [weight, total], before)
            }
            (Strategy::LeastCost, Some(before)) => _ = step.ask_whether("lowers", total < before),
            (Strategy::LeastCost, None) => {
                _ = step.ask("distance", total, [weight, so_far, total + 1.into()], Choice::value)
            }
            (Strategy::DepthFirst | Strategy::IterativeDeepening, _) => {}
            _ if is_practice => {}
            _ => _ = step.ask_whether("new-node", before.is_none()),
        }
        self.describe(step.about(self.part(id)), from, id);
    }

    fn visit(&self, id: usize, is_at_limit: bool, recorder: &mut Recorder) {
        let (search, is_practice, order) = (self.search, recorder.is_practice, recorder.counts[0]);
        let Some((from, _)) = search.nodes[id].parent else { return };
        let (line, key) = match search.limit {
            None => (7, "graph-visit"),
            Some(_) if is_at_limit => (6, "graph-cutoff"),
            Some(_) => (9, "graph-visit"),
        };
        recorder.step(line, key, |step| {
            self.ask_for_visit(step, from, id, is_practice);
            self.enter(step, id, if is_at_limit { Tone::Done } else { Tone::Waiting });
            self.write(step, self.part(id), "visited", order);
            self.describe(step.with("parent", self.name(from)), id, id);
            step.is_key = search.limit.is_none();
        });
    }

    /// As [`Self::tell`], for a large grid.
    fn tell_coarsely(
        &self,
        event: Event<Option<usize>>,
        unshown: &mut Unshown,
        recorder: &mut Recorder,
    ) {
        match event {
            _ if !recorder.is_watching() => {}
            Event::Start | Event::Enter { id: 0, .. } => {
                unshown.clear();
                self.start(recorder, true);
            }
            Event::Reach { to, .. } => unshown.push((self.part(to), Tone::Waiting)),
            Event::Narrow { dropped, .. } => {
                unshown.extend(dropped.iter().map(|&id| (self.part(id), Tone::Bad)))
            }
            Event::Take(id) | Event::Enter { id, .. } => {
                unshown.push((self.part(id), Tone::Done));
                let count = recorder.counts[0] as usize;
                if count.is_multiple_of(self.search.space.board.parts().div_ceil(COARSE_STEPS)) {
                    let line = if matches!(event, Event::Take(_)) { 2 } else { 4 };
                    recorder.step(line, "graph-take-many", |step| {
                        unshown.drain(..).for_each(|(part, tone)| _ = step.mark(part, tone, ""));
                        step.with("count", count).with("node", self.name(id)).no_row().spot(
                            self.part(id),
                            Tone::Now,
                            "",
                        );
                    });
                }
            }
            _ => {}
        }
    }

    fn end(&self, ending: Ending, unshown: Unshown, recorder: &mut Recorder) -> Answer {
        let (search, map) = (self.search, self.search.space);
        let (found_line, last_line) = match search.strategy {
            Strategy::DepthFirst => (3, 9),
            Strategy::IterativeDeepening => (5, 2),
            _ => (4, 9),
        };
        let show = |step: &mut LessonStep| {
            unshown.iter().for_each(|&(part, tone)| _ = step.mark(part, tone, ""))
        };
        let reached = || search.nodes.iter().map(|node| node.state).collect::<BTreeSet<_>>().len();
        let (key, answer) = match ending {
            Ending::Unfinished => return Answer::Unfinished,
            Ending::GaveUp => ("graph-gave-up", Answer::Nothing),
            Ending::Exhausted if map.board.goal.is_some() => ("graph-none", Answer::NoPath),
            Ending::Exhausted => ("graph-reached", Answer::Reached(reached())),
            Ending::Found(id) => return self.arrive(id, found_line, show, recorder),
        };
        recorder.step(last_line, key, |step| show(step.with("count", reached()).key()));
        answer
    }

    fn arrive(
        &self,
        id: usize,
        line: usize,
        show: impl Fn(&mut LessonStep),
        recorder: &mut Recorder,
    ) -> Answer {
        let (search, map) = (self.search, self.search.space);
        let mut path: Vec<usize> = search.path(id).collect();
        path.reverse();
        // With a heuristic that is not consistent, this can be less than the goal's own g.
        let cost: Cost = path.iter().map(|&id| search.nodes[id].weight).sum();
        let nodes: Vec<String> = path.iter().map(|&id| self.name(id)).collect();
        let is_dijkstra = search.strategy == Strategy::LeastCost && !self.has_heuristic();
        let least = (recorder.is_watching() && !is_dijkstra)
            .then(|| map.true_distances()[map.start])
            .flatten();
        let key = match least.filter(|&least| least < cost) {
            Some(_) if search.strategy == Strategy::LeastCost => "graph-found-too-high",
            Some(_) => "graph-found-dearer",
            None if search.strategy == Strategy::LeastCost => "graph-found",
            None => "graph-found-by-luck",
        };
        recorder.step(line, key, |step| {
            show(step);
            for &id in &path {
                step.mark(self.part(id), Tone::Good, self.note(id));
            }
            search
                .edges_to(id)
                .into_iter()
                .flatten()
                .for_each(|edge| _ = step.edge(edge, Tone::Good));
            let mut written = nodes.clone();
            if written.len() > NAMES_WRITTEN {
                written.splice(2..nodes.len() - 2, ["…".to_owned()]);
            }
            step.with("path", written.join(" → "))
                .with("cost", cost)
                .with("least", least.unwrap_or(cost))
                .key();
        });
        Answer::Path { cost, nodes }
    }
}

fn run(
    example: &Example<'_>,
    settings: &Settings,
    recorder: &mut Recorder,
    method: &Method,
    strategy: Strategy,
) -> Result<Answer, Fault> {
    let (board, start) = open(example)?;
    let formula = match method.experiment {
        Experiment::Heuristic(heuristics) => Some(heuristics.formula(settings)?),
        _ => None,
    };
    let columns = if let Shape::Table(columns) = method.shape { columns } else { &[] };
    let map = Map::new(board, start, formula.as_ref());
    let (mut search, mut unshown) = (Search::new(&map, strategy), Unshown::new());
    let ending = search.run(recorder, &mut |search, event, recorder| {
        recorder.counts[2] = search.remembered() as u64;
        let narrator = Narrator { search, columns };
        if board.parts() > MOST_CELLS_IN_DETAIL {
            narrator.tell_coarsely(event, &mut unshown, recorder);
        } else {
            narrator.tell(event, recorder);
        }
    })?;
    recorder.counts[2] = search.remembered() as u64;
    Ok(Narrator { search: &search, columns }.end(ending, unshown, recorder))
}
