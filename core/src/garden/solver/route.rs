//! Laying channels by cheapest paths, and improving them by tearing up a part and laying it again.
//!
//! A route may ask a tile for channels that it cannot give. Such a clash has a price, which rises
//! while the clash lasts, so the routes learn to avoid it. This finds plans but proves nothing.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rand::RngExt;

use super::belief::likely_forest;
use super::field::{BudgetShare, Field, NOWHERE};
use crate::garden::Goal;
use crate::random::{Random, seeded};

/// The price of a move. Using a tile at all costs 1, which keeps free routes from wandering.
const TURN_PRICE: u32 = 16;
const FIRST_CLASH_PRICE: u32 = 3 * TURN_PRICE;
const TOP_CLASH_PRICE: u32 = 1 << 14;

/// How a path reached one side of a tile.
#[derive(Clone, Copy, Default)]
struct Arrival {
    search: u32,
    price: u32,
    /// The arrival before, as `4 × tile + side`; nowhere if that tile is where the path starts.
    before: u32,
}

pub(crate) struct Router<'a> {
    field: &'a Field,
    /// The sides through which each tile is asked to pass water. They form a forest.
    pub(crate) sides: Vec<u8>,
    /// For each tile, the price of a channel that it cannot give.
    pub(crate) clash_price: Vec<u32>,
    /// Up to this much is added at random to each step of a path.
    pub(crate) noise: u32,
    /// A tile's missing channels past this many are free.
    pub(crate) most_missing: u8,
    turn_price: u32,
    random: Random,
    /// The network that each tile is in. All sources are in one.
    network: Vec<u32>,
    members: Vec<Vec<usize>>,
    arrivals: Vec<Arrival>,
    /// The last search in which a path went on from each tile.
    passed: Vec<u32>,
    searches: u32,
    queue: BinaryHeap<Reverse<(u32, u32)>>,
    laid: bool,
}

impl<'a> Router<'a> {
    /// A router that starts from the likeliest channels, where the goal makes any likely.
    pub(crate) fn informed(field: &'a Field, share: &mut BudgetShare) -> Self {
        let mut router = Self::new(field);
        if field.goal == Goal::All {
            router.start_from(likely_forest(field, share));
        }
        router
    }

    pub(crate) fn new(field: &'a Field) -> Self {
        Self {
            field,
            sides: vec![0; field.len()],
            clash_price: vec![FIRST_CLASH_PRICE; field.len()],
            noise: 4,
            turn_price: TURN_PRICE,
            most_missing: 4,
            random: seeded(0),
            network: vec![NOWHERE; field.len()],
            members: Vec::new(),
            arrivals: vec![Arrival::default(); 4 * field.len()],
            passed: vec![0; field.len()],
            searches: 0,
            queue: BinaryHeap::new(),
            laid: false,
        }
    }

    /// Whether to count moves. Routes that fit at all are found sooner without.
    pub(crate) fn count_moves(&mut self, count: bool) {
        self.turn_price = if count { TURN_PRICE } else { 0 };
    }

    fn price(&self, tile: usize, sides: u8) -> u32 {
        let fit = self.field.pieces[tile].fit(sides);
        let missing = u32::from(fit.missing.min(self.most_missing));
        u32::from(sides != 0)
            + u32::from(fit.turns) * self.turn_price
            + missing * self.clash_price[tile]
    }

    fn total_price(&self) -> u64 {
        self.used().map(|tile| u64::from(self.price(tile, self.sides[tile]))).sum()
    }

    fn used(&self) -> impl Iterator<Item = usize> {
        (0..self.sides.len()).filter(|&tile| self.sides[tile] != 0)
    }

    /// Tiles that cannot be turned to give what they are asked for.
    pub(crate) fn clashes(&self) -> Vec<usize> {
        self.used()
            .filter(|&tile| self.field.pieces[tile].fit(self.sides[tile]).missing > 0)
            .collect()
    }

    /// Forgets the routes and the prices, and goes on from the channels `sides`: a forest whose
    /// leaves are all sources or thirsty.
    pub(crate) fn start_from(&mut self, sides: Vec<u8>) {
        (self.sides, self.laid) = (sides, false);
        self.clash_price.fill(FIRST_CLASH_PRICE);
    }

    /// Takes one step of the search. After `true`, the routes join every thirsty tile to a source.
    /// False if fences or the end of `share` prevent that.
    pub(crate) fn improve(&mut self, share: &mut BudgetShare) -> bool {
        if !self.laid {
            self.laid = self.join_networks(share);
            return self.laid;
        }
        let mut choices = self.clashes();
        let clashing = !choices.is_empty();
        if !clashing {
            choices.extend(self.used());
        }
        let mut tile = choices[self.random.random_range(0..choices.len())];
        if clashing {
            let price = &mut self.clash_price[tile];
            *price = (*price + TURN_PRICE + *price / 16).min(TOP_CLASH_PRICE);
        }
        let (before, old_price) = (self.sides.clone(), self.total_price());
        let sizes = if self.turn_price == 0 { 3 } else { 5 };
        for _ in 0..1 << self.random.random_range(0..sizes) {
            self.tear_up(tile);
            tile = self.field.across(tile, self.random.random_range(0..4)).unwrap_or(tile);
        }
        let joined = share.spend(self.sides.len() / 4) && self.join_networks(share);
        let leeway = self.random.random_range(0..u64::from(TURN_PRICE) * 5 / 4);
        if !joined || self.total_price() > old_price + leeway {
            self.sides = before;
        }
        joined
    }

    /// Removes the channels at `tile`, and those that then lead nowhere.
    fn tear_up(&mut self, tile: usize) {
        let field = self.field;
        for (mut side, mut next) in field.beside(tile, std::mem::take(&mut self.sides[tile])) {
            loop {
                self.sides[next] &= !(1 << (side ^ 2));
                let dangles = self.sides[next].is_power_of_two() && !field.is_terminal(next);
                let Some(onward) = field.beside(next, self.sides[next]).next().filter(|_| dangles)
                else {
                    break;
                };
                self.sides[next] = 0;
                (side, next) = onward;
            }
        }
    }

    fn find_networks(&mut self) {
        let field = self.field;
        self.network.fill(NOWHERE);
        self.members.clear();
        for seeds in [field.sources.as_slice()].into_iter().chain(field.thirsty.chunks(1)) {
            if seeds.iter().any(|&tile| self.network[tile] != NOWHERE) {
                continue;
            }
            let (label, mut members, mut done) = (self.members.len() as u32, seeds.to_vec(), 0);
            seeds.iter().for_each(|&tile| self.network[tile] = label);
            while let Some(&tile) = members.get(done) {
                for (_, next) in field.beside(tile, self.sides[tile]) {
                    if std::mem::replace(&mut self.network[next], label) == NOWHERE {
                        members.push(next);
                    }
                }
                done += 1;
            }
            self.members.push(members);
        }
    }

    /// Joins the smallest network to its nearest, until only one is left.
    fn join_networks(&mut self, share: &mut BudgetShare) -> bool {
        self.find_networks();
        let mut by_size = BinaryHeap::new();
        for (label, members) in self.members.iter().enumerate() {
            by_size.push(Reverse((members.len(), self.random.random::<u32>(), label)));
        }
        let mut left = self.members.len();
        while left > 1
            && let Some(Reverse((size, rank, label))) = by_size.pop()
        {
            if size != self.members[label].len() {
                continue;
            }
            let Some(path) = self.simple_path(label, share) else { return false };
            let target = self.network[path[0] / 4] as usize;
            let mut joining = std::mem::take(&mut self.members[label]);
            joining.extend(path[1..].iter().map(|arrival| arrival / 4));
            for (tile, side) in path.iter().map(|arrival| (arrival / 4, arrival % 4)) {
                self.sides[tile] |= 1 << side;
                self.sides[self.field.next[tile][side] as usize] |= 1 << (side ^ 2);
            }
            joining.iter().for_each(|&tile| self.network[tile] = target as u32);
            self.members[target].append(&mut joining);
            by_size.push(Reverse((self.members[target].len(), rank, target)));
            left -= 1;
        }
        true
    }

    /// A cheap path from network `label` to another that uses no tile twice, as arrivals from
    /// its end.
    fn simple_path(&mut self, label: usize, share: &mut BudgetShare) -> Option<Vec<usize>> {
        const RETRIES: usize = 4;
        let mut once_only = Vec::new();
        for attempt in 0.. {
            let end = self.cheapest_path(
                label,
                |tile| attempt >= RETRIES || once_only.contains(&tile),
                share,
            )?;
            let before = |&at: &usize| {
                Some(self.arrivals[at].before).filter(|&at| at != NOWHERE).map(|at| at as usize)
            };
            let path: Vec<usize> = std::iter::successors(Some(end), before).collect();
            let mut tiles: Vec<usize> = path.iter().map(|arrival| arrival / 4).collect();
            tiles.sort_unstable();
            let known = once_only.len();
            once_only
                .extend(tiles.windows(2).filter(|pair| pair[0] == pair[1]).map(|pair| pair[0]));
            if once_only.len() == known {
                return Some(path);
            }
        }
        None
    }

    /// Dijkstra's search over the sides of tiles. Gives the arrival at another network.
    fn cheapest_path(
        &mut self,
        label: usize,
        once_only: impl Fn(usize) -> bool,
        share: &mut BudgetShare,
    ) -> Option<usize> {
        self.searches = self.searches.wrapping_add(1);
        self.queue.clear();
        for place in 0..self.members[label].len() {
            let tile = self.members[label][place];
            self.go_on(label, tile, self.sides[tile], 0, NOWHERE);
        }
        share.spend(self.members[label].len());
        while let Some(Reverse((price, at))) = self.queue.pop().filter(|_| share.spend(2)) {
            let tile = at as usize / 4;
            if price > self.arrivals[at as usize].price {
                continue;
            }
            if self.network[tile] != NOWHERE {
                return Some(at as usize);
            }
            if std::mem::replace(&mut self.passed[tile], self.searches) != self.searches
                || !once_only(tile)
            {
                self.go_on(label, tile, 1 << (at % 4), price, at);
            }
        }
        None
    }

    /// Queues every way out of `tile`, which already has the channels `sides`.
    fn go_on(&mut self, label: usize, tile: usize, sides: u8, so_far: u32, before: u32) {
        let field = self.field;
        let paid = self.price(tile, self.sides[tile]);
        let so_far = so_far.saturating_add(self.random.random_range(0..=self.noise));
        for (side, next) in field.beside(tile, !sides & 15) {
            let mut step = self.price(tile, sides | 1 << side).saturating_sub(paid);
            if self.network[next] as usize == label {
                continue;
            } else if self.network[next] != NOWHERE {
                let had = self.sides[next];
                step +=
                    self.price(next, had | 1 << (side ^ 2)).saturating_sub(self.price(next, had));
            }
            let (at, price) = (4 * next + (side ^ 2), so_far.saturating_add(step));
            let arrival = &mut self.arrivals[at];
            if arrival.search != self.searches || price < arrival.price {
                *arrival = Arrival { search: self.searches, price, before };
                self.queue.push(Reverse((price, at as u32)));
            }
        }
    }
}
