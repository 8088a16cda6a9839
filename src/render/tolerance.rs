//! When a point counts as lying on a plane.

use crate::compare::{greater, lesser};
use crate::scene::Bounds;

/// The size of a thing and how far from the origin it reaches, which bound its rounding errors.
#[derive(Clone, Copy, Debug)]
pub struct Scale {
    pub size: f64,
    pub magnitude: f64,
}

impl Scale {
    pub fn of(bounds: Bounds) -> Self {
        Self {
            size: bounds.size().max_element(),
            magnitude: bounds.min.abs().max(bounds.max.abs()).max_element(),
        }
    }

    /// The scale at which two things are compared.
    pub fn against(self, other: Self) -> Self {
        Self {
            size: lesser(self.size, other.size),
            magnitude: greater(self.magnitude, other.magnitude),
        }
    }

    /// The error of our own arithmetic.
    pub fn rounding(self) -> f64 {
        4e-15 * self.magnitude
    }

    /// The error of coordinates that were saved as 32-bit floats or with six decimals, but never
    /// enough to notice on a small thing that lies far from the origin.
    pub fn tolerance(self) -> f64 {
        lesser(2e-6 * self.magnitude, 2.5e-4 * self.size) + self.rounding()
    }
}

/// `distance`, or zero if it is within `tolerance` of that.
#[inline]
pub fn snap(distance: f64, tolerance: f64) -> f64 {
    if distance.abs() <= tolerance { 0.0 } else { distance }
}
