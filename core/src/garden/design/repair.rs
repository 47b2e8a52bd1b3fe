//! Making a board winnable with a few changes.

use crate::garden::solver::field::{Best, BudgetShare, Field, Piece};
use crate::garden::solver::guess;
use crate::garden::solver::route::Router;
use crate::garden::{Board, Fence, Garden, Goal, Tile, Turn, solver};
use crate::search::Meter;
use crate::{Cell, Game, Verdict};

const MOST_CHANGES: usize = 3;
/// Nodes spent on a short line for the mended board.
const LINE_NODES: u64 = 500_000;

/// Digs the channels that the router's least clashing routes lack. Where fences shut tiles off
/// from every source, it takes fences away first. A board that can be won comes back as it is.
pub(super) fn mend(board: &Board, meter: &mut Meter) -> Option<(Board, Vec<Turn>)> {
    Garden::start(board).ok()?;
    let mut board = board.clone();
    let mut changes_left = MOST_CHANGES;
    while let Some(fence) = fence_in_the_way(&board) {
        changes_left = changes_left.checked_sub(1)?;
        board.fences.retain(|&other| other != fence);
    }
    if Garden::start(&board).is_err() {
        // Without the fence the water already runs, so a turn must be left for the player.
        changes_left = changes_left.checked_sub(1)?;
        board = with_one_tile_turned(&board)?;
    }
    let mut field = Field::of(&Garden::flooded(&board));
    if changes_left > 0
        && let Some(swapped) = swap_one_tile(&board, &mut field, meter)
    {
        return Some(swapped);
    }
    let mut router = Router::informed(&field, &mut BudgetShare::of(meter, u64::MAX));
    router.most_missing = 1;
    let mut mended: Option<(usize, Board, Vec<u8>)> = None;
    // After a find, the search goes on for a smaller one as long again, and then some.
    let patience = 1_000_000 + 1_000 * field.len() as u64;
    let mut until = 200 * patience;
    while meter.nodes < until && router.improve(&mut BudgetShare::of(meter, u64::MAX)) {
        let clashes = router.clashes();
        let most = mended.as_ref().map_or(changes_left, |(changes, ..)| changes - 1);
        if clashes.len() <= most
            && let Some(dug) = dig(&board, &field, &router.sides, &clashes)
        {
            mended = Some((clashes.len(), dug, router.sides.clone()));
            until = if clashes.is_empty() { 0 } else { 2 * meter.nodes + patience };
        }
    }
    let (_, board, sides) = mended?;
    line_for(&board, &sides, meter).map(|line| (board, line))
}

/// A won board with a thirsty tile or a source turned so that it is not won.
fn with_one_tile_turned(board: &Board) -> Option<Board> {
    const TRIES: usize = 64;
    let field = Field::of(&Garden::flooded(board));
    let turnable = field
        .thirsty
        .iter()
        .chain(&field.sources)
        .filter(|&&tile| field.pieces[tile].orientations() > 1);
    turnable.take(TRIES).flat_map(|&tile| [1, 2, 3].map(|quarters| (tile, quarters))).find_map(
        |(tile, quarters)| {
            let mut turned = board.clone();
            turned.tiles[tile / field.width][tile % field.width] =
                Tile(field.pieces[tile].shape(quarters));
            Garden::start(&turned).is_ok().then_some(turned)
        },
    )
}

/// For the goal `all`: one tile replaced so that no end is spare and the board can be won. The
/// router seldom finds that, since so little fits.
fn swap_one_tile(
    board: &Board,
    field: &mut Field,
    meter: &mut Meter,
) -> Option<(Board, Vec<Turn>)> {
    /// A dead end, a bend, a straight, a fork and a crossing.
    const SHAPES: [u8; 5] = [1, 3, 5, 7, 15];
    let (spare_ends, nodes) = (field.spare_ends(), 20 * field.len() as u64);
    // A board with spare ends may be winnable as it is, and a large one takes too many tries.
    if field.goal != Goal::All || spare_ends > 0 || field.len() > 2_500 {
        return None;
    }
    let mut best = Best::default();
    if !guess::search(field, &mut best, &mut BudgetShare::of(meter, 100 * nodes))
        || best.0.is_some()
    {
        return None;
    }
    for tile in 0..field.len() {
        let old = field.pieces[tile];
        let swappable = old.channels() > 0 && !old.is_fixed();
        let wanted = i64::from(old.channels()) - spare_ends;
        for shape in
            SHAPES.into_iter().filter(|shape| swappable && i64::from(shape.count_ones()) == wanted)
        {
            meter.spend(field.len() as u64).then_some(())?;
            field.pieces[tile] = Piece(shape);
            guess::search(field, &mut best, &mut BudgetShare::of(meter, nodes));
            field.pieces[tile] = old;
            if let Some(plan) = best.0.take() {
                let mut swapped = board.clone();
                swapped.tiles[tile / field.width][tile % field.width] =
                    Tile(plan.sides[tile]).turned(1);
                if let Some(line) = line_for(&swapped, &plan.sides, meter) {
                    return Some((swapped, line));
                }
            }
        }
    }
    None
}

/// A short winning line for `board`, which can be won through `sides`.
fn line_for(board: &Board, sides: &[u8], meter: &mut Meter) -> Option<Vec<Turn>> {
    let garden = Garden::start(board).ok()?;
    let (field, mut best) = (Field::of(&garden), Best::default());
    best.offer(&field, sides);
    match solver::improve(&garden, &field, best, meter.nodes + LINE_NODES, meter) {
        Verdict::Win { moves, .. } => Some(moves),
        Verdict::Loss | Verdict::Unknown => None,
    }
}

/// The board with the channels that `sides` asks of `clashes`, turned so that it does not start won.
fn dig(board: &Board, field: &Field, sides: &[u8], clashes: &[usize]) -> Option<Board> {
    (0..4).find_map(|quarters| {
        let mut dug = board.clone();
        for &tile in clashes {
            let (piece, cell) = (field.pieces[tile], Cell::at_index(tile, field.width));
            let fit = piece.fit(sides[tile]).quarters;
            let solved = Tile(piece.shape(fit.into()) | sides[tile]);
            let turns = if board.fixed.contains(&cell) { 0 } else { 4 - fit + quarters };
            dug.tiles[cell.y][cell.x] = solved.turned(turns);
        }
        Garden::start(&dug).is_ok().then_some(dug)
    })
}

/// A fence between what the sources can reach and the rest, if the rest holds a thirsty tile.
fn fence_in_the_way(board: &Board) -> Option<Fence> {
    let field = Field::of(&Garden::flooded(board));
    let flood = |seeds: &[usize]| {
        let (mut reached, mut waiting) = (vec![false; field.len()], seeds.to_vec());
        while let Some(tile) = waiting.pop() {
            if !std::mem::replace(&mut reached[tile], true) {
                waiting.extend(field.beside(tile, 15).map(|(_, next)| next));
            }
        }
        reached
    };
    let reached = flood(&field.sources);
    let shut_off = flood(&[*field.thirsty.iter().find(|&&tile| !reached[tile])?]);
    let unfenced = Garden::flooded(&Board { fences: Vec::new(), ..board.clone() });
    let around = board.fences.iter().filter_map(|&fence| {
        let (cell, side) = fence.place();
        let here = cell.index(field.width);
        let there = unfenced.ground.neighbour(here, side)?;
        (shut_off[here] != shut_off[there]).then_some((reached[here] || reached[there], fence))
    });
    around.max().map(|(_, fence)| fence)
}
