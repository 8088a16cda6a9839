use std::ops::Range;

use fearless_simd::prelude::*;

use crate::compare::{greater, lesser};
use crate::geometry::FixedPoint;
use crate::triangle::shape::Shape;
use crate::triangle::word::Word;

const ONE: f64 = FixedPoint::ONE as f64;

/// A little more than the arithmetic's error, as a share of the triangle's range of depths.
const ROUNDING_MARGIN: f64 = 4.0 * f64::EPSILON;

/// A triangle's depth, row by row.
///
/// It is worked out in `f64` and rounded once to `f32`, so that two triangles which tie exactly get
/// the same number. It is taken down the long edge and then across, in proportion to that edge's
/// function, an integer. A plane equation would subtract huge terms in a sliver.
#[derive(Clone, Copy, Debug)]
pub(super) struct DepthPlane {
    /// The least depth of a vertex, below which no pixel may fall.
    nearest: f32,
    margin: f64,
    top: f64,
    /// How far the current row is below the top vertex, and the long edge's change per unit of it.
    descent: f64,
    per_descent: f64,
    /// The long edge's function at column 0 of the current row, and the change per unit of it.
    side: f64,
    per_side: f64,
    side_per_column: f64,
    side_per_row: f64,
}

impl DepthPlane {
    /// The plane through `depths` at the shape's top, middle and bottom, starting at `row`.
    #[inline(always)]
    pub fn new<W: Word>(shape: &Shape, depths: [f32; 3], row: i32) -> Self {
        let [top, middle, bottom] = depths.map(f64::from);
        let (to_middle, to_bottom) = (middle - top, bottom - top);
        let below_top = |point: FixedPoint| (point.y() - shape.top.y()) as f64;
        let height = below_top(shape.bottom);
        let per_descent = to_bottom / height;
        let margin = (to_middle.abs() + to_bottom.abs()) * ROUNDING_MARGIN;
        let origin = FixedPoint::centre_of(0, row);
        Self {
            nearest: lesser(lesser(depths[0], depths[1]), depths[2]),
            margin,
            // Erring low on purpose rounds halfway cases, and depths of exactly 0, all one way.
            top: top - margin,
            descent: below_top(origin),
            per_descent,
            side: shape.side::<W>(origin).to_f64(),
            per_side: (to_middle - per_descent * below_top(shape.middle))
                / shape.area::<W>().to_f64(),
            side_per_column: height * ONE,
            side_per_row: (shape.top.x() - shape.bottom.x()) as f64 * ONE,
        }
    }

    /// How far apart this and another triangle in the same plane may be, if both had their
    /// positions rounded to 256ths of a pixel and their `depths` to `f32`.
    #[inline(always)]
    pub fn uncertainty(&self, [a, b, c]: [f32; 3]) -> f32 {
        let per_column = self.per_side * self.side_per_column;
        let from_positions = (per_column.abs() + self.per_row().abs()) / ONE;
        1.5 * from_positions as f32 + (a.abs() + b.abs() + c.abs()) * f32::EPSILON
    }

    #[inline(always)]
    fn per_row(&self) -> f64 {
        self.per_descent * ONE + self.per_side * self.side_per_row
    }

    /// Moves down a row.
    #[inline(always)]
    pub fn step(&mut self) {
        self.descent += ONE;
        self.side += self.side_per_row;
    }

    /// A depth that no pixel undercuts in `columns` of the next `rows` rows.
    #[inline(always)]
    pub fn least(&self, columns: Range<i64>, rows: i64) -> f32 {
        let row = if self.per_row() < 0.0 { rows - 1 } else { 0 } as f64;
        let column = if self.per_side < 0.0 { columns.end - 1 } else { columns.start } as f64;
        let side = self.side + self.side_per_row * row + self.side_per_column * column;
        let depth = self.top + self.per_descent * (self.descent + ONE * row) + self.per_side * side;
        let depth = (depth - 64.0 * self.margin) as f32;
        greater(self.nearest, depth)
    }

    /// The depths along the current row, from `column` on.
    #[inline(always)]
    pub fn along<W: Word, S: Simd>(&self, simd: S, column: i64) -> DepthLanes<'_, S> {
        let offsets = S::f64s::from_fn(simd, |lane| lane as f64);
        let offsets = [offsets, offsets + S::f64s::LEN as f64];
        // With `i64` the edge function is exact in `f64` too, and may be stepped. Otherwise the
        // columns are, so that a pixel's depth depends neither on the start nor on the vector width.
        let is_exact = size_of::<W>() == size_of::<i64>();
        let (start, step) = match is_exact {
            true => (self.side + self.side_per_column * column as f64, self.side_per_column),
            false => (column as f64, 1.0),
        };
        DepthLanes {
            plane: self,
            on_long_edge: self.top + self.per_descent * self.descent,
            is_exact,
            counters: [offsets[0] * step + start, offsets[1] * step + start],
            stride: step * S::f32s::LEN as f64,
        }
    }
}

/// The depths of successive pixels, a vector at a time.
pub(super) struct DepthLanes<'a, S: Simd> {
    plane: &'a DepthPlane,
    on_long_edge: f64,
    is_exact: bool,
    counters: [S::f64s; 2],
    stride: f64,
}

impl<S: Simd> DepthLanes<'_, S> {
    #[inline(always)]
    pub fn next(&mut self) -> S::f32s {
        let depths = self.next_half(0).narrow(self.next_half(1));
        // Floats that are not negative are ordered like their bits, and an integer `max` is far
        // quicker in WebAssembly. Negative depths have no floor to protect.
        let nearest = self.plane.nearest;
        let floor = if nearest < 0.0 { i32::MIN } else { nearest.abs().to_bits() as i32 };
        depths.bitcast::<S::i32s>().max(floor).bitcast()
    }

    #[inline(always)]
    fn next_half(&mut self, half: usize) -> S::f64s {
        let (plane, counter) = (self.plane, self.counters[half]);
        self.counters[half] += self.stride;
        let side =
            if self.is_exact { counter } else { counter * plane.side_per_column + plane.side };
        side * plane.per_side + self.on_long_edge
    }
}
