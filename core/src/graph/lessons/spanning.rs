//! Prim's and Kruskal's methods on a graph. They take no notice of arrows.

use super::open;
use crate::Fault;
use crate::algorithms::{Growth, Spanning};
use crate::graph::Graph;
use crate::recording::{
    Answer, Chip, Choice, Example, Experiment, Input, LessonStep, Method, Phrase, Recorder, Shape,
    Target, Tone, Value,
};

pub(super) const PRIM: Method = Method {
    name: "graph-spanning-tree",
    counters: ["tried", "kept", "loops-avoided"],
    shape: Shape::Table(&["edge", "weight", "kept"]),
    row: Some("frontier"),
    experiment: Experiment::None,
    trace: &["edge", "weight", "kept"],
    rivals: &["graph-spanning-tree", "graph-kruskal"],
    run: |example, _, recorder| run(example, recorder, true),
};

pub(super) const KRUSKAL: Method = Method {
    name: "graph-kruskal",
    row: Some("edges"),
    run: |example, _, recorder| run(example, recorder, false),
    ..PRIM
};

struct Narrator<'a> {
    graph: &'a Graph,
    /// For each edge in the order of weights, its index in the graph.
    order: &'a [usize],
    start: Option<usize>,
    /// The nodes of each of Kruskal's sets, by its root.
    members: Vec<Vec<usize>>,
}

impl Narrator<'_> {
    fn ends(&self, edge: usize) -> [String; 2] {
        let (a, b) = self.graph.edges[self.order[edge]].ends();
        [a, b].map(|node| self.graph.nodes[node].name.clone())
    }

    fn name(&self, edge: usize) -> String {
        let this = self.graph.edges[self.order[edge]];
        let has_twin =
            self.graph.edges.iter().filter(|other| other.ends() == this.ends()).count() > 1;
        self.ends(edge).join("–")
            + &if has_twin { format!(" ({})", this.weight) } else { String::new() }
    }

    fn chip(&self, edge: usize) -> Chip {
        Chip::new(self.ends(edge).join("–"), Tone::Waiting)
            .noted(self.graph.edges[self.order[edge]].weight)
    }

    fn describe(&self, step: &mut LessonStep, spanning: &Spanning<'_>, edge: usize, tone: Tone) {
        let [a, b] = self.ends(edge);
        step.with("a", a)
            .with("b", b)
            .with("weight", spanning.edges[edge].2)
            .edge(self.order[edge], tone);
        step.row(spanning.waiting.iter().map(|&edge| self.chip(edge)));
    }

    /// A pupil is asked only for the edges that join the tree.
    fn ask(&self, step: &mut LessonStep, spanning: &Spanning<'_>, right: usize) {
        let choice = |edge: usize| Choice::at(Target::Edge(self.order[edge]), self.name(edge));
        let judged = (0..self.order.len()).filter(|&edge| edge != right).map(|edge| {
            let (theirs, ours) = (spanning.edges[edge].2, spanning.edges[right].2);
            let key = match spanning.waiting.contains(&edge) {
                _ if spanning.kept.contains(&edge) => "edge-kept",
                _ if spanning.closes_cycle(edge) => "closes-cycle",
                false => "not-touching",
                true if theirs == ours => return choice(edge).tied(edge),
                true => "not-lightest",
            };
            choice(edge).wrong(Phrase::new(key).with("theirs", theirs))
        });
        step.ask_openly("keep-edge", Input::Name, [choice(right)].into_iter().chain(judged));
    }

    fn tell(&mut self, spanning: &Spanning<'_>, event: Growth, recorder: &mut Recorder) {
        let (is_practice, row) = (recorder.is_practice, recorder.counts[0] as usize);
        let key = |prim, kruskal| if self.start.is_some() { prim } else { kruskal };
        let decide = |step: &mut LessonStep, is_kept: bool| {
            if !is_practice {
                step.ask_whether("keep", is_kept);
            }
            step.write(row, 2, if is_kept { "✓" } else { "✗" }).at(row).key();
        };
        if !matches!(event, Growth::Start | Growth::Take(_)) {
            recorder.trace_more(2, || Value::yes_or_no(!matches!(event, Growth::Skip(_))));
        }
        match event {
            Growth::Start => {
                recorder.step(0, key("graph-prim-start", "graph-kruskal-start"), |step| {
                    step.row(spanning.waiting.iter().map(|&edge| self.chip(edge))).key();
                    for (node, tone) in (0..self.graph.nodes.len()).map(|node| {
                        (node, if self.start == Some(node) { Tone::Good } else { Tone::Plain })
                    }) {
                        step.mark(node, tone, "");
                    }
                    if let Some(start) = self.start {
                        step.with("node", self.graph.nodes[start].name.clone());
                        spanning
                            .waiting
                            .iter()
                            .for_each(|&edge| _ = step.edge(self.order[edge], Tone::Waiting));
                    }
                })
            }
            Growth::Take(edge) => {
                recorder.trace(|| [self.name(edge).into(), spanning.edges[edge].2.into()]);
                recorder.step(2, key("prim-take", "kruskal-take"), |step| {
                    if !is_practice {
                        let heavier = spanning
                            .waiting
                            .iter()
                            .copied()
                            .filter(|&it| spanning.edges[it].2 > spanning.edges[edge].2);
                        step.ask("next-edge", edge, heavier, |edge| {
                            Choice::waiting(Target::Edge(self.order[edge]), self.chip(edge))
                        });
                    } else if !spanning.closes_cycle(edge) {
                        self.ask(step, spanning, edge);
                    }
                    step.write(row, 0, self.ends(edge).join("–"))
                        .write(row, 1, spanning.edges[edge].2)
                        .at(row);
                    self.describe(step, spanning, edge, Tone::Now);
                });
            }
            Growth::Skip(edge) => recorder.step(3, key("prim-skip", "kruskal-skip"), |step| {
                decide(step, false);
                self.describe(step, spanning, edge, Tone::Bad);
            }),
            Growth::Grow { edge, new, added } => recorder.step(5, "graph-prim-keep", |step| {
                decide(
                    step.mark(new, Tone::Good, "").with("new", self.graph.nodes[new].name.clone()),
                    true,
                );
                added.iter().for_each(|&edge| _ = step.edge(self.order[edge], Tone::Waiting));
                self.describe(step, spanning, edge, Tone::Good);
            }),
            Growth::Merge { edge, large, small } => {
                recorder.step(5, "graph-kruskal-keep", |step| {
                    decide(step, true);
                    let moved = std::mem::take(&mut self.members[small]);
                    for &node in moved.iter().chain([&large]) {
                        step.mark(
                            node,
                            Tone::Group(large),
                            format!("∈{}", self.graph.nodes[large].name),
                        );
                    }
                    self.members[large].extend(moved);
                    self.describe(step, spanning, edge, Tone::Good);
                })
            }
        }
    }
}

fn run(example: &Example<'_>, recorder: &mut Recorder, is_prim: bool) -> Result<Answer, Fault> {
    let (board, start) = open(example)?;
    let graph = board.graph().ok_or_else(|| {
        fault!(
            "lesson-needs-graph",
            "a spanning tree needs a graph with weights on its edges, not a grid"
        )
    })?;
    let mut order: Vec<usize> = (0..graph.edges.len()).collect();
    order.sort_by_key(|&edge| (graph.edges[edge].weight, graph.edges[edge].ends()));
    let edges: Vec<_> =
        order.iter().map(|&edge| graph.edges[edge]).map(|it| (it.from, it.to, it.weight)).collect();
    let (count, start) = (graph.nodes.len(), is_prim.then_some(start));
    let mut narrator = Narrator {
        graph,
        order: &order,
        start,
        members: (0..count).map(|node| vec![node]).collect(),
    };
    let mut spanning = Spanning::new(count, &edges);
    spanning.run(start, recorder, &mut |spanning, event, recorder| {
        narrator.tell(spanning, event, recorder)
    });
    let weight = spanning.weight();
    recorder.step(7, if weight.is_some() { "graph-spanned" } else { "graph-apart" }, |step| {
        spanning.waiting.iter().for_each(|&edge| _ = step.edge(order[edge], Tone::Plain));
        step.with("count", count).with("weight", weight.unwrap_or_default()).key();
    });
    Ok(Answer::Tree(weight))
}
