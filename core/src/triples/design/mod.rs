//! What Triples tells the analysis and the search for variants.
//!
//! No tile is ever spare: one cannot go without leaving its kind out of threes.

pub(super) mod challenge;
pub(super) mod classic;
pub(super) mod dealer;
pub(super) mod generator;
mod heaps;
pub(super) mod player;
pub(super) mod rating;
mod repair;
mod sketch;

use std::collections::BTreeSet;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::hint::stuck;
use super::solver::puzzle::Puzzle;
use super::{Board, Move, Tile, Triples};
use crate::game::design::{Design, Renaming, Symmetry};
use crate::random::{Random, below};
use crate::search::Meter;
use crate::{Budget, Cancel, Spot};

/// Edits that are drawn for one board, out of the far more that a large heap has.
const EDITS: usize = 2_000;

/// `tiles` seen through `symmetry`, from the top layer down and in reading order, each with its
/// index. They start at the origin, and their kinds are renamed by `kinds` as they are met.
pub(super) fn image(
    tiles: impl Iterator<Item = Tile>,
    symmetry: Symmetry,
    kinds: &mut Renaming,
) -> Vec<(usize, Tile)> {
    let turned = tiles.map(|tile| (symmetry.point::<i64>(tile.x.into(), tile.y.into()), tile));
    let mut turned: Vec<_> = turned.enumerate().collect();
    turned.sort_by_key(|&(_, ((x, y), tile))| (std::cmp::Reverse(tile.layer), y, x));
    let left = turned.iter().map(|(_, ((x, _), _))| *x).min().unwrap_or(0);
    let top = turned.iter().map(|(_, ((_, y), _))| *y).min().unwrap_or(0);
    let placed = turned.into_iter().map(|(index, ((x, y), tile))| {
        let kind = if tile.kind == 0 { 0 } else { kinds.name(tile.kind) };
        (index, Tile { x: (x - left) as i32, y: (y - top) as i32, layer: tile.layer, kind })
    });
    placed.collect()
}

/// One change to a heap.
pub(crate) enum Edit {
    /// New kinds for some tiles. Every kind stays a multiple of three.
    Repaint(Vec<(usize, u8)>),
    /// New ice for a tile, or with 0 none.
    Freeze(usize, u32),
}

impl Design for Triples {
    type Edit = Edit;

    /// Twice the standard error that the simulated player's hundred games give a score.
    const SCORE_MARGIN: f32 = 7.5;

    fn spot_of(&self, chosen: &Move) -> Option<Spot> {
        if let Move::Take(tile) = *chosen { Some(Spot::Tile(tile)) } else { None }
    }

    fn failures(&self, _solution: &[Move], cancel: &Cancel) -> Vec<(Spot, f32)> {
        let record = player::play(&Puzzle::of_position(self), cancel);
        let stranded = record.map(|record| record.stranded).unwrap_or_default();
        stranded.into_iter().map(|(tile, share)| (Spot::Tile(tile), share)).collect()
    }

    fn stuck(&self, budget: &Budget) -> Vec<Spot> {
        stuck::find(self, budget).iter().flat_map(stuck::Stuck::tiles).map(Spot::Tile).collect()
    }

    /// Two tiles swap their kinds, three of a kind take the kind of another, or some ice changes.
    fn edits(board: &Board, random: &mut Random) -> Vec<Self::Edit> {
        let count = board.tiles.len();
        let kind = |tile: usize| board.tiles[tile].kind;
        let mut edits = Vec::new();
        for _ in 0..EDITS.min(3 * count * count) {
            let (one, other) = (random.random_range(0..count), random.random_range(0..count));
            if kind(one) == kind(other) {
                continue;
            }
            if random.random_ratio(3, 4) {
                edits.push(Edit::Repaint(vec![(one, kind(other)), (other, kind(one))]));
            } else {
                let alike: Vec<usize> = (0..count).filter(|&it| kind(it) == kind(one)).collect();
                edits.push(Edit::Repaint(
                    alike.sample(random, 3).map(|&tile| (tile, kind(other))).collect(),
                ));
            }
        }
        for (&tile, &ice) in &board.ice {
            for other in BTreeSet::from([0, ice.saturating_sub(1), ice.saturating_add(1)]) {
                edits.insert(
                    below(edits.len().min(4 * board.ice.len()), random),
                    Edit::Freeze(tile, other),
                );
            }
        }
        edits
    }

    fn apply(board: &mut Board, edit: &Self::Edit) {
        match edit {
            Edit::Repaint(kinds) => {
                kinds.iter().for_each(|&(tile, kind)| board.tiles[tile].kind = kind)
            }
            Edit::Freeze(tile, 0) => _ = board.ice.remove(tile),
            Edit::Freeze(tile, ice) => _ = board.ice.insert(*tile, *ice),
        }
    }

    fn differences(old: &Board, new: &Board) -> Vec<Spot> {
        (0..old.tiles.len())
            .filter(|&at| old.tiles[at] != new.tiles[at] || old.ice_on(at) != new.ice_on(at))
            .map(Spot::Tile)
            .collect()
    }

    fn mend(board: &Board, meter: &mut Meter) -> Option<(Board, Vec<Move>)> {
        repair::mend(board, meter)
    }

    fn outline(board: &Board, symmetry: Symmetry) -> Vec<i64> {
        let mut kinds = Renaming::default();
        let mut outline = vec![i64::from(board.tray), board.tiles.len() as i64];
        // Only the order of the layers matters, not their numbers.
        let (mut depth, mut last_layer) = (0, None);
        for (index, tile) in image(board.tiles.iter().copied(), symmetry, &mut kinds) {
            depth += i64::from(last_layer.replace(tile.layer) != Some(tile.layer));
            outline.extend([
                depth,
                tile.x.into(),
                tile.y.into(),
                tile.kind.into(),
                board.ice_on(index).into(),
            ]);
        }
        outline.extend(board.orders.iter().map(|&kind| -i64::from(kinds.name(kind))));
        let dealt = board.deal.iter().map(|(&kind, &triples)| (kinds.known(kind), triples));
        let mut dealt: Vec<_> = dealt.filter(|&(_, triples)| triples > 0).collect();
        dealt.sort_unstable();
        for (kind, triples) in dealt {
            outline.extend([i64::from(kind.unwrap_or(0)), triples.into()]);
        }
        outline
    }
}
