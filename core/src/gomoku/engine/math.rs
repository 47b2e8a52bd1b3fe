//! Exponential and logarithm from the four basic operations, so every machine gets the same bits.

/// `e` to the power `x`, to about four digits.
#[inline]
pub fn exp(x: f32) -> f32 {
    let biased = (x * std::f32::consts::LOG2_E).clamp(-60.0, 60.0) + 127.0;
    // Adding 2^23 leaves the nearest whole number in the low bits.
    let rounded = biased + 8_388_608.0;
    let rest = (biased - (rounded - 8_388_608.0)) * std::f32::consts::LN_2;
    let series = 1.0 + rest * (1.0 + rest * (0.5 + rest * (1.0 / 6.0 + rest / 24.0)));
    f32::from_bits(rounded.to_bits() << 23) * series
}

/// `e` to the power `x`, to within 4%, by writing straight into the bits of a float.
#[inline]
pub fn rough_exp(x: f32) -> f32 {
    let biased = (x.clamp(-60.0, 60.0) * std::f32::consts::LOG2_E + 126.95) + 256.0;
    // Between 256 and 512 the mantissa is the number in fixed point, with 15 bits of fraction.
    f32::from_bits((biased.to_bits() << 8) & 0x7fff_ffff)
}

/// The natural logarithm of a positive `x`, to about four digits.
#[inline]
pub fn ln(x: f32) -> f32 {
    let exponent = (x.to_bits() >> 23) as f32 - 127.0;
    let mantissa = f32::from_bits(x.to_bits() & 0x007f_ffff | 0x3f80_0000);
    let ratio = (mantissa - 1.0) / (mantissa + 1.0);
    let square = ratio * ratio;
    exponent * std::f32::consts::LN_2 + 2.0 * ratio * (1.0 + square * (1.0 / 3.0 + square / 5.0))
}

/// The chance that log-odds of `x` stand for.
#[inline]
pub fn logistic(x: f32) -> f32 {
    1.0 / (1.0 + exp(-x))
}
