//! Openings for the engine's games against itself.

use rand::RngExt;

use crate::gomoku::{Board, Engine, Gomoku, Move, Point};
use crate::random::Random;
use crate::{Budget, Fault, Game};

const TRIES: usize = 40;
const NODES: u64 = 1_500;

/// A few stones scattered on the empty `board`, the fairest of several tries, or the first whose
/// winning chance is within `slack` of even.
pub(crate) fn opening(
    engine: &mut Engine,
    board: &Board,
    slack: f32,
    random: &mut Random,
) -> Result<(Gomoku, Vec<Move>), Fault> {
    let empty = Gomoku::start(board)?;
    let mut fairest = (f32::MAX, (empty.clone(), Vec::new()));
    for _ in 0..TRIES {
        let side = random.random_range(4..=8).min(board.size);
        let corner = [(); 2].map(|()| random.random_range(0..=board.size - side));
        let (mut game, mut moves) = (empty.clone(), Vec::new());
        for _ in 0..random.random_range(2..=7_u8) {
            let [column, row] = corner.map(|start| start + random.random_range(0..side));
            let chosen = Move::Place(Point { column, row });
            moves.extend(game.play(&chosen).ok().map(|_| chosen));
        }
        let bias = |engine: &mut Engine, nodes| {
            let thought = engine.think(&game, &Budget::of_nodes(nodes), 1, |_| {});
            thought.lines.first().map_or(f32::MAX, |line| (line.chance - 0.5).abs())
        };
        // A glance is enough to throw most of them out.
        let glance = bias(engine, 0);
        let bias = if glance > slack + 0.1 { glance } else { bias(engine, NODES) };
        if bias < fairest.0 {
            fairest = (bias, (game, moves));
        }
        if bias <= slack {
            break;
        }
    }
    Ok(fairest.1)
}
