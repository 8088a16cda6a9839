//! A walk's rows in fixed point, where no step waits for a decision in the one before.

use core::hint::select_unpredictable;

use crate::geometry::round::nearest;
use crate::line::walk::Walk;

/// Fraction bits of a row.
pub const FRACTION: u32 = 47;
/// Rows must fit the whole part, with room to spare.
pub const MAX_SIDE: usize = 32_768;
/// A walk's heights are multiples of 1/threshold. Taken half a multiple high, they keep their row
/// under any error below 2⁻²².
const MAX_THRESHOLD: i64 = 1 << 21;

/// A walk from left to right: column `first + i` has row `(row + i·slope) >> FRACTION`.
#[derive(Clone, Copy)]
pub struct Ramp {
    pub first: i64,
    pub row: i64,
    pub slope: i64,
}

impl Ramp {
    #[inline(always)]
    pub fn suits(walk: Walk) -> bool {
        (walk.threshold <= MAX_THRESHOLD) & (walk.drift == 0)
    }

    /// It has no branches, so it may be given any walk. The result is meaningless for one that it
    /// does not suit, or that leaves an image of [`MAX_SIDE`].
    #[inline(always)]
    pub fn new(walk: Walk) -> Self {
        let unit = (1_i64 << FRACTION) as f64 / f64::from(walk.threshold as i32);
        let towards =
            |step: i64, value: i64| select_unpredictable(step < 0, value.wrapping_neg(), value);
        let scaled = |value: f64| towards(walk.minor_step, nearest(value * unit));
        let from_centre = scaled(f64::from((2 * walk.error + walk.threshold - 1) as i32) * 0.5);
        let slope = scaled(f64::from(walk.increment as i32));
        let centre = (2 * walk.minor + 1) << (FRACTION - 1);
        let rewind = select_unpredictable(walk.major_step < 0, walk.remaining - 1, 0);
        Self {
            first: walk.major - rewind,
            row: centre.wrapping_add(from_centre).wrapping_add(rewind.wrapping_mul(slope)),
            slope: towards(walk.major_step, slope),
        }
    }
}
