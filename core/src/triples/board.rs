//! A Triples layout as drawn and stored.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Map, Value, json};

use crate::fault::starts_won;
use crate::syntax::{Fields, missing};
use crate::{Fault, Spot, limits};

/// One tile of a layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    /// The left edge, in units.
    pub x: i32,
    /// The top edge, in units.
    pub y: i32,
    /// 1 is the bottom.
    pub layer: u32,
    /// From 1, or 0 for one that is dealt at each start.
    pub kind: u8,
}

impl Tile {
    /// A bit for each quarter of `lower`'s face that this tile hides. A quarter counts as hidden when
    /// the unit nearest the middle of the face is.
    pub(super) fn hidden_quarters(&self, lower: &Self) -> u8 {
        let is_hidden = |(x, y): (i32, i32)| {
            (0..Self::SIZE).contains(&(lower.x + x - self.x))
                && (0..Self::SIZE).contains(&(lower.y + y - self.y))
        };
        let middles = [(3, 3), (4, 3), (3, 4), (4, 4)];
        middles.into_iter().fold(0, |bits, middle| bits << 1 | u8::from(is_hidden(middle)))
    }

    /// A tile's width and height, in units.
    pub const SIZE: i32 = 8;

    /// Whether the two share any area, whatever their layers.
    #[inline]
    pub fn overlaps(&self, other: &Self) -> bool {
        self.x.abs_diff(other.x) < Self::SIZE.unsigned_abs()
            && self.y.abs_diff(other.y) < Self::SIZE.unsigned_abs()
    }

    /// Whether this tile lies on `other` and keeps it from being taken.
    #[inline]
    pub fn covers(&self, other: &Self) -> bool {
        self.layer > other.layer && self.overlaps(other)
    }
}

/// A Triples layout as drawn. It may break the rules.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    /// A move names a tile by its index here.
    pub tiles: Vec<Tile>,
    /// Triples of each kind to deal onto the tiles of kind 0.
    pub deal: BTreeMap<u8, u32>,
    /// Slots in the tray.
    pub tray: u8,
    /// The kinds whose triples must vanish first, in this order.
    pub orders: Vec<u8>,
    /// For each frozen tile, the triples that must vanish before it can be taken.
    pub ice: BTreeMap<usize, u32>,
    pub(crate) extra: Map<String, Value>,
}

impl Default for Board {
    fn default() -> Self {
        Self {
            tiles: Vec::new(),
            deal: BTreeMap::new(),
            tray: 7,
            orders: Vec::new(),
            ice: BTreeMap::new(),
            extra: Map::new(),
        }
    }
}

pub(super) fn check_tile_count(count: usize) -> Result<(), Fault> {
    if count > limits::TRIPLES_TILES {
        return Err(fault!(
            "limit-tiles",
            "there are {count} tiles, over the limit of {limit}",
            count = count,
            limit = limits::TRIPLES_TILES
        ));
    }
    Ok(())
}

pub(super) fn checked_kind(kind: u64) -> Result<u8, Fault> {
    u8::try_from(kind).ok().filter(|&kind| kind <= limits::TRIPLES_KINDS).ok_or_else(|| {
        fault!(
            "limit-kinds",
            "kind {kind} is over the limit of {limit} kinds",
            kind = kind,
            limit = limits::TRIPLES_KINDS
        )
    })
}

pub(super) fn checked_tray(slots: u64) -> Result<u8, Fault> {
    u8::try_from(slots).ok().filter(|slots| limits::TRIPLES_TRAY.contains(slots)).ok_or_else(|| {
        fault!(
            "limit-tray",
            "the tray has {slots} slots, outside the limits of {least} to {most}",
            slots = slots,
            least = limits::TRIPLES_TRAY.start(),
            most = limits::TRIPLES_TRAY.end()
        )
    })
}

impl Board {
    pub(crate) fn read(mut fields: Fields) -> Result<Self, Fault> {
        let tiles: Vec<(i32, i32, u32, u64)> =
            fields.take_list("tiles", Some)?.ok_or_else(|| missing("tiles"))?;
        let tiles = tiles
            .into_iter()
            .map(|(x, y, layer, kind)| Ok(Tile { x, y, layer, kind: checked_kind(kind)? }));
        let orders = fields.take_list("orders", Some)?.unwrap_or_default();
        let ice = fields.take_list("ice", Some::<(usize, u32)>)?.unwrap_or_default();
        let board = Self {
            orders: orders.into_iter().map(checked_kind).collect::<Result<_, _>>()?,
            ice: ice.into_iter().filter(|&(_, triples)| triples > 0).collect(),
            tiles: tiles.collect::<Result<_, Fault>>()?,
            deal: fields.take("deal")?.unwrap_or_default(),
            tray: checked_tray(fields.take("tray")?.unwrap_or(7))?,
            extra: fields.into_map(),
        };
        board.check_limits().map(|()| board)
    }

    pub(crate) fn write(&self) -> Fields {
        let mut fields = Fields::default();
        fields.put(
            "tiles",
            self.tiles
                .iter()
                .map(|tile| json!([tile.x, tile.y, tile.layer, tile.kind]))
                .collect::<Vec<_>>(),
        );
        fields.put_some("deal", (!self.deal.is_empty()).then(|| json!(self.deal)));
        fields.put_some("tray", Some(self.tray).filter(|&slots| slots != 7));
        fields.put_list("orders", self.orders.iter().copied());
        fields.put_list("ice", self.ice.iter().map(|frozen| json!(frozen)));
        fields.put_extra(&self.extra);
        fields
    }

    /// The layout with these `kinds` on its tiles, if its deal can give them.
    pub(crate) fn dealt_as(&self, kinds: &[u8]) -> Option<Self> {
        let mut dealt = Self { deal: BTreeMap::new(), ..self.clone() };
        let mut counts = BTreeMap::<u8, u64>::new();
        for (tile, &kind) in dealt.tiles.iter_mut().zip(kinds).filter(|(tile, _)| tile.kind == 0) {
            tile.kind = kind;
            *counts.entry(kind).or_default() += 1;
        }
        let wanted = self.deal.iter().filter(|&(&kind, &triples)| kind > 0 && triples > 0);
        let wanted = wanted.map(|(&kind, &triples)| (kind, 3 * u64::from(triples)));
        let is_whole = dealt.tiles.iter().map(|tile| &tile.kind).eq(kinds);
        (is_whole && counts.into_iter().eq(wanted)).then_some(dealt)
    }

    pub(super) fn check_limits(&self) -> Result<(), Fault> {
        check_tile_count(self.tiles.len())?;
        checked_tray(self.tray.into())?;
        for kind in self.tiles.iter().map(|tile| tile.kind).chain(self.deal.keys().copied()) {
            checked_kind(kind.into())?;
        }
        let reach = -limits::TRIPLES_REACH..=limits::TRIPLES_REACH;
        match self
            .tiles
            .iter()
            .position(|tile| !reach.contains(&tile.x) || !reach.contains(&tile.y))
        {
            Some(index) => Err(fault!(
                "limit-reach",
                "tile {index} is further out than the limit of {limit} units",
                index = index,
                limit = limits::TRIPLES_REACH
            )),
            None => Ok(()),
        }
    }

    fn tiles_where(&self, wanted: impl Fn(&Tile) -> bool) -> Vec<Spot> {
        self.tiles
            .iter()
            .enumerate()
            .filter(|(_, tile)| wanted(tile))
            .map(|(index, _)| Spot::Tile(index))
            .collect()
    }

    /// The ice on a tile, or 0.
    pub fn ice_on(&self, tile: usize) -> u32 {
        self.ice.get(&tile).copied().unwrap_or(0)
    }

    fn piece_problems(&self) -> Vec<Fault> {
        let mut problems = Vec::new();
        for &kind in self.orders.iter().collect::<BTreeSet<_>>() {
            let spots = self.tiles_where(|tile| tile.kind == kind && kind != 0);
            let dealt = self.deal.get(&kind).filter(|_| kind != 0).map_or(0, |&it| it as usize);
            let (orders, triples) = (
                self.orders.iter().filter(|&&it| it == kind).count(),
                dealt.saturating_add(spots.len() / 3),
            );
            if orders > triples {
                let fault = fault!(
                    "too-many-orders",
                    "kind {kind} is ordered more often ({orders}) than it has triples ({triples})",
                    kind = kind,
                    orders = orders,
                    triples = triples
                );
                problems.push(fault.marking(spots));
            }
        }
        let stray = self.ice.range(self.tiles.len()..).next();
        problems.extend(stray.map(|(tile, _)| {
            fault!("ice-without-tile", "there is ice on tile {tile}, but no such tile", tile = tile)
        }));
        problems
    }

    pub(super) fn problems(&self) -> Vec<Fault> {
        if let Err(over_limit) = self.check_limits() {
            return vec![over_limit];
        }
        let mut problems = self.piece_problems();
        if self.tiles.is_empty() {
            problems.push(starts_won());
        }
        for kind in 1..=limits::TRIPLES_KINDS {
            let spots = self.tiles_where(|tile| tile.kind == kind);
            if !spots.len().is_multiple_of(3) {
                let fault = fault!(
                    "not-in-threes",
                    "kind {kind} has {count} tiles, which is not a multiple of three",
                    kind = kind,
                    count = spots.len()
                );
                problems.push(fault.marking(spots));
            }
        }
        let blanks = self.tiles_where(|tile| tile.kind == 0);
        let dealt: u64 = self
            .deal
            .iter()
            .filter(|(kind, _)| **kind != 0)
            .map(|(_, &triples)| 3 * u64::from(triples))
            .sum();
        if dealt != blanks.len() as u64 {
            let fault = fault!(
                "deal-mismatch",
                "the deal has {dealt} tiles for {blanks} tiles of kind 0",
                dealt = dealt,
                blanks = blanks.len()
            );
            problems.push(fault.marking(blanks));
        }
        let sunken = self.tiles_where(|tile| tile.layer == 0);
        if !sunken.is_empty() {
            problems.push(
                fault!("layer-zero", "layers count from 1, but some tiles are on layer 0")
                    .marking(sunken),
            );
        }
        for (second, tile) in self.tiles.iter().enumerate() {
            if let Some(first) = self.tiles[..second]
                .iter()
                .position(|other| other.layer == tile.layer && other.overlaps(tile))
            {
                let fault = fault!(
                    "overlap",
                    "tiles {first} and {second} overlap on layer {layer}",
                    first = first,
                    second = second,
                    layer = tile.layer
                );
                problems.push(fault.marking([Spot::Tile(first), Spot::Tile(second)]));
            }
        }
        problems
    }
}
