//! Places for tiles, before any kind is dealt.

use rand::RngExt;

use crate::random::{self, Random};
use crate::triples::Tile;

/// Two piles of `depth` tiles below a heap of `width` by `height` units, stepping inwards.
pub(super) fn side_piles(depth: usize, width: i32, height: i32) -> impl Iterator<Item = Tile> {
    (0..depth as i32).flat_map(move |step| {
        let (y, layer) = (height + Tile::SIZE / 2, step.unsigned_abs() + 1);
        [step, width - Tile::SIZE - step].map(|x| Tile { x, y, layer, kind: 0 })
    })
}

/// The outlines that heaps grow towards. Each takes a place's distances from the two axes, from 0
/// to 100, and is lowest where the heap is to be tallest.
const OUTLINES: [fn(i32, i32) -> i32; 8] = [
    // A diamond, a dome and a ring
    |x, y| x + y,
    |x, y| (x * x + y * y) / 70,
    |x, y| 3 * ((x * x + y * y).isqrt() - 62).abs(),
    // A plus, a saltire and an hourglass
    |x, y| 2 * x.min(y) + x.max(y) / 4,
    |x, y| 2 * (x - y).abs(),
    |x, y| (2 * x - y).max(0) + x / 3,
    // Two ridges and four towers
    |x, y| 2 * (x - 55).abs() + y / 2,
    |x, y| 2 * (x - 55).abs().max((y - 55).abs()),
];

/// The room in which a heap is built, in tiles.
#[derive(Clone, Copy)]
pub(super) struct HeapArea {
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) layers: u8,
}

impl HeapArea {
    /// Every place on a layer. Even layers are half a tile in from the edge.
    fn places(self, layer: u8) -> impl Iterator<Item = Tile> {
        let along = move |tiles: usize| {
            let inset = if layer.is_multiple_of(2) && tiles > 1 { Tile::SIZE / 2 } else { 0 };
            (inset..=(tiles as i32 - 1) * Tile::SIZE).step_by(Tile::SIZE as usize)
        };
        along(self.height).flat_map(move |y| {
            along(self.width).map(move |x| Tile { x, y, layer: layer.into(), kind: 0 })
        })
    }

    pub(super) fn capacity(self) -> usize {
        (1..=self.layers).map(|layer| self.places(layer).count()).sum()
    }

    /// A heap that is the same in a mirror and uses every layer, each tile resting on another.
    /// It has a multiple of three tiles: `count` or a few more, or as many as fit.
    pub(super) fn heap(self, count: usize, random: &mut Random) -> Vec<Tile> {
        let [right, bottom] = [self.width, self.height].map(|side| (side as i32 - 1) * Tile::SIZE);
        let outline = OUTLINES[random.random_range(0..OUTLINES.len())];
        let (taper, grain) = (random.random_range(40..110), random.random::<u64>());
        let lateness = |tile: &Tile| {
            let (x, y) = ((2 * tile.x - right).abs(), (2 * tile.y - bottom).abs());
            // The same in all four quarters, so that the roughness reads as a pattern.
            let place = u64::from(tile.layer) << 32 | (x << 16 | y) as u64;
            let roughness = random::seeded(grain ^ place).random_range(0..16);
            let depth = outline(100 * x / (right + Tile::SIZE), 100 * y / (bottom + Tile::SIZE));
            depth + taper * tile.layer as i32 / i32::from(self.layers) + roughness
        };
        let places = (1..=self.layers).flat_map(|layer| self.places(layer));
        let mut left_half: Vec<Tile> = places.filter(|tile| 2 * tile.x <= right).collect();
        left_half.sort_by_cached_key(lateness);

        let mut heap = Mirrored { right, layers: vec![Vec::new(); self.layers.into()], count: 0 };
        for layer in 1..=u32::from(self.layers) {
            left_half.iter().filter(|tile| tile.layer == layer).any(|tile| heap.add(tile));
        }
        let is_done = |heap: &Mirrored| heap.count >= count && heap.count.is_multiple_of(3);
        while !is_done(&heap) && left_half.iter().any(|tile| heap.add(tile)) {}
        let mut tiles = heap.layers.concat();
        tiles.truncate(tiles.len() / 3 * 3);
        tiles.sort_by_key(|tile| (tile.layer, tile.y, tile.x));
        tiles
    }
}

/// A heap that grows by a tile and its mirror image at a time.
struct Mirrored {
    right: i32,
    layers: Vec<Vec<Tile>>,
    count: usize,
}

impl Mirrored {
    /// Says whether the place was empty and had something to rest on.
    fn add(&mut self, tile: &Tile) -> bool {
        let (lower, upper) = self.layers.split_at_mut(tile.layer as usize - 1);
        let rests = |below: &Vec<Tile>| below.iter().any(|other| other.overlaps(tile));
        if upper[0].contains(tile) || !lower.last().is_none_or(rests) {
            return false;
        }
        let pair = [*tile, Tile { x: self.right - tile.x, ..*tile }];
        let added = if pair[0] == pair[1] { &pair[..1] } else { &pair };
        upper[0].extend(added);
        self.count += added.len();
        true
    }
}
