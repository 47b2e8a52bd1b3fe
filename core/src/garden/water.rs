//! Where the water goes.
//!
//! A channel is numbered as its tile is, and a tile's second channel by as many more as there are tiles.

use serde::{Deserialize, Serialize};

use super::{Flow, Garden};
use crate::{Cell, Side};

/// What runs in a channel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Wetness {
    /// Nothing.
    #[default]
    Dry,
    /// The first water.
    First,
    /// The second water.
    Second,
    /// Both.
    Mixed,
}

/// Water that keeps a garden from being won, however many trees it reaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Spill {
    /// A cactus is wet.
    Cactus,
    /// A chain joins sources of different waters.
    Mixed,
}

/// Wet channels form trees rooted at the sources, so a turn re-floods only what hung from its tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Feed {
    Dry,
    Spring,
    From(Side),
}

#[derive(Clone, Debug, Default)]
pub(super) struct Water {
    /// For each channel.
    feeds: Vec<Feed>,
    /// For each channel, in a garden with a second water.
    kinds: Vec<Wetness>,
    /// The channels that the goal needs and that are wet,
    wet: usize,
    /// and those of them that water a tree with the wrong water.
    wrong: usize,
    /// Two joined channels that are fed by different waters.
    meeting: Option<[usize; 2]>,
}

impl Water {
    pub(super) fn watered(&self) -> usize {
        self.wet - self.wrong
    }
}

impl Garden {
    /// What runs in each of the tile's [channels](super::Tile::channels).
    #[inline]
    pub fn wetness(&self, cell: Cell) -> [Wetness; 2] {
        let of = |channel: usize| match self.water.feeds.get(channel) {
            None | Some(Feed::Dry) => Wetness::Dry,
            Some(_) => self.water.kinds.get(channel).copied().unwrap_or(Wetness::First),
        };
        self.index(cell)
            .map_or_else(Default::default, |index| [of(index), of(index + self.tiles.len())])
    }

    /// Whether a chain of channels joins the tile to a source.
    #[inline]
    pub fn is_wet(&self, cell: Cell) -> bool {
        self.wetness(cell) != [Wetness::Dry; 2]
    }

    /// The side by which water reaches a wet tile that is not a source, and the tile that it comes from.
    pub fn fed_from(&self, cell: Cell) -> Option<(Side, Cell)> {
        let (side, feeder) = self.channels_of(self.index(cell)?).find_map(|it| self.feeder(it))?;
        Some((side, self.cell(self.tile_of(feeder))))
    }

    /// What is wet that must not be.
    pub fn spill(&self) -> Option<Spill> {
        self.wet_cactus().map(|_| Spill::Cactus).or(self.water.meeting.map(|_| Spill::Mixed))
    }

    /// Whether some tree has only the water that it does not want.
    pub fn has_wrong_water(&self) -> bool {
        self.water.wrong > 0
    }

    /// The tiles of a chain that makes the [`spill`](Self::spill), from a source on.
    pub(super) fn spill_route(&self) -> Vec<usize> {
        let ends =
            self.wet_cactus().map(|cactus| vec![cactus]).or(self.water.meeting.map(Vec::from));
        let mut route = Vec::new();
        for end in ends.into_iter().flatten() {
            route.reverse();
            route.extend(self.upstream(end).map(|channel| self.tile_of(channel)));
        }
        route.reverse();
        route
    }

    fn wet_cactus(&self) -> Option<usize> {
        self.ground.cacti.iter().copied().find(|&cactus| self.water.feeds[cactus] != Feed::Dry)
    }

    pub(super) fn tile_of(&self, channel: usize) -> usize {
        channel.checked_sub(self.tiles.len()).unwrap_or(channel)
    }

    pub(super) fn channels_of(&self, index: usize) -> impl Iterator<Item = usize> + use<> {
        [index].into_iter().chain(self.tiles[index].is_double().then_some(index + self.tiles.len()))
    }

    /// Whether the channel is wet, and with the right water if a tree stands on it.
    pub(super) fn is_watered(&self, channel: usize) -> bool {
        let is_right = |&kind| kind == Wetness::Mixed || kind == self.ground.water_of(channel);
        self.water.feeds[channel] != Feed::Dry
            && (self.ground.tree.get(channel) != Some(&true)
                || self.water.kinds.get(channel).is_none_or(is_right))
    }

    fn feeder(&self, channel: usize) -> Option<(Side, usize)> {
        let Feed::From(side) = self.water.feeds[channel] else { return None };
        Some((side, self.joined(channel, side)?))
    }

    /// `channel`, the channel that feeds it, and so on up to a source.
    pub(super) fn upstream(&self, channel: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(channel), |&channel| Some(self.feeder(channel)?.1))
    }

    /// The wet channels, each after the one that feeds it.
    fn outwards(&self) -> Vec<usize> {
        let mut waiting: Vec<usize> =
            (0..self.tiles.len()).filter(|&it| self.ground.source[it]).rev().collect();
        let mut order = Vec::new();
        while let Some(channel) = waiting.pop() {
            order.push(channel);
            waiting.extend(self.fed_by(channel));
        }
        order
    }

    pub(super) fn wet_tiles_outwards(&self) -> impl Iterator<Item = usize> {
        self.outwards().into_iter().map(|channel| self.tile_of(channel))
    }

    fn fed_by(&self, channel: usize) -> impl Iterator<Item = usize> {
        Side::ALL.into_iter().filter_map(move |side| {
            self.joined(channel, side)
                .filter(|&next| self.water.feeds[next] == Feed::From(side.opposite()))
        })
    }

    fn set_feed(&mut self, channel: usize, feed: Feed) {
        if self.ground.needed[self.tile_of(channel)] {
            self.water.wet += usize::from(feed != Feed::Dry);
            self.water.wet -= usize::from(self.water.feeds[channel] != Feed::Dry);
        }
        self.water.feeds[channel] = feed;
    }

    /// The channel that meets this one at `side`.
    #[inline]
    fn joined(&self, channel: usize, side: Side) -> Option<usize> {
        if self.ground.is_special {
            return self.joined_among_doubles(channel, side);
        }
        let next =
            self.tiles[channel].has(side).then(|| self.ground.neighbour(channel, side))??;
        self.tiles[next].has(side.opposite()).then_some(next)
    }

    fn joined_among_doubles(&self, channel: usize, side: Side) -> Option<usize> {
        let index = self.tile_of(channel);
        let own = self.tiles[index].channels()[usize::from(channel != index)];
        let next = own.has(side).then(|| self.ground.neighbour(index, side))??;
        let place = self.tiles[next].channels().iter().position(|it| it.has(side.opposite()))?;
        Some(next + place * self.tiles.len())
    }

    /// Runs the water from the sources through a dry garden.
    pub(super) fn flood(&mut self) {
        let channels = self.tiles.len() << u8::from(self.ground.is_special);
        self.water.feeds = vec![Feed::Dry; channels];
        let springs: Vec<usize> =
            (0..self.tiles.len()).filter(|&index| self.ground.source[index]).collect();
        springs.iter().for_each(|&index| self.set_feed(index, Feed::Spring));
        self.spread(springs);
        self.tell_waters_apart();
    }

    /// Floods outwards from the wet channels in `reached`, and returns them with all that it wets.
    fn spread(&mut self, mut reached: Vec<usize>) -> Vec<usize> {
        let mut done = 0;
        while let Some(&channel) = reached.get(done) {
            for side in Side::ALL {
                if let Some(next) =
                    self.joined(channel, side).filter(|&next| self.water.feeds[next] == Feed::Dry)
                {
                    self.set_feed(next, Feed::From(side.opposite()));
                    reached.push(next);
                }
            }
            done += 1;
        }
        reached
    }

    /// Dries a wet channel and all that it feeds, and adds them to `drained`.
    fn drain(&mut self, first: usize, drained: &mut Vec<usize>) {
        let mut done = drained.len();
        drained.push(first);
        while let Some(&channel) = drained.get(done) {
            self.set_feed(channel, Feed::Dry);
            drained.extend(self.fed_by(channel));
            done += 1;
        }
    }

    /// Gives each channel the water of the source that feeds it, and mixes every chain in which two meet.
    fn tell_waters_apart(&mut self) {
        if self.ground.second_water.is_empty() {
            return;
        }
        let (wet, mut kinds) = (self.outwards(), vec![Wetness::Dry; self.water.feeds.len()]);
        for &channel in &wet {
            kinds[channel] = self
                .feeder(channel)
                .map_or(self.ground.water_of(channel), |(_, feeder)| kinds[feeder]);
        }
        let neighbours =
            |channel: usize| Side::ALL.map(|side| self.joined(channel, side)).into_iter().flatten();
        let pairs =
            wet.iter().flat_map(|&channel| neighbours(channel).map(move |next| [channel, next]));
        let meetings: Vec<[usize; 2]> =
            pairs.filter(|&[one, other]| kinds[one] != kinds[other]).collect();
        let mut waiting = meetings.concat();
        while let Some(channel) = waiting.pop() {
            if std::mem::replace(&mut kinds[channel], Wetness::Mixed) != Wetness::Mixed {
                waiting.extend(neighbours(channel));
            }
        }
        (self.water.kinds, self.water.meeting) = (kinds, meetings.first().copied());
        let is_wrong = |&&channel: &&usize| {
            self.ground.needed[self.tile_of(channel)] && !self.is_watered(channel)
        };
        self.water.wrong = wet.iter().filter(is_wrong).count();
    }

    pub(super) fn turn(&mut self, index: usize, clockwise: bool) -> Flow {
        let mut was_wet = Vec::new();
        for channel in self.channels_of(index) {
            if self.water.feeds[channel] != Feed::Dry {
                self.drain(channel, &mut was_wet);
            }
        }
        self.tiles[index] = self.tiles[index].turned(if clockwise { 1 } else { 3 });
        let mut reached = Vec::new();
        for channel in self.channels_of(index).chain(was_wet.iter().copied()) {
            let feeds = |&side: &Side| {
                self.joined(channel, side).is_some_and(|next| self.water.feeds[next] != Feed::Dry)
            };
            let feed = match self.water.feeds[channel] {
                Feed::Dry if self.ground.source.get(channel) == Some(&true) => Some(Feed::Spring),
                Feed::Dry => Side::ALL.into_iter().find(feeds).map(Feed::From),
                _ => None,
            };
            if let Some(feed) = feed {
                self.set_feed(channel, feed);
                reached.push(channel);
            }
        }
        was_wet.sort_unstable();
        let wetted =
            self.spread(reached).into_iter().filter(|it| was_wet.binary_search(it).is_err());
        self.tell_waters_apart();
        let dried =
            was_wet.iter().copied().filter(|&channel| self.water.feeds[channel] == Feed::Dry);
        let cell = |channel| self.cell(self.tile_of(channel));
        Flow { wetted: wetted.map(cell).collect(), dried: dried.map(cell).collect() }
    }
}
