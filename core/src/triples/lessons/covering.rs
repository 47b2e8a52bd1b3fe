//! The covering graph, a topological order of it by Kahn's method, and a deal along that order.

use std::collections::VecDeque;

use super::{Fruit, layout, name};
use crate::recording::{
    Answer, Chip, Choice, Example, Experiment, LessonStep, Method, Node, Piece, Recorder, Shape,
    Target, Tone, Value,
};
use crate::triples::rules::Heap;
use crate::triples::{Move, Place, Triples};
use crate::{Fault, Game, limits};

pub(super) const TOPOLOGICAL_ORDER: Method = Method {
    name: "covering-graph",
    counters: ["dealt", "arrows", "free"],
    shape: Shape::Graph,
    row: Some("queue"),
    experiment: Experiment::None,
    trace: &["tile-taken", "tiles-freed"],
    rivals: &[],
    run: |example, _, recorder| run(example, recorder),
};

fn on_board(kind: u8, free: bool) -> Piece {
    Fruit { kind, place: Place::Board, free }.into()
}

/// Only the layout is used: its fruit and any moves are not.
fn run(example: &Example<'_>, recorder: &mut Recorder) -> Result<Answer, Fault> {
    let mut board = layout(example)?.clone();
    let heap = Heap::new(&board);
    let count = heap.tiles.len();
    let node = |tile: usize, chip| Node {
        chip,
        place: (-i64::from(heap.tiles[tile].layer), heap.tiles[tile].x.into()),
        ..Node::default()
    };
    let show = |step: &mut LessonStep, free: &VecDeque<usize>| {
        _ = step.row(free.iter().map(|&tile| Chip::new(name(tile), Tone::Waiting)))
    };
    recorder.step(0, "cover-start", |step| {
        step.board(vec![on_board(0, true); count]).key();
        (0..count).for_each(|tile| {
            _ = step.add(tile, node(tile, Chip::new(name(tile), Tone::Plain).noted(0)))
        });
    });
    let beneath = |upper: usize| heap.beneath[upper].iter().map(|&lower| usize::from(lower));
    let mut covers = vec![0_usize; count];
    for upper in (0..count).rev().filter(|&upper| beneath(upper).len() > 0) {
        beneath(upper).for_each(|lower| covers[lower] += 1);
        recorder.counts[1] += beneath(upper).len() as u64;
        if !recorder.spend(16 * beneath(upper).len()) {
            return Ok(Answer::Unfinished);
        }
        recorder.step(1, "cover-arrows", |step| {
            step.with("tile", name(upper))
                .with("count", beneath(upper).len())
                .arrows(upper, beneath(upper).collect());
            step.spot(upper, Tone::Now, "").at(upper);
            beneath(upper).for_each(|lower| {
                _ = step.note(lower, covers[lower]).put(lower, on_board(0, false))
            });
        });
    }
    let mut free: VecDeque<usize> = (0..count).filter(|&tile| covers[tile] == 0).collect();
    recorder.counts[2] = free.len() as u64;
    recorder.step(2, "cover-free", |step| {
        free.iter()
            .for_each(|&tile| _ = step.tone(tile, Tone::Waiting).mark(tile, Tone::Waiting, ""));
        show(step.key(), &free);
    });
    let mut order = Vec::new();
    while let Some(tile) = free.pop_front() {
        let kind = (order.len() / 3 % usize::from(limits::TRIPLES_KINDS)) as u8 + 1;
        board.tiles[tile].kind = kind;
        order.push(tile);
        recorder.counts[0] += 1;
        recorder.counts[2] -= 1;
        recorder.trace(|| [name(tile).into()]);
        recorder.step(5, "cover-deal", |step| {
            step.with("tile", name(tile))
                .with("place", order.len())
                .with("fruit", Value::Word(format!("fruit-{kind}")));
            step.add(
                tile,
                Node {
                    arrows: beneath(tile).collect(),
                    ..node(tile, Chip::new(name(tile), Tone::Done).showing(on_board(kind, true)))
                },
            );
            step.ask("next-tile", tile, free.iter().rev().copied(), |tile| {
                Choice::waiting(Target::Node(tile), Chip::new(name(tile), Tone::Waiting))
            });
            show(
                step.put(tile, on_board(kind, true)).spot(tile, Tone::Now, "").at(tile).key(),
                &free,
            );
        });
        let waited = free.len();
        for lower in beneath(tile) {
            covers[lower] -= 1;
            free.extend((covers[lower] == 0).then_some(lower));
        }
        recorder.counts[1] -= beneath(tile).len() as u64;
        recorder.counts[2] = free.len() as u64;
        for &freed in free.iter().skip(waited) {
            recorder.trace_more(1, || name(freed));
        }
        recorder.step(7, "cover-lift", |step| {
            step.with("tile", name(tile))
                .with("freed", free.len() - waited)
                .put(tile, Fruit { kind, place: Place::Gone, free: false });
            step.ask("freed", free.len() - waited, 0..=beneath(tile).len(), Choice::value)
                .arrows(tile, Vec::new())
                .at(tile);
            beneath(tile).for_each(|lower| _ = step.note(lower, covers[lower]));
            for &lower in free.iter().skip(waited) {
                step.tone(lower, Tone::Waiting).put(lower, on_board(0, true)).mark(
                    lower,
                    Tone::Waiting,
                    "",
                );
            }
            show(step, &free);
        });
    }
    board.deal.clear();
    recorder.counts[1] = heap.beneath.iter().map(|lower| lower.len() as u64).sum();
    recorder.step(9, "cover-end", |step| {
        step.board(board.tiles.iter().map(|tile| on_board(tile.kind, true)).collect::<Vec<_>>())
            .key();
        order.iter().for_each(|&tile| {
            _ = step.mark(tile, Tone::Plain, "").arrows(tile, beneath(tile).collect())
        });
        order.iter().zip(1..).for_each(|(&tile, place)| _ = step.note(tile, format!("#{place}")));
    });
    recorder.made = Some(Box::new(board));
    Ok(Answer::Made(Triples::write_moves(&order.into_iter().map(Move::Take).collect::<Vec<_>>())))
}
