//! Minimax, with and without alpha-beta pruning and move ordering.

use std::ops::Range;

use super::game_tree::{GameTree, Leaf};
use super::position::{chip, name};
use crate::Fault;
use crate::gomoku::Point;
use crate::recording::{
    Answer, Chip, Choice, Experiment, LessonStep, Method, Recorder, Shape, Tone, Value,
};

pub(super) const MINIMAX: Method = Method {
    name: "minimax",
    counters: ["positions", "scored", "cut"],
    shape: Shape::Search,
    row: None,
    experiment: Experiment::GameTree,
    trace: &["position-finished", "value-returned"],
    rivals: &["minimax", "alpha-beta", "best-first", "monte-carlo"],
    run: |example, settings, recorder| {
        run(GameTree::open(example, settings, recorder, false)?, recorder, false)
    },
};
pub(super) const ALPHA_BETA: Method = Method {
    name: "alpha-beta",
    row: Some("bounds"),
    trace: &["position-finished", "value-returned", "alpha-beta-given", "moves-pruned"],
    run: |example, settings, recorder| {
        run(GameTree::open(example, settings, recorder, false)?, recorder, true)
    },
    ..MINIMAX
};
pub(super) const BEST_FIRST: Method = Method {
    name: "best-first",
    run: |example, settings, recorder| {
        run(GameTree::open(example, settings, recorder, true)?, recorder, true)
    },
    ..ALPHA_BETA
};

const INFINITY: i32 = i32::MAX;

fn written(value: i32) -> String {
    match value {
        INFINITY => "+∞".to_owned(),
        _ if value == -INFINITY => "-∞".to_owned(),
        _ => value.to_string(),
    }
}

#[derive(Clone, Copy)]
struct Window {
    alpha: i32,
    beta: i32,
}

impl Window {
    const OPEN: Self = Self { alpha: -INFINITY, beta: INFINITY };

    fn labels(self) -> [String; 2] {
        [format!("α={}", written(self.alpha)), format!("β={}", written(self.beta))]
    }
}

/// What a search of one position returns, and the range in which its true value is proven to lie.
#[derive(Clone, Copy)]
struct Found {
    value: i32,
    least: i32,
    most: i32,
}

impl Found {
    fn exactly(value: i32) -> Self {
        Self { value, least: value, most: value }
    }

    fn combined(self, other: Self, pick: fn(i32, i32) -> i32) -> Self {
        Self {
            value: pick(self.value, other.value),
            least: pick(self.least, other.least),
            most: pick(self.most, other.most),
        }
    }

    /// A value is a mere bound only where pruning has left something unknown.
    fn written(self) -> String {
        match (self.value == self.least, self.value == self.most) {
            (true, true) => self.value.to_string(),
            (true, false) => format!("≥{}", self.value),
            (false, _) => format!("≤{}", self.value),
        }
    }
}

struct MinimaxSearch<'a> {
    tree: GameTree<'a>,
    prunes: bool,
    nodes: usize,
}

impl MinimaxSearch<'_> {
    fn is_max(&self) -> bool {
        self.tree.to_move() == self.tree.max
    }

    fn show(&self, step: &mut LessonStep, node: usize, window: Option<Window>) {
        let side = self.tree.to_move();
        step.with("side", side).with("other", side.other()).at(node);
        if let Some(window) = window.filter(|_| self.prunes) {
            step.with("alpha", written(window.alpha)).with("beta", written(window.beta));
            step.row(window.labels().into_iter().map(|label| Chip::new(label, Tone::Plain)));
            step.detail(node, window.labels().join("\n"));
        }
        self.tree.position.show(step);
    }

    fn score(&self, node: usize, recorder: &mut Recorder) -> Found {
        let leaf = self.tree.leaf();
        let key = match leaf {
            Leaf::Typed(_) => "tree-typed",
            Leaf::Five(..) => "tree-five",
            Leaf::Scored(value) if value == self.tree.position.score(self.tree.max) => "tree-leaf",
            Leaf::Scored(_) => "tree-leaf-limited",
        };
        recorder.counts[1] += 1;
        recorder.step(2, key, |step| {
            if let Leaf::Five(winner, _) = leaf {
                step.with("winner", winner);
            }
            step.with("value", leaf.value()).with("max", self.tree.max);
            step.with("sum", self.tree.position.score_written(self.tree.max));
            self.show(step.note(node, leaf.value()).tone(node, Tone::Done), node, None);
        });
        Found::exactly(leaf.value())
    }

    /// Narrows `window` by a move's `value`, and says whether the moves in `unseen` are pruned.
    fn tighten(
        &self,
        node: usize,
        window: &mut Window,
        value: i32,
        unseen: Range<usize>,
        recorder: &mut Recorder,
    ) -> bool {
        let before = *window;
        let (line, key) = if self.is_max() {
            window.alpha = window.alpha.max(value);
            (7, if value > before.alpha { "tree-alpha" } else { "tree-alpha-stays" })
        } else {
            window.beta = window.beta.min(value);
            (9, if value < before.beta { "tree-beta" } else { "tree-beta-stays" })
        };
        if unseen.is_empty() {
            return false;
        }
        let is_cut = window.alpha >= window.beta;
        let (line, key) = match (is_cut, self.is_max()) {
            (true, true) => (10, "tree-cut-max"),
            (true, false) => (10, "tree-cut-min"),
            (false, _) => (line, key),
        };
        recorder.counts[2] += if is_cut { unseen.len() as u64 } else { 0 };
        recorder.step(line, key, |step| {
            for child in unseen.filter(|_| is_cut) {
                step.tone(child, Tone::Bad).key();
            }
            step.with("value", value).ask_whether("cut", is_cut);
            step.or_else(if is_cut { "missed-cut" } else { "early-cut" });
            step.asking_with(before.labels().into_iter().map(|it| Chip::new(it, Tone::Plain)));
            self.show(step, node, Some(*window));
        });
        is_cut
    }

    fn trace(&self, found: Found, given: Window, pruned: &[Point], recorder: &mut Recorder) {
        let line: Vec<String> = self.tree.position.line.iter().copied().map(name).collect();
        let position =
            if line.is_empty() { Value::word("trace-start") } else { line.join(" ").into() };
        recorder.trace(|| [position, found.value.into()]);
        if self.prunes {
            recorder.trace_more(2, || given.labels().join("  "));
            for &point in pruned {
                recorder.trace_more(3, || name(point));
            }
        }
    }

    /// What the position is worth, and its best move with that move's node.
    fn search(
        &mut self,
        node: usize,
        given: Window,
        recorder: &mut Recorder,
    ) -> (Found, Option<(Point, usize)>) {
        recorder.counts[0] += 1;
        let moves = self.tree.moves();
        if moves.is_empty() {
            return (self.score(node, recorder), None);
        }
        let (side, is_max) = (self.tree.to_move(), self.is_max());
        let children = self.nodes..self.nodes + moves.len();
        self.nodes = children.end;
        recorder.step(3, if is_max { "tree-max" } else { "tree-min" }, |step| {
            for (&point, child) in moves.iter().zip(children.clone()) {
                step.node(child, Some(node), chip(point, Some(side), Tone::Waiting));
                step.spot(self.tree.position.part(point), Tone::Waiting, "?");
            }
            step.with("moves", moves.len()).note(node, if is_max { "max" } else { "min" });
            self.show(step, node, Some(given));
        });

        let pick: fn(i32, i32) -> i32 = if is_max { i32::max } else { i32::min };
        let mut best = Found::exactly(if is_max { -INFINITY } else { INFINITY });
        let mut window = given;
        let mut values = Vec::new();
        for (&point, child) in moves.iter().zip(children.clone()) {
            self.tree.position.place(point, side);
            let (found, _) = self.search(child, window, recorder);
            self.tree.position.take_back();
            values.push(found.value);
            best = best.combined(found, pick);
            let unseen = child + 1..children.end;
            if self.prunes && self.tighten(node, &mut window, found.value, unseen, recorder) {
                let pruned = Found { value: best.value, least: -INFINITY, most: INFINITY };
                best = best.combined(pruned, pick);
                break;
            }
        }

        let choice = values.iter().position(|&value| value == best.value).unwrap_or(0);
        self.trace(best, given, &moves[values.len()..], recorder);
        let key = match (best.least == best.most, is_max) {
            (true, true) => "tree-highest",
            (true, false) => "tree-lowest",
            (false, _) => "tree-bound",
        };
        recorder.step(if self.prunes { 11 } else { 8 }, key, |step| {
            step.with("point", name(moves[choice])).with("value", best.value);
            step.with("bound", best.written()).note(node, best.written()).tone(node, Tone::Done);
            step.ask("value", best.value, values, Choice::value);
            step.spot(self.tree.position.part(moves[choice]), Tone::Good, "");
            step.is_key = !self.prunes;
            self.show(step, node, Some(window));
        });
        (best, Some((moves[choice], children.start + choice)))
    }
}

fn run(tree: GameTree<'_>, recorder: &mut Recorder, prunes: bool) -> Result<Answer, Fault> {
    let mut search = MinimaxSearch { tree, prunes, nodes: 1 };
    recorder.step(0, if prunes { "tree-start-bounds" } else { "tree-start" }, |step| {
        step.node(0, None, Chip::new("", Tone::Waiting));
        step.with("depth", search.tree.settings.branching.len()).key();
        search.show(step, 0, Some(Window::OPEN));
    });
    let (found, choice) = search.search(0, Window::OPEN, recorder);
    let Some((point, node)) = choice else { return Ok(Answer::Nothing) };
    let positions = recorder.counts[0] as usize;
    let GameTree { mut position, max, .. } = search.tree;
    position.place(point, max);
    recorder.step(0, "tree-end", |step| {
        step.with("side", max).with("point", name(point));
        step.with("value", found.value).with("positions", positions);
        position.show(step.tone(node, Tone::Good).at(node).key());
    });
    Ok(Answer::Worth { best: name(point), value: found.value })
}
