//! Points as indices into a padded board, and sets of them.

use std::ops::{BitAnd, BitOr};

use crate::gomoku::{Move, Point};

/// A point's index. The padding lets a line run five steps off any edge.
pub type Spot = usize;

/// A spot in the padding, standing for a pass or for no move.
pub const PASS: Spot = 0;
/// A power of two, so that masking an index replaces its bounds check.
pub const SPOTS: usize = 1024;
const STRIDE: usize = 27;
const ORIGIN: Spot = 5 * STRIDE + 5;
const WORDS: usize = 12;
/// One step along each of the four lines.
pub const STEPS: [usize; 4] = [1, STRIDE, STRIDE + 1, STRIDE - 1];

pub fn spot_of(point: Point) -> Spot {
    ORIGIN + usize::from(point.row) * STRIDE + usize::from(point.column)
}

#[inline]
pub fn point_of(spot: Spot) -> Point {
    let index = spot.saturating_sub(ORIGIN);
    Point { column: (index % STRIDE) as u8, row: (index / STRIDE) as u8 }
}

pub fn move_of(spot: Spot) -> Move {
    if spot == PASS { Move::Pass } else { Move::Place(point_of(spot)) }
}

/// Kinds of [`offset`].
pub const OFFSETS: usize = 36;

/// Where `spot` lies from `from`, with mirror images alike and far points lumped. 0 from a pass.
#[inline]
pub fn offset(spot: Spot, from: Spot) -> usize {
    static KINDS: [u8; 2 * SPOTS] = {
        let (mut kinds, mut difference) = ([0; 2 * SPOTS], 0);
        while difference < SPOTS {
            let (rows, column) =
                ((difference + STRIDE / 2) / STRIDE, (difference + STRIDE / 2) % STRIDE);
            let columns = column.abs_diff(STRIDE / 2);
            let (long, short) = if rows > columns { (rows, columns) } else { (columns, rows) };
            kinds[difference] = if long > 4 { 30 } else { (6 * long + short) as u8 };
            difference += 1;
        }
        kinds
    };
    let from = if from == PASS { 2 * SPOTS } else { from };
    KINDS[spot.abs_diff(from) % (2 * SPOTS)].into()
}

/// A set of points on the board. It yields them in rising order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spots([u64; WORDS]);

impl Spots {
    #[inline]
    pub fn toggle(&mut self, spot: Spot) {
        self.0[spot / 64] ^= 1 << (spot % 64);
    }

    #[inline]
    pub fn insert(&mut self, spot: Spot) {
        self.0[spot / 64] |= 1 << (spot % 64);
    }

    #[inline]
    pub fn contains(&self, spot: Spot) -> bool {
        self.0.get(spot / 64).is_some_and(|word| word >> (spot % 64) & 1 == 1)
    }

    #[inline]
    pub fn without(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }

    #[inline]
    pub fn first(self) -> Option<Spot> {
        self.into_iter().next()
    }

    /// `spot` and the points up to four steps from it along its lines.
    #[inline]
    pub fn star(spot: Spot) -> Self {
        static STARS: [Spots; WORDS * 64] = Spots::surroundings(0, 4);
        STARS[spot]
    }

    /// The points that a stone on `spot` makes worth playing.
    #[inline]
    pub fn near(spot: Spot) -> Self {
        static NEAR: [Spots; WORDS * 64] = Spots::surroundings(2, 3);
        NEAR[spot]
    }

    const fn surroundings(square: usize, line: usize) -> [Self; WORDS * 64] {
        let mut all = [Self([0; WORDS]); WORDS * 64];
        let mut index = ORIGIN * 81;
        while index < WORDS * 64 * 81 {
            let (centre, x, y) = (index / 81, index % 9, index / 9 % 9);
            let (across, up) = (x.abs_diff(4), y.abs_diff(4));
            let far = if across > up { across } else { up };
            let in_line = across == 0 || up == 0 || across == up;
            let spot = centre + y * STRIDE + x - 4 * STRIDE - 4;
            if (far <= square || in_line && far <= line) && spot < WORDS * 64 {
                all[centre].0[spot / 64] |= 1 << (spot % 64);
            }
            index += 1;
        }
        all
    }
}

impl BitOr for Spots {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl BitAnd for Spots {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl FromIterator<Spot> for Spots {
    fn from_iter<I: IntoIterator<Item = Spot>>(spots: I) -> Self {
        let mut set = Self::default();
        spots.into_iter().for_each(|spot| set.insert(spot));
        set
    }
}

impl IntoIterator for Spots {
    type Item = Spot;
    type IntoIter = Members;

    #[inline]
    fn into_iter(self) -> Members {
        let filled = (0..WORDS).fold(0, |bits, word| bits | u32::from(self.0[word] != 0) << word);
        Members { words: self.0, filled }
    }
}

/// The members of a set. `filled` has a bit for each word that still holds some.
pub struct Members {
    words: [u64; WORDS],
    filled: u32,
}

impl Iterator for Members {
    type Item = Spot;

    #[inline]
    fn next(&mut self) -> Option<Spot> {
        let index = self.filled.trailing_zeros() as usize;
        let word = self.words.get_mut(index)?;
        let bit = word.trailing_zeros() as usize;
        *word &= *word - 1;
        self.filled &= self.filled - u32::from(*word == 0);
        Some(index * 64 + bit)
    }
}
