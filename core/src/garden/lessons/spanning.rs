//! Making a level from the minimum spanning tree of random weights, by Prim's and Kruskal's methods.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::{dry, name, open, piece, rows, sources, turns};
use crate::algorithms::{Growth, Spanning};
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
    run: |example, _, recorder| run(example, recorder, true),
};
pub(super) const KRUSKAL: Method = Method {
    name: "kruskal",
    row: Some("edges"),
    run: |example, _, recorder| run(example, recorder, false),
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
    is_prim: bool,
    /// The tiles of each of Kruskal's sets, by its root.
    members: Vec<Vec<usize>>,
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

    fn describe(&self, step: &mut LessonStep, spanning: &Spanning<'_>, edge: usize, tone: Tone) {
        let Edge { a, b, .. } = self.edges[edge];
        step.with("a", name(self.ground, a)).with("b", name(self.ground, b));
        self.label(step.with("weight", edge + 1), edge, tone);
        step.row(spanning.waiting.iter().map(|&edge| self.chip(edge)));
    }

    fn dig(&mut self, edge: usize, recorder: &mut Recorder) {
        let Edge { a, side, b } = self.edges[edge];
        self.tiles[a] = self.tiles[a].with(side, true);
        self.tiles[b] = self.tiles[b].with(side.opposite(), true);
        recorder.trace_more(2, || Value::yes_or_no(true));
    }

    fn show_dug(&self, step: &mut LessonStep, spanning: &Spanning<'_>, edge: usize) {
        for tile in [self.edges[edge].a, self.edges[edge].b] {
            step.put(tile, piece(self.tiles[tile], self.is_prim));
        }
        self.describe(step.ask_whether("dig", true), spanning, edge, Tone::Good);
    }

    fn tell(&mut self, spanning: &Spanning<'_>, event: Growth, recorder: &mut Recorder) {
        let key = |prim, kruskal| if self.is_prim { prim } else { kruskal };
        match event {
            Growth::Start => recorder.step(0, key("prim-start", "kruskal-start"), |step| {
                step.board(dry(&self.tiles))
                    .row(spanning.waiting.iter().map(|&edge| self.chip(edge)))
                    .key();
                for edge in 0..self.edges.len() {
                    self.label(
                        step,
                        edge,
                        if spanning.waiting.contains(&edge) { Tone::Waiting } else { Tone::Plain },
                    );
                }
            }),
            Growth::Take(edge) => {
                recorder.trace(|| [self.name(edge).into(), (edge + 1).into()]);
                recorder.step(2, key("prim-take", "kruskal-take"), |step| {
                    step.ask("next-edge", edge, spanning.waiting.iter().copied(), |edge| {
                        let Edge { a, side, .. } = self.edges[edge];
                        Choice::waiting(Target::Border(a, side), self.chip(edge))
                    });
                    self.describe(step, spanning, edge, Tone::Now);
                });
            }
            Growth::Skip(edge) => {
                recorder.trace_more(2, || Value::yes_or_no(false));
                recorder.step(3, key("prim-skip", "kruskal-skip"), |step| {
                    self.describe(step.ask_whether("dig", false).key(), spanning, edge, Tone::Bad);
                });
            }
            Growth::Grow { edge, new, added } => {
                self.dig(edge, recorder);
                recorder.step(5, "prim-dig", |step| {
                    self.show_dug(step.with("new", name(self.ground, new)), spanning, edge);
                    added.iter().for_each(|&edge| self.label(step, edge, Tone::Waiting));
                });
            }
            Growth::Merge { edge, large, small } => {
                self.dig(edge, recorder);
                recorder.step(5, "kruskal-dig", |step| {
                    self.show_dug(step, spanning, edge);
                    let moved = std::mem::take(&mut self.members[small]);
                    for &tile in moved.iter().chain([&large]) {
                        step.mark(tile, Tone::Group(large), name(self.ground, large));
                    }
                    self.members[large].extend(moved);
                });
            }
        }
    }
}

/// Only the size, the first source and the wrapping are used. The rest of the board seeds the chance.
fn run(example: &Example<'_>, recorder: &mut Recorder, is_prim: bool) -> Result<Answer, Fault> {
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
    let weighed: Vec<_> = edges
        .iter()
        .zip(1..)
        .map(|(edge, weight): (_, usize)| (edge.a, edge.b, weight.into()))
        .collect();
    let members = (0..count).map(|tile| vec![tile]).collect();
    let mut digging = Digging { ground, edges, tiles: vec![Tile::BLANK; count], is_prim, members };
    let mut spanning = Spanning::new(count, &weighed);
    spanning.run(is_prim.then_some(source), recorder, &mut |spanning, event, recorder| {
        digging.tell(spanning, event, recorder)
    });
    let tiles = digging.tiles;
    recorder.step(1, "span-grown", |step| {
        step.board(tiles.iter().map(|&tile| piece(tile, true)).collect::<Vec<_>>());
        step.with("tiles", count)
            .with("channels", count - 1)
            .with("weight", spanning.weight().unwrap_or_default())
            .key();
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
