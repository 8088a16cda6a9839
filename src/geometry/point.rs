use super::round::floor;
use super::{GeometryError, Pixel, Rect};

/// A position in pixel units, y down. In JSON it is `[x, y]`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "std", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "std", serde(from = "[f64; 2]", into = "[f64; 2]"))]
#[cfg_attr(feature = "std", derive(bytemuck::Pod, bytemuck::Zeroable))]
#[repr(C)]
pub struct Point {
    /// Distance to the right.
    pub x: f64,
    /// Distance down.
    pub y: f64,
}

impl Point {
    /// The largest magnitude of a coordinate: 2³¹.
    pub const LIMIT: f64 = 2_147_483_648.0;

    /// The point (x, y).
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// The point itself, if both coordinates are finite and within [`Point::LIMIT`].
    #[inline]
    pub fn checked(self) -> Result<Self, GeometryError> {
        if (self.x.abs() <= Self::LIMIT) & (self.y.abs() <= Self::LIMIT) {
            return Ok(self);
        }
        let value = if self.x.abs() <= Self::LIMIT { self.y } else { self.x };
        Err(if value.is_finite() {
            GeometryError::OutOfRange(value)
        } else {
            GeometryError::NotFinite(value)
        })
    }

    /// The pixel that holds this point.
    #[inline]
    pub fn pixel(self) -> Pixel {
        Pixel::new(floor(self.x), floor(self.y))
    }
}

impl From<(f64, f64)> for Point {
    fn from((x, y): (f64, f64)) -> Self {
        Self { x, y }
    }
}

impl From<[f64; 2]> for Point {
    fn from([x, y]: [f64; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Point> for [f64; 2] {
    fn from(point: Point) -> Self {
        [point.x, point.y]
    }
}

/// The line from one point to another.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "std", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "std", derive(bytemuck::Pod, bytemuck::Zeroable))]
#[repr(C)]
pub struct Segment {
    /// Where it starts.
    pub from: Point,
    /// Where it ends.
    pub to: Point,
}

impl Segment {
    /// The segment between two points, each a [`Point`] or `(x, y)`.
    pub fn new(from: impl Into<Point>, to: impl Into<Point>) -> Self {
        Self { from: from.into(), to: to.into() }
    }

    /// The part inside the rectangle, if there is one.
    pub fn within(self, rect: Rect) -> Option<Self> {
        let Self { from, to } = self;
        let (dx, dy) = (to.x - from.x, to.y - from.y);
        let (mut enter, mut leave) = (0.0_f64, 1.0_f64);
        for (start, delta, low, high) in
            [(from.x, dx, rect.left, rect.right), (from.y, dy, rect.top, rect.bottom)]
        {
            let (low, high) = (low as f64 - start, high as f64 - start);
            if delta != 0.0 {
                enter = enter.max((low / delta).min(high / delta));
                leave = leave.min((low / delta).max(high / delta));
            } else if low > 0.0 || high < 0.0 {
                return None;
            }
        }
        let at = |t: f64| Point::new(from.x + t * dx, from.y + t * dy);
        (enter <= leave).then(|| Self::new(at(enter), at(leave)))
    }

    /// The same segment, travelled the other way.
    pub const fn reversed(self) -> Self {
        Self { from: self.to, to: self.from }
    }
}
