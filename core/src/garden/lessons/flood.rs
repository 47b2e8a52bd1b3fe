//! Flood fill, by queue and by stack.

use std::collections::VecDeque;

use super::{dry, joined, name, open, piece, sources};
use crate::recording::{
    Answer, Chip, Choice, Example, Experiment, LessonStep, Method, Recorder, Shape, Target, Tone,
};
use crate::{Fault, Side};

pub(super) const BY_QUEUE: Method = Method {
    name: "flood-queue",
    counters: ["taken", "waiting", "wet"],
    shape: Shape::Tree,
    row: Some("queue"),
    experiment: Experiment::None,
    trace: &["tile-taken", "tiles-added"],
    rivals: &["flood-queue", "flood-stack"],
    run: |example, _, recorder| flood(example, recorder, false),
};

pub(super) const BY_STACK: Method = Method {
    name: "flood-stack",
    row: Some("stack"),
    run: |example, _, recorder| flood(example, recorder, true),
    ..BY_QUEUE
};

fn flood(example: &Example<'_>, recorder: &mut Recorder, by_stack: bool) -> Result<Answer, Fault> {
    let (garden, _) = open(example, recorder)?;
    let (ground, tiles) = (&*garden.ground, &garden.tiles);
    let (take, add) =
        if by_stack { ("flood-pop", "flood-push") } else { ("flood-dequeue", "flood-enqueue") };
    let chip = |index: usize| Chip::new(name(ground, index), Tone::Waiting);
    let show = |step: &mut LessonStep, waiting: &VecDeque<usize>| {
        step.row(waiting.iter().map(|&index| chip(index)));
    };

    let mut wet = ground.source.clone();
    let mut waiting: VecDeque<usize> = sources(ground).collect();
    recorder.counts = [0, waiting.len() as u64, waiting.len() as u64];
    recorder.step(0, "flood-start", |step| {
        step.board(dry(tiles)).key();
        for &source in &waiting {
            step.put(source, piece(tiles[source], true)).mark(source, Tone::Waiting, "").node(
                source,
                None,
                chip(source),
            );
        }
        show(step, &waiting);
    });
    while let Some(here) = waiting.pop_front() {
        recorder.counts[0] += 1;
        recorder.counts[1] -= 1;
        let order = recorder.counts[0];
        recorder.trace(|| [name(ground, here).into()]);
        recorder.step(2, take, |step| {
            step.with("tile", name(ground, here)).mark(here, Tone::Done, order).spot(
                here,
                Tone::Now,
                order,
            );
            step.tone(here, Tone::Done).at(here).key();
            step.ask("next-tile", here, waiting.iter().rev().copied(), |index| {
                Choice::waiting(Target::Part(index), chip(index))
            });
            show(step, &waiting);
        });
        for side in Side::ALL {
            let Some(next) = joined(ground, tiles, here, side).filter(|&next| !wet[next]) else {
                continue;
            };
            wet[next] = true;
            if by_stack {
                waiting.push_front(next)
            } else {
                waiting.push_back(next)
            }
            recorder.counts[1] += 1;
            recorder.counts[2] += 1;
            recorder.trace_more(1, || name(ground, next));
            recorder.step(6, add, |step| {
                step.with("tile", name(ground, here))
                    .with("next", name(ground, next))
                    .spot(here, Tone::Now, order)
                    .at(here);
                step.put(next, piece(tiles[next], true)).mark(next, Tone::Waiting, "").node(
                    next,
                    Some(here),
                    chip(next),
                );
                show(step, &waiting);
            });
        }
    }
    let reached: Vec<usize> = (0..wet.len()).filter(|&index| wet[index]).collect();
    recorder.step(7, "flood-end", |step| {
        step.with("wet", reached.len()).with("tiles", wet.len()).key();
    });
    Ok(Answer::Parts(reached))
}
