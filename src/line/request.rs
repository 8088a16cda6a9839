//! From what the caller asks for to what an algorithm is given.

use super::catalog::Method;
use super::{Algorithm, Family};
use crate::geometry::round::{floor, nearest};
use crate::geometry::{Bits, FixedPoint, GeometryError, Rect, Segment, YAxis};

/// The longest side, in pixels, of a line for the algorithms that visit all of it even when it is
/// clipped. Up to this length their products are exact in `f64`.
pub const MAX_STEPPED_LENGTH: u32 = 1 << 18;

/// How to rasterize a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    /// The sub-pixel precision, or `None` for the algorithm's own.
    pub bits: Option<Bits>,
    /// Which way y points. Only the GPU rules, which break ties by up and down, depend on it.
    pub y_axis: YAxis,
    /// Pixels outside are left out; the rest do not change.
    pub clip: Rect,
}

impl Default for Options {
    fn default() -> Self {
        Self { bits: None, y_axis: YAxis::Down, clip: Rect::EVERYTHING }
    }
}

/// Why a line was refused.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum LineError {
    /// An end is not finite, or is out of range.
    #[error(transparent)]
    Coordinate(#[from] GeometryError),
    /// The line is longer than [`MAX_STEPPED_LENGTH`].
    #[error(
        "{algorithm} draws lines of up to {MAX_STEPPED_LENGTH} pixels and this one spans {length}; \
         bresenham, subpixel-bresenham and the GPU rules take any length"
    )]
    TooLong {
        /// The algorithm asked for.
        algorithm: Algorithm,
        /// The line's longer side.
        length: u64,
    },
}

/// A checked segment, rounded as its algorithm wants.
#[derive(Clone, Copy)]
pub struct Line {
    pub from: FixedPoint,
    pub to: FixedPoint,
    pub unrounded: Segment,
    pub y_axis: YAxis,
}

impl Line {
    #[inline(always)]
    pub fn new(
        algorithm: Algorithm,
        segment: Segment,
        options: Options,
    ) -> Result<Self, LineError> {
        segment.from.checked()?;
        segment.to.checked()?;
        let line = Self::in_range(algorithm, segment, options);
        if !algorithm.info().any_length {
            let (start, end) = (line.from.pixel(), line.to.pixel());
            let length = start.x.abs_diff(end.x).max(start.y.abs_diff(end.y));
            if length > u64::from(MAX_STEPPED_LENGTH) {
                return Err(LineError::TooLong { algorithm, length });
            }
        }
        Ok(line)
    }

    /// For a segment whose ends have been checked.
    #[inline(always)]
    pub fn in_range(algorithm: Algorithm, segment: Segment, options: Options) -> Self {
        let info = algorithm.info();
        let bits = options.bits.unwrap_or(info.bits);
        let round = |value| if info.family == Family::Gpu { nearest(value) } else { floor(value) };
        let (from, to) = (
            FixedPoint::snap(segment.from, bits, round),
            FixedPoint::snap(segment.to, bits, round),
        );
        Self { from, to, unrounded: segment, y_axis: options.y_axis }
    }

    /// The ends of the line that the algorithm really follows.
    pub fn followed_by(self, algorithm: Algorithm) -> (FixedPoint, FixedPoint) {
        match algorithm.info().method {
            Method::BetweenCentres => (self.from.centred(), self.to.centred()),
            _ => (self.from, self.to),
        }
    }

    /// The rounded ends with y pointing down, which is how the GPU rules are stated.
    #[inline(always)]
    pub fn ends_y_down(self) -> (FixedPoint, FixedPoint) {
        match self.y_axis {
            YAxis::Down => (self.from, self.to),
            YAxis::Up => (self.from.mirrored(), self.to.mirrored()),
        }
    }
}
