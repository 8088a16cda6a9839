use core::iter::FusedIterator;

use super::FillRule;
use super::shape::Shape;
use super::walk::Walk;
use crate::geometry::{FixedPoint, Pixel, Rect};

/// The pixels of row `y` with `left <= x < right`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "std", derive(serde::Serialize))]
pub struct Span {
    /// The row.
    pub y: i64,
    /// The first column.
    pub left: i64,
    /// One past the last column.
    pub right: i64,
}

impl Span {
    /// The span's pixels, left to right.
    pub fn pixels(self) -> impl Iterator<Item = Pixel> + Clone {
        (self.left..self.right).map(move |x| Pixel::new(x, self.y))
    }
}

/// The pixels whose centres a triangle covers, as non-empty spans from the top down.
///
/// It is exact for any vertices, and takes one step for each of the triangle's rows inside the clip.
///
/// ```
/// use gridlit::geometry::{FixedPoint, Rect};
/// use gridlit::triangle::{Coverage, FillRule};
///
/// let vertices = [(0, 0), (3, 0), (0, 3)].map(|(x, y)| FixedPoint::centre_of(x, y));
/// let spans = Coverage::new(vertices, FillRule::TopLeft, Rect::EVERYTHING);
/// assert!(spans.map(|span| span.left..span.right).eq([0..3, 0..2, 0..1]));
/// ```
#[derive(Clone, Debug)]
pub struct Coverage(Walk<i128>);

impl Coverage {
    /// The coverage of a triangle of either winding, within `clip`.
    ///
    /// `rule` is a [`FillRule`], or `None` to count every centre on an edge as inside.
    pub fn new(vertices: [FixedPoint; 3], rule: impl Into<Option<FillRule>>, clip: Rect) -> Self {
        Self(Walk::new(&Shape::sort(&vertices).0, rule.into(), clip))
    }

    /// The covered pixels, row by row.
    pub fn pixels(self) -> impl Iterator<Item = Pixel> + Clone {
        self.flat_map(Span::pixels)
    }
}

impl Iterator for Coverage {
    type Item = Span;

    #[inline]
    fn next(&mut self) -> Option<Span> {
        self.0.find(|span| span.left < span.right)
    }
}

impl FusedIterator for Coverage {}
