//! The searches, told as a tree of boards that grows.

use super::open;
use super::space::{HEURISTICS, Position, Tilts};
use crate::algorithms::{BEAM_WIDTH, Ending, Event, Search, Strategy};
use crate::recording::{
    Answer, Chip, Choice, Example, Experiment, Figure, Formula, LessonStep, Method, Node, Recorder,
    Shape, Target, Tone, Value, arrow,
};
use crate::tilt::{Push, Tilt};
use crate::{Fault, Game, Side};

pub(super) const BREADTH_FIRST: Method = Method {
    name: "breadth-first",
    counters: ["expanded", "waiting", "seen"],
    shape: Shape::Search,
    row: Some("queue"),
    experiment: Experiment::None,
    trace: &["board-expanded", "boards-added"],
    rivals: &["breadth-first", "a-star", "depth-first", "greedy", "beam", "iterative-deepening"],
    run: |example, _, recorder| run(example, recorder, Strategy::BreadthFirst, None),
};

pub(super) const A_STAR: Method = Method {
    name: "a-star",
    row: Some("by-estimate"),
    experiment: Experiment::Heuristic(&HEURISTICS),
    trace: &["board-expanded", "boards-added-with-cost"],
    run: |example, settings, recorder| {
        run(example, recorder, Strategy::LeastCost, Some(&HEURISTICS.formula(settings)?))
    },
    ..BREADTH_FIRST
};

pub(super) const GREEDY: Method = Method {
    name: "greedy",
    row: Some("by-blocks"),
    trace: &["board-expanded", "boards-added-with-blocks"],
    run: |example, _, recorder| run(example, recorder, Strategy::Greedy, None),
    ..BREADTH_FIRST
};

pub(super) const BEAM: Method = Method {
    name: "beam",
    row: Some("beam"),
    run: |example, _, recorder| run(example, recorder, Strategy::Beam, None),
    ..GREEDY
};

pub(super) const DEPTH_FIRST: Method = Method {
    name: "depth-first",
    row: Some("call-stack"),
    trace: &["board-visited", "blocks-left"],
    run: |example, _, recorder| run(example, recorder, Strategy::DepthFirst, None),
    ..BREADTH_FIRST
};

pub(super) const ITERATIVE_DEEPENING: Method = Method {
    name: "iterative-deepening",
    trace: &["limit", "board-visited", "blocks-left"],
    run: |example, _, recorder| run(example, recorder, Strategy::IterativeDeepening, None),
    ..DEPTH_FIRST
};

fn label(id: usize) -> String {
    format!("#{}", id + 1)
}

struct Narrator<'a, 's>(&'a Search<'s, Tilts<'s>>);

impl Narrator<'_, '_> {
    /// On paper a board is named by the tilts that lead to it.
    fn arrows(&self, id: usize) -> String {
        self.0.edges_to(id).into_iter().map(arrow).collect()
    }

    fn paper_name(&self, id: usize) -> Value {
        if id == 0 { Value::word("trace-start") } else { self.arrows(id).into() }
    }

    fn note(&self, id: usize) -> String {
        let node = &self.0.nodes[id];
        match self.0.strategy {
            Strategy::Greedy | Strategy::Beam => node.estimate.to_string(),
            Strategy::LeastCost => format!("{}+{}", node.depth, node.estimate),
            _ => String::new(),
        }
    }

    fn chip(&self, id: usize) -> Chip {
        let figure = Figure::Board(self.0.nodes[id].state.pieces());
        Chip { figure, ..Chip::new(label(id), Tone::Waiting).noted(self.note(id)) }
    }

    fn draw_node(&self, step: &mut LessonStep, id: usize) {
        let parent = self.0.nodes[id].parent;
        let edge = parent.map_or("", |(_, side)| arrow(side)).into();
        step.add(
            id,
            Node { chip: self.chip(id), parent: parent.map(|(id, _)| id), edge, ..Node::default() },
        );
    }

    /// Shows one board while `focus` is worked on, and gives the sentence all that it may say.
    fn show(&self, step: &mut LessonStep, focus: usize, id: usize) {
        let node = &self.0.nodes[id];
        step.board(node.state.pieces()).mentioned = (id != focus).then_some(id);
        step.at(focus).with("from", label(focus)).with("board", label(id));
        step.with("tilts", node.depth).with("blocks", node.state.tilt().blocks_left());
        step.with("h", node.estimate).with("f", node.estimate + node.cost);
        if let Some(formula) = self.0.space.formula {
            step.with("formula", formula.text.clone());
        }
        if let Some(limit) = self.0.limit {
            step.with("limit", limit);
        }
        step.row(self.0.waiting().map(|id| self.chip(id)));
    }

    fn tell(&self, event: Event<Side>, recorder: &mut Recorder) {
        let Self(search) = self;
        recorder.counts[2] = search.remembered() as u64;
        match event {
            Event::Start => {
                let key = match search.strategy {
                    Strategy::BreadthFirst => "search-start",
                    Strategy::LeastCost => "search-start-a-star",
                    _ => "search-start-greedy",
                };
                recorder
                    .step(0, key, |step| self.show(step.node(0, None, self.chip(0)).key(), 0, 0));
            }
            Event::Take(id) => self.take(id, recorder),
            Event::Reach { from, edge, to, before } => {
                self.reach(from, edge, to, before.is_some(), recorder)
            }
            Event::Skip { from, edge, to, .. } => {
                let (line, key, question) = match search.strategy {
                    Strategy::DepthFirst => (5, "deep-visited", "unvisited"),
                    Strategy::IterativeDeepening => (8, "deepen-cycle", "off-path"),
                    Strategy::LeastCost => (6, "search-no-nearer", "new-board"),
                    _ => (6, "search-seen", "new-board"),
                };
                recorder.step(line, key, |step| {
                    step.with("side", edge).with("parent", label(from));
                    self.show(step.ask_whether(question, false), from, to);
                });
            }
            Event::Narrow { finished, dropped } => recorder.step(9, "search-narrow", |step| {
                for &id in &dropped {
                    step.tone(id, Tone::Bad);
                }
                step.with("dropped", dropped.len()).with("width", BEAM_WIDTH).key();
                self.show(step, finished, finished);
            }),
            Event::Enter { id, is_at_limit } => self.enter(id, is_at_limit, recorder),
            Event::Leave { finished, back_to } => {
                recorder.step(if search.limit.is_some() { 11 } else { 9 }, "deep-back", |step| {
                    self.show(
                        step.with("finished", label(finished)).tone(finished, Tone::Done),
                        back_to,
                        back_to,
                    );
                });
            }
        }
    }

    fn take(&self, id: usize, recorder: &mut Recorder) {
        let Self(search) = self;
        let (key, question) = match search.strategy {
            Strategy::Greedy => ("search-fewest", "next-board"),
            Strategy::LeastCost => ("search-lowest", "next-board"),
            Strategy::Beam => ("search-in-beam", "next-in-beam"),
            _ => ("search-oldest", "next-board"),
        };
        recorder.trace(|| [self.paper_name(id)]);
        recorder.step(2, key, |step| {
            let waiting = search.waiting_from_last().take(1).chain(search.waiting());
            step.ask(question, id, waiting.filter(|&other| !search.ties(id, other)), |id| {
                Choice::waiting(Target::Node(id), self.chip(id))
            });
            self.show(step.tone(id, Tone::Done).key(), id, id);
        });
    }

    fn reach(&self, from: usize, side: Side, id: usize, is_known: bool, recorder: &mut Recorder) {
        recorder.trace_more(1, || match self.note(id).as_str() {
            "" => self.arrows(id),
            note => format!("{} ({note})", self.arrows(id)),
        });
        let (line, key) = match self.0.strategy {
            Strategy::Greedy => (9, "search-rank"),
            Strategy::LeastCost if is_known => (7, "search-shorter"),
            Strategy::LeastCost => (9, "search-estimate"),
            Strategy::Beam => (7, "search-rank"),
            _ => (9, "search-enqueue"),
        };
        recorder.step(line, key, |step| {
            self.draw_node(step, id);
            self.show(step.with("side", side).ask_whether("new-board", !is_known), from, id);
        });
    }

    fn enter(&self, id: usize, is_at_limit: bool, recorder: &mut Recorder) {
        let (node, limit) = (&self.0.nodes[id], self.0.limit);
        let blocks = Value::from(node.state.tilt().blocks_left());
        match limit {
            Some(limit) => recorder.trace(|| [limit.into(), self.paper_name(id), blocks]),
            None => recorder.trace(|| [self.paper_name(id), blocks]),
        }
        let (line, key) = match (limit, node.parent) {
            (None, None) => (1, "deep-start"),
            (None, Some(_)) => (7, "deep-visit"),
            (Some(0), None) => (0, "deepen-start"),
            (Some(_), None) => (0, "deepen-again"),
            (Some(_), Some(_)) if is_at_limit => (6, "deepen-cutoff"),
            (Some(_), Some(_)) => (9, "deepen-visit"),
        };
        recorder.step(line, key, |step| {
            if let Some((parent, side)) = node.parent {
                step.with("side", side).with("parent", label(parent));
                step.ask_whether(if limit.is_some() { "off-path" } else { "unvisited" }, true);
                step.is_key = limit.is_none();
            } else {
                step.clear_nodes().key();
            }
            self.draw_node(step, id);
            if is_at_limit {
                step.tone(id, Tone::Done);
            }
            self.show(step, id, id);
        });
    }

    fn end(&self, ending: Ending, recorder: &mut Recorder) -> Answer {
        let Self(search) = self;
        recorder.counts[2] = search.remembered() as u64;
        let is_admissible = search.space.formula.is_some_and(|formula| formula.is_admissible);
        let (line, key) = match (ending, search.strategy) {
            (Ending::Unfinished, _) => return Answer::Unfinished,
            (Ending::Found(_), Strategy::BreadthFirst) => (4, "search-shortest"),
            (Ending::Found(_), Strategy::LeastCost) if is_admissible => {
                (4, "search-shortest-bound")
            }
            (Ending::Found(_), Strategy::LeastCost) => (4, "search-shortest-if"),
            (Ending::Found(_), Strategy::DepthFirst) => (3, "search-found"),
            (Ending::Found(_), Strategy::IterativeDeepening) => (5, "deepen-found"),
            (Ending::Found(_), _) => (4, "search-found"),
            (Ending::GaveUp, _) => (10, "search-gave-up"),
            (_, Strategy::DepthFirst) => (9, "search-exhausted"),
            (_, Strategy::IterativeDeepening) => (2, "deepen-exhausted"),
            _ => (10, "search-exhausted"),
        };
        let found = if let Ending::Found(id) = ending { Some(id) } else { None };
        recorder.step(line, key, |step| {
            step.with("boards", search.remembered()).tone(0, Tone::Done).key();
            for id in found.into_iter().flat_map(|id| search.path(id)) {
                step.tone(id, Tone::Good);
            }
            self.show(step, found.unwrap_or(0), found.unwrap_or(0));
        });
        match ending {
            Ending::Found(id) => Answer::Win(Tilt::write_moves(&Vec::from_iter(
                search.edges_to(id).into_iter().map(Push),
            ))),
            Ending::GaveUp => Answer::Nothing,
            _ => Answer::Loss,
        }
    }
}

fn run(
    example: &Example<'_>,
    recorder: &mut Recorder,
    strategy: Strategy,
    formula: Option<&Formula>,
) -> Result<Answer, Fault> {
    let space = Tilts { start: Position::new(open(example, recorder)?.0), formula };
    let mut search = Search::new(&space, strategy);
    let ending = search
        .run(recorder, &mut |search, event, recorder| Narrator(search).tell(event, recorder))?;
    Ok(Narrator(&search).end(ending, recorder))
}
