//! Branch and bound for gardens with special pieces, on which more water is not always better.
//!
//! The bound is dual ascent over facings. The routes that it pays for suggest an end board, and the
//! search branches on whatever is wrong with that: a tile wanted two ways, a spill, or a needless turn.

pub(crate) mod graph;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use graph::{Contents, Graph, cheapest, moves_for};

use super::field::{Best, Field, TURNS, bits, until_won};
use crate::Verdict;
use crate::game::design::solutions::until_win;
use crate::garden::{Garden, Tile, Turn};
use crate::search::Meter;

/// On more tiles than this, the plain solver first tries the garden without its pieces.
const MANY_TILES: usize = 144;
/// What the graph holds for each tile.
const BYTES_PER_TILE: usize = 320;
/// In the price of a route: a move that the bound has not paid for, and a tile that is wanted another way.
const UNPAID: u32 = 256;
const CLASH: u32 = 24;

/// Searches until the fewest moves are proven, or there is a win after `enough` nodes.
pub(crate) fn solve(garden: &Garden, enough: u64, meter: &mut Meter) -> Verdict<Turn> {
    let mut known = None;
    if garden.tiles.len() > MANY_TILES {
        let plain = |meter: &mut Meter| {
            super::improve(garden, &Field::of(garden), Best::default(), super::CHEAP, meter)
        };
        match meter.part(0.3, |meter| meter.capped(20 * super::CHEAP, plain)) {
            Verdict::Loss => return Verdict::Loss,
            Verdict::Win { moves, .. } => known = until_win(garden, &moves),
            Verdict::Unknown => {}
        }
    }
    let limit = known.as_ref().map_or(u32::MAX, |line| line.len() as u32);
    let mut search = Branching { graph: Graph::of(garden), limit, wanted: None, ends: Vec::new() };
    let is_proven =
        search.run(meter, |search, meter| meter.nodes >= enough && search.limit != u32::MAX);
    match search.ends.pop().map(|end| until_won(garden, garden.turns_to(&end))).or(known) {
        Some(moves) => Verdict::Win { moves, shortest: is_proven },
        None if is_proven => Verdict::Loss,
        None => Verdict::Unknown,
    }
}

/// Up to `most` won boards that are fewer than `limit` moves away, and whether there are no others.
pub(crate) fn end_boards(
    garden: &Garden,
    limit: u32,
    most: usize,
    meter: &mut Meter,
) -> (Vec<Vec<Tile>>, bool) {
    let mut search =
        Branching { graph: Graph::of(garden), limit, wanted: Some(most), ends: Vec::new() };
    let is_whole = search.run(meter, |search, _| search.wanted <= Some(search.ends.len()));
    (search.ends, is_whole)
}

struct Branching<'a> {
    graph: Graph<'a>,
    /// The number of moves to beat.
    limit: u32,
    /// How many end boards to list. With `None`, each one that is found lowers the limit.
    wanted: Option<usize>,
    ends: Vec<Vec<Tile>>,
}

/// A tile, and the facings of it to try first.
type Split = (usize, u8);

impl Branching<'_> {
    /// Dives from whichever part has the lowest bound. True once no part is left.
    fn run(&mut self, meter: &mut Meter, is_enough: impl Fn(&Self, &Meter) -> bool) -> bool {
        let count = self.graph.garden.tiles.len();
        let most_waiting =
            meter.budget.memory.saturating_sub(BYTES_PER_TILE * count) / (count + 96);
        let mut waiting = BinaryHeap::from([(Reverse(0), 0_u64, self.graph.all_facings())]);
        let mut serial = 0;
        while let Some((Reverse(mut floor), _, mut facings)) = waiting.pop() {
            while floor < self.limit {
                if is_enough(self, meter) || waiting.len() >= most_waiting {
                    return false;
                }
                let examined = self.examine(&mut facings, &mut floor, meter);
                // Work that was cut short has ruled nothing out.
                if !meter.spend(count as u64 / 2 + 1) {
                    return false;
                }
                let Some((tile, first)) = examined else { break };
                let mut others = facings.clone();
                (others[tile], facings[tile]) = (facings[tile] & !first, facings[tile] & first);
                serial += 1;
                waiting.push((Reverse(floor), serial, others));
            }
        }
        true
    }

    /// Narrows `facings` and raises `floor`. `None` if nothing is left to find in this part.
    fn examine(&mut self, facings: &mut [u8], floor: &mut u32, meter: &mut Meter) -> Option<Split> {
        let contents = self.graph.propagate(facings)?;
        let (bound, unpaid) = self.ascend(facings, &contents, meter)?;
        *floor = bound.max(*floor);
        for (facing, &unpaid) in unpaid.iter().enumerate() {
            facings[facing / 4] &= !(u8::from(bound + unpaid >= self.limit) << (facing % 4));
        }
        let mut routed = vec![None; facings.len()];
        if let Some(clash) = self.trace(facings, &contents, &unpaid, &mut routed, meter)? {
            return Some(clash);
        }
        let quarters: Vec<usize> = routed
            .iter()
            .zip(&*facings)
            .map(|(routed, &left)| routed.unwrap_or(cheapest(left)))
            .collect();
        let end = self.graph.turned(&quarters);
        let is_open = |tile: &usize| facings[*tile].count_ones() > 1;
        if end.spill().is_some() {
            let tile = end
                .spill_route()
                .into_iter()
                .filter(is_open)
                .min_by_key(|&tile| routed[tile].is_some())?;
            return Some((tile, !(1 << quarters[tile])));
        }
        let moves = moves_for(&quarters);
        let open = (0..facings.len()).filter(is_open);
        let tile = open.max_by_key(|&tile| TURNS[quarters[tile]] - TURNS[cheapest(facings[tile])]);
        // A listed board must be met only once, so it waits until it is alone in its part.
        if moves < self.limit && (self.wanted.is_none() || tile.is_none()) {
            self.limit = if self.wanted.is_none() { moves } else { self.limit };
            self.ends.push(end.tiles);
        }
        tile.map(|tile| (tile, 1 << quarters[tile]))
    }

    /// A number of moves that every win needs, and the moves that each facing would add to that.
    fn ascend(
        &mut self,
        facings: &[u8],
        contents: &Contents,
        meter: &mut Meter,
    ) -> Option<(u32, Vec<u32>)> {
        let (mut bound, mut unpaid) = (0, vec![0; 4 * facings.len()]);
        for (tile, &left) in facings.iter().enumerate() {
            let least = TURNS[cheapest(left)];
            bound += u32::from(least);
            bits(left).for_each(|quarters| {
                unpaid[4 * tile + quarters] = u32::from(TURNS[quarters] - least)
            });
        }
        for place in 0..self.graph.thirsts.len() {
            let (price, _) =
                self.graph.route(self.graph.thirsts[place], facings, contents, |it| unpaid[it])?;
            for (facing, at) in self.graph.met() {
                unpaid[facing] = unpaid[facing].saturating_sub(price.saturating_sub(at));
            }
            bound += price;
            (bound < self.limit && meter.spend(self.graph.met().len() as u64 / 2)).then_some(())?;
        }
        (bound < self.limit).then_some((bound, unpaid))
    }

    /// Routes water to each thirsty channel, and notes the facings in `routed`, up to the first clash.
    fn trace(
        &mut self,
        facings: &[u8],
        contents: &Contents,
        unpaid: &[u32],
        routed: &mut [Option<usize>],
        meter: &mut Meter,
    ) -> Option<Option<Split>> {
        for place in 0..self.graph.thirsts.len() {
            let price = |facing: usize| match routed[facing / 4] {
                Some(quarters) if quarters == facing % 4 => 0,
                other => {
                    UNPAID * unpaid[facing]
                        + other.map_or(1 + 3 * u32::from(TURNS[facing % 4]), |_| CLASH)
                }
            };
            let (_, last) =
                self.graph.route(self.graph.thirsts[place], facings, contents, price)?;
            meter.spend(self.graph.met().len() as u64 / 2).then_some(())?;
            for (facing, _) in self.graph.facings_from(last) {
                let quarters = *routed[facing / 4].get_or_insert(facing % 4);
                if quarters != facing % 4 {
                    return Some(Some((facing / 4, 1 << quarters)));
                }
            }
        }
        Some(None)
    }
}
