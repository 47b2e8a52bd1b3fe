//! Victory by continuous fours (VCF): a chain of fours, each of which leaves one reply.

use super::position::{Position, chip, name, require_playing};
use crate::gomoku::{Gomoku, Move, Point, Stone};
use crate::recording::{
    Answer, Chip, Choice, Example, Experiment, Method, Recorder, Shape, Target, Tone,
};
use crate::{Fault, Game};

pub(super) const CHAIN_OF_FOURS: Method = Method {
    name: "chain-of-fours",
    counters: ["fours", "chain", "dead-ends"],
    shape: Shape::Tree,
    row: None,
    experiment: Experiment::None,
    trace: &["depth", "four", "block"],
    rivals: &[],
    run: |example, _, recorder| run(example, recorder),
};

/// The attacker's moves in the longest chain that is looked for.
const LONGEST: u32 = 15;

struct VcfSearch<'a> {
    position: Position,
    recorder: &'a mut Recorder,
    attacker: Stone,
    /// Every five points in a row.
    lines: Vec<[Point; 5]>,
    nodes: usize,
}

impl VcfSearch<'_> {
    /// The empty points, in reading order, of the lines of five with `count` of `side`'s stones and no other.
    fn gaps(&self, side: Stone, count: usize) -> Vec<Point> {
        let stones = &self.position.stones;
        let has_count = |line: &&[Point; 5]| {
            let mut stones = line.iter().filter_map(|&point| stones.get(point));
            stones.try_fold(0, |own, stone| (stone == side).then_some(own + 1)) == Some(count)
        };
        let points = self.lines.iter().filter(has_count).flatten().copied();
        let mut gaps: Vec<Point> = points.filter(|&point| stones.get(point).is_none()).collect();
        gaps.sort_unstable_by_key(|&point| self.position.part(point));
        gaps.dedup();
        gaps
    }

    fn five_points(&self, side: Stone) -> Vec<Point> {
        let mut points = self.gaps(side, 4);
        points.retain(|&point| self.position.makes_five(point, side));
        points
    }

    /// Each move that makes a four, with the points that would then make five.
    fn fours(&mut self) -> Vec<(Point, Vec<Point>)> {
        let (gaps, mut fours) = (self.gaps(self.attacker, 3), Vec::new());
        for &point in &gaps {
            if !self.position.is_forbidden(point, self.attacker) {
                self.position.place(point, self.attacker);
                // No five could be made before, so each is in a line that had three stones.
                let makes_five = |&other: &Point| {
                    other != point && self.position.makes_five(other, self.attacker)
                };
                fours.push((point, gaps.iter().copied().filter(makes_five).collect::<Vec<_>>()));
                self.position.take_back();
            }
        }
        fours.retain(|(_, fives)| !fives.is_empty());
        fours
    }

    fn play(&mut self, point: Point, side: Stone) {
        self.position.place(point, side);
        self.recorder.counts[1] = self.position.line.len().div_ceil(2) as u64;
    }

    fn new_nodes(&mut self, count: usize) -> usize {
        self.nodes += count;
        self.nodes - count
    }

    /// Whether a chain wins from here, in which case it stays on the position. `None` if work ran out.
    fn attack(&mut self, node: usize, moves_left: u32) -> Option<bool> {
        let (attacker, defender) = (self.attacker, self.attacker.other());
        if let Some(&five) = self.five_points(attacker).first() {
            self.play(five, attacker);
            let child = self.new_nodes(1);
            self.recorder.step(1, "chain-five", |step| {
                step.with("side", attacker).with("point", name(five)).node(
                    child,
                    Some(node),
                    chip(five, Some(attacker), Tone::Good),
                );
                self.position.show(step.at(child).key());
            });
            return Some(true);
        }
        self.recorder.spend(40 * usize::from(self.position.stones.size).pow(2)).then_some(())?;
        let threats = self.five_points(defender);
        let mut fours = if moves_left > 1 { self.fours() } else { Vec::new() };
        fours.retain(|(point, _)| threats.iter().all(|threat| threat == point));
        if fours.is_empty() {
            self.recorder.counts[2] += 1;
            let (line, key) = match (moves_left, threats.len()) {
                (..=1, _) => (2, "chain-too-long"),
                (_, 0) => (3, "chain-dry"),
                _ => (5, "chain-countered"),
            };
            self.recorder.step(line, key, |step| {
                self.position.show(
                    step.with("side", attacker)
                        .with("other", defender)
                        .tone(node, Tone::Bad)
                        .at(node)
                        .key(),
                )
            });
            return Some(false);
        }
        let first_child = self.new_nodes(fours.len());
        let (line, key) = if threats.is_empty() { (3, "chain-options") } else { (5, "chain-stop") };
        self.recorder.step(line, key, |step| {
            step.with("other", defender);
            for (&(point, _), child) in fours.iter().zip(first_child..) {
                step.node(child, Some(node), chip(point, Some(attacker), Tone::Waiting)).spot(
                    self.position.part(point),
                    Tone::Waiting,
                    "?",
                );
            }
            self.position.show(step.with("side", attacker).with("fours", fours.len()).at(node));
        });
        for ((point, fives), child) in fours.iter().zip(first_child..) {
            self.play(*point, attacker);
            self.recorder.counts[0] += 1;
            self.recorder.step(7, "chain-four", |step| {
                self.position.show(
                    step.with("side", attacker)
                        .with("point", name(*point))
                        .tone(child, Tone::Done)
                        .at(child),
                );
            });
            let (block, reply) = (fives[0], self.new_nodes(1));
            let depth = self.recorder.counts[1] as usize;
            self.recorder.trace(|| [depth.into(), name(*point).into(), name(block).into()]);
            let is_foul = self.position.is_forbidden(block, defender);
            self.play(block, defender);
            let (line, key) = match (is_foul, fives.len()) {
                (true, _) => (9, "chain-foul"),
                (_, 1) => (8, "chain-block"),
                _ => (8, "chain-double"),
            };
            self.recorder.step(line, key, |step| {
                step.with("other", defender).with("point", name(block)).node(
                    reply,
                    Some(child),
                    chip(block, Some(defender), Tone::Done),
                );
                if let Some(&other) = fives.get(1) {
                    step.spot(self.position.part(other), Tone::Good, "").key();
                } else {
                    let mut near = self.position.empty_points();
                    near.sort_by_key(|other| {
                        other.column.abs_diff(point.column).max(other.row.abs_diff(point.row))
                    });
                    step.ask("block", block, near, |point| {
                        Choice::at(Target::Part(self.position.part(point)), name(point))
                    });
                }
                self.position.show(step.at(reply));
            });
            if is_foul || self.attack(reply, moves_left - 1)? {
                return Some(true);
            }
            self.position.take_back();
            self.position.take_back();
            self.recorder.counts[1] = self.position.line.len().div_ceil(2) as u64;
            self.recorder.step(10, "chain-undo", |step| {
                self.position.show(
                    step.with("point", name(*point))
                        .tone(child, Tone::Bad)
                        .tone(reply, Tone::Bad)
                        .at(node),
                )
            });
        }
        Some(false)
    }
}

fn run(example: &Example<'_>, recorder: &mut Recorder) -> Result<Answer, Fault> {
    let (position, game) = Position::open(example, recorder)?;
    require_playing(&game)?;
    let attacker = game.to_move();
    // A puzzle's defender has one move for each that the solver has left.
    let moves = game.puzzle().map_or(LONGEST, |(_, left)| left.min(LONGEST));
    recorder.step(0, "chain-start", |step| {
        position.show(
            step.with("side", attacker)
                .with("other", attacker.other())
                .with("moves", moves as usize)
                .node(0, None, Chip::new("", Tone::Done))
                .at(0)
                .key(),
        )
    });
    let mut search = VcfSearch { lines: position.lines(), position, recorder, attacker, nodes: 1 };
    Ok(match search.attack(0, moves) {
        Some(true) => Answer::Win(Gomoku::write_moves(
            &search.position.line.iter().copied().map(Move::Place).collect::<Vec<_>>(),
        )),
        Some(false) => {
            search.recorder.step(11, "chain-none", |step| {
                _ = step.with("side", attacker).with("moves", moves as usize).at(0).key()
            });
            Answer::Nothing
        }
        None => Answer::Unfinished,
    })
}
