//! Five searches that differ only in which waiting board they take next.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::{open, pieces};
use crate::recording::{
    Answer, Chip, Choice, Figure, Method, Node, Recorder, Shape, Step, Target, Tone,
};
use crate::tilt::{Push, Square, Tilt};
use crate::{Fault, Game, Level, Side};

pub(super) const BREADTH_FIRST: Method = Method {
    name: "breadth-first",
    counters: ["expanded", "waiting", "seen"],
    shape: Shape::Search,
    row: Some("queue"),
    rivals: &["breadth-first", "a-star", "depth-first", "greedy", "beam"],
    run: |level, recorder| search(level, recorder, Strategy::Oldest),
};
pub(super) const A_STAR: Method = Method {
    name: "a-star",
    row: Some("by-estimate"),
    run: |level, recorder| search(level, recorder, Strategy::Estimate),
    ..BREADTH_FIRST
};
pub(super) const DEPTH_FIRST: Method = Method {
    name: "depth-first",
    row: Some("stack"),
    run: |level, recorder| search(level, recorder, Strategy::Newest),
    ..BREADTH_FIRST
};
pub(super) const GREEDY: Method = Method {
    name: "greedy",
    row: Some("by-blocks"),
    run: |level, recorder| search(level, recorder, Strategy::Blocks),
    ..BREADTH_FIRST
};
pub(super) const BEAM: Method = Method {
    name: "beam",
    row: Some("beam"),
    run: |level, recorder| search(level, recorder, Strategy::Beam),
    ..BREADTH_FIRST
};

const BEAM_WIDTH: usize = 2;
const TILTS: [(Side, &str); 4] =
    [(Side::Up, "↑"), (Side::Down, "↓"), (Side::Left, "←"), (Side::Right, "→")];

#[derive(Clone, Copy, PartialEq)]
enum Strategy {
    Oldest,
    Newest,
    Blocks,
    Estimate,
    Beam,
}

struct State {
    tilt: Tilt,
    from: Option<(usize, Side)>,
    depth: usize,
    /// Its picture, made only for a step that is kept.
    figure: std::cell::OnceCell<Figure>,
}

impl State {
    /// A tilt clears one colour at most, so this never overestimates the tilts to come.
    fn colours(&self) -> usize {
        (1..=4).filter(|&colour| self.tilt.squares.contains(&Square::Block(colour))).count()
    }
}

struct Search {
    order: Strategy,
    states: Vec<State>,
    /// Each state's rank and its index. The least is taken next.
    waiting: BTreeSet<([usize; 2], usize)>,
}

impl Search {
    fn entry(&self, id: usize) -> ([usize; 2], usize) {
        let state = &self.states[id];
        let rank = match self.order {
            Strategy::Oldest => [0, 0],
            Strategy::Newest => [usize::MAX - id, 0],
            Strategy::Blocks => [state.tilt.blocks_left(), 0],
            Strategy::Estimate => [state.depth + state.colours(), state.colours()],
            Strategy::Beam => [state.depth, state.tilt.blocks_left()],
        };
        (rank, id)
    }

    fn add(&mut self, tilt: Tilt, from: Option<(usize, Side)>, depth: usize) -> usize {
        let id = self.states.len();
        self.states.push(State { tilt, from, depth, figure: Default::default() });
        self.waiting.insert(self.entry(id));
        id
    }

    fn path(&self, id: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(id), |&id| Some(self.states[id].from?.0))
    }

    fn chip(&self, id: usize) -> Chip {
        let state = &self.states[id];
        let note = match self.order {
            Strategy::Oldest | Strategy::Newest => String::new(),
            Strategy::Blocks | Strategy::Beam => state.tilt.blocks_left().to_string(),
            Strategy::Estimate => format!("{}+{}", state.depth, state.colours()),
        };
        let figure =
            state.figure.get_or_init(|| Figure::Board(pieces(&state.tilt.squares))).clone();
        Chip { label: label(id), note, figure, tone: Tone::Waiting }
    }

    /// Shows one board and those that wait, and gives the sentence all that it may say of that board.
    fn show(&self, step: &mut Step, id: usize) {
        let state = &self.states[id];
        if let Figure::Board(pieces) = self.chip(id).figure {
            step.board(pieces);
        }
        step.mentioned = step.focus.filter(|&focus| focus != id).and(Some(id));
        step.with("board", label(id))
            .with("tilts", state.depth)
            .with("blocks", state.tilt.blocks_left());
        step.with("colours", state.colours()).with("estimate", state.depth + state.colours());
        step.row(self.waiting.iter().map(|&(_, id)| self.chip(id)));
    }

    /// Once a ring is complete, drops all but its best.
    fn narrow(&mut self, finished: usize, recorder: &mut Recorder) -> bool {
        let is_complete = self
            .waiting
            .first()
            .is_some_and(|&(_, next)| self.states[next].depth > self.states[finished].depth);
        let Some(&first_dropped) = self.waiting.iter().nth(BEAM_WIDTH).filter(|_| is_complete)
        else {
            return false;
        };
        let dropped = self.waiting.split_off(&first_dropped);
        recorder.counts[1] = BEAM_WIDTH as u64;
        recorder.step(7, "search-narrow", |step| {
            dropped.iter().for_each(|&(_, id)| _ = step.tone(id, Tone::Bad));
            self.show(
                step.with("dropped", dropped.len()).with("width", BEAM_WIDTH).at(finished).key(),
                finished,
            );
        });
        true
    }
}

fn label(id: usize) -> String {
    format!("#{}", id + 1)
}

fn search(level: &Level, recorder: &mut Recorder, order: Strategy) -> Result<Answer, Fault> {
    let start = open(level, recorder)?;
    let (take, add, found) = match order {
        Strategy::Oldest => ("search-oldest", "search-enqueue", "search-shortest"),
        Strategy::Newest => ("search-newest", "search-push", "search-found"),
        Strategy::Blocks => ("search-fewest", "search-rank", "search-found"),
        Strategy::Estimate => ("search-lowest", "search-estimate", "search-shortest-bound"),
        Strategy::Beam => ("search-in-beam", "search-rank", "search-found"),
    };
    // Where boards can tie, the question says how ties are broken.
    let question = match order {
        Strategy::Oldest | Strategy::Newest => "next-board",
        Strategy::Blocks | Strategy::Beam => "next-by-blocks",
        Strategy::Estimate => "next-by-total",
    };
    let cost = start.squares.len() + 64;
    let mut seen = FxHashMap::from_iter([(start.squares.clone(), 0)]);
    let mut search = Search { order, states: Vec::new(), waiting: BTreeSet::new() };
    search.add(start, None, 0);
    recorder.counts = [0, 1, 1];
    recorder
        .step(0, "search-start", |step| search.show(step.node(0, None, search.chip(0)).key(), 0));
    let mut complete = true;
    while let Some((_, id)) = search.waiting.pop_first() {
        recorder.counts[0] += 1;
        recorder.counts[1] = search.waiting.len() as u64;
        recorder.step(2, take, |step| {
            let others =
                search.waiting.last().into_iter().chain(&search.waiting).map(|&(_, id)| id);
            step.ask(question, id, others, |id| Choice::at(Target::Node(id), label(id)));
            search.show(step.tone(id, Tone::Done).at(id).key(), id);
        });
        if search.states[id].tilt.blocks_left() == 0 {
            recorder.step(3, found, |step| {
                search.path(id).for_each(|id| _ = step.tone(id, Tone::Good));
                search.show(step.at(id).key(), id);
            });
            let mut moves: Vec<Push> =
                search.path(id).filter_map(|id| Some(Push(search.states[id].from?.1))).collect();
            moves.reverse();
            return Ok(Answer::Win(Tilt::write_moves(&moves)));
        }
        let depth = search.states[id].depth + 1;
        for (side, edge) in TILTS {
            if !recorder.spend(cost) {
                return Ok(Answer::Unfinished);
            }
            let mut tilt = search.states[id].tilt.clone();
            if tilt.play(&Push(side))?.is_none() {
                continue;
            }
            if let Some(&known) = seen.get(&tilt.squares) {
                // Only A* both can meet a board again by a shorter way, and needs to care.
                if order != Strategy::Estimate || search.states[known].depth <= depth {
                    recorder.step(5, "search-seen", |step| {
                        search.show(step.with("side", side).at(id), known)
                    });
                    continue;
                }
                search.waiting.remove(&search.entry(known));
            }
            let replaced = seen.insert(tilt.squares.clone(), search.states.len());
            let child = search.add(tilt, Some((id, side)), depth);
            (recorder.counts[1], recorder.counts[2]) =
                (search.waiting.len() as u64, seen.len() as u64);
            recorder.step(6, if replaced.is_some() { "search-shorter" } else { add }, |step| {
                replaced.into_iter().for_each(|known| _ = step.tone(known, Tone::Bad));
                step.add(
                    child,
                    Node { chip: search.chip(child), parent: Some(id), edge, ..Node::default() },
                );
                search.show(step.with("side", side).at(id), child);
            });
        }
        complete &= !(order == Strategy::Beam && search.narrow(id, recorder));
    }
    recorder.step(1, if complete { "search-exhausted" } else { "search-gave-up" }, |step| {
        _ = step.with("boards", seen.len()).key()
    });
    Ok(if complete { Answer::Loss } else { Answer::Nothing })
}
