//! Places for tiles, before any kind is dealt.

use super::Tile;

/// Two piles of `depth` tiles below a heap of `width` by `height` units, stepping inwards.
pub(super) fn side_piles(depth: usize, width: i32, height: i32) -> impl Iterator<Item = Tile> {
    (0..depth as i32).flat_map(move |step| {
        let (y, layer) = (height + Tile::SIZE / 2, step.unsigned_abs() + 1);
        [step, width - Tile::SIZE - step].map(|x| Tile { x, y, layer, kind: 0 })
    })
}
