use core::ops::{Div, Mul, Shl, Shr, Sub};

/// An integer wide enough for a triangle's arithmetic. `i128` suits every triangle; `i64` is much
/// faster, and suits those that [`Shape::fits_i64`](super::shape::Shape::fits_i64).
pub(super) trait Word:
    Copy
    + Ord
    + From<i64>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    /// How many bits an edge's position has below the 256ths of a pixel.
    const FRACTION: u32;

    fn wrapping_add(self, other: Self) -> Self;
    fn wrapping_mul(self, other: Self) -> Self;
    fn to_i64(self) -> i64;
    #[cfg(feature = "std")]
    fn to_f64(self) -> f64;
}

macro_rules! word {
    ($integer:ty, $fraction:literal) => {
        impl Word for $integer {
            const FRACTION: u32 = $fraction;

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

word!(i64, 40);
word!(i128, 84);
