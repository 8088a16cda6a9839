use super::{Sink, Vertex};
use crate::geometry::FixedPoint;
use crate::triangle::shape::{Shape, side, to_f64};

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
    /// The ramp of a span that starts at the covered pixel centre `first`.
    #[inline(always)]
    pub(super) fn new(vertices: [Vertex; 3], first: FixedPoint) -> Self {
        let (shape, [top, middle, bottom]) = Shape::sort(vertices.map(|vertex| vertex.position));
        let is_upper = (first.y() < shape.middle.y()) | (shape.middle.y() == shape.bottom.y());
        let pick = std::hint::select_unpredictable;
        let [apex, far] = pick(is_upper, [top, bottom], [bottom, top]);
        let from_apex = |y: i64| (y - vertices[apex].position.y()).abs() as f64;
        let (row, short_height) = (from_apex(first.y()), from_apex(shape.middle.y()));
        let height = (shape.bottom.y() - shape.top.y()) as f64;

        // The long edge's function is an exact integer, where a difference of two crossings would
        // lose all its digits in a sliver. On the apex's own row the function is 0.
        let per_unit = short_height / (to_f64(shape.area()) * if row < 1.0 { 1.0 } else { row });
        Self {
            apex,
            long: EdgePoint { corner: far, t: row / height },
            short: EdgePoint { corner: middle, t: row / short_height },
            start: to_f64(side(shape.top, shape.bottom, first)) * per_unit,
            step: height * FixedPoint::ONE as f64 * per_unit,
        }
    }

    /// The mix for the pixel `offset` places into the span.
    #[inline(always)]
    pub fn t(&self, offset: usize) -> f64 {
        (self.start + self.step * offset as f64).clamp(0.0, 1.0)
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
