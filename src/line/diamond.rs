//! Where a point stands among the pixels' diamonds, |x − cx| + |y − cy| < ½.

use super::axes::{HALF, ONE, cell, swap_if};
use crate::geometry::Pixel;

/// A point, seen from the centre of the pixel that it counts as being in.
#[derive(Clone, Copy)]
pub struct Place {
    pub pixel: Pixel,
    /// The offset from the centre, in 256ths.
    pub dx: i64,
    pub dy: i64,
}

impl Place {
    /// A point on the border between two columns counts in the left one; between two rows, in the
    /// upper one if `upper_owns_border`.
    #[inline(always)]
    pub fn new(point: crate::geometry::FixedPoint, upper_owns_border: bool) -> Self {
        let pixel = Pixel::new(cell(point.x() - 1), cell(point.y() - i64::from(upper_owns_border)));
        Self { pixel, dx: point.x() - pixel.x * ONE - HALF, dy: point.y() - pixel.y * ONE - HALF }
    }

    /// Whether the point is in its pixel's diamond, given whether that owns this bit of boundary.
    #[inline(always)]
    pub fn is_inside(self, owns_boundary: bool) -> bool {
        self.dx.abs() + self.dy.abs() < HALF + i64::from(owns_boundary)
    }

    /// The first column whose diamond a line has not yet left when it reaches this point.
    ///
    /// A line meets one diamond in each column. Inside a diamond it has yet to leave that one;
    /// outside, it has left this column's if it is past the centre. A point outside and level with
    /// the centre is one that was nudged left, so it counts as left of it.
    #[inline(always)]
    pub fn pending_column(self, inside: bool, steep: bool, step: i64) -> i64 {
        let (column, _) = swap_if(steep, self.pixel.x, self.pixel.y);
        let (offset, _) = swap_if(steep, self.dx, self.dy);
        column + step * i64::from(!inside & ((offset > 0) == (step > 0)))
    }
}
