use super::{GeometryError, Pixel};

/// A position in pixel units, y down. In JSON it is `[x, y]`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "std", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "std", serde(from = "[f64; 2]", into = "[f64; 2]"))]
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
        match [self.x, self.y].into_iter().find(|v| !(-Self::LIMIT..=Self::LIMIT).contains(v)) {
            None => Ok(self),
            Some(value) if value.is_finite() => Err(GeometryError::OutOfRange(value)),
            Some(value) => Err(GeometryError::NotFinite(value)),
        }
    }

    /// The pixel that holds this point.
    #[inline]
    pub fn pixel(self) -> Pixel {
        Pixel::new(floor(self.x), floor(self.y))
    }

    /// The point with x and y exchanged.
    pub const fn transposed(self) -> Self {
        Self::new(self.y, self.x)
    }
}

/// `f64::floor` needs `std`, and is a library call on baseline x86-64.
#[inline]
pub(crate) fn floor(value: f64) -> i64 {
    let truncated = value as i64;
    truncated.saturating_sub(i64::from(value < truncated as f64))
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
