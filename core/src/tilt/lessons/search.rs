//! Four searches that differ only in which board of the frontier they expand next.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::estimate::{HEURISTICS, quantities};
use super::open;
use super::tree::{TILTS, Tree};
use crate::recording::{
    Answer, Chip, Choice, Cost, Example, Experiment, Formula, LessonStep, Method, Recorder,
    Settings, Shape, Target, Tone,
};
use crate::tilt::Square;
use crate::{Fault, Side};

pub(super) const BREADTH_FIRST: Method = Method {
    name: "breadth-first",
    counters: ["expanded", "waiting", "seen"],
    shape: Shape::Search,
    row: Some("queue"),
    experiment: Experiment::None,
    trace: &["board-expanded", "boards-added"],
    rivals: &["breadth-first", "a-star", "depth-first", "greedy", "beam", "iterative-deepening"],
    run: |example, _, recorder| search(example, recorder, Strategy::BreadthFirst),
};
pub(super) const A_STAR: Method = Method {
    name: "a-star",
    row: Some("by-estimate"),
    experiment: Experiment::Heuristic(&HEURISTICS),
    trace: &["board-expanded", "boards-added-with-cost"],
    run: |example, settings: &Settings, recorder| {
        search(example, recorder, Strategy::AStar(&HEURISTICS.formula(settings)?))
    },
    ..BREADTH_FIRST
};
pub(super) const GREEDY: Method = Method {
    name: "greedy",
    row: Some("by-blocks"),
    trace: &["board-expanded", "boards-added-with-blocks"],
    run: |example, _, recorder| search(example, recorder, Strategy::Greedy),
    ..BREADTH_FIRST
};
pub(super) const BEAM: Method = Method {
    name: "beam",
    row: Some("beam"),
    run: |example, _, recorder| search(example, recorder, Strategy::Beam),
    ..GREEDY
};

const BEAM_WIDTH: usize = 2;

#[derive(Clone, Copy)]
enum Strategy<'a> {
    BreadthFirst,
    Greedy,
    AStar(&'a Formula),
    Beam,
}

/// A board's place in the frontier. The least is expanded next.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    priority: Cost,
    tie_break: Cost,
    id: usize,
}

struct FrontierSearch<'a> {
    strategy: Strategy<'a>,
    tree: Tree,
    /// The heuristic's value for each board.
    estimates: Vec<Cost>,
    frontier: BTreeSet<Entry>,
    seen: FxHashMap<Vec<Square>, usize>,
}

impl FrontierSearch<'_> {
    fn entry(&self, id: usize) -> Entry {
        let (depth, estimate) = (self.tree.0[id].depth, self.estimates[id]);
        let (priority, tie_break) = match self.strategy {
            Strategy::BreadthFirst => (id.into(), 0.into()),
            Strategy::Greedy => (estimate, 0.into()),
            Strategy::AStar(_) => (estimate + depth, estimate),
            Strategy::Beam => (depth.into(), estimate),
        };
        Entry { priority, tie_break, id }
    }

    /// Whether only a convention decides between the two.
    fn is_tie(&self, a: Entry, b: Entry) -> bool {
        let is_beam = matches!(self.strategy, Strategy::Beam);
        a.priority == b.priority && (!is_beam || a.tie_break == b.tie_break)
    }

    fn enter(&mut self, id: usize, recorder: &mut Recorder) -> Result<(), Fault> {
        let tilt = &self.tree.0[id].tilt;
        self.estimates.push(match self.strategy {
            Strategy::AStar(formula) => formula.estimate(&quantities(tilt))?,
            _ => tilt.blocks_left().into(),
        });
        self.seen.insert(tilt.squares.clone(), id);
        self.frontier.insert(self.entry(id));
        recorder.counts[1] = self.frontier.len() as u64;
        recorder.counts[2] = self.seen.len() as u64;
        Ok(())
    }

    fn note(&self, id: usize) -> String {
        match self.strategy {
            Strategy::BreadthFirst => String::new(),
            Strategy::Greedy | Strategy::Beam => self.estimates[id].to_string(),
            Strategy::AStar(_) => format!("{}+{}", self.tree.0[id].depth, self.estimates[id]),
        }
    }

    fn chip(&self, id: usize) -> Chip {
        self.tree.chip(id, Tone::Waiting).noted(self.note(id))
    }

    fn show(&self, step: &mut LessonStep, focus: usize, id: usize) {
        self.tree.show(step, focus, id);
        step.with("h", self.estimates[id]).with("f", self.estimates[id] + self.tree.0[id].depth);
        if let Strategy::AStar(formula) = self.strategy {
            step.with("formula", formula.text.clone());
        }
        step.row(self.frontier.iter().map(|entry| self.chip(entry.id)));
    }

    fn report_taken(&self, taken: Entry, recorder: &mut Recorder) {
        let (key, question) = match self.strategy {
            Strategy::BreadthFirst => ("search-oldest", "next-board"),
            Strategy::Greedy => ("search-fewest", "next-board"),
            Strategy::AStar(_) => ("search-lowest", "next-board"),
            Strategy::Beam => ("search-in-beam", "next-in-beam"),
        };
        recorder.trace(|| [self.tree.paper_name(taken.id)]);
        recorder.step(2, key, |step| {
            let waiting = self.frontier.last().into_iter().chain(&self.frontier);
            let wrong = waiting.filter(|&&other| !self.is_tie(taken, other));
            step.ask(question, taken.id, wrong.map(|other| other.id), |id| {
                Choice::waiting(Target::Node(id), self.chip(id))
            });
            self.show(step.tone(taken.id, Tone::Done).key(), taken.id, taken.id);
        });
    }

    /// Makes the board that one tilt gives, and adds it to the frontier if it belongs there.
    fn try_tilt(&mut self, id: usize, side: Side, recorder: &mut Recorder) -> Result<(), Fault> {
        let Some(tilt) = self.tree.tilted(id, side) else { return Ok(()) };
        let known = self.seen.get(&tilt.squares).copied();
        if let Some(known) = known {
            // Only A* both can meet a board again by a shorter way, and needs to care.
            let is_a_star = matches!(self.strategy, Strategy::AStar(_));
            if !is_a_star || self.tree.0[known].depth <= self.tree.0[id].depth + 1 {
                let key = if is_a_star { "search-no-nearer" } else { "search-seen" };
                recorder.step(6, key, |step| {
                    self.show(step.with("side", side).ask_whether("new-board", false), id, known);
                });
                return Ok(());
            }
            self.frontier.remove(&self.entry(known));
        }
        let child = self.tree.add(tilt, id, side);
        self.enter(child, recorder)?;
        recorder.trace_more(1, || match self.note(child).as_str() {
            "" => self.tree.arrows(child),
            note => format!("{} ({note})", self.tree.arrows(child)),
        });
        let (line, key) = match self.strategy {
            Strategy::BreadthFirst => (9, "search-enqueue"),
            Strategy::Greedy => (9, "search-rank"),
            Strategy::AStar(_) if known.is_some() => (7, "search-shorter"),
            Strategy::AStar(_) => (9, "search-estimate"),
            Strategy::Beam => (7, "search-rank"),
        };
        recorder.step(line, key, |step| {
            if let Some(known) = known {
                step.tone(known, Tone::Bad);
            }
            self.tree.draw_node(step, child, self.chip(child));
            step.with("side", side).ask_whether("new-board", known.is_none());
            self.show(step, id, child);
        });
        Ok(())
    }

    /// Once a level of the tree is complete, drops all but its best. Says whether it dropped any.
    fn narrow(&mut self, finished: usize, recorder: &mut Recorder) -> bool {
        let depth = |id: usize| self.tree.0[id].depth;
        let is_complete =
            self.frontier.first().is_some_and(|next| depth(next.id) > depth(finished));
        let Some(&first_dropped) = self.frontier.iter().nth(BEAM_WIDTH).filter(|_| is_complete)
        else {
            return false;
        };
        let dropped = self.frontier.split_off(&first_dropped);
        recorder.counts[1] = BEAM_WIDTH as u64;
        recorder.step(9, "search-narrow", |step| {
            for entry in &dropped {
                step.tone(entry.id, Tone::Bad);
            }
            step.with("dropped", dropped.len()).with("width", BEAM_WIDTH).key();
            self.show(step, finished, finished);
        });
        true
    }
}

fn search(
    example: &Example<'_>,
    recorder: &mut Recorder,
    strategy: Strategy<'_>,
) -> Result<Answer, Fault> {
    let (start, found) = match strategy {
        Strategy::BreadthFirst => ("search-start", "search-shortest"),
        Strategy::Greedy | Strategy::Beam => ("search-start-greedy", "search-found"),
        Strategy::AStar(formula) if formula.is_admissible => {
            ("search-start-a-star", "search-shortest-bound")
        }
        Strategy::AStar(_) => ("search-start-a-star", "search-shortest-if"),
    };
    let mut search = FrontierSearch {
        strategy,
        tree: Tree::new(open(example, recorder)?.0),
        estimates: Vec::new(),
        frontier: BTreeSet::new(),
        seen: FxHashMap::default(),
    };
    search.enter(0, recorder)?;
    recorder.step(0, start, |step| search.show(step.node(0, None, search.chip(0)).key(), 0, 0));
    let mut has_dropped = false;
    while let Some(taken @ Entry { id, .. }) = search.frontier.pop_first() {
        recorder.counts[0] += 1;
        recorder.counts[1] = search.frontier.len() as u64;
        search.report_taken(taken, recorder);
        if search.tree.is_clear(id) {
            recorder.step(4, found, |step| {
                search.tree.show_win(step, id);
                search.show(step, id, id);
            });
            return Ok(search.tree.win(id));
        }
        for side in TILTS {
            if !recorder.spend(search.tree.cost()) {
                return Ok(Answer::Unfinished);
            }
            search.try_tilt(id, side, recorder)?;
        }
        has_dropped |= matches!(strategy, Strategy::Beam) && search.narrow(id, recorder);
    }
    let (key, answer) = if has_dropped {
        ("search-gave-up", Answer::Nothing)
    } else {
        ("search-exhausted", Answer::Loss)
    };
    recorder.step(10, key, |step| _ = step.with("boards", search.seen.len()).key());
    Ok(answer)
}
