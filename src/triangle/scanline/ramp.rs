use std::hint::select_unpredictable as select;
use std::ops::Range;

use super::Sink;
use crate::geometry::FixedPoint;
use crate::triangle::shape::Shape;

/// How values vary along a span: the row crosses two edges, and each pixel is a mix of the crossings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ramp {
    /// The corner at which both edges start.
    pub apex: usize,
    /// The crossing of the triangle's tallest edge.
    pub long: EdgePoint,
    /// The other crossing.
    pub short: EdgePoint,
    /// How far the span's first pixel is from `long` (0) towards `short` (1).
    pub start: f64,
    /// How much further each next pixel is.
    pub step: f64,
}

/// A point on an edge that starts at [`Ramp::apex`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct EdgePoint {
    /// The corner at the edge's other end.
    pub corner: usize,
    /// How far along the edge the point is, from 0 to 1.
    pub t: f64,
}

impl Ramp {
    /// The ramp for `pixels` of row `y`, which the triangle covers.
    pub(super) fn new(positions: &[FixedPoint; 3], pixels: Range<usize>, y: u32) -> Self {
        let first = FixedPoint::centre_of(pixels.start as i32, y as i32);
        let (shape, [top, middle, bottom]) = Shape::sort(positions);
        let is_upper = (first.y() < shape.middle.y()) | (shape.middle.y() == shape.bottom.y());
        let (apex, far) = (select(is_upper, top, bottom), select(is_upper, bottom, top));
        let from_apex = |y: i64| ((y - positions[apex].y()) as f64).abs();
        let (row, short_height) = (from_apex(first.y()), from_apex(shape.middle.y()));
        let height = (shape.bottom.y() - shape.top.y()) as f64;

        // The long edge's function is an exact integer, where a difference of two crossings would
        // lose all its digits in a sliver. On the apex's own row the function is 0.
        let (side, area) = if shape.fits_i64() {
            (shape.side::<i64>(first) as f64, shape.area::<i64>() as f64)
        } else {
            (shape.side::<i128>(first) as f64, shape.area::<i128>() as f64)
        };
        let per_side = short_height / (area * if row < 1.0 { 1.0 } else { row });
        let ramp = Self {
            apex,
            long: EdgePoint { corner: far, t: row / height },
            short: EdgePoint { corner: middle, t: row / short_height },
            start: side * per_side,
            step: height * FixedPoint::ONE as f64 * per_side,
        };
        ramp.kept_in_range(pixels.len() - 1)
    }

    /// Rounding can put a pixel that lies on an edge just beyond it.
    fn kept_in_range(self, last_offset: usize) -> Self {
        let ends = [self.start, self.t(last_offset)];
        if ends.iter().all(|t| (0.0..=1.0).contains(t)) {
            return self;
        }
        let [start, end] = ends.map(|t| t.clamp(0.0, 1.0));
        let step = (end - start) * (1.0 - 2.0 * f64::EPSILON) / last_offset.max(1) as f64;
        Self { start, step, ..self }
    }

    /// The mix, from 0 to 1, for the pixel `offset` places into the span.
    #[inline(always)]
    pub fn t(&self, offset: usize) -> f64 {
        self.step * f64::from(offset as i32) + self.start
    }

    /// Loads the corners into registers 0 to 2 and mixes both crossings. Returns the registers that
    /// hold `long` and `short`.
    #[inline(always)]
    pub fn mix_edges(&self, sink: &mut (impl Sink + ?Sized), triangle: usize) -> [usize; 2] {
        sink.load(0, triangle, self.apex);
        sink.load(1, triangle, self.long.corner);
        sink.load(2, triangle, self.short.corner);
        sink.mix(3, 0, 1, self.long.t);
        sink.mix(4, 0, 2, self.short.t);
        [3, 4]
    }
}
