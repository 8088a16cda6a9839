//! Points, fixed-point coordinates, pixels and rectangles.

mod fixed;
mod pixel;
#[cfg(feature = "std")]
mod pixel_set;
mod point;
pub(crate) mod round;

pub use fixed::{Bits, FixedPoint};
pub use pixel::{Pixel, Rect};
#[cfg(feature = "std")]
pub use pixel_set::PixelSet;
pub use point::{Point, Segment};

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

/// Which way y points in the caller's coordinates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "std", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "std", serde(rename_all = "lowercase"))]
pub enum YAxis {
    /// As in images and Direct3D.
    #[default]
    Down,
    /// As in OpenGL's window coordinates.
    Up,
}

impl YAxis {
    /// The direction that a "y up" switch stands for.
    pub const fn up_if(y_up: bool) -> Self {
        if y_up { Self::Up } else { Self::Down }
    }
}
