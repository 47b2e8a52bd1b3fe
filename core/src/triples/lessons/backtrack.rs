//! Backtracking, with and without a table of the positions that have failed.

use rustc_hash::FxHashSet;

use super::{Fruit, layout, name};
use crate::recording::{
    Answer, Chip, Choice, Example, Experiment, LessonStep, Method, Piece, Recorder, Shape, Target,
    Tone, Value,
};
use crate::triples::{Move, Place, Triples};
use crate::{Fault, Game, Status};

pub(super) const WITH_MEMO: Method = Method {
    name: "memo",
    counters: ["tried", "dead-ends", "recalled"],
    shape: Shape::Search,
    row: Some("memo"),
    experiment: Experiment::None,
    trace: &["tiles-taken", "outcome"],
    rivals: &["memo", "no-memo"],
    run: |example, _, recorder| search(example, recorder, true),
};
pub(super) const WITHOUT_MEMO: Method = Method {
    name: "no-memo",
    row: None,
    run: |example, _, recorder| search(example, recorder, false),
    ..WITH_MEMO
};

/// In a larger set, neighbouring numbers are written as a range.
const TILES_WRITTEN: usize = 7;

struct Frame {
    position: Triples,
    node: usize,
    /// The tiles still to try, the next one last.
    untried: Vec<usize>,
}

impl Frame {
    fn new(position: Triples, node: usize) -> Self {
        let tiles = position
            .legal_moves()
            .into_iter()
            .filter_map(|chosen| if let Move::Take(tile) = chosen { Some(tile) } else { None });
        Self { untried: tiles.rev().collect(), position, node }
    }
}

fn show(step: &mut LessonStep, position: &Triples) {
    let tiles = 0..position.places.len();
    let piece = |tile| Fruit {
        kind: position.kind(tile),
        place: position.place(tile),
        free: position.is_free(tile),
    };
    step.board(tiles.map(piece).map(Piece::from).collect::<Vec<_>>());
}

/// The newest entry comes first, after any that was just found.
fn show_memo(step: &mut LessonStep, entries: &[Vec<usize>], found: Option<&Vec<usize>>) {
    let others = entries.iter().rev().filter(|&entry| Some(entry) != found);
    let all: Vec<_> = found.into_iter().chain(others).collect();
    step.row(all.into_iter().map(|entry| {
        Chip::new(written(entry), if Some(entry) == found { Tone::Now } else { Tone::Plain })
    }));
}

/// The order does not matter: the same tiles taken leave the same heap and the same tray.
fn key(taken: &[usize]) -> Vec<usize> {
    let mut key = taken.to_vec();
    key.sort_unstable();
    key
}

/// Such as `{1 4 5}`, or `{1–6 8 9}`. What is still too long loses its middle.
fn written(key: &[usize]) -> String {
    let mut parts = Vec::new();
    for run in key.chunk_by(|a, b| a + 1 == *b) {
        match run {
            [first, _, .., last] if key.len() > TILES_WRITTEN => {
                parts.push(format!("{}–{}", name(*first), name(*last)));
            }
            _ => parts.extend(run.iter().copied().map(name)),
        }
    }
    if parts.len() > TILES_WRITTEN + 1 {
        parts.splice(TILES_WRITTEN / 2..parts.len() - TILES_WRITTEN / 2, ["…".to_owned()]);
    }
    format!("{{{}}}", parts.join(" "))
}

fn search(
    example: &Example<'_>,
    recorder: &mut Recorder,
    remembers: bool,
) -> Result<Answer, Fault> {
    let mut board = layout(example)?.clone();
    let start: Triples = example.position()?;
    board.tiles.iter_mut().zip(&start.kinds).for_each(|(tile, &kind)| tile.kind = kind);
    board.deal.clear();
    let count = board.tiles.len();
    recorder.step(0, "back-start", |step| {
        step.row(std::iter::empty());
        show(
            step.with("slots", usize::from(board.tray))
                .node(0, None, Chip::new("", Tone::Done))
                .at(0)
                .key(),
            &start,
        );
    });
    recorder.board = Some(Box::new(board));
    let (mut failed, mut entries) = (FxHashSet::default(), Vec::new());
    let (mut stack, mut taken) = (vec![Frame::new(start, 0)], Vec::new());
    // With a memo, the pseudocode has a line that reads it and one that writes it.
    let extra_line = usize::from(remembers);
    while let Some(frame) = stack.last_mut() {
        if frame.position.status() == Status::Won {
            recorder.step(1, "back-won", |step| {
                stack.iter().for_each(|frame| _ = step.tone(frame.node, Tone::Good).at(frame.node));
                step.key();
            });
            return Ok(Answer::Win(Triples::write_moves(
                &taken.into_iter().map(Move::Take).collect::<Vec<_>>(),
            )));
        }
        let Some(tile) = frame.untried.pop() else {
            let key = key(&taken);
            recorder.step(
                6 + extra_line,
                if remembers { "back-store" } else { "back-retreat" },
                |step| {
                    entries.push(key.clone());
                    step.with("tiles", written(&key)).tone(frame.node, Tone::Bad).at(frame.node);
                    show_memo(step, &entries, None);
                    show(step, &frame.position);
                },
            );
            failed.extend(remembers.then_some(key));
            stack.pop();
            taken.pop();
            continue;
        };
        if !recorder.spend(2 * count + 64) {
            return Ok(Answer::Unfinished);
        }
        let mut position = frame.position.clone();
        let cleared = position.play(&Move::Take(tile))?.is_some_and(|triples| !triples.is_empty());
        taken.push(tile);
        recorder.counts[0] += 1;
        let (parent, node, is_full) =
            (frame.node, recorder.counts[0] as usize, position.status() == Status::Lost);
        recorder.counts[1] += u64::from(is_full);
        let is_known = !is_full && remembers && failed.contains(&key(&taken));
        recorder.counts[2] += u64::from(is_known);
        let (line, sentence) = match (is_full, is_known, cleared) {
            (true, ..) => (2, "back-full"),
            (_, true, _) => (3, "back-recall"),
            (.., true) => (4 + extra_line, "back-triple"),
            _ if failed.is_empty() => (4 + extra_line, "back-take"),
            _ => (4 + extra_line, "back-new"),
        };
        recorder.trace(|| {
            let outcome = match (is_full, is_known) {
                (true, _) => "trace-tray-full",
                (_, true) => "trace-in-memo",
                _ => "trace-deeper",
            };
            let order: Vec<String> = taken.iter().copied().map(name).collect();
            [order.join(" ").into(), Value::word(outcome)]
        });
        recorder.step(line, sentence, |step| {
            let fruit = Fruit { kind: position.kind(tile), place: Place::Board, free: true };
            let tone = if is_full || is_known { Tone::Bad } else { Tone::Done };
            step.node(node, Some(parent), Chip::new(name(tile), tone).showing(fruit));
            let entry = key(&taken);
            step.with("tile", name(tile))
                .with("held", position.tray().len())
                .with("tiles", written(&entry));
            // Only straight after the move before is the tray in view the one that is asked about.
            if frame.position.tray().len() + 1 == position.heap.slots && node == parent + 1 {
                step.ask_whether("overflow", is_full).about(tile);
            } else if !failed.is_empty() && !cleared && !is_full && taken.len() <= TILES_WRITTEN {
                // Only sets of the same size can match, and the whole memo may not fit in view.
                let alike: Vec<_> =
                    entries.iter().rev().filter(|other| other.len() == entry.len()).collect();
                step.ask_whether("known", is_known).asking_with(
                    alike.into_iter().map(|entry| Chip::new(written(entry), Tone::Plain)),
                );
            } else if node == parent + 1 {
                step.ask("next-try", tile, frame.untried.iter().copied(), |tile| {
                    Choice::at(Target::Part(tile), name(tile))
                });
            }
            if is_known {
                step.note(node, "↺");
            }
            show_memo(step, &entries, is_known.then_some(&entry));
            step.at(node).spot(tile, if is_full { Tone::Bad } else { Tone::Now }, "").is_key =
                cleared || is_known;
            show(step, &position);
        });
        if is_full || is_known {
            taken.pop();
        } else {
            stack.push(Frame::new(position, node));
        }
    }
    recorder.step(6 + 2 * extra_line, "back-lost", |step| _ = step.at(0).key());
    Ok(Answer::Loss)
}
