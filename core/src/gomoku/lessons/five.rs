//! Finding five in a row by walking outwards from one stone.

use super::position::{Position, chip, name};
use crate::gomoku::stones::DIRECTIONS;
use crate::gomoku::{Gomoku, Move, Point};
use crate::recording::{
    Answer, Example, Experiment, LessonStep, Method, Recorder, Shape, Tone, Value,
};
use crate::{Fault, Game};

pub(super) const FIVE_IN_A_ROW: Method = Method {
    name: "five-in-a-row",
    counters: ["looked-at", "directions", "longest"],
    shape: Shape::None,
    row: Some("points"),
    experiment: Experiment::None,
    trace: &["direction", "stones-in-row"],
    rivals: &[],
    run: |example, _, recorder| run(example, recorder),
};

/// In the order of [`DIRECTIONS`].
const DIRECTION_WORDS: [&str; 4] =
    ["direction-across", "direction-upright", "direction-rising", "direction-falling"];

/// Checks the last stone played, or with none, the most promising move.
fn run(example: &Example<'_>, recorder: &mut Recorder) -> Result<Answer, Fault> {
    let (mut position, game) = Position::open(example, recorder)?;
    let last = match Gomoku::parse_moves(example.moves)?.pop() {
        Some(Move::Place(point)) => Some(point),
        _ => position.promising(game.to_move(), 1).pop(),
    };
    let last = last.ok_or_else(|| fault!("lesson-no-move", "there is no move to check"))?;
    let side = game.stone(last).unwrap_or(game.to_move());
    position.stones.set(last, Some(side));
    recorder.step(0, "five-start", |step| {
        position.show(
            step.with("side", side)
                .with("point", name(last))
                .spot(position.part(last), Tone::Now, "")
                .key(),
        )
    });
    for (direction, word) in DIRECTIONS.into_iter().zip(DIRECTION_WORDS) {
        let mut run = vec![last];
        let show = |step: &mut LessonStep, run: &[Point], stop: Option<Point>| {
            let tone = |point| {
                if Some(point) == stop {
                    Tone::Bad
                } else if run.contains(&point) {
                    Tone::Good
                } else {
                    Tone::Plain
                }
            };
            let line: Vec<Point> = (-4..=4)
                .filter_map(|steps| position.stones.along(last, direction, steps))
                .collect();
            step.row(
                line.iter().map(|&point| chip(point, position.stones.get(point), tone(point))),
            );
            for &point in line.iter().filter(|&&point| tone(point) == Tone::Plain) {
                step.spot(position.part(point), Tone::Waiting, "");
            }
            run.iter()
                .zip(1..)
                .for_each(|(&point, count)| _ = step.spot(position.part(point), Tone::Good, count));
            stop.into_iter().for_each(|point| {
                _ = step.spot(position.part(point), Tone::Bad, "").with("point", name(point))
            });
            step.with("count", run.len()).with("side", side).with("direction", Value::word(word));
        };
        recorder.counts[1] += 1;
        recorder.step(1, "five-direction", |step| show(step.key(), &run, None));
        for sign in [1, -1] {
            for steps in 1.. {
                let Some(point) = position.stones.along(last, direction, sign * steps) else {
                    recorder.step(3, "five-edge", |step| show(step, &run, None));
                    break;
                };
                recorder.counts[0] += 1;
                if position.stones.get(point) != Some(side) {
                    recorder.step(3, "five-stop", |step| {
                        show(
                            step.ask_whether("walk", false).about(position.part(point)),
                            &run,
                            Some(point),
                        )
                    });
                    break;
                }
                run.push(point);
                recorder.step(4, "five-count", |step| {
                    show(
                        step.with("point", name(point))
                            .ask_whether("walk", true)
                            .about(position.part(point)),
                        &run,
                        None,
                    )
                });
            }
        }
        let count = run.len();
        recorder.trace(|| [Value::word(word), count.into()]);
        recorder.counts[2] = recorder.counts[2].max(count as u64);
        let wins = count == 5 || (count > 5 && position.rule.overline_wins(side));
        let key = if wins {
            "five-found"
        } else if count > 5 {
            "five-overline"
        } else {
            "five-short"
        };
        recorder.step(5, key, |step| show(step.key(), &run, None));
        if wins {
            run.sort_by_key(|&point| position.part(point));
            return Ok(Answer::Parts(run.iter().map(|&point| position.part(point)).collect()));
        }
    }
    recorder.step(6, "five-none", |step| _ = step.with("point", name(last)).key());
    Ok(Answer::Parts(Vec::new()))
}
