//! Rounding to integers for magnitudes below 2⁵¹. The methods of `f64` need `std`, and are
//! library calls on baseline x86-64.

/// Adding 1.5·2⁵² pushes the fraction out of the mantissa, which rounds to even and leaves the
/// integer in the low bits.
const SHIFTER: f64 = 6_755_399_441_055_744.0;

/// The nearest integer, ties to even.
#[inline]
pub fn nearest(value: f64) -> i64 {
    (value + SHIFTER).to_bits().wrapping_sub(SHIFTER.to_bits()) as i64
}

/// The largest integer not above `value`.
#[inline]
pub fn floor(value: f64) -> i64 {
    nearest(value).wrapping_sub(i64::from((value + SHIFTER) - SHIFTER > value))
}
