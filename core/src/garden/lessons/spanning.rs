//! Making a level from a random spanning tree, by Prim's method.

use rand::RngExt;

use super::{dry, name, open, piece, rows, sources, turns};
use crate::garden::{Board, Garden, Goal, Tile};
use crate::recording::{Answer, Chip, Method, Recorder, Shape, Step, Tone};
use crate::{Cell, Fault, Game, Level, Side, random};

pub(super) const SPANNING_TREE: Method = Method {
    name: "spanning-tree",
    counters: ["tried", "dug", "loops-avoided"],
    shape: Shape::Tree,
    row: Some("frontier"),
    rivals: &[],
    run,
};

/// A shuffle may leave a tiny garden solved. It is done again, this many times at most.
const SHUFFLES: usize = 32;

/// Only the size, the first source and the wrapping are used. The rest of the board seeds the chance.
fn run(level: &Level, recorder: &mut Recorder) -> Result<Answer, Fault> {
    let (given, drawn) = open(level, recorder)?;
    let source = sources(&given.ground).next().unwrap_or(0);
    let mut board = Board {
        tiles: drawn.tiles,
        sources: vec![Cell::at_index(source, given.ground.width)],
        wrap: drawn.wrap,
        goal: Goal::All,
        ..Board::default()
    };
    let mut random = random::seeded(u64::from_str_radix(&level.fingerprint(), 16).unwrap_or(0));
    recorder.board = Some(board.clone().into());
    let ground = &*Garden::flooded(&board).ground;
    let name = |index| name(ground, index);
    let show = |step: &mut Step, frontier: &[(usize, Side, usize)]| {
        step.row(frontier.iter().map(|&(from, _, to)| {
            Chip::new(format!("{}→{}", name(from), name(to)), Tone::Waiting)
        }));
    };

    let mut tiles = vec![Tile::BLANK; given.tiles.len()];
    let mut reached = ground.source.clone();
    let ways_out = |from: usize, reached: &[bool]| {
        let all = Side::ALL
            .into_iter()
            .filter_map(|side| Some((from, side, ground.neighbour(from, side)?)));
        all.filter(|&(_, _, to)| !reached[to]).collect::<Vec<_>>()
    };
    let mut frontier = ways_out(source, &reached);
    recorder.step(0, "span-start", |step| {
        step.board(dry(&tiles))
            .node(source, None, Chip::new(name(source), Tone::Done))
            .at(source)
            .key();
        show(step, &frontier);
    });
    while !frontier.is_empty() {
        let (from, side, to) =
            frontier.swap_remove(random.random_range(0..frontier.len() as u32) as usize);
        recorder.counts[0] += 1;
        let about = |step: &mut Step, tone| {
            step.with("from", name(from))
                .with("to", name(to))
                .spot(from, Tone::Now, "a")
                .spot(to, tone, "b")
                .at(from);
        };
        recorder.step(2, "span-pick", |step| {
            about(step, Tone::Waiting);
            show(step, &frontier);
        });
        if std::mem::replace(&mut reached[to], true) {
            recorder.counts[2] += 1;
            recorder.step(3, "span-skip", |step| {
                about(step.ask_whether("dig", false).key(), Tone::Bad)
            });
            continue;
        }
        tiles[from] = tiles[from].with(side, true);
        tiles[to] = tiles[to].with(side.opposite(), true);
        frontier.extend(ways_out(to, &reached));
        recorder.counts[1] += 1;
        recorder.step(4, "span-dig", |step| {
            about(step, Tone::Good);
            step.put(from, piece(tiles[from], true))
                .put(to, piece(tiles[to], true))
                .ask_whether("dig", true);
            step.node(to, Some(from), Chip::new(name(to), Tone::Done)).at(to);
            show(step, &frontier);
        });
    }
    recorder.step(1, "span-grown", |step| {
        _ = step.with("tiles", tiles.len()).with("channels", tiles.len() - 1).key()
    });
    for _ in 0..SHUFFLES {
        let shuffled: Vec<Tile> =
            tiles.iter().map(|tile| tile.turned(random.random_range(0..4))).collect();
        board.tiles = rows(&shuffled, ground);
        if let Ok(garden) = Garden::start(&board) {
            recorder.step(6, "span-shuffle", |step| _ = step.board(dry(&shuffled)).key());
            return Ok(Answer::Made(Box::new(board.into()), turns(garden, &tiles)));
        }
    }
    Ok(Answer::Nothing)
}
