use core::ops::{Mul, Shl, Shr, Sub};

/// An integer wide enough for a triangle's arithmetic. `i128` suits every triangle; `i64` is much
/// faster, and suits those that [`Shape::fits_i64`](super::shape::Shape::fits_i64).
pub(super) trait Word:
    Copy
    + Ord
    + From<i64>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    /// How many bits an edge's position has below the 256ths of a pixel.
    const FRACTION: u32;

    /// `run`/`height` with [`Word::FRACTION`] more bits, to within one unit or one part in 2⁵².
    fn slope(run: i64, height: i64) -> Self;
    fn wrapping_add(self, other: Self) -> Self;
    fn wrapping_mul(self, other: Self) -> Self;
    fn to_i64(self) -> i64;
    #[cfg(feature = "std")]
    fn to_f64(self) -> f64;
}

macro_rules! word {
    ($integer:ty, $fraction:literal, $slope:expr) => {
        impl Word for $integer {
            const FRACTION: u32 = $fraction;

            #[inline(always)]
            fn slope(run: i64, height: i64) -> Self {
                $slope(run, height)
            }

            #[inline(always)]
            fn wrapping_add(self, other: Self) -> Self {
                self.wrapping_add(other)
            }

            #[inline(always)]
            fn wrapping_mul(self, other: Self) -> Self {
                self.wrapping_mul(other)
            }

            #[inline(always)]
            fn to_i64(self) -> i64 {
                self as i64
            }

            #[cfg(feature = "std")]
            #[inline(always)]
            fn to_f64(self) -> f64 {
                self as f64
            }
        }
    };
}

// A float division takes a third of the time of an integer one.
word!(i64, 40, |run, height| (run as f64 * (1_i64 << 40) as f64 / height as f64) as i64);
word!(i128, 84, |run, height| (i128::from(run) << 84) / i128::from(height));
