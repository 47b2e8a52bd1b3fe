//! A garden with special pieces as a graph of the ways in which each tile can face.
//!
//! A facing is numbered `4 × tile + quarters`. A search narrows the facings that each tile has left,
//! which are a bit for each number of quarters.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::Side;
use crate::garden::solver::field::{TURNS, bits};
use crate::garden::{Garden, Tile, Wetness};

/// What a channel may hold in a win, a bit each.
const FIRST: u8 = 1;
const SECOND: u8 = 2;
const DRY: u8 = 4;
const ANY: u8 = FIRST | SECOND | DRY;
const UNREACHED: u32 = u32::MAX;

/// A channel that must be wet: its tile, and which of the tile's channels it is.
pub(crate) type Thirst = (usize, usize);

/// For each facing, what each of its channels may hold.
pub(crate) type Contents = Vec<[u8; 2]>;

pub(crate) struct Graph<'a> {
    pub(crate) garden: &'a Garden,
    pub(crate) thirsts: Vec<Thirst>,
    next: Vec<[Option<u32>; 4]>,
    /// The channels of each facing.
    channels: Vec<[Tile; 2]>,
    /// What stands on each tile allows.
    allowed: Vec<u8>,
    /// Scratch: the facings that the last route met, and for each facing at what distance.
    met: Vec<usize>,
    met_at: Vec<u32>,
    /// Scratch: for each step of a route, the step that it came from. A step is `8 × facing` and
    /// the side that it enters by, or 4 and the channel at which the route starts.
    came_from: Vec<u32>,
}

impl<'a> Graph<'a> {
    pub(crate) fn of(garden: &'a Garden) -> Self {
        let (ground, count) = (&garden.ground, garden.tiles.len());
        let allows = |tile: usize| match ground.water_of(tile) {
            _ if !ground.source[tile] && !ground.needed[tile] => ANY,
            _ if !ground.source[tile] && !ground.tree[tile] => FIRST | SECOND,
            Wetness::Second => SECOND,
            _ => FIRST,
        };
        let mut allowed: Vec<u8> = (0..count).map(allows).collect();
        ground.cacti.iter().for_each(|&cactus| allowed[cactus] = DRY);
        let thirsty = (0..count).filter(|&tile| ground.needed[tile] && !ground.source[tile]);
        let channels_of = |tile: usize| {
            (0..=usize::from(garden.tiles[tile].is_double())).map(move |it| (tile, it))
        };
        Self {
            garden,
            thirsts: thirsty.flat_map(channels_of).collect(),
            next: (0..count)
                .map(|tile| Side::ALL.map(|side| ground.neighbour(tile, side).map(|it| it as u32)))
                .collect(),
            channels: (0..4 * count)
                .map(|it| garden.tiles[it / 4].turned(it as u8 % 4).channels())
                .collect(),
            allowed,
            met: Vec::new(),
            met_at: vec![UNREACHED; 4 * count],
            came_from: vec![UNREACHED; 32 * count],
        }
    }

    /// Each tile's different shapes.
    pub(crate) fn all_facings(&self) -> Vec<u8> {
        let facings = |(tile, &fixed): (&Tile, &bool)| match () {
            () if fixed || tile.turned(1) == *tile => 0b1,
            () if tile.turned(2) == *tile => 0b11,
            () => 0b1111,
        };
        self.garden.tiles.iter().zip(&self.garden.ground.fixed).map(facings).collect()
    }

    /// The garden with each tile turned by its `quarters`.
    pub(crate) fn turned(&self, quarters: &[usize]) -> Garden {
        let tiles = self.garden.tiles.iter().zip(quarters).map(|(tile, &it)| tile.turned(it as u8));
        self.garden.with_tiles(tiles.collect())
    }

    /// What each channel may hold, by what stands on its tile alone.
    pub(crate) fn plain_contents(&self) -> Contents {
        (0..self.channels.len()).map(|facing| [self.allowed[facing / 4]; 2]).collect()
    }

    fn channel_at(&self, facing: usize, side: usize) -> Option<usize> {
        self.channels[facing].iter().position(|channel| channel.0 >> side & 1 == 1)
    }

    /// Arc consistency: channels that must meet hold the same. It drops each facing that has a
    /// channel which can hold nothing, and gives `None` if a tile has no facing left.
    pub(crate) fn propagate(&self, facings: &mut [u8]) -> Option<Contents> {
        let mut contents = self.plain_contents();
        let mut waiting: Vec<usize> =
            (0..facings.len()).filter(|&it| self.allowed[it] != ANY).collect();
        while let Some(tile) = waiting.pop() {
            for side in 0..4 {
                let Some(next) = self.next[tile][side].map(|it| it as usize) else { continue };
                let offers = bits(facings[tile]).map(|quarters| {
                    let facing = 4 * tile + quarters;
                    self.channel_at(facing, side).map_or(ANY, |channel| contents[facing][channel])
                });
                let offered = offers.fold(0, |all, one| all | one);
                let mut has_changed = false;
                for facing in
                    bits(if offered == ANY { 0 } else { facings[next] }).map(|it| 4 * next + it)
                {
                    let Some(channel) = self.channel_at(facing, side ^ 2) else { continue };
                    let held = &mut contents[facing][channel];
                    has_changed |= *held & !offered != 0;
                    *held &= offered;
                    facings[next] &= !(u8::from(*held == 0) << (facing % 4));
                }
                (facings[next] != 0).then_some(())?;
                waiting.extend(has_changed.then_some(next));
            }
        }
        Some(contents)
    }

    /// Dijkstra's search from `thirst` to a source of a water that it takes. A facing has one `price`,
    /// however many of its channels are used. Gives the price of the route and its last step.
    pub(crate) fn route(
        &mut self,
        (tile, channel): Thirst,
        facings: &[u8],
        contents: &Contents,
        price: impl Fn(usize) -> u32,
    ) -> Option<(u32, usize)> {
        for facing in self.met.drain(..) {
            self.met_at[facing] = UNREACHED;
            self.came_from[8 * facing..][..8].fill(UNREACHED);
        }
        let wanted = self.allowed[tile] & !DRY;
        let mut queue = BinaryHeap::new();
        let enter = |graph: &mut Self,
                     queue: &mut BinaryHeap<_>,
                     step: usize,
                     channel: usize,
                     from: usize,
                     at: u32| {
            let facing = step / 8;
            if graph.came_from[step] != UNREACHED || contents[facing][channel] & wanted == 0 {
                return;
            }
            graph.came_from[step] = from as u32;
            if graph.met_at[facing] == UNREACHED {
                graph.met_at[facing] = at;
                graph.met.push(facing);
            }
            queue.push(Reverse((
                at.max(graph.met_at[facing] + price(facing)),
                step as u32,
                channel as u8,
            )));
        };
        for step in bits(facings[tile]).map(|quarters| 8 * (4 * tile + quarters) + 4 + channel) {
            enter(self, &mut queue, step, channel, step, 0);
        }
        while let Some(Reverse((at, step, channel))) = queue.pop() {
            let (step, facing) = (step as usize, step as usize / 8);
            if self.garden.ground.source[facing / 4] {
                return Some((at, step));
            }
            for side in
                bits(self.channels[facing][usize::from(channel)].0).filter(|&side| side != step % 8)
            {
                let Some(next) = self.next[facing / 4][side].map(|it| it as usize) else {
                    continue;
                };
                for onward in bits(facings[next]).map(|quarters| 4 * next + quarters) {
                    if let Some(channel) = self.channel_at(onward, side ^ 2) {
                        enter(self, &mut queue, 8 * onward + (side ^ 2), channel, step, at);
                    }
                }
            }
        }
        None
    }

    /// The facings that the last route met, each with the distance at which it did.
    pub(crate) fn met(&self) -> impl ExactSizeIterator<Item = (usize, u32)> {
        self.met.iter().map(|&facing| (facing, self.met_at[facing]))
    }

    /// The facings of the last route from the source at its `last` step on, each with the sides that it uses.
    pub(crate) fn facings_from(&self, last: usize) -> impl Iterator<Item = (usize, u8)> {
        let before = |&step: &usize| Some(self.came_from[step] as usize).filter(|&it| it != step);
        std::iter::successors(Some(last), before).scan(0, |inlet, step| {
            let outlet = if step % 8 < 4 { 1 << (step % 8) } else { 0 };
            Some((step / 8, outlet | std::mem::replace(inlet, Tile(outlet).turned(2).0)))
        })
    }

    /// Those of a tile's `facings` in which one channel joins all of `sides`.
    pub(crate) fn joining(&self, tile: usize, facings: u8, sides: u8) -> u8 {
        let joins = |&quarters: &usize| {
            self.channels[4 * tile + quarters].iter().any(|it| it.0 & sides == sides)
        };
        bits(facings).filter(joins).fold(0, |all, quarters| all | 1 << quarters)
    }
}

/// The quarters, among `facings`, that take the fewest moves.
pub(crate) fn cheapest(facings: u8) -> usize {
    bits(facings).min_by_key(|&quarters| TURNS[quarters]).unwrap_or(0)
}

/// The moves that turn each tile by its `quarters`.
pub(crate) fn moves_for(quarters: &[usize]) -> u32 {
    quarters.iter().map(|&it| u32::from(TURNS[it])).sum()
}
