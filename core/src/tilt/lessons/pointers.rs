//! One tilt, in place, with a pointer that reads and one that writes.

use super::{open, pieces};
use crate::recording::{
    Answer, Chip, Example, Experiment, LessonStep, Method, Recorder, Shape, Tone, Value, cell_name,
};
use crate::tilt::{Push, Square};
use crate::{Fault, Game, Side};

pub(super) const TWO_POINTERS: Method = Method {
    name: "two-pointers",
    counters: ["read", "moved", "cleared"],
    shape: Shape::None,
    row: Some("line"),
    experiment: Experiment::None,
    trace: &["block-at", "fate", "lands-on"],
    rivals: &[],
    run: |example, _, recorder| run(example, recorder),
};

/// A longer line is shown from a little before the reading pointer.
const CELLS_SHOWN: usize = 6;
const FATES: &[&str] = &["choice-vanishes", "choice-slides", "choice-stays"];

fn run(example: &Example<'_>, recorder: &mut Recorder) -> Result<Answer, Fault> {
    let (tilt, _) = open(example, recorder)?;
    let moves_something = |&side: &Side| matches!(tilt.clone().play(&Push(side)), Ok(Some(_)));
    let side = [Side::Left, Side::Up, Side::Right, Side::Down]
        .into_iter()
        .find(moves_something)
        .unwrap_or(Side::Left);
    let (lines, length) = tilt.lines_towards(side);
    let mut squares = tilt.squares.clone();
    recorder
        .step(0, "pack-start", |step| _ = step.with("side", side).board(pieces(&squares)).key());
    for line in 0..lines {
        let cell = |distance| tilt.cell_on_line(side, line, distance).index(tilt.width);
        let show = |step: &mut LessonStep, squares: &[Square], read: usize, write: usize| {
            let pointers = |at: usize| match (at == read, at == write) {
                (true, true) => (Tone::Now, "R W"),
                (true, false) => (Tone::Now, "R"),
                (false, true) => (Tone::Waiting, "W"),
                (false, false) => (Tone::Plain, ""),
            };
            for at in [write, read].into_iter().filter(|&at| at < length) {
                step.spot(cell(at), pointers(at).0, pointers(at).1)
                    .put(cell(at), squares[cell(at)]);
            }
            let chip =
                |at| Chip::new(at, pointers(at).0).noted(pointers(at).1).showing(squares[cell(at)]);
            let first = if length > CELLS_SHOWN { read.saturating_sub(CELLS_SHOWN / 2) } else { 0 };
            step.row((first..length).map(chip));
        };
        let mut write = 0;
        recorder
            .step(1, "pack-line", |step| show(step.with("line", line + 1).key(), &squares, 0, 0));
        for read in 0..length {
            recorder.counts[0] += 1;
            let (square, landing) = (squares[cell(read)], write);
            let (line, key, fate) = match square {
                Square::Empty => (3, "pack-empty", None),
                Square::Stone => {
                    write = read + 1;
                    (4, "pack-stone", None)
                }
                Square::Block(_) | Square::Crate => {
                    recorder.step(5, "pack-block", |step| show(step, &squares, read, write));
                    squares[cell(read)] = Square::Empty;
                    if write == 0 && tilt.exit(side, line).map(Square::Block) == Some(square) {
                        recorder.counts[2] += 1;
                        (6, "pack-vanish", Some(0))
                    } else {
                        squares[cell(write)] = square;
                        recorder.counts[1] += u64::from(write != read);
                        write += 1;
                        if landing == read {
                            (7, "pack-stay", Some(2))
                        } else {
                            (7, "pack-slide", Some(1))
                        }
                    }
                }
            };
            if let Some(fate) = fate {
                let name = |distance| cell_name(cell(distance), tilt.width);
                recorder.trace(|| [name(read).into(), Value::word(FATES[fate])]);
                if write > landing {
                    recorder.trace_more(2, || name(landing));
                }
            }
            recorder.step(line, key, |step| {
                step.put(cell(landing), squares[cell(landing)]);
                if let Some(fate) = fate {
                    step.ask_among("fate", fate, FATES);
                }
                show(step, &squares, read, write);
            });
        }
    }
    recorder.step(0, "pack-end", |step| _ = step.with("cells", squares.len()).no_row().key());
    Ok(Answer::Pieces(pieces(&squares).to_vec()))
}
