//! Monte Carlo tree search, with UCB1 to select and uniformly random playouts.

use std::cmp::Reverse;
use std::f64::consts::SQRT_2;

use rand::seq::SliceRandom;

use super::minimax::MINIMAX;
use super::position::{Position, chip, name, require_playing};
use crate::Fault;
use crate::gomoku::{Point, Stone};
use crate::random::Random;
use crate::recording::{
    Answer, Chip, Choice, Example, Experiment, LessonStep, Method, Recorder, Settings, Target,
    Tone, Value,
};

pub(super) const MONTE_CARLO: Method = Method {
    name: "monte-carlo",
    counters: ["positions", "scored", "random-moves"],
    row: Some("ucb"),
    experiment: Experiment::Playouts,
    trace: &[],
    run,
    ..MINIMAX
};

/// The likeliest moves that a node can have as children, as in the lesson on minimax.
const BREADTH: usize = 3;

struct Node {
    /// The move that led here. The root has none.
    point: Option<Point>,
    /// Who made that move, and whose wins are counted here.
    mover: Stone,
    parent: Option<usize>,
    children: Vec<usize>,
    /// Moves that have no child yet, the next one last.
    untried: Vec<Point>,
    /// A win counts two and a draw one.
    half_wins: usize,
    visits: usize,
}

fn record(half_wins: usize, visits: usize) -> String {
    match (half_wins / 2, half_wins % 2) {
        (0, 1) => format!("½/{visits}"),
        (wins, 1) => format!("{wins}½/{visits}"),
        (wins, _) => format!("{wins}/{visits}"),
    }
}

struct MonteCarloTree {
    position: Position,
    nodes: Vec<Node>,
    random: Random,
}

impl MonteCarloTree {
    fn add(&mut self, parent: Option<usize>, mover: Stone) -> usize {
        let is_over = self.position.winner().is_some();
        let mut untried = self.position.promising(mover.other(), if is_over { 0 } else { BREADTH });
        untried.reverse();
        let point = self.position.line.last().copied();
        let children = Vec::new();
        self.nodes.push(Node { point, mover, parent, children, untried, half_wins: 0, visits: 0 });
        self.nodes.len() - 1
    }

    fn name(&self, id: usize) -> String {
        self.nodes[id].point.map(name).unwrap_or_default()
    }

    fn chip(&self, id: usize, tone: Tone) -> Chip {
        let Node { point, mover, half_wins, visits, .. } = self.nodes[id];
        let plain = point.map_or(Chip::new("", tone), |point| chip(point, Some(mover), tone));
        plain.noted(record(half_wins, visits))
    }

    /// The two terms of UCB1, in hundredths as they are shown. Rounding also hides the last digits
    /// of the logarithm, in which machines differ.
    fn terms(&self, parent: usize, child: usize) -> [usize; 2] {
        let visits = self.nodes[child].visits as f64;
        let mean = self.nodes[child].half_wins as f64 / 2.0 / visits;
        let bonus = SQRT_2 * ((self.nodes[parent].visits as f64).ln() / visits).sqrt();
        [mean, bonus].map(|term| (100.0 * term).round() as usize)
    }

    fn ucb(&self, parent: usize, child: usize) -> usize {
        self.terms(parent, child).iter().sum()
    }

    fn show(&self, step: &mut LessonStep, id: usize) {
        step.with("point", self.name(id)).with("side", self.nodes[id].mover).at(id);
        self.position.show(step);
    }

    /// Goes down by the highest UCB1, to a node that has an untried move or ends the game.
    fn select(&mut self, recorder: &mut Recorder) -> usize {
        let decimal = |hundredths: usize| format!("{:.2}", hundredths as f64 / 100.0);
        let mut id = 0;
        while self.nodes[id].untried.is_empty() {
            let (parent, children) = (id, &self.nodes[id].children);
            let best = children.iter().min_by_key(|&&child| Reverse(self.ucb(parent, child)));
            let Some(&best) = best else { break };
            id = best;
            if let Some(point) = self.nodes[id].point {
                self.position.place(point, self.nodes[id].mover);
            }
            recorder.step(3, "carlo-select", |step| {
                let ucb = |child| self.ucb(parent, child);
                let [mean, bonus] = self.terms(parent, id).map(decimal);
                step.with("mean", mean).with("bonus", bonus).with("ucb", decimal(ucb(id)));
                let lower = children.iter().copied().filter(|&child| ucb(child) < ucb(id));
                step.ask("select", id, lower, |child| {
                    Choice::waiting(Target::Node(child), self.chip(child, Tone::Waiting))
                });
                step.row(children.iter().map(|&child| {
                    let tone = if child == id { Tone::Now } else { Tone::Plain };
                    self.chip(child, tone).noted(decimal(ucb(child)))
                }));
                self.show(step, id);
            });
        }
        id
    }

    fn expand(&mut self, parent: usize, recorder: &mut Recorder) -> usize {
        let Some(point) = self.nodes[parent].untried.pop() else { return parent };
        let mover = self.nodes[parent].mover.other();
        self.position.place(point, mover);
        let id = self.add(Some(parent), mover);
        self.nodes[parent].children.push(id);
        recorder.counts[0] += 1;
        recorder.step(5, "carlo-expand", |step| {
            step.node(id, Some(parent), self.chip(id, Tone::Done)).no_row();
            self.show(step, id);
        });
        id
    }

    /// Plays at random to the end of the game, and returns its winner. The stones are taken back.
    fn simulate(&mut self, id: usize, recorder: &mut Recorder) -> Option<Stone> {
        let in_tree = self.position.line.len();
        let mut side = self.nodes[id].mover.other();
        let mut empty = self.position.empty_points();
        empty.shuffle(&mut self.random);
        while self.position.winner().is_none() {
            let next = empty.iter().rposition(|&point| !self.position.is_forbidden(point, side));
            let Some(next) = next else { break };
            self.position.place(empty.remove(next), side);
            side = side.other();
        }
        let winner = self.position.winner();
        let five = self.position.five();
        let played = self.position.line.split_off(in_tree);
        recorder.counts[1] += 1;
        recorder.counts[2] += played.len() as u64;
        let key = match winner {
            Some(_) if played.is_empty() => "carlo-over",
            Some(_) => "carlo-playout",
            None => "carlo-draw",
        };
        recorder.step(6, key, |step| {
            if let Some(winner) = winner {
                step.with("winner", winner);
            }
            for point in five.into_iter().filter(|point| !self.position.line.contains(point)) {
                step.spot(self.position.part(point), Tone::Good, "");
            }
            self.show(step.with("moves", played.len()), id);
        });
        for point in played {
            self.position.stones.set(point, None);
        }
        winner
    }

    fn back_propagate(&mut self, leaf: usize, winner: Option<Stone>, recorder: &mut Recorder) {
        let path: Vec<usize> =
            std::iter::successors(Some(leaf), |&id| self.nodes[id].parent).collect();
        // The class is asked about the root's child.
        let asked = path[path.len().saturating_sub(2)];
        let before = self.nodes[asked].half_wins;
        for &id in &path {
            let node = &mut self.nodes[id];
            node.visits += 1;
            node.half_wins += winner.map_or(1, |winner| if winner == node.mover { 2 } else { 0 });
        }
        let (line, key) = if winner.is_some() { (8, "carlo-update") } else { (9, "carlo-half") };
        recorder.step(line, key, |step| {
            for &id in &path {
                let Node { half_wins, visits, .. } = self.nodes[id];
                step.note(id, if id == 0 { visits.to_string() } else { record(half_wins, visits) });
            }
            let Node { half_wins, visits, .. } = self.nodes[asked];
            let result = Value::word(&format!("playout-{}", winner.map_or("drawn", Stone::name)));
            step.with("result", result).with("mover", self.nodes[asked].mover);
            step.with("first", self.name(asked)).with("record", record(half_wins, visits));
            step.ask("record", half_wins, [before, before + 1, before + 2], |half_wins| {
                Choice::value(record(half_wins, visits))
            });
            self.show(step.key(), leaf);
        });
        while !self.position.line.is_empty() {
            self.position.take_back();
        }
    }

    /// Chooses by visits and then by wins. Where both are equal, no move is the favourite.
    fn conclude(&mut self, playouts: usize, recorder: &mut Recorder) -> Answer {
        let standing = |id: usize| (self.nodes[id].visits, self.nodes[id].half_wins);
        let children = || self.nodes[0].children.iter().copied();
        let Some(best) = children().min_by_key(|&id| Reverse(standing(id))) else {
            return Answer::Nothing;
        };
        let Node { point, mover, visits, .. } = self.nodes[best];
        let most_visited: Vec<usize> = children().filter(|&id| standing(id).0 == visits).collect();
        let leaders: Vec<usize> = children().filter(|&id| standing(id) == standing(best)).collect();
        let names = |ids: &[usize]| ids.iter().map(|&id| self.name(id)).collect::<Vec<_>>();
        let (line, key, named, answer) = match (most_visited.len(), leaders.len()) {
            (1, _) => (10, "carlo-end", Vec::new(), Answer::Favourite(self.name(best))),
            (_, 1) => {
                (11, "carlo-end-by-wins", names(&most_visited), Answer::Favourite(self.name(best)))
            }
            _ => (11, "carlo-tie", names(&leaders), Answer::Tie(names(&leaders))),
        };
        if let (Some(point), [_]) = (point, &leaders[..]) {
            self.position.place(point, mover);
        }
        recorder.step(line, key, |step| {
            step.with("visits", visits).with("playouts", playouts).with("moves", named.join(", "));
            for &id in &leaders {
                step.tone(id, if leaders.len() == 1 { Tone::Good } else { Tone::Waiting });
            }
            self.show(step.no_row().key(), if leaders.len() == 1 { best } else { 0 });
        });
        answer
    }
}

fn run(
    example: &Example<'_>,
    settings: &Settings,
    recorder: &mut Recorder,
) -> Result<Answer, Fault> {
    let (position, game) = Position::open(example, recorder)?;
    require_playing(&game)?;
    let side = game.to_move();
    let cost = 16 * usize::from(position.stones.size).pow(2);
    let mut search = MonteCarloTree { position, nodes: Vec::new(), random: example.random() };
    search.add(None, side.other());
    recorder.counts[0] = 1;
    recorder.step(0, "carlo-start", |step| {
        step.node(0, None, Chip::new("", Tone::Done)).at(0).key();
        search.position.show(step.with("side", side).with("playouts", settings.playouts));
    });
    for _ in 0..settings.playouts {
        if !recorder.spend(cost) {
            return Ok(Answer::Unfinished);
        }
        let selected = search.select(recorder);
        let leaf = search.expand(selected, recorder);
        let winner = search.simulate(leaf, recorder);
        search.back_propagate(leaf, winner, recorder);
    }
    Ok(search.conclude(settings.playouts, recorder))
}
