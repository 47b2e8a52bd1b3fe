//! Union-find on the joints of a garden.

use super::{dry, joined, name, open};
use crate::algorithms::Sets;
use crate::recording::{
    Answer, Chip, Choice, Example, Experiment, Method, Recorder, Shape, Target, Tone, Value,
};
use crate::{Fault, Side};

pub(super) const UNION_FIND: Method = Method {
    name: "union-find",
    counters: ["joints", "sets", "loops"],
    shape: Shape::Forest,
    row: None,
    experiment: Experiment::None,
    trace: &["joint", "roots", "root-after"],
    rivals: &[],
    run: |example, _, recorder| run(example, recorder),
};

const DRAWN_AT_ONCE: usize = 16;

fn run(example: &Example<'_>, recorder: &mut Recorder) -> Result<Answer, Fault> {
    let (garden, _) = open(example, recorder)?;
    let (ground, tiles, count) = (&*garden.ground, &garden.tiles, garden.tiles.len());
    let name = |index| name(ground, index);
    let mut sets = Sets::new(count);
    // For the picture only: each set's colour, and its tiles.
    let mut drawn: Vec<Option<(usize, Vec<usize>)>> = vec![None; count];
    let mut colours = 0..;
    recorder.counts[1] = count as u64;
    recorder.step(0, "sets-start", |step| {
        step.board(dry(tiles)).with("tiles", count).key();
        // On a large board, a tile gets its node only when it is first met.
        for tile in (0..count).filter(|_| count <= DRAWN_AT_ONCE) {
            step.node(tile, None, Chip::new(name(tile), Tone::Plain));
        }
    });
    let joints = (0..count).flat_map(|a| {
        [Side::Right, Side::Down]
            .into_iter()
            .filter_map(move |side| Some((a, joined(ground, tiles, a, side)?)))
    });
    for (a, b) in joints {
        recorder.counts[0] += 1;
        recorder.step(1, "sets-joint", |step| {
            step.with("a", name(a))
                .with("b", name(b))
                .spot(a, Tone::Now, "a")
                .spot(b, Tone::Now, "b")
                .at(a);
            step.mentioned = Some(b);
            for tile in [a, b] {
                if drawn[tile].is_none() {
                    drawn[tile] = Some((usize::MAX, vec![tile]));
                    step.node(tile, None, Chip::new(name(tile), Tone::Plain));
                }
            }
        });
        let [first, second] = [a, b].map(|tile| {
            let (root, shortened) = sets.find(tile);
            if !shortened.is_empty() {
                recorder.step(7, "sets-compress", |step| {
                    step.with("tile", name(tile))
                        .with("root", name(root))
                        .spot(tile, Tone::Now, "")
                        .at(tile)
                        .key();
                    shortened.iter().for_each(|&tile| _ = step.hang(tile, root));
                });
            }
            root
        });
        let pair = |a, b, joiner: &str| Value::from([name(a), name(b)].join(joiner));
        recorder.trace(|| [pair(a, b, "–"), pair(first, second, ", ")]);
        if first == second {
            recorder.trace_more(2, || Value::word("trace-cycle"));
            recorder.counts[2] += 1;
            recorder.step(3, "sets-loop", |step| {
                step.with("a", name(a))
                    .with("b", name(b))
                    .with("root", name(first))
                    .ask_whether("same-set", true);
                step.spot(a, Tone::Bad, "a").spot(b, Tone::Bad, "b").at(first).key();
            });
            continue;
        }
        let (large, small) = sets.union(first, second);
        recorder.trace_more(2, || name(large));
        recorder.counts[1] -= 1;
        recorder.step(8, "sets-union", |step| {
            step.with("a", name(a))
                .with("b", name(b))
                .with("large", name(large))
                .with("small", name(small));
            step.hang(small, large).note(small, "").note(large, sets.size[large]).at(small);
            // Between equal sets the root is a convention, and no fair question.
            if sets.size[small] > 1 && sets.size[large] > 2 * sets.size[small] {
                step.key().ask("new-root", large, [small], |root| {
                    Choice::at(Target::Node(root), name(root))
                });
            } else {
                step.ask_whether("same-set", false);
            }
            let moved = drawn[small]
                .as_mut()
                .map(|(_, members)| std::mem::take(members))
                .unwrap_or_default();
            let Some((colour, members)) = &mut drawn[large] else { return };
            if *colour == usize::MAX {
                *colour = colours.next().unwrap_or(0);
            }
            for &tile in moved.iter().chain([&large]) {
                step.mark(tile, Tone::Group(*colour), name(large)).tone(tile, Tone::Group(*colour));
            }
            members.extend(moved);
        });
    }
    let [_, left, loops] = recorder.counts;
    recorder.step(5, "sets-end", |step| {
        step.with("sets", left as usize).with("loops", loops as usize).key();
    });
    Ok(Answer::Sets((0..count).map(|tile| sets.find(tile).0).collect()))
}
