//! The one source of chance. It gives the same numbers on every machine.

use rand::{RngExt, SeedableRng};

pub(crate) type Random = rand::rngs::Xoshiro256PlusPlus;

pub(crate) fn seeded(seed: u64) -> Random {
    Random::seed_from_u64(seed)
}

/// A number under `limit`. It is drawn as 32 bits, so that it is the same on every machine.
pub(crate) fn below(limit: usize, random: &mut Random) -> usize {
    random.random_range(0..limit.max(1) as u32) as usize
}
