//! Constraint propagation with backtracking.

use std::collections::BTreeSet;

use super::{joined, name, open, piece, sources, turns};
use crate::garden::rules::Ground;
use crate::garden::{Garden, Goal, Tile};
use crate::recording::{
    Answer, Chip, Choice, Example, Experiment, LessonStep, Method, Piece, Recorder, Shape, Tone,
};
use crate::{Fault, Side};

pub(super) const PROPAGATION: Method = Method {
    name: "propagation",
    counters: ["ruled-out", "guesses", "dead-ends"],
    shape: Shape::Tree,
    row: Some("ways"),
    experiment: Experiment::None,
    trace: &[],
    rivals: &[],
    run: |example, _, recorder| run(example, recorder),
};

/// For each tile, the ways that it may still lie.
type Ways = Vec<Vec<Tile>>;

enum Outcome {
    Settled,
    Contradiction,
    OutOfWork,
}

struct Puzzle<'a> {
    ground: &'a Ground,
    /// Whether a win needs every end of every channel. Elsewhere an open end rules nothing out.
    tight: bool,
}

fn shown(ways: &[Tile]) -> Piece {
    super::Channel {
        tile: ways.first().copied().unwrap_or_default(),
        wet: false,
        ways: ways.len() as u8,
    }
    .into()
}

fn board(ways: &Ways) -> Vec<Piece> {
    ways.iter().map(|ways| shown(ways)).collect()
}

fn show_ways(step: &mut LessonStep, ways: &[Tile], tone: impl Fn(Tile) -> Tone) {
    step.row(ways.iter().map(|&way| Chip::new("", tone(way)).showing(piece(way, false))));
}

impl Puzzle<'_> {
    fn wet(&self, tiles: &[Tile]) -> Vec<bool> {
        let mut wet = self.ground.source.clone();
        let mut waiting: Vec<usize> = sources(self.ground).collect();
        while let Some(here) = waiting.pop() {
            let reached =
                Side::ALL.into_iter().filter_map(|side| joined(self.ground, tiles, here, side));
            waiting.extend(reached.filter(|&next| !std::mem::replace(&mut wet[next], true)));
        }
        wet
    }

    fn watered(&self, tiles: &[Tile]) -> Vec<Piece> {
        tiles.iter().zip(self.wet(tiles)).map(|(&tile, wet)| piece(tile, wet)).collect()
    }

    fn waters_all(&self, tiles: &[Tile]) -> bool {
        self.wet(tiles).iter().zip(&self.ground.needed).all(|(&wet, &needed)| wet || !needed)
    }

    fn can_work(&self, ways: &Ways, index: usize, way: Tile) -> bool {
        if self.tight {
            return Side::ALL.into_iter().all(|side| match self.ground.neighbour(index, side) {
                Some(next) => {
                    ways[next].iter().any(|other| other.has(side.opposite()) == way.has(side))
                }
                None => !way.has(side),
            });
        }
        // At best, every other tile lies in all of its ways at once.
        let mut best: Vec<Tile> =
            ways.iter().map(|ways| Tile(ways.iter().fold(0, |all, way| all | way.0))).collect();
        best[index] = way;
        self.waters_all(&best)
    }

    /// The tiles to look at again after `index` has lost a way.
    fn affected(&self, ways: &Ways, index: usize) -> Vec<usize> {
        if self.tight {
            Side::ALL.into_iter().filter_map(|side| self.ground.neighbour(index, side)).collect()
        } else {
            (0..ways.len()).filter(|&other| other != index && ways[other].len() > 1).collect()
        }
    }

    fn propagate(
        &self,
        ways: &mut Ways,
        mut waiting: BTreeSet<usize>,
        node: usize,
        recorder: &mut Recorder,
    ) -> Outcome {
        while let Some(index) = waiting.pop_first() {
            if !recorder.spend(if self.tight { 16 } else { 4 * ways.len() }) {
                return Outcome::OutOfWork;
            }
            let before = ways[index].clone();
            let kept: Vec<Tile> =
                before.iter().copied().filter(|&way| self.can_work(ways, index, way)).collect();
            if kept.len() == before.len() {
                continue;
            }
            recorder.counts[0] += (before.len() - kept.len()) as u64;
            recorder.counts[2] += u64::from(kept.is_empty());
            let (line, key) = match (kept.is_empty(), self.tight) {
                (true, _) => (3, "ways-none"),
                (false, true) => (2, "ways-ends"),
                (false, false) => (2, "ways-reach"),
            };
            recorder.step(line, key, |step| {
                step.with("tile", name(self.ground, index))
                    .with("before", before.len())
                    .with("left", kept.len())
                    .at(node);
                step.ask("ways-left", kept.len(), 0..before.len(), Choice::value).about(index);
                step.asking_with(
                    before.iter().map(|&way| Chip::default().showing(piece(way, false))),
                );
                show_ways(
                    step,
                    &before,
                    |way| if kept.contains(&way) { Tone::Good } else { Tone::Bad },
                );
                if kept.is_empty() {
                    step.spot(index, Tone::Bad, "").tone(node, Tone::Bad).key();
                } else {
                    step.spot(index, Tone::Now, "").put(index, shown(&kept));
                }
            });
            if kept.is_empty() {
                return Outcome::Contradiction;
            }
            ways[index] = kept;
            waiting.extend(self.affected(ways, index));
        }
        Outcome::Settled
    }
}

/// A tile with several ways left, and how many of them have been tried.
struct Guess {
    ways: Ways,
    tile: usize,
    tried: usize,
    node: usize,
}

fn ways_of(garden: &Garden, index: usize) -> Vec<Tile> {
    let tile = garden.tiles[index];
    let others = (1..4)
        .map(|quarters| tile.turned(quarters))
        .take_while(|&way| way != tile && !garden.ground.fixed[index]);
    [tile].into_iter().chain(others).collect()
}

fn run(example: &Example<'_>, recorder: &mut Recorder) -> Result<Answer, Fault> {
    let (garden, _) = open(example, recorder)?;
    let (ground, count) = (&*garden.ground, garden.tiles.len());
    let ends: usize = garden.tiles.iter().map(|tile| tile.sides().count()).sum();
    let tight = ground.goal == Goal::All
        && sources(ground).count() == 1
        && ends + 2 == 2 * garden.progress().1;
    let puzzle = Puzzle { ground, tight };
    let mut ways: Ways = (0..count).map(|index| ways_of(&garden, index)).collect();
    recorder.step(0, if tight { "ways-start" } else { "ways-start-loose" }, |step| {
        step.board(board(&ways)).node(0, None, Chip::new("", Tone::Done)).at(0).key();
    });
    let (mut waiting, mut node, mut guesses) = ((0..count).collect(), 0, Vec::<Guess>::new());
    loop {
        let outcome = puzzle.propagate(&mut ways, waiting, node, recorder);
        if matches!(outcome, Outcome::OutOfWork) || !recorder.spend(16 * count) {
            return Ok(Answer::Unfinished);
        }
        if matches!(outcome, Outcome::Settled) {
            let tiles: Vec<Tile> = ways.iter().map(|ways| ways[0]).collect();
            if puzzle.waters_all(&tiles) {
                recorder.step(4, "ways-solved", |step| {
                    step.board(puzzle.watered(&tiles))
                        .tone(node, Tone::Good)
                        .at(node)
                        .no_row()
                        .key();
                });
                return Ok(Answer::Win(turns(garden.clone(), &tiles)));
            }
            match (0..count)
                .filter(|&index| ways[index].len() > 1)
                .min_by_key(|&index| ways[index].len())
            {
                Some(tile) => guesses.push(Guess { ways: ways.clone(), tile, tried: 0, node }),
                None => {
                    recorder.counts[2] += 1;
                    recorder.step(5, "ways-dry", |step| {
                        step.board(puzzle.watered(&tiles))
                            .no_row()
                            .tone(node, Tone::Bad)
                            .at(node)
                            .key();
                    });
                }
            }
        }
        while guesses.pop_if(|guess| guess.tried == guess.ways[guess.tile].len()).is_some() {}
        let Some(guess) = guesses.last_mut() else {
            recorder.step(8, "ways-impossible", |step| _ = step.tone(0, Tone::Bad).at(0).key());
            return Ok(Answer::Loss);
        };
        let (tile, way) = (guess.tile, guess.ways[guess.tile][guess.tried]);
        ways.clone_from(&guess.ways);
        ways[tile] = vec![way];
        guess.tried += 1;
        recorder.counts[1] += 1;
        node = recorder.counts[1] as usize;
        let (line, key) = if guess.tried == 1 { (6, "ways-guess") } else { (7, "ways-backtrack") };
        recorder.step(line, key, |step| {
            step.with("tile", name(ground, tile))
                .board(board(&ways))
                .spot(tile, Tone::Now, "?")
                .key();
            step.node(
                node,
                Some(guess.node),
                Chip::new(name(ground, tile), Tone::Done).showing(piece(way, false)),
            )
            .at(node);
            show_ways(
                step,
                &guess.ways[tile],
                |other| if other == way { Tone::Now } else { Tone::Plain },
            );
        });
        waiting = puzzle.affected(&ways, tile).into_iter().collect();
    }
}
