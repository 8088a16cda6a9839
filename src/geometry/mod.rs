//! Points, fixed-point coordinates, pixels and rectangles.

mod fixed;
mod pixel;
mod point;

pub use fixed::{Bits, FixedPoint};
pub use pixel::{Pixel, Rect};
pub use point::Point;

/// Why a coordinate or a precision was refused.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum GeometryError {
    /// NaN or infinity.
    #[error("coordinate {0} is not a finite number")]
    NotFinite(f64),
    /// Beyond [`Point::LIMIT`].
    #[error("coordinate {0:?} is out of range: the limit is ±2147483648")]
    OutOfRange(f64),
    /// More than [`Bits::MAX`].
    #[error("{0} bits of sub-pixel precision is too many: choose 0 to 8")]
    TooManyBits(u32),
}
