use core::iter::FusedIterator;
use core::ops::Range;

use super::FillRule;
use super::shape::{Shape, dot};
use crate::geometry::{FixedPoint, Pixel, Rect};

const ONE: i64 = FixedPoint::ONE;
const HALF: i64 = FixedPoint::HALF;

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
pub struct Coverage {
    rows: Range<i64>,
    columns: Range<i64>,
    /// From the top vertex to the bottom one.
    long: Edge,
    /// The edge across from it: first the one above the middle vertex, then `lower`.
    short: Edge,
    lower: Edge,
    first_lower_row: i64,
}

impl Coverage {
    /// The coverage of a triangle of either winding, within `clip`.
    ///
    /// `rule` is a [`FillRule`], or `None` to count every centre on an edge as inside.
    #[inline]
    pub fn new(vertices: [FixedPoint; 3], rule: impl Into<Option<FillRule>>, clip: Rect) -> Self {
        Self::of_shape(&Shape::sort(vertices).0, rule.into(), clip)
    }

    #[inline(always)]
    pub(super) fn of_shape(shape: &Shape, rule: Option<FillRule>, clip: Rect) -> Self {
        let Shape { top, middle, bottom } = *shape;
        let area = shape.area();
        let rows = rows_between(top.y(), bottom.y(), rule);
        let first = clip.top.max(rows.start).min(rows.end);
        let end = if area == 0 { first } else { clip.bottom.min(rows.end) };
        let first_lower_row = if middle.y() == bottom.y() { end } else { at_or_after(middle.y()) };
        let first_lower_row = first_lower_row.max(first);

        // A span includes its left end and excludes its right, which is the rule for every edge
        // that is not horizontal. Without a rule, right edges move past the centres that they hit.
        let passes_ties = |is_right: bool| rule.is_none() && is_right;
        Self {
            rows: first..end,
            columns: clip.left..clip.right,
            long: Edge::new(top, bottom, first, passes_ties(area < 0)),
            short: Edge::new(top, middle, first, passes_ties(area > 0)),
            lower: Edge::new(middle, bottom, first_lower_row, passes_ties(area > 0)),
            first_lower_row,
        }
    }

    /// The covered pixels, row by row.
    pub fn pixels(self) -> impl Iterator<Item = Pixel> + Clone {
        self.flat_map(Span::pixels)
    }

    /// The next row's span, which covers nothing if `left >= right`.
    #[inline(always)]
    pub(super) fn next_row(&mut self) -> Option<Span> {
        let y = self.rows.next()?;
        if y == self.first_lower_row {
            self.short = self.lower;
        }
        let (a, b) = (self.long.step(), self.short.step());
        Some(Span {
            y,
            left: a.min(b).max(self.columns.start),
            right: a.max(b).min(self.columns.end),
        })
    }
}

impl Iterator for Coverage {
    type Item = Span;

    #[inline]
    fn next(&mut self) -> Option<Span> {
        core::iter::from_fn(|| self.next_row()).find(|span| span.left < span.right)
    }
}

impl FusedIterator for Coverage {}

/// The first row or column whose centre is at or after `position`.
#[inline(always)]
pub(super) fn at_or_after(position: i64) -> i64 {
    (position + HALF - 1) >> ONE.ilog2()
}

/// The rows whose centres lie between two heights. This is the rule for horizontal edges.
#[inline(always)]
pub(super) fn rows_between(top: i64, bottom: i64, rule: Option<FillRule>) -> Range<i64> {
    let skips_top = rule == Some(FillRule::BottomLeft);
    let keeps_bottom = rule != Some(FillRule::TopLeft);
    at_or_after(top + i64::from(skips_top))..at_or_after(bottom + i64::from(keeps_bottom))
}

/// Walks down an edge, giving on each row the first column whose centre is on or right of it.
///
/// The crossing is held as a whole column and a remainder in units of 1/`height`, so nothing drifts.
#[derive(Clone, Copy, Debug)]
struct Edge {
    column: i64,
    remainder: i64,
    column_step: i64,
    remainder_step: i64,
    height: i64,
}

impl Edge {
    #[inline(always)]
    fn new(from: FixedPoint, to: FixedPoint, row: i64, passes_ties: bool) -> Self {
        let width = to.x() - from.x();
        // A horizontal edge is never walked; it only must not divide by zero.
        let height = (to.y() - from.y()).max(1);
        let crossing = dot([from.x() - HALF, row * ONE + HALF - from.y()], [height, width]);
        let crossing = (crossing - i128::from(!passes_ties)) >> ONE.ilog2();
        let (before, remainder) = match i64::try_from(crossing) {
            Ok(crossing) => floor_divide(crossing, height),
            Err(_) => {
                let height = i128::from(height);
                (crossing.div_euclid(height) as i64, crossing.rem_euclid(height) as i64)
            }
        };
        let (column_step, remainder_step) = floor_divide(width, height);
        Self { column: before.wrapping_add(1), remainder, column_step, remainder_step, height }
    }

    #[inline(always)]
    fn step(&mut self) -> i64 {
        let column = self.column;
        self.remainder += self.remainder_step;
        let carry = i64::from(self.remainder >= self.height);
        self.remainder -= self.height & -carry;
        self.column += self.column_step + carry;
        column
    }
}

/// Euclidean division by a positive number, without a branch on the sign.
#[inline(always)]
fn floor_divide(dividend: i64, divisor: i64) -> (i64, i64) {
    let sign = dividend >> 63;
    let quotient = ((dividend ^ sign) as u64 / divisor as u64) as i64 ^ sign;
    (quotient, dividend.wrapping_sub(quotient.wrapping_mul(divisor)))
}
