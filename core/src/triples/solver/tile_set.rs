//! A set of tiles as bits, sized at compile time so that the search never allocates one.

use std::array;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct TileSet<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> TileSet<WORDS> {
    pub(crate) const EMPTY: Self = Self([0; WORDS]);

    pub(crate) fn of(tiles: impl IntoIterator<Item = usize>) -> Self {
        let mut set = Self::EMPTY;
        tiles.into_iter().for_each(|tile| set.insert(tile));
        set
    }

    pub(crate) fn insert(&mut self, tile: usize) {
        self.0[tile / 64] |= 1 << (tile % 64);
    }

    pub(crate) fn has(&self, tile: usize) -> bool {
        self.0[tile / 64] >> (tile % 64) & 1 == 1
    }

    pub(crate) fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub(crate) fn with(&self, other: &Self) -> Self {
        Self(array::from_fn(|word| self.0[word] | other.0[word]))
    }

    pub(crate) fn without(&self, other: &Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & !other.0[word]))
    }

    pub(crate) fn is_within(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).fold(0, |outside, (own, other)| outside | own & !other) == 0
    }

    /// The tiles in rising order.
    pub(crate) fn iter(&self) -> impl Iterator<Item = usize> {
        let (mut word, mut bits) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while bits == 0 {
                word += 1;
                bits = *self.0.get(word)?;
            }
            let lowest = bits.trailing_zeros() as usize;
            bits &= bits - 1;
            Some(word * 64 + lowest)
        })
    }
}

/// Evaluates `$body` with `$words` as a constant large enough for a set of `$count` tiles.
macro_rules! with_words {
    ($count:expr, $words:ident => $body:expr) => {
        with_words!(@sizes $count, $words, $body; 2, 4, 8)
    };
    (@sizes $count:expr, $words:ident, $body:expr; $($size:literal),*) => {
        match $count.div_ceil(64) {
            $(needed if needed <= $size => {
                const $words: usize = $size;
                $body
            })*
            _ => {
                const $words: usize = $crate::limits::TRIPLES_TILES.div_ceil(64);
                $body
            }
        }
    };
}
pub(crate) use with_words;
