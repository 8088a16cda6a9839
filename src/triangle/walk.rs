//! The one routine that decides which pixels a triangle covers.

use core::hint::select_unpredictable as select;
use core::ops::Range;

use super::shape::Shape;
use super::word::Word;
use super::{FillRule, Span};
use crate::geometry::{FixedPoint, Rect};

const ONE: i64 = FixedPoint::ONE;
const HALF: i64 = FixedPoint::HALF;
const BITS: u32 = ONE.ilog2();

/// Goes down a triangle, giving a span for each row. Where `left >= right`, it covers nothing.
#[derive(Clone, Debug)]
pub(super) struct Walk<W> {
    pub rows: Range<i64>,
    pub columns: Range<i64>,
    /// From the top vertex to the bottom one.
    long: Edge<W>,
    /// The edge across from it: first the one above the middle vertex, then `lower`.
    short: Edge<W>,
    lower: Edge<W>,
    first_lower_row: i64,
}

impl<W: Word> Walk<W> {
    #[inline(always)]
    pub fn new(shape: &Shape, rule: Option<FillRule>, clip: Rect) -> Self {
        let Shape { top, middle, bottom } = *shape;
        let (area, zero) = (shape.area::<W>(), W::from(0));
        let rows = rows_between(top.y(), bottom.y(), rule);
        let first = clip.top.max(rows.start).min(rows.end);
        let end = if area == zero { first } else { clip.bottom.min(rows.end) };
        let first_lower_row =
            select(middle.y() == bottom.y(), end, at_or_after(middle.y())).max(first);

        // A span includes its left end and excludes its right, which is the rule for every edge
        // that is not horizontal. Without a rule, right edges move past the centres that they hit.
        let passes_ties = |is_right: bool| rule.is_none() & is_right;
        Self {
            rows: first..end,
            columns: clip.left..clip.right,
            long: Edge::new(top, bottom, first, passes_ties(area < zero)),
            short: Edge::new(top, middle, first, passes_ties(area > zero)),
            lower: Edge::new(middle, bottom, first_lower_row, passes_ties(area > zero)),
            first_lower_row,
        }
    }
}

impl<W: Word> Iterator for Walk<W> {
    type Item = Span;

    #[inline(always)]
    fn next(&mut self) -> Option<Span> {
        let y = self.rows.next()?;
        let turns = y == self.first_lower_row;
        self.short.position = select(turns, self.lower.position, self.short.position);
        self.short.per_row = select(turns, self.lower.per_row, self.short.per_row);
        let (a, b) = (self.long.step(), self.short.step());
        Some(Span {
            y,
            left: a.min(b).max(self.columns.start),
            right: a.max(b).min(self.columns.end),
        })
    }
}

/// The first row or column whose centre is at or after `position`.
#[inline(always)]
pub(super) fn at_or_after(position: i64) -> i64 {
    (position + HALF - 1) >> BITS
}

/// The columns whose centres lie between the least and greatest of three positions, or on them.
#[cfg(feature = "std")]
#[inline(always)]
pub(super) fn columns_between([a, b, c]: [i64; 3]) -> Range<i64> {
    at_or_after(a.min(b).min(c))..at_or_after(a.max(b).max(c) + 1)
}

/// The rows whose centres lie between two heights. This is the rule for horizontal edges.
#[inline(always)]
pub(super) fn rows_between(top: i64, bottom: i64, rule: Option<FillRule>) -> Range<i64> {
    let skips_top = rule == Some(FillRule::BottomLeft);
    let keeps_bottom = rule != Some(FillRule::TopLeft);
    at_or_after(top + i64::from(skips_top))..at_or_after(bottom + i64::from(keeps_bottom))
}

/// Goes down an edge, giving on each row the first column whose centre is right of it.
///
/// The slope is rounded, and yet the result is exact. Counting in 256ths, an edge of height h
/// either hits a centre or misses it by at least 1/h, and drifts by about h/2^FRACTION. With h at
/// most 2^(FRACTION/2 − 1), a nudge of 1/2^(FRACTION/2) outweighs the drift, so it settles every
/// hit, and the two together are still too small to affect a miss.
#[derive(Clone, Copy, Debug)]
struct Edge<W> {
    position: W,
    per_row: W,
}

impl<W: Word> Edge<W> {
    #[inline(always)]
    fn new(from: FixedPoint, to: FixedPoint, row: i64, passes_ties: bool) -> Self {
        // An edge that is horizontal, or misses the row, is never walked. It only must not fail.
        let height = (to.y() - from.y()).max(1);
        let descent = W::from(row * ONE + HALF - from.y());
        let slope = W::slope(to.x() - from.x(), height);
        let nudge = W::from(if passes_ties { 1 } else { -1 }) << (W::FRACTION / 2);
        let start = (W::from(from.x() + HALF) << W::FRACTION).wrapping_add(nudge);
        Self { position: start.wrapping_add(slope.wrapping_mul(descent)), per_row: slope << BITS }
    }

    #[inline(always)]
    fn step(&mut self) -> i64 {
        let column = self.position >> (W::FRACTION + BITS);
        self.position = self.position.wrapping_add(self.per_row);
        column.to_i64()
    }
}
