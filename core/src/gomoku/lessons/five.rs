//! Finding five in a row by walking outwards from one stone.

use super::table::{Table, chip, name};
use crate::gomoku::stones::DIRECTIONS;
use crate::gomoku::{Gomoku, Move, Point};
use crate::lesson::{Answer, Method, Shape, Step, Tape, Tone, Value};
use crate::{Fault, Game, Level};

pub(super) const FIVE_IN_A_ROW: Method = Method {
    name: "five-in-a-row",
    counters: ["looked-at", "directions", "longest"],
    shape: Shape::None,
    row: Some("points"),
    rivals: &[],
    run,
};

/// In the order of [`DIRECTIONS`].
const DIRECTION_WORDS: [&str; 4] =
    ["direction-across", "direction-upright", "direction-rising", "direction-falling"];

/// Checks the last stone played, or with none, the most promising move.
fn run(level: &Level, tape: &mut Tape) -> Result<Answer, Fault> {
    let (mut table, game) = Table::open(level, tape)?;
    let last = match Gomoku::parse_moves(&level.moves)?.pop() {
        Some(Move::Place(point)) => Some(point),
        _ => table.promising(game.to_move(), 1).pop(),
    };
    let last = last.ok_or_else(|| fault!("lesson-no-move", "there is no move to check"))?;
    let side = game.stone(last).unwrap_or(game.to_move());
    table.stones.set(last, Some(side));
    tape.step(0, "five-start", |step| {
        table.show(
            step.with("side", side)
                .with("point", name(last))
                .spot(table.part(last), Tone::Now, "")
                .key(),
        )
    });
    for (direction, word) in DIRECTIONS.into_iter().zip(DIRECTION_WORDS) {
        let mut run = vec![last];
        let show = |step: &mut Step, run: &[Point], stop: Option<Point>| {
            let tone = |point| {
                if Some(point) == stop {
                    Tone::Bad
                } else if run.contains(&point) {
                    Tone::Good
                } else {
                    Tone::Plain
                }
            };
            let line: Vec<Point> =
                (-4..=4).filter_map(|steps| table.stones.along(last, direction, steps)).collect();
            step.row(line.iter().map(|&point| chip(point, table.stones.get(point), tone(point))));
            for &point in line.iter().filter(|&&point| tone(point) == Tone::Plain) {
                step.spot(table.part(point), Tone::Waiting, "");
            }
            run.iter()
                .zip(1..)
                .for_each(|(&point, count)| _ = step.spot(table.part(point), Tone::Good, count));
            stop.into_iter().for_each(|point| {
                _ = step.spot(table.part(point), Tone::Bad, "").with("point", name(point))
            });
            step.with("count", run.len())
                .with("side", side)
                .with("direction", Value::Word(word.to_owned()));
        };
        tape.counts[1] += 1;
        tape.step(1, "five-direction", |step| show(step.key(), &run, None));
        for sign in [1, -1] {
            for steps in 1.. {
                let Some(point) = table.stones.along(last, direction, sign * steps) else {
                    tape.step(3, "five-edge", |step| show(step, &run, None));
                    break;
                };
                tape.counts[0] += 1;
                if table.stones.get(point) != Some(side) {
                    tape.step(3, "five-stop", |step| {
                        show(
                            step.ask_whether("walk", false).about(table.part(point)),
                            &run,
                            Some(point),
                        )
                    });
                    break;
                }
                run.push(point);
                tape.step(4, "five-count", |step| {
                    show(
                        step.with("point", name(point))
                            .ask_whether("walk", true)
                            .about(table.part(point)),
                        &run,
                        None,
                    )
                });
            }
        }
        let count = run.len();
        tape.counts[2] = tape.counts[2].max(count as u64);
        let wins = count == 5 || (count > 5 && table.rule.overline_wins(side));
        let key = if wins {
            "five-found"
        } else if count > 5 {
            "five-overline"
        } else {
            "five-short"
        };
        tape.step(5, key, |step| show(step.key(), &run, None));
        if wins {
            run.sort_by_key(|&point| table.part(point));
            return Ok(Answer::Parts(run.iter().map(|&point| table.part(point)).collect()));
        }
    }
    tape.step(6, "five-none", |step| _ = step.with("point", name(last)).key());
    Ok(Answer::Parts(Vec::new()))
}
