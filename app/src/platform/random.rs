//! Chance that no rule depends on.

/// A seed that differs each time.
pub(crate) fn fresh_seed() -> u64 {
    // In a browser the standard library has no chance of its own.
    #[cfg(target_family = "wasm")]
    let salt = js_sys::Math::random().to_bits();
    #[cfg(feature = "window")]
    let salt = 0_u64;
    std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), salt)
}

/// A name that nothing else has.
pub(crate) fn fresh_id() -> String {
    format!("{:016x}", fresh_seed())
}

/// A repeatable number from 0 to 1, for scattering decoration.
pub(crate) fn scatter(first: usize, second: usize) -> f32 {
    let mixed = (first as u32).wrapping_mul(0x9e37_79b1)
        ^ (second as u32).wrapping_add(1).wrapping_mul(0x85eb_ca6b);
    let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d);
    ((mixed ^ mixed >> 13).wrapping_mul(0x297a_2d39) >> 8) as f32 / (1 << 24) as f32
}
