//! Flood fill, by queue and by stack.

use super::{dry, joined, name, open, piece, sources};
use crate::algorithms::{Ending, Event, Link, Search, Space, Strategy};
use crate::garden::Garden;
use crate::recording::{
    Answer, Chip, Choice, Cost, Example, Experiment, LessonStep, Method, Recorder, Shape, Target,
    Tone,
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

/// Tiles, with an edge wherever two channels meet.
struct Channels<'a> {
    garden: &'a Garden,
    by_stack: bool,
}

impl Space for Channels<'_> {
    type State = usize;
    type Edge = ();

    fn starts(&self) -> Vec<usize> {
        let mut wells: Vec<usize> = sources(&self.garden.ground).collect();
        // The first well is taken first either way.
        if self.by_stack {
            wells.reverse();
        }
        wells
    }

    fn links(&self, &tile: &usize) -> Vec<Link<Self>> {
        let next = |side| joined(&self.garden.ground, &self.garden.tiles, tile, side);
        Side::ALL
            .into_iter()
            .filter_map(next)
            .map(|to| Link { edge: (), to, weight: Cost::ZERO })
            .collect()
    }
}

fn tell(search: &Search<'_, Channels<'_>>, event: Event<()>, recorder: &mut Recorder) {
    let Channels { garden, by_stack } = *search.space;
    let tile = |id: usize| search.nodes[id].state;
    let name = |id| name(&garden.ground, tile(id));
    let chip = |id| Chip::new(name(id), Tone::Waiting);
    let wet = |step: &mut LessonStep, id: usize, parent: Option<usize>| {
        step.put(tile(id), piece(garden.tiles[tile(id)], true)).mark(tile(id), Tone::Waiting, "");
        step.node(tile(id), parent.map(tile), chip(id)).row(search.waiting().map(chip));
    };
    recorder.counts[2] = search.nodes.len() as u64;
    let order = recorder.counts[0];
    match event {
        Event::Start => recorder.step(0, "flood-start", |step| {
            step.board(dry(&garden.tiles)).key();
            search.waiting().for_each(|id| wet(step, id, None));
        }),
        Event::Take(id) => {
            recorder.trace(|| [name(id).into()]);
            recorder.step(2, if by_stack { "flood-pop" } else { "flood-dequeue" }, |step| {
                step.with("tile", name(id)).mark(tile(id), Tone::Done, order).spot(
                    tile(id),
                    Tone::Now,
                    order,
                );
                step.tone(tile(id), Tone::Done).at(tile(id)).row(search.waiting().map(chip)).key();
                step.ask("next-tile", id, search.waiting_from_last(), |id| {
                    Choice::waiting(Target::Part(tile(id)), chip(id))
                });
            });
        }
        Event::Reach { from, to, .. } => {
            recorder.trace_more(1, || name(to));
            recorder.step(6, if by_stack { "flood-push" } else { "flood-enqueue" }, |step| {
                step.with("tile", name(from)).with("next", name(to));
                wet(step.spot(tile(from), Tone::Now, order).at(tile(from)), to, Some(from));
            });
        }
        _ => {}
    }
}

fn flood(example: &Example<'_>, recorder: &mut Recorder, by_stack: bool) -> Result<Answer, Fault> {
    let channels = Channels { garden: &open(example, recorder)?.0, by_stack };
    let mut search = Search::new(
        &channels,
        if by_stack { Strategy::NewestFirst } else { Strategy::BreadthFirst },
    );
    if let Ending::Unfinished = search.run(recorder, &mut tell)? {
        return Ok(Answer::Unfinished);
    }
    let mut reached: Vec<usize> = search.nodes.iter().map(|node| node.state).collect();
    reached.sort_unstable();
    recorder.step(7, "flood-end", |step| {
        step.with("wet", reached.len()).with("tiles", channels.garden.tiles.len()).key();
    });
    Ok(Answer::Parts(reached))
}
