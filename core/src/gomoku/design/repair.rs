//! Mending a position that cannot be won, by taking away the defender's stones or adding the mover's.

use crate::game::design::LONGEST_KEPT;
use crate::gomoku::solver::{Prover, Reach};
use crate::gomoku::{Board, Goal, Gomoku, Move, Point, Stone};
use crate::search::Meter;
use crate::{Budget, Game, Verdict};

const MOST_CHANGES: usize = 3;
/// The longest win looked for.
const LONGEST: u32 = 9;
const NODES_A_TRY: u64 = 5_000;
const ADDITIONS: usize = 12;

/// Passes over the changes that would win a puzzle sooner than it asks, since they spoil its idea.
pub(super) fn mend(board: &Board, meter: &mut Meter) -> Option<(Board, Vec<Move>)> {
    if let Some((_, line)) = quickest_win(board, &Gomoku::start(board).ok()?, meter) {
        return Some((board.clone(), line));
    }
    let least = board.win_in.map_or(1, |moves| moves.min(LONGEST_KEPT));
    let mut base = board.clone();
    for _ in 0..MOST_CHANGES {
        let mut still_lost = None;
        for (changed, game) in changes(&base)? {
            match quickest_win(&changed, &game, meter) {
                Some((needed, line)) if needed >= least => return Some((changed, line)),
                Some(_) => {}
                None => still_lost = still_lost.or(Some(changed)),
            }
            meter.charge(0).then_some(())?;
        }
        base = still_lost?;
    }
    None
}

/// The moves in which a short search by threats wins `game`, and its line.
fn quickest_win(board: &Board, game: &Gomoku, meter: &mut Meter) -> Option<(u32, Vec<Move>)> {
    let most = board.win_in.map_or(LONGEST, |moves| moves.min(LONGEST));
    let (win, nodes) = Prover::run(game, &meter.rest(NODES_A_TRY), |prover| {
        let win = if board.goal != Some(Goal::Fours) {
            let needed = prover.quickest(most, Reach::Threes);
            needed.and_then(|needed| Some((needed, prover.line(board.to_move, None)?)))
        } else if let Verdict::Win { moves, .. } = prover.shortest_by_fours(true, most) {
            Some((moves.len().div_ceil(2) as u32, moves))
        } else {
            None
        };
        (win, prover.search.meter.nodes)
    });
    // Setting a position up costs about as much as searching this many.
    meter.charge(nodes + 256);
    win
}

/// The valid boards one change away. The first has the mover's most natural stone added.
fn changes(board: &Board) -> Option<Vec<(Board, Gomoku)>> {
    let game = Gomoku::start(board).ok()?;
    let choices = Prover::run(&game, &Budget::of_nodes(1), |prover| prover.search.choices());
    let with = |side: Stone, edit: &dyn Fn(&mut Vec<Point>)| {
        let mut board = board.clone();
        edit(if side == Stone::Black { &mut board.black } else { &mut board.white });
        Gomoku::start(&board).ok().map(|game| (board, game))
    };
    let additions = choices.iter().take(ADDITIONS).filter_map(|choice| {
        let Move::Place(point) = crate::gomoku::engine::spots::move_of(choice.spot) else {
            return None;
        };
        with(board.to_move, &|stones| stones.push(point))
    });
    let defender = board.to_move.other();
    let removals = game.stones.points().filter(|&point| game.stone(point) == Some(defender));
    let removals =
        removals.filter_map(|point| with(defender, &|stones| stones.retain(|&kept| kept != point)));
    Some(additions.chain(removals).collect())
}
