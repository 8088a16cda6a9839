use super::round::nearest;
use super::{GeometryError, Pixel, Point};

/// Sub-pixel precision: coordinates are multiples of 1/2^bits, for 0 to 8 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "std", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "std", serde(try_from = "u32", into = "u32"))]
pub struct Bits(u8);

impl Bits {
    /// The finest precision, and the default: 1/256 of a pixel.
    pub const MAX: Self = Self(8);
    /// 1/16 of a pixel, the least that OpenGL allows.
    pub const FOUR: Self = Self(4);

    /// A precision of `bits`, which must be at most 8.
    pub const fn new(bits: u32) -> Result<Self, GeometryError> {
        if bits <= Self::MAX.get() {
            Ok(Self(bits as u8))
        } else {
            Err(GeometryError::TooManyBits(bits))
        }
    }

    /// Every precision, coarsest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (0..=Self::MAX.0).map(Self)
    }

    /// The number of bits.
    pub const fn get(self) -> u32 {
        self.0 as u32
    }
}

impl Default for Bits {
    fn default() -> Self {
        Self::MAX
    }
}

impl TryFrom<u32> for Bits {
    type Error = GeometryError;

    fn try_from(bits: u32) -> Result<Self, GeometryError> {
        Self::new(bits)
    }
}

impl From<Bits> for u32 {
    fn from(bits: Bits) -> Self {
        bits.get()
    }
}

/// A position in whole 256ths of a pixel, within [`Point::LIMIT`].
///
/// A coordinate takes 40 bits, so the product of two differences needs `i128`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct FixedPoint {
    x: i64,
    y: i64,
}

impl FixedPoint {
    /// One pixel.
    pub const ONE: i64 = 256;
    /// Half a pixel.
    pub const HALF: i64 = 128;

    /// Rounds to the nearest multiple of 1/2^bits, ties to even, as GPUs do.
    #[inline]
    pub fn nearest(point: Point, bits: Bits) -> Result<Self, GeometryError> {
        Ok(Self::snap(point.checked()?, bits, nearest))
    }

    /// Rounds a point that is known to be in range.
    #[inline(always)]
    pub(crate) fn snap(point: Point, bits: Bits, round: impl Fn(f64) -> i64) -> Self {
        let steps = f64::from(1 << bits.get());
        let snap = |v: f64| round(v * steps) << (Bits::MAX.get() - bits.get());
        Self { x: snap(point.x), y: snap(point.y) }
    }

    /// The centre of pixel (x, y).
    #[inline]
    pub const fn centre_of(x: i32, y: i32) -> Self {
        Self { x: x as i64 * Self::ONE + Self::HALF, y: y as i64 * Self::ONE + Self::HALF }
    }

    /// The centre of the pixel that holds this point.
    pub(crate) const fn centred(self) -> Self {
        let Pixel { x, y } = self.pixel();
        Self { x: x * Self::ONE + Self::HALF, y: y * Self::ONE + Self::HALF }
    }

    /// The point reflected in the x axis.
    #[inline]
    pub const fn mirrored(self) -> Self {
        Self { x: self.x, y: -self.y }
    }

    /// x, in 256ths of a pixel.
    #[inline]
    pub const fn x(self) -> i64 {
        self.x
    }

    /// y, in 256ths of a pixel.
    #[inline]
    pub const fn y(self) -> i64 {
        self.y
    }

    /// The pixel that holds this point.
    #[inline]
    pub const fn pixel(self) -> Pixel {
        Pixel::new(self.x >> Bits::MAX.get(), self.y >> Bits::MAX.get())
    }
}

impl From<FixedPoint> for Point {
    #[inline]
    fn from(point: FixedPoint) -> Self {
        let one = FixedPoint::ONE as f64;
        Self::new(point.x as f64 / one, point.y as f64 / one)
    }
}
