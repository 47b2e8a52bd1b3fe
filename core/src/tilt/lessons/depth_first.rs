//! Depth-first search, and iterative deepening, which repeats it with a growing limit.

use rustc_hash::FxHashMap;

use super::open;
use super::search::BREADTH_FIRST;
use super::tree::{TILTS, Tree, label};
use crate::Fault;
use crate::recording::{Answer, Example, LessonStep, Method, Recorder, Tone, Value};
use crate::tilt::{Square, Tilt};

pub(super) const DEPTH_FIRST: Method = Method {
    name: "depth-first",
    row: Some("call-stack"),
    trace: &["board-visited", "blocks-left"],
    run: |example, _, recorder| depth_first(example, recorder),
    ..BREADTH_FIRST
};
pub(super) const ITERATIVE_DEEPENING: Method = Method {
    name: "iterative-deepening",
    trace: &["limit", "board-visited", "blocks-left"],
    run: |example, _, recorder| iterative_deepening(example, recorder),
    ..DEPTH_FIRST
};

/// A call of the recursion that has not returned. They are kept in a list, since a large board's
/// path would overflow the machine's own stack.
struct Call {
    id: usize,
    tilts_tried: usize,
}

struct DepthFirstSearch {
    tree: Tree,
    /// With a limit, the search remembers only the boards on its path.
    limit: Option<usize>,
    calls: Vec<Call>,
    remembered: FxHashMap<Vec<Square>, usize>,
    /// Whether the limit kept some board from being expanded.
    was_cut_off: bool,
}

impl DepthFirstSearch {
    fn new(start: Tilt, limit: Option<usize>) -> Self {
        let tree = Tree::new(start);
        Self {
            tree,
            limit,
            calls: Vec::new(),
            remembered: FxHashMap::default(),
            was_cut_off: false,
        }
    }

    fn show(&self, step: &mut LessonStep, focus: usize, id: usize) {
        self.tree.show(step, focus, id);
        step.row(self.calls.iter().rev().map(|call| self.tree.chip(call.id, Tone::Waiting)));
        if let Some(limit) = self.limit {
            step.with("limit", limit);
        }
    }

    fn count(&self, recorder: &mut Recorder) {
        recorder.counts[1] = self.calls.len() as u64;
        recorder.counts[2] = self.remembered.len() as u64;
    }

    fn visit(&mut self, id: usize, recorder: &mut Recorder) {
        let state = &self.tree.0[id];
        let is_at_limit = self.limit == Some(state.depth) && !self.tree.is_clear(id);
        self.was_cut_off |= is_at_limit;
        if !is_at_limit {
            self.calls.push(Call { id, tilts_tried: 0 });
            self.remembered.insert(state.tilt.squares.clone(), id);
        }
        recorder.counts[0] += 1;
        self.count(recorder);
        let blocks = Value::from(state.tilt.blocks_left());
        match self.limit {
            Some(limit) => recorder.trace(|| [limit.into(), self.tree.paper_name(id), blocks]),
            None => recorder.trace(|| [self.tree.paper_name(id), blocks]),
        }
        let (line, key) = match (self.limit, state.parent) {
            (None, None) => (1, "deep-start"),
            (None, Some(_)) => (7, "deep-visit"),
            (Some(0), None) => (0, "deepen-start"),
            (Some(_), None) => (0, "deepen-again"),
            (Some(_), Some(_)) if is_at_limit => (6, "deepen-cutoff"),
            (Some(_), Some(_)) => (9, "deepen-visit"),
        };
        recorder.step(line, key, |step| {
            let tone = if is_at_limit { Tone::Done } else { Tone::Waiting };
            if let Some((parent, side)) = state.parent {
                step.with("side", side).with("parent", label(parent));
                step.ask_whether(if self.limit.is_some() { "off-path" } else { "unvisited" }, true);
                step.is_key = self.limit.is_none();
            } else {
                step.clear_nodes().key();
            }
            self.tree.draw_node(step, id, self.tree.chip(id, tone));
            self.show(step, id, id);
        });
    }

    /// Ends the latest call.
    fn go_back(&mut self, recorder: &mut Recorder) {
        let Some(Call { id, .. }) = self.calls.pop() else { return };
        if self.limit.is_some() {
            self.remembered.remove(&self.tree.0[id].tilt.squares);
        }
        self.count(recorder);
        let Some(caller) = self.calls.last() else { return };
        recorder.step(if self.limit.is_some() { 11 } else { 9 }, "deep-back", |step| {
            self.show(step.with("finished", label(id)).tone(id, Tone::Done), caller.id, caller.id);
        });
    }

    /// The answer, or `None` if every board within the limit has been tried in vain.
    fn run(&mut self, recorder: &mut Recorder) -> Option<Answer> {
        let is_limited = self.limit.is_some();
        self.visit(0, recorder);
        while let Some(call) = self.calls.last_mut() {
            let id = call.id;
            let next_tilt = TILTS.get(call.tilts_tried);
            call.tilts_tried += 1;
            if self.tree.is_clear(id) {
                let (line, key) =
                    if is_limited { (5, "deepen-found") } else { (3, "search-found") };
                recorder.step(line, key, |step| {
                    self.tree.show_win(step, id);
                    self.show(step, id, id);
                });
                return Some(self.tree.win(id));
            }
            let Some(&side) = next_tilt else {
                self.go_back(recorder);
                continue;
            };
            if !recorder.spend(self.tree.cost()) {
                return Some(Answer::Unfinished);
            }
            let Some(tilt) = self.tree.tilted(id, side) else { continue };
            if let Some(&known) = self.remembered.get(&tilt.squares) {
                let (line, key, question) = if is_limited {
                    (8, "deepen-cycle", "off-path")
                } else {
                    (5, "deep-visited", "unvisited")
                };
                recorder.step(line, key, |step| {
                    step.with("side", side).with("parent", label(id)).ask_whether(question, false);
                    self.show(step, id, known);
                });
            } else {
                let child = self.tree.add(tilt, id, side);
                self.visit(child, recorder);
            }
        }
        None
    }
}

fn depth_first(example: &Example<'_>, recorder: &mut Recorder) -> Result<Answer, Fault> {
    let mut search = DepthFirstSearch::new(open(example, recorder)?.0, None);
    Ok(search.run(recorder).unwrap_or_else(|| {
        recorder.step(9, "search-exhausted", |step| {
            step.with("boards", search.remembered.len()).tone(0, Tone::Done).key();
            search.show(step, 0, 0);
        });
        Answer::Loss
    }))
}

fn iterative_deepening(example: &Example<'_>, recorder: &mut Recorder) -> Result<Answer, Fault> {
    let (start, _) = open(example, recorder)?;
    let mut limit = 0;
    loop {
        let mut search = DepthFirstSearch::new(start.clone(), Some(limit));
        if let Some(answer) = search.run(recorder) {
            return Ok(answer);
        }
        if !search.was_cut_off {
            recorder.step(2, "deepen-exhausted", |step| search.show(step.key(), 0, 0));
            return Ok(Answer::Loss);
        }
        limit += 1;
    }
}
