//! What a search needs to know about positions, however they are held.

use crate::Side;
use crate::search::Meter;

pub(crate) trait Space {
    type Position: Default + PartialEq;

    /// Writes the position after a tilt to `after`. False if the tilt changes nothing, or cannot
    /// be part of a shortest win. `before` is mutable so that its tilts can share work.
    fn follow(
        &mut self,
        before: &mut Self::Position,
        side: Side,
        after: &mut Self::Position,
    ) -> bool;

    fn blocks(position: &Self::Position) -> usize;

    /// A beam keeps the positions of the lowest rank.
    fn rank(&mut self, position: &Self::Position) -> u16 {
        Self::blocks(position) as u16
    }

    /// False only if it is proven that no win takes `moves` or fewer.
    fn may_win_within(
        &mut self,
        position: &mut Self::Position,
        moves: usize,
        meter: &mut Meter,
    ) -> bool;

    /// Adds to the empty `key` all that [`decode`](Self::decode) needs.
    fn encode(&self, position: &Self::Position, key: &mut Vec<u8>);

    fn decode(&self, key: &[u8], position: &mut Self::Position);
}

/// A large position counts as several nodes, so that a budget bounds the work on any board.
pub(crate) fn cost(blocks: usize) -> u64 {
    1 + blocks as u64 / 512
}
