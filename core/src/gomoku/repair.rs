//! Mending a position that cannot be won, by taking away the defender's stones or adding the mover's.

use super::solver::{Prover, Reach};
use super::{Board, Gomoku, Move, Point, Stone};
use crate::search::Meter;
use crate::{Budget, Game};

const MOST_CHANGES: usize = 3;
/// The longest win looked for.
const LONGEST: u32 = 9;
const NODES_A_TRY: u64 = 5_000;
const ADDITIONS: usize = 12;

pub(super) fn repair(board: &Board, budget: &Budget) -> Option<(Board, Vec<Move>)> {
    let mut meter = Meter::start(budget);
    let each = Budget { time: None, nodes: NODES_A_TRY, ..budget.clone() };
    let mut base = board.clone();
    for _ in 0..MOST_CHANGES {
        let mut changed = changes(&base, &each)?;
        for (board, game) in &changed {
            let (line, nodes) = Prover::run(game, &each, |prover| {
                let most = board.win_in.map_or(LONGEST, |moves| moves.min(LONGEST));
                let needed = prover.quickest(most, Reach::Threes);
                (needed.and_then(|_| prover.line(board.to_move, None)), prover.search.meter.nodes)
            });
            if let Some(line) = line {
                return Some((board.clone(), line));
            }
            // Setting a position up costs about as much as searching this many.
            meter.spend(nodes + 256).then_some(())?;
        }
        base = changed.drain(..).next()?.0;
    }
    None
}

/// The valid boards one change away. The first has the mover's most natural stone added.
fn changes(board: &Board, budget: &Budget) -> Option<Vec<(Board, Gomoku)>> {
    let game = Gomoku::start(board).ok()?;
    let choices = Prover::run(&game, budget, |prover| prover.search.choices());
    let with = |side: Stone, edit: &dyn Fn(&mut Vec<Point>)| {
        let mut board = board.clone();
        edit(if side == Stone::Black { &mut board.black } else { &mut board.white });
        Gomoku::start(&board).ok().map(|game| (board, game))
    };
    let additions = choices.iter().take(ADDITIONS).filter_map(|choice| {
        let Move::Place(point) = super::engine::spots::move_of(choice.spot) else { return None };
        with(board.to_move, &|stones| stones.push(point))
    });
    let defender = board.to_move.other();
    let removals = game.stones.points().filter(|&point| game.stone(point) == Some(defender));
    let removals =
        removals.filter_map(|point| with(defender, &|stones| stones.retain(|&kept| kept != point)));
    Some(additions.chain(removals).collect())
}
