//! Branch and bound over the orientations of tiles, for boards of any shape.

use std::collections::VecDeque;

use super::bound::{Bound, Choices};
use super::field::{Best, BudgetShare, Field, TURNS, bits};

/// A search that can be left and taken up again.
pub(super) struct Branching<'a> {
    field: &'a Field,
    bound: Bound<'a>,
    /// Parts of the search that are still to do, each with the moves that it is known to need.
    waiting: Vec<(Choices, u32)>,
    most_waiting: usize,
    /// For each way, the last trace that reached it and the way that it was reached from.
    traced: Vec<[(u32, u32); 16]>,
}

impl<'a> Branching<'a> {
    pub(super) fn new(field: &'a Field, choices: Choices, memory: usize) -> Self {
        Self {
            field,
            bound: Bound::new(field),
            waiting: vec![(choices, 0)],
            most_waiting: memory / (3 * field.len() + size_of::<(Choices, u32)>() * 2),
            traced: vec![[(0, 0); 16]; field.len()],
        }
    }

    /// True once no plan can beat `best`. Tiles with the most `blame` are decided first.
    pub(super) fn run(&mut self, best: &mut Best, blame: &[u32], share: &mut BudgetShare) -> bool {
        while self.waiting.len() < self.most_waiting
            && let Some((mut choices, floor)) = self.waiting.pop()
        {
            if floor >= best.turns() {
                continue;
            }
            let Some(bound) = self.bound.raise(&choices, best.turns(), share) else {
                self.waiting.push((choices, floor));
                return false;
            };
            if bound >= best.turns() {
                continue;
            }
            let Some((sides, used)) = self.trace(&choices, share) else {
                self.waiting.push((choices, floor));
                return false;
            };
            best.offer(self.field, &sides);
            let floor = floor.max(bound);
            if floor >= best.turns() {
                continue;
            }
            let Some((tile, quarters)) = self.split(&choices, &sides, &used, blame) else {
                continue;
            };
            if best.0.is_some() {
                self.bound.narrow(&mut choices, best.turns() - bound, share);
            }
            let mut without = choices.clone();
            without.keep(tile, !quarters);
            choices.keep(tile, quarters);
            self.waiting.extend([(without, floor), (choices, floor)]);
        }
        self.waiting.is_empty()
    }

    /// A tile and one of its orientations to decide on: a clash if there is one, or else a tile
    /// that is turned. With neither, the traced plan is the best that `choices` allow.
    fn split(
        &self,
        choices: &Choices,
        sides: &[u8],
        used: &[u16],
        blame: &[u32],
    ) -> Option<(usize, u8)> {
        let candidates = (0..sides.len())
            .filter(|&tile| choices.quarters[tile].count_ones() > 1)
            .filter_map(|tile| {
                let piece = self.field.pieces[tile];
                let quarters =
                    bits(used[tile]).map(|way| way / 4).max_by_key(|&quarters| TURNS[quarters])?;
                let clashes = bits(choices.quarters[tile])
                    .all(|quarters| sides[tile] & !piece.shape(quarters) != 0);
                let turned = TURNS[quarters] > choices.least_turns(tile);
                let torn = used[tile] & !(15 << (4 * quarters)) != 0;
                let rank = (clashes, torn, blame[tile], sides[tile].count_ones());
                (torn || turned).then_some((rank, tile, 1 << quarters))
            });
        candidates.max().map(|(_, tile, quarters)| (tile, quarters))
    }

    /// Follows paid ways upstream from every thirsty tile. Gives each tile's sides and ways.
    fn trace(&mut self, choices: &Choices, share: &mut BudgetShare) -> Option<(Vec<u8>, Vec<u16>)> {
        let field = self.field;
        let (mut sides, mut used) = (vec![0; field.len()], vec![0_u16; field.len()]);
        self.traced.fill([(0, 0); 16]);
        for (&thirsty, trace) in field.thirsty.iter().zip(1..) {
            let mut at = self.nearest_water(choices, &used, thirsty, trace, share)?;
            loop {
                used[at / 16] |= 1 << (at % 16);
                if at / 16 == thirsty {
                    break;
                }
                let fed = self.traced[at / 16][at % 16].1 as usize;
                sides[fed / 16] |= 1 << (fed % 4);
                sides[at / 16] |= 1 << ((fed % 4) ^ 2);
                at = fed;
            }
        }
        Some((sides, used))
    }

    /// The nearest way upstream that is used or at a source, as `16 × tile + way`. Ways on tiles
    /// that are used otherwise come last, since they may clash.
    fn nearest_water(
        &mut self,
        choices: &Choices,
        used: &[u16],
        thirsty: usize,
        trace: u32,
        share: &mut BudgetShare,
    ) -> Option<usize> {
        let usable = |tile: usize| choices.ways[tile] & self.bound.paid[tile];
        let first = if used[thirsty] == 0 { usable(thirsty) } else { used[thirsty] };
        let mut queue: VecDeque<usize> = bits(first).map(|way| 16 * thirsty + way).collect();
        let mut clashing = VecDeque::new();
        while let Some(at) = queue.pop_front().or_else(|| clashing.pop_front()) {
            let (tile, way) = (at / 16, at % 16);
            if self.field.is_source[tile] || used[tile] >> way & 1 == 1 {
                return Some(at);
            }
            share.spend(1).then_some(())?;
            let next = self.field.next[tile][way % 4] as usize;
            for feeder in bits(usable(next) & self.bound.leaving[next][(way % 4) ^ 2]) {
                if next != thirsty && self.traced[next][feeder].0 != trace {
                    self.traced[next][feeder] = (trace, at as u32);
                    match (used[next], used[next] >> feeder & 1) {
                        (0, _) => queue.push_back(16 * next + feeder),
                        (_, 0) => clashing.push_back(16 * next + feeder),
                        _ => queue.push_front(16 * next + feeder),
                    }
                }
            }
        }
        None
    }
}
