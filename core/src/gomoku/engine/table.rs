//! The hash table. An entry is one atomic word, so threads share it without locks.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::spots::Spot;

/// How a stored score relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    AtMost = 1,
    AtLeast,
    Exact,
}

#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub best: Spot,
    pub score: i32,
    pub depth: f32,
    pub bound: Bound,
}

impl Entry {
    /// Whether the true score is known to be on the same side of `beta` as this one.
    #[inline]
    pub fn decides(&self, beta: i32) -> bool {
        self.bound != if self.score >= beta { Bound::AtMost } else { Bound::AtLeast }
    }
}

#[derive(Debug, Default)]
#[repr(align(32))]
struct Bucket([AtomicU64; 4]);

/// From the low end a word holds the score (16 bits), move (10), bound (2), depth in quarters (8),
/// age (4) and the low bits of the hash (24).
#[derive(Debug)]
pub struct Table {
    buckets: Vec<Bucket>,
    age: u64,
}

impl Table {
    /// A table of at most `bytes`, or smaller if the machine has not that much.
    pub fn new(bytes: usize) -> Self {
        let (mut buckets, mut count) = (Vec::new(), (bytes / size_of::<Bucket>()).max(1));
        while count > 1 && buckets.try_reserve_exact(count).is_err() {
            count /= 2;
        }
        buckets.resize_with(count, Bucket::default);
        Self { buckets, age: 0 }
    }

    pub fn clear(&mut self) {
        self.buckets.fill_with(Bucket::default);
        self.age = 0;
    }

    /// Marks what is stored so far as the first to be replaced.
    pub fn grow_older(&mut self) {
        self.age = (self.age + 1) % 16;
    }

    #[inline]
    fn place(&self, hash: u64) -> usize {
        ((u128::from(hash) * self.buckets.len() as u128) >> 64) as usize
    }

    #[inline]
    fn bucket(&self, hash: u64) -> &[AtomicU64; 4] {
        &self.buckets[self.place(hash)].0
    }

    /// Starts fetching the entry from memory, while other work goes on.
    #[inline]
    pub fn warm(&self, hash: u64) {
        prefetch_index::prefetch_index(&self.buckets, self.place(hash));
    }

    #[inline]
    pub fn get(&self, hash: u64) -> Option<Entry> {
        let mut words = self.bucket(hash).iter().map(|slot| slot.load(Relaxed));
        let word = words.find(|&word| holds(word, hash))?;
        Some(Entry {
            score: (word as i16).into(),
            best: (word >> 16 & 1023) as Spot,
            bound: match word >> 26 & 3 {
                0 => return None,
                1 => Bound::AtMost,
                2 => Bound::AtLeast,
                _ => Bound::Exact,
            },
            depth: f32::from((word >> 28) as u8) / 4.0,
        })
    }

    #[inline]
    pub fn put(&self, hash: u64, entry: Entry) {
        let quarters = (entry.depth * 4.0 + 0.5) as u8;
        let worth = |word: u64| {
            i64::from((word >> 28) as u8) - 16 * (self.age.wrapping_sub(word >> 36) % 16) as i64
        };
        let slots = self.bucket(hash).iter().map(|slot| (slot, slot.load(Relaxed)));
        let weakest =
            slots.min_by_key(|&(_, word)| if holds(word, hash) { i64::MIN } else { worth(word) });
        let Some((slot, old)) = weakest else { return };
        let mut best = entry.best as u64;
        if holds(old, hash) {
            if entry.bound != Bound::Exact && worth(old) > i64::from(quarters) + 10 {
                return;
            }
            best = if best == 0 { old >> 16 & 1023 } else { best };
        }
        let word = u64::from(entry.score as u16) | best << 16 | (entry.bound as u64) << 26;
        slot.store(word | u64::from(quarters) << 28 | self.age << 36 | hash << 40, Relaxed);
    }
}

#[inline]
fn holds(word: u64, hash: u64) -> bool {
    (word ^ hash << 40) >> 40 == 0
}
