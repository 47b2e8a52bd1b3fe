//! Making a level from the minimum spanning tree of random weights, by Prim's and Kruskal's methods.

use std::collections::BTreeSet;

use rand::RngExt;
use rand::seq::SliceRandom;

use super::sets::Sets;
use super::{dry, name, open, piece, rows, sources, turns};
use crate::garden::rules::Ground;
use crate::garden::{Board, Garden, Goal, Tile};
use crate::recording::{
    Answer, Border, Chip, Choice, Example, Experiment, LessonStep, Method, Recorder, Shape, Target,
    Tone, Value,
};
use crate::{Cell, Fault, Game, Side};

pub(super) const PRIM: Method = Method {
    name: "spanning-tree",
    counters: ["tried", "dug", "loops-avoided"],
    shape: Shape::None,
    row: Some("frontier"),
    experiment: Experiment::None,
    trace: &["edge", "weight", "joins-tree"],
    rivals: &["spanning-tree", "kruskal"],
    run: |example, _, recorder| run(example, recorder, prim),
};
pub(super) const KRUSKAL: Method = Method {
    name: "kruskal",
    row: Some("edges"),
    run: |example, _, recorder| run(example, recorder, kruskal),
    ..PRIM
};

/// A shuffle may leave a tiny garden solved. It is done again, this many times at most.
const SHUFFLES: usize = 32;

/// The border to the east or south of tile `a`.
#[derive(Clone, Copy)]
struct Edge {
    a: usize,
    side: Side,
    b: usize,
}

/// An edge is known by its index, and weighs one more than that, so no two weigh the same.
struct Digging<'a> {
    ground: &'a Ground,
    edges: Vec<Edge>,
    tiles: Vec<Tile>,
    /// The edges to choose from. The lightest is taken next.
    waiting: BTreeSet<usize>,
}

impl Digging<'_> {
    fn name(&self, edge: usize) -> String {
        let Edge { a, b, .. } = self.edges[edge];
        format!("{}–{}", name(self.ground, a), name(self.ground, b))
    }

    fn chip(&self, edge: usize) -> Chip {
        Chip::new(self.name(edge), Tone::Waiting).noted(edge + 1)
    }

    fn label(&self, step: &mut LessonStep, edge: usize, tone: Tone) {
        let Edge { a, side, .. } = self.edges[edge];
        step.border(a, side, Border::between(tone, edge + 1));
    }

    fn show_waiting(&self, step: &mut LessonStep) {
        step.row(self.waiting.iter().map(|&edge| self.chip(edge)));
    }

    fn show_start(&self, step: &mut LessonStep, tone: impl Fn(usize) -> Tone) {
        step.board(dry(&self.tiles)).key();
        for edge in 0..self.edges.len() {
            self.label(step, edge, tone(edge));
        }
        self.show_waiting(step);
    }

    fn describe(&self, step: &mut LessonStep, edge: usize, tone: Tone) {
        let Edge { a, b, .. } = self.edges[edge];
        step.with("a", name(self.ground, a)).with("b", name(self.ground, b));
        self.label(step.with("weight", edge + 1), edge, tone);
        self.show_waiting(step);
    }

    /// The lightest edge, until the tree has one edge fewer than there are tiles.
    fn take(&mut self, key: &'static str, recorder: &mut Recorder) -> Option<usize> {
        if recorder.counts[1] + 1 == self.tiles.len() as u64 {
            return None;
        }
        let edge = self.waiting.pop_first()?;
        recorder.counts[0] += 1;
        recorder.trace(|| [self.name(edge).into(), (edge + 1).into()]);
        recorder.step(2, key, |step| {
            step.ask("next-edge", edge, self.waiting.iter().copied(), |edge| {
                let Edge { a, side, .. } = self.edges[edge];
                Choice::waiting(Target::Border(a, side), self.chip(edge))
            });
            self.describe(step, edge, Tone::Now);
        });
        Some(edge)
    }

    fn skip(&self, edge: usize, key: &'static str, recorder: &mut Recorder) {
        recorder.counts[2] += 1;
        recorder.trace_more(2, || Value::yes_or_no(false));
        recorder.step(3, key, |step| {
            self.describe(step.ask_whether("dig", false).key(), edge, Tone::Bad);
        });
    }

    fn dig(&mut self, edge: usize, recorder: &mut Recorder) {
        let Edge { a, side, b } = self.edges[edge];
        self.tiles[a] = self.tiles[a].with(side, true);
        self.tiles[b] = self.tiles[b].with(side.opposite(), true);
        recorder.counts[1] += 1;
        recorder.trace_more(2, || Value::yes_or_no(true));
    }

    fn show_dug(&self, step: &mut LessonStep, edge: usize, wet: bool) {
        for tile in [self.edges[edge].a, self.edges[edge].b] {
            step.put(tile, piece(self.tiles[tile], wet));
        }
        self.describe(step.ask_whether("dig", true), edge, Tone::Good);
    }
}

fn prim(digging: &mut Digging<'_>, recorder: &mut Recorder) {
    let mut touching = vec![Vec::new(); digging.tiles.len()];
    for (edge, &Edge { a, b, .. }) in digging.edges.iter().enumerate() {
        touching[a].push((edge, b));
        touching[b].push((edge, a));
    }
    let mut in_tree = digging.ground.source.clone();
    let ways_out = |tile: usize, in_tree: &[bool]| -> Vec<usize> {
        touching[tile].iter().filter(|&&(_, to)| !in_tree[to]).map(|&(edge, _)| edge).collect()
    };
    digging.waiting = sources(digging.ground).flat_map(|well| ways_out(well, &in_tree)).collect();
    recorder.step(0, "prim-start", |step| {
        let is_waiting = |edge| digging.waiting.contains(&edge);
        digging.show_start(step, |edge| if is_waiting(edge) { Tone::Waiting } else { Tone::Plain });
    });
    while let Some(edge) = digging.take("prim-take", recorder) {
        let Edge { a, b, .. } = digging.edges[edge];
        let Some(new) = [a, b].into_iter().find(|&tile| !in_tree[tile]) else {
            digging.skip(edge, "prim-skip", recorder);
            continue;
        };
        in_tree[new] = true;
        digging.dig(edge, recorder);
        let added = ways_out(new, &in_tree);
        digging.waiting.extend(&added);
        recorder.step(5, "prim-dig", |step| {
            digging.show_dug(step.with("new", name(digging.ground, new)), edge, true);
            for &edge in &added {
                digging.label(step, edge, Tone::Waiting);
            }
        });
    }
}

fn kruskal(digging: &mut Digging<'_>, recorder: &mut Recorder) {
    let count = digging.tiles.len();
    let mut sets = Sets::new(count);
    // For the picture only: the tiles of each set, by its root.
    let mut members: Vec<Vec<usize>> = (0..count).map(|tile| vec![tile]).collect();
    digging.waiting = (0..digging.edges.len()).collect();
    recorder.step(0, "kruskal-start", |step| digging.show_start(step, |_| Tone::Waiting));
    while let Some(edge) = digging.take("kruskal-take", recorder) {
        let Edge { a, b, .. } = digging.edges[edge];
        let roots = [a, b].map(|tile| sets.find(tile).0);
        if roots[0] == roots[1] {
            digging.skip(edge, "kruskal-skip", recorder);
            continue;
        }
        let (large, small) = sets.union(roots[0], roots[1]);
        digging.dig(edge, recorder);
        recorder.step(5, "kruskal-dig", |step| {
            digging.show_dug(step, edge, false);
            let moved = std::mem::take(&mut members[small]);
            for &tile in moved.iter().chain([&large]) {
                step.mark(tile, Tone::Group(large), name(digging.ground, large));
            }
            members[large].extend(moved);
        });
    }
}

/// Only the size, the first source and the wrapping are used. The rest of the board seeds the chance.
fn run(
    example: &Example<'_>,
    recorder: &mut Recorder,
    grow: fn(&mut Digging<'_>, &mut Recorder),
) -> Result<Answer, Fault> {
    let (given, drawn) = open(example, recorder)?;
    let count = given.tiles.len();
    let source = sources(&given.ground).next().unwrap_or(0);
    let mut board = Board {
        tiles: drawn.tiles,
        sources: vec![Cell::at_index(source, given.ground.width)],
        wrap: drawn.wrap,
        goal: Goal::All,
        ..Board::default()
    };
    recorder.board = Some(Box::new(board.clone()));
    let ground = &*Garden::flooded(&board).ground;
    let mut edges = Vec::new();
    for a in 0..count {
        for side in [Side::Right, Side::Down] {
            edges.extend(ground.neighbour(a, side).filter(|&b| b != a).map(|b| Edge {
                a,
                side,
                b,
            }));
        }
    }
    let mut random = example.random();
    edges.shuffle(&mut random);
    let mut digging =
        Digging { ground, edges, tiles: vec![Tile::BLANK; count], waiting: BTreeSet::new() };
    grow(&mut digging, recorder);

    let tiles = digging.tiles;
    recorder.step(1, "span-grown", |step| {
        let is_dug = |(edge, _): &(&Edge, usize)| tiles[edge.a].has(edge.side);
        let weight: usize = digging.edges.iter().zip(1..).filter(is_dug).map(|(_, it)| it).sum();
        step.board(tiles.iter().map(|&tile| piece(tile, true)).collect::<Vec<_>>());
        step.with("tiles", count).with("channels", count - 1).with("weight", weight).key();
    });
    for _ in 0..SHUFFLES {
        let shuffled: Vec<Tile> =
            tiles.iter().map(|tile| tile.turned(random.random_range(0..4))).collect();
        board.tiles = rows(&shuffled, ground);
        if let Ok(garden) = Garden::start(&board) {
            recorder.step(7, "span-shuffle", |step| {
                step.board(dry(&shuffled)).clear_marks().no_row().key();
            });
            recorder.made = Some(Box::new(board));
            return Ok(Answer::Made(turns(garden, &tiles)));
        }
    }
    Ok(Answer::Nothing)
}
