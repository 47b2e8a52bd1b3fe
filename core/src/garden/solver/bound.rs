//! A lower bound on the moves, by dual ascent on a directed Steiner tree.
//!
//! A *way* is a tile in one orientation with water entering at one side: bit `4 × quarters + side`
//! of the tile's set. A source has one way for each orientation, at side 0. The bound lets a tile
//! be used in several ways at once, so it never exceeds the truth.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::field::{BudgetShare, Field, TURNS, bits};

/// The ways in which water enters at side 0.
pub(crate) const ENTERING: u16 = 0x1111;

/// The choices that are left in a part of the search.
#[derive(Clone)]
pub(crate) struct Choices {
    /// For each tile, its orientations by quarters.
    pub(crate) quarters: Vec<u8>,
    /// For each tile, the ways that a better plan may use.
    pub(crate) ways: Vec<u16>,
}

impl Choices {
    pub(crate) fn all(field: &Field) -> Self {
        let ways = |tile: usize| {
            let piece = field.pieces[tile];
            let inner: u8 = field.beside(tile, 15).map(|(side, _)| 1 << side).sum();
            let entries =
                |quarters| if field.is_source[tile] { 1 } else { piece.shape(quarters) & inner };
            (0..piece.orientations())
                .map(|quarters| u16::from(entries(quarters)) << (4 * quarters))
                .sum()
        };
        Self {
            quarters: field.pieces.iter().map(|piece| (1 << piece.orientations()) - 1).collect(),
            ways: (0..field.len()).map(ways).collect(),
        }
    }

    /// Leaves `tile` only those of its orientations that are in `quarters`.
    pub(crate) fn keep(&mut self, tile: usize, quarters: u8) {
        self.quarters[tile] &= quarters;
        self.ways[tile] &= bits(quarters & 15).map(|quarters| 15 << (4 * quarters)).sum::<u16>();
    }

    /// The fewest moves that `tile` can take.
    pub(crate) fn least_turns(&self, tile: usize) -> u8 {
        bits(self.quarters[tile]).map(|quarters| TURNS[quarters]).min().unwrap_or(0)
    }
}

/// What lies upstream of a thirsty tile.
enum Upstream {
    Source,
    /// Only ways that are not yet paid for, which are now in `cut`. This many.
    Cut(u32),
}

pub(crate) struct Bound<'a> {
    field: &'a Field,
    /// For each tile and side, the ways that send water out there.
    pub(crate) leaving: Vec<[u16; 4]>,
    /// For each way, the moves that the bound has not counted yet.
    pub(crate) unpaid: Vec<[u8; 16]>,
    /// For each tile, the ways with nothing unpaid.
    pub(crate) paid: Vec<u16>,
    seen: Vec<u16>,
    visits: Vec<(usize, u16)>,
    cut: Vec<(usize, u16)>,
}

impl<'a> Bound<'a> {
    pub(crate) fn new(field: &'a Field) -> Self {
        let leaving = |tile: usize, side: usize| {
            let piece = field.pieces[tile];
            let entries = if field.is_source[tile] { 1 } else { 15 & !(1 << side) };
            let facing = (0..4).filter(|&quarters| piece.shape(quarters) >> side & 1 == 1);
            facing.map(|quarters| entries << (4 * quarters)).sum()
        };
        Self {
            field,
            leaving: (0..field.len())
                .map(|tile| [0, 1, 2, 3].map(|side| leaving(tile, side)))
                .collect(),
            unpaid: vec![[0; 16]; field.len()],
            paid: vec![0; field.len()],
            seen: vec![0; field.len()],
            visits: Vec::new(),
            cut: Vec::new(),
        }
    }

    /// Moves that every plan within `choices` needs. It stops on reaching `to_beat`, which it also
    /// gives when there is no plan. `None` if `share` ran out.
    pub(crate) fn raise(
        &mut self,
        choices: &Choices,
        to_beat: u32,
        share: &mut BudgetShare,
    ) -> Option<u32> {
        let mut bound = 0;
        for tile in 0..self.field.len() {
            let least = choices.least_turns(tile);
            bound += u32::from(least);
            self.paid[tile] = 0;
            for (quarters, turns) in TURNS.into_iter().enumerate() {
                self.unpaid[tile][4 * quarters..][..4].fill(turns.saturating_sub(least));
                self.paid[tile] |= (15 * u16::from(turns <= least)) << (4 * quarters);
            }
        }
        share.spend(self.field.len() / 2).then_some(())?;
        // Paying for the narrowest cut first leaves the most for the others.
        let mut dry: BinaryHeap<_> =
            self.field.thirsty.iter().map(|&tile| Reverse((0, tile))).collect();
        while bound < to_beat
            && let Some(Reverse((_, tile))) = dry.pop()
        {
            let upstream = self.explore(choices, tile);
            share.spend(self.visits.len()).then_some(())?;
            let Upstream::Cut(width) = upstream else { continue };
            if width == 0 {
                return Some(to_beat);
            }
            if dry.peek().is_none_or(|&Reverse((next, _))| width <= next + next / 4) {
                bound += 1;
                for &(tile, ways) in &self.cut {
                    for way in bits(ways) {
                        self.unpaid[tile][way] -= 1;
                        self.paid[tile] |= u16::from(self.unpaid[tile][way] == 0) << way;
                    }
                }
            }
            dry.push(Reverse((width, tile)));
        }
        Some(bound)
    }

    fn explore(&mut self, choices: &Choices, thirsty: usize) -> Upstream {
        self.visits.drain(..).for_each(|(tile, _)| self.seen[tile] = 0);
        self.cut.clear();
        self.visits.push((thirsty, choices.ways[thirsty]));
        self.seen[thirsty] = u16::MAX;
        let (mut done, mut width) = (0, 0);
        while let Some(&(tile, ways)) = self.visits.get(done) {
            done += 1;
            let (paid, unpaid) = (ways & self.paid[tile], ways & !self.paid[tile]);
            if paid != 0 && self.field.is_source[tile] {
                return Upstream::Source;
            }
            if unpaid != 0 {
                width += unpaid.count_ones();
                self.cut.push((tile, unpaid));
            }
            for side in bits((paid | paid >> 4 | paid >> 8 | paid >> 12) & 15) {
                let next = self.field.next[tile][side] as usize;
                let new = self.leaving[next][side ^ 2] & choices.ways[next] & !self.seen[next];
                if new != 0 {
                    self.seen[next] |= new;
                    self.visits.push((next, new));
                }
            }
        }
        Upstream::Cut(width)
    }

    /// After [`raise`](Self::raise), drops each way whose cheapest path from a source to a thirsty
    /// tile has `gap` or more moves unpaid.
    pub(crate) fn narrow(&self, choices: &mut Choices, gap: u32, share: &mut BudgetShare) {
        let field = self.field;
        let least = |tile: usize, ways: u16| {
            bits(ways & choices.ways[tile]).map(|way| u32::from(self.unpaid[tile][way])).min()
        };
        // Both searches are over the sides at which water enters a tile.
        let starts = field.sources.iter().flat_map(|&tile| {
            field.beside(tile, 15).filter_map(move |(side, next)| {
                Some((next, side ^ 2, least(tile, self.leaving[tile][side])?))
            })
        });
        let from_source = distances(field.len(), gap, starts, |tile, entry| {
            field.beside(tile, 15).filter_map(move |(side, next)| {
                Some((next, side ^ 2, least(tile, self.leaving[tile][side] & ENTERING << entry)?))
            })
        });
        let ends = field.thirsty.iter().flat_map(|&tile| {
            (0..4).filter_map(move |entry| Some((tile, entry, least(tile, ENTERING << entry)?)))
        });
        let to_thirsty = distances(field.len(), gap, ends, |tile, entry| {
            field.across(tile, entry).into_iter().flat_map(move |feeder| {
                let leaving = self.leaving[feeder][entry ^ 2];
                (0..4).filter_map(move |entry| {
                    Some((feeder, entry, least(feeder, leaving & ENTERING << entry)?))
                })
            })
        });
        for (tile, entries) in from_source.iter().enumerate() {
            for way in bits(choices.ways[tile]) {
                let before = if field.is_source[tile] { 0 } else { entries[way % 4] };
                let exits = field
                    .beside(tile, 15)
                    .filter(|&(side, _)| self.leaving[tile][side] >> way & 1 == 1);
                let onward = exits.map(|(side, next)| to_thirsty[next][side ^ 2]);
                let after = if field.is_thirsty[tile] { 0 } else { onward.min().unwrap_or(gap) };
                if before + u32::from(self.unpaid[tile][way]) + after >= gap {
                    choices.ways[tile] &= !(1 << way);
                }
            }
        }
        share.spend(choices.ways.iter().filter(|&&ways| ways != 0).count() * 8);
    }
}

/// The distance, up to `far`, of each side of each tile. Steps are `(tile, side, length)`.
fn distances<Steps: Iterator<Item = (usize, usize, u32)>>(
    tiles: usize,
    far: u32,
    starts: impl Iterator<Item = (usize, usize, u32)>,
    steps: impl Fn(usize, usize) -> Steps,
) -> Vec<[u32; 4]> {
    let mut distance = vec![[far; 4]; tiles];
    let mut queue: BinaryHeap<_> =
        starts.map(|(tile, side, length)| Reverse((length, tile, side))).collect();
    let mut level = VecDeque::new();
    while let Some(Reverse((so_far, tile, side))) = queue.pop() {
        level.push_back((tile, side));
        while let Some((tile, side)) = level.pop_front() {
            if so_far >= distance[tile][side] {
                continue;
            }
            distance[tile][side] = so_far;
            for (tile, side, length) in steps(tile, side) {
                if length == 0 {
                    level.push_back((tile, side));
                } else if so_far + length < distance[tile][side] {
                    queue.push(Reverse((so_far + length, tile, side)));
                }
            }
        }
    }
    distance
}
