use super::Point;

/// The square [x, x+1) × [y, y+1). In JSON it is `[x, y]`.
///
/// The coordinates are 64-bit because a line that starts at −2³¹ can light the pixel before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "std", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "std", serde(from = "[i64; 2]", into = "[i64; 2]"))]
pub struct Pixel {
    /// The column.
    pub x: i64,
    /// The row.
    pub y: i64,
}

impl Pixel {
    /// The pixel in column x and row y.
    pub const fn new(x: i64, y: i64) -> Self {
        Self { x, y }
    }

    /// The middle of the pixel.
    pub const fn centre(self) -> Point {
        Point::new(self.x as f64 + 0.5, self.y as f64 + 0.5)
    }

    /// The pixel with x and y exchanged.
    pub const fn transposed(self) -> Self {
        Self::new(self.y, self.x)
    }
}

impl From<[i64; 2]> for Pixel {
    fn from([x, y]: [i64; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Pixel> for [i64; 2] {
    fn from(pixel: Pixel) -> Self {
        [pixel.x, pixel.y]
    }
}

impl core::fmt::Display for Pixel {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}

/// The pixels with `left <= x < right` and `top <= y < bottom`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "std", derive(serde::Serialize, serde::Deserialize))]
pub struct Rect {
    /// The first column.
    pub left: i64,
    /// The first row.
    pub top: i64,
    /// One past the last column.
    pub right: i64,
    /// One past the last row.
    pub bottom: i64,
}

impl Rect {
    /// Holds every pixel that a line or triangle can light.
    pub const EVERYTHING: Self = Self::new(-(1 << 32), -(1 << 32), 1 << 32, 1 << 32);

    /// The rectangle with these edges.
    pub const fn new(left: i64, top: i64, right: i64, bottom: i64) -> Self {
        Self { left, top, right, bottom }
    }

    /// The pixels of a `width` × `height` image.
    pub const fn sized(width: u32, height: u32) -> Self {
        Self::new(0, 0, width as i64, height as i64)
    }

    /// Whether `pixel` is inside.
    #[inline]
    pub const fn contains(self, pixel: Pixel) -> bool {
        self.left <= pixel.x && pixel.x < self.right && self.top <= pixel.y && pixel.y < self.bottom
    }

    /// The pixels in both rectangles.
    #[inline]
    pub fn intersection(self, other: Self) -> Self {
        Self::new(
            self.left.max(other.left),
            self.top.max(other.top),
            self.right.min(other.right),
            self.bottom.min(other.bottom),
        )
    }

    /// The rectangle with x and y exchanged.
    pub const fn transposed(self) -> Self {
        Self::new(self.top, self.left, self.bottom, self.right)
    }
}
