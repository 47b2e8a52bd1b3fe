//! Minimax, with and without alpha-beta cuts and move ordering.

use super::position::{Position, chip, name, require_playing};
use crate::gomoku::{Point, Stone};
use crate::recording::{Answer, Chip, Choice, Method, Recorder, Shape, Tone};
use crate::{Fault, Level};

pub(super) const MINIMAX: Method = Method {
    name: "minimax",
    counters: ["positions", "scored", "cut"],
    shape: Shape::Search,
    row: None,
    rivals: &["minimax", "alpha-beta", "best-first"],
    run: |level, recorder| run(level, recorder, false, false),
};
pub(super) const ALPHA_BETA: Method = Method {
    name: "alpha-beta",
    row: Some("bounds"),
    run: |level, recorder| run(level, recorder, true, false),
    ..MINIMAX
};
pub(super) const BEST_FIRST: Method = Method {
    name: "best-first",
    run: |level, recorder| run(level, recorder, true, true),
    ..ALPHA_BETA
};

/// The moves tried at each depth. A tree of this size can be followed by eye.
const BREADTHS: [usize; 3] = [3, 3, 2];
const FIVE: i32 = 100;
const ENDLESS: i32 = i32::MAX;

struct Search<'a> {
    position: Position,
    recorder: &'a mut Recorder,
    /// The side that wants a high value.
    hero: Stone,
    cuts: bool,
    best_first: bool,
    nodes: usize,
}

fn bounds([alpha, beta]: [i32; 2]) -> impl ExactSizeIterator<Item = Chip> {
    let text = |value: i32| {
        if value.abs() == ENDLESS {
            format!("{}∞", if value < 0 { "-" } else { "+" })
        } else {
            value.to_string()
        }
    };
    [format!("α = {}", text(alpha)), format!("β = {}", text(beta))]
        .into_iter()
        .map(|label| Chip::new(label, Tone::Plain))
}

impl Search<'_> {
    /// The value of a position at which the search stops.
    fn leaf(&mut self, node: usize, five_by: Option<Stone>) -> i32 {
        let value = match five_by {
            Some(side) => {
                if side == self.hero {
                    FIVE
                } else {
                    -FIVE
                }
            }
            None => self.position.score(self.hero).clamp(1 - FIVE, FIVE - 1),
        };
        self.recorder.counts[1] += 1;
        self.recorder.step(1, if five_by.is_some() { "tree-five" } else { "tree-leaf" }, |step| {
            step.with("side", five_by.unwrap_or(self.hero))
                .with("value", value)
                .note(node, value)
                .tone(node, Tone::Done)
                .at(node);
            self.position.show(step);
        });
        value
    }

    /// The position's value, and the move that gives it with that move's node.
    fn value(
        &mut self,
        node: usize,
        side: Stone,
        given: [i32; 2],
    ) -> (i32, Option<(Point, usize)>) {
        self.recorder.counts[0] += 1;
        if self
            .position
            .line
            .last()
            .is_some_and(|&last| self.position.makes_five(last, side.other()))
        {
            return (self.leaf(node, Some(side.other())), None);
        }
        let breadth = BREADTHS.get(self.position.line.len());
        let mut moves =
            breadth.map_or_else(Vec::new, |&breadth| self.position.promising(side, breadth));
        if moves.is_empty() {
            return (self.leaf(node, None), None);
        }
        if !self.best_first {
            moves.sort_by_key(|&point| self.position.part(point));
        }
        let (first_child, raises) = (self.nodes, side == self.hero);
        self.nodes += moves.len();
        self.recorder.step(2, if raises { "tree-max" } else { "tree-min" }, |step| {
            for (&point, child) in moves.iter().zip(first_child..) {
                step.node(child, Some(node), chip(point, Some(side), Tone::Waiting)).spot(
                    self.position.part(point),
                    Tone::Waiting,
                    "?",
                );
            }
            self.position.show(
                step.with("side", side)
                    .with("moves", moves.len())
                    .note(node, if raises { "max" } else { "min" })
                    .row(bounds(given))
                    .at(node),
            );
        });
        let ([mut alpha, mut beta], mut values) = (given, Vec::new());
        let (mut best, mut choice) = (if raises { -ENDLESS } else { ENDLESS }, 0);
        for (index, &point) in moves.iter().enumerate() {
            self.position.place(point, side);
            let (value, _) = self.value(first_child + index, side.other(), [alpha, beta]);
            self.position.take_back();
            values.push(value);
            if if raises { value > best } else { value < best } {
                (best, choice) = (value, index);
            }
            let unseen = first_child + index + 1..first_child + moves.len();
            if !self.cuts || unseen.is_empty() {
                continue;
            }
            if raises {
                alpha = alpha.max(best)
            } else {
                beta = beta.min(best)
            }
            let is_cut = alpha >= beta;
            self.recorder.counts[2] += if is_cut { unseen.len() as u64 } else { 0 };
            let (line, key) = match (is_cut, raises) {
                (true, true) => (6, "tree-cut-max"),
                (true, false) => (6, "tree-cut-min"),
                (false, true) => (4, "tree-alpha"),
                (false, false) => (5, "tree-beta"),
            };
            self.recorder.step(line, key, |step| {
                step.with("side", side)
                    .with("other", side.other())
                    .with("value", value)
                    .with("alpha", alpha)
                    .with("beta", beta);
                if is_cut {
                    unseen.for_each(|child| _ = step.tone(child, Tone::Bad).key());
                }
                self.position
                    .show(step.ask_whether("cut", is_cut).row(bounds([alpha, beta])).at(node));
            });
            if is_cut {
                break;
            }
        }
        // Outside the bounds that it was given, a search that cuts learns only a bound.
        let sign = if best <= given[0] {
            "≤"
        } else if best >= given[1] {
            "≥"
        } else {
            ""
        };
        self.recorder.step(
            if self.cuts { 7 } else { 5 - usize::from(raises) },
            if raises { "tree-highest" } else { "tree-lowest" },
            |step| {
                step.with("side", side)
                    .with("point", name(moves[choice]))
                    .with("value", format!("{sign}{best}"));
                step.note(node, format!("{sign}{best}")).tone(node, Tone::Done).at(node).ask(
                    "value",
                    best,
                    values,
                    Choice::number,
                );
                step.row(bounds(given)).is_key = !self.cuts;
                self.position.show(step.spot(self.position.part(moves[choice]), Tone::Good, ""));
            },
        );
        (best, Some((moves[choice], first_child + choice)))
    }
}

fn run(
    level: &Level,
    recorder: &mut Recorder,
    cuts: bool,
    best_first: bool,
) -> Result<Answer, Fault> {
    let (position, game) = Position::open(level, recorder)?;
    require_playing(&game)?;
    let hero = game.to_move();
    recorder.step(0, if cuts { "tree-start-bounds" } else { "tree-start" }, |step| {
        step.with("side", hero).with("other", hero.other()).with("depth", BREADTHS.len()).node(
            0,
            None,
            Chip::new("", Tone::Waiting),
        );
        position.show(step.row(bounds([-ENDLESS, ENDLESS])).at(0).key());
    });
    let mut search = Search { position, recorder, hero, cuts, best_first, nodes: 1 };
    let (value, choice) = search.value(0, hero, [-ENDLESS, ENDLESS]);
    if let Some((point, node)) = choice {
        search.position.place(point, hero);
        let positions = search.recorder.counts[0] as usize;
        search.recorder.step(0, "tree-end", |step| {
            step.with("side", hero)
                .with("point", name(point))
                .with("value", value)
                .with("positions", positions);
            search.position.show(step.tone(node, Tone::Good).at(node).key());
        });
    }
    Ok(Answer::Worth(value))
}
