use crate::geometry::FixedPoint;
use crate::triangle::shape::{Shape, side, to_f64};

const ONE: f64 = FixedPoint::ONE as f64;

/// A little more than the arithmetic's error, as a share of the triangle's range of depths.
const ROUNDING_MARGIN: f64 = 4.0 * f64::EPSILON;

/// A triangle's depth, row by row.
///
/// It is worked out in `f64` and rounded once to `f32`, so that two triangles which tie exactly get
/// the same number. Depth is taken down the long edge and then across, since a plane equation
/// would subtract huge terms in a sliver.
#[derive(Clone, Copy, Debug)]
pub(super) struct DepthPlane {
    /// The least depth of a vertex, below which no pixel may fall.
    pub nearest: f32,
    /// The change from one column to the next.
    pub per_column: f64,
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
    pub fn new(shape: &Shape, depths: [f32; 3], row: i32) -> Self {
        let lesser = |a: f32, b: f32| if a < b { a } else { b };
        let [top, middle, bottom] = depths.map(f64::from);
        let (to_middle, to_bottom) = (middle - top, bottom - top);
        let below_top = |point: FixedPoint| (point.y() - shape.top.y()) as f64;
        let height = below_top(shape.bottom);
        let per_descent = to_bottom / height;
        let per_side = (to_middle - per_descent * below_top(shape.middle)) / to_f64(shape.area());
        let origin = FixedPoint::centre_of(0, row);
        Self {
            nearest: lesser(lesser(depths[0], depths[1]), depths[2]),
            per_column: per_side * height * ONE,
            // Erring low on purpose rounds halfway cases, and depths of exactly 0, all one way.
            top: top - (to_middle.abs() + to_bottom.abs()) * ROUNDING_MARGIN,
            descent: below_top(origin),
            per_descent,
            side: to_f64(side(shape.top, shape.bottom, origin)),
            per_side,
            side_per_column: height * ONE,
            side_per_row: (shape.top.x() - shape.bottom.x()) as f64 * ONE,
        }
    }

    /// The depth at a column of the current row.
    #[inline(always)]
    pub fn at(&self, column: i64) -> f64 {
        let side = self.side + self.side_per_column * column as f64;
        self.top + (self.per_descent * self.descent + self.per_side * side)
    }

    /// Moves down a row.
    #[inline(always)]
    pub fn step(&mut self) {
        self.descent += ONE;
        self.side += self.side_per_row;
    }
}
