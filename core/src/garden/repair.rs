//! Making a board winnable with a few changes.

use super::field::{Field, Share};
use super::route::Router;
use super::{Board, Fence, Garden, Tile, Turn, solve};
use crate::search::Meter;
use crate::{Budget, Cell, Game, Verdict};

const MOST_CHANGES: usize = 3;
/// Nodes spent on a short line for the mended board.
const LINE_NODES: u64 = 500_000;

/// Digs the channels that the router's least clashing routes lack. Where fences shut tiles off
/// from every source, it takes fences away first. A board that can be won comes back as it is.
pub(super) fn repair(board: &Board, budget: &Budget) -> Option<(Board, Vec<Turn>)> {
    Garden::start(board).ok()?;
    let mut meter = Meter::start(budget);
    let mut board = board.clone();
    let mut changes_left = MOST_CHANGES;
    while let Some(fence) = fence_in_the_way(&board) {
        changes_left = changes_left.checked_sub(1)?;
        board.fences.retain(|&other| other != fence);
    }
    let field = Field::of(&Garden::flooded(&board));
    let mut router = Router::new(&field, 0);
    router.most_missing = 1;
    let mut mended: Option<(usize, Board, Vec<u8>)> = None;
    // After a find, the search goes on for a smaller one as long again, and then some.
    let patience = 1_000_000 + 1_000 * field.len() as u64;
    let mut until = 200 * patience;
    while meter.nodes < until && router.improve(&mut Share::of(&mut meter, u64::MAX)) {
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
    let garden = Garden::flooded(&board);
    let field = Field::of(&garden);
    let mut best = super::field::Best::default();
    best.offer(&field, &sides);
    match solve::improve(&garden, &field, best, meter.nodes + LINE_NODES, &mut meter) {
        Verdict::Win { moves, .. } => Some((board, moves)),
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
