//! The blocks of one row or column in a word, without the gaps between them.

/// The low bit of every block. It stands for the block in a set of *marks*.
const LOW_BITS: u64 = u64::MAX / 3;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Line {
    /// Two bits for each block, with the block at the top or left lowest.
    pub(super) colours: u64,
    pub(super) length: usize,
}

impl Line {
    /// The most blocks that fit in a [`word`](Self::word).
    pub(super) const LONGEST: usize = 31;
    pub(super) const EMPTY_WORD: u64 = 1;

    /// The colours under a set bit, which tells the length.
    pub(super) fn word(self) -> u64 {
        self.colours | 1 << (2 * self.length)
    }

    pub(super) fn of_word(word: u64) -> Self {
        let bits = (word | 1).ilog2();
        Self { colours: word ^ 1 << bits, length: bits as usize / 2 }
    }

    /// The marks of the blocks of `colour`, and those of the others.
    pub(super) fn marks(self, colour: u8) -> (u64, u64) {
        let all = LOW_BITS & ((1 << (2 * self.length)) - 1);
        let differing = self.colours ^ (LOW_BITS * u64::from(colour));
        let others = (differing | differing >> 1) & all;
        (all ^ others, others)
    }

    /// The line less its first or last run of `colour`, and whether it still has that colour.
    #[inline]
    pub(super) fn stripped(self, colour: u8, at_end: bool) -> (Self, bool) {
        let (own, others) = self.marks(colour);
        if at_end {
            let bits = (others << 2 | 1).ilog2() as usize;
            let kept = (1 << bits) - 1;
            (Self { colours: self.colours & kept, length: bits / 2 }, own & kept != 0)
        } else {
            let bits = (own ^ LOW_BITS).trailing_zeros() as usize;
            (
                Self { colours: self.colours >> bits, length: self.length - bits / 2 },
                own >> bits != 0,
            )
        }
    }
}
