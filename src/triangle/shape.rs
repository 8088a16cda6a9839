use crate::geometry::FixedPoint;

/// A triangle with its vertices sorted by y, then x. Everything is computed from this order, so
/// the order in which they were given changes nothing.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shape {
    pub top: FixedPoint,
    pub middle: FixedPoint,
    pub bottom: FixedPoint,
}

impl Shape {
    /// The shape, and which of `vertices` became its top, middle and bottom.
    #[inline(always)]
    pub fn sort(vertices: [FixedPoint; 3]) -> (Self, [usize; 3]) {
        // The order is unpredictable, so it is worked out without a branch.
        let after = |a: FixedPoint, b: FixedPoint| a.y() - b.y() + i64::from(a.x() > b.x()) > 0;
        let [a, b, c] = vertices;
        let (ab, ac, bc) = (after(a, b), after(a, c), after(b, c));
        let first = usize::from(ab & !bc) + 2 * usize::from(ac & bc);
        let last = usize::from(!ab & bc) + 2 * usize::from(!ac & !bc);
        let second = 3 - first - last;
        let shape = Self { top: vertices[first], middle: vertices[second], bottom: vertices[last] };
        (shape, [first, second, last])
    }

    /// Twice the area, positive when the middle vertex is right of the long edge.
    #[inline(always)]
    pub fn area(&self) -> i128 {
        side(self.top, self.bottom, self.middle)
    }
}

/// The edge function: positive when `point` is to the right of an edge that runs down the screen.
#[inline(always)]
pub(super) fn side(from: FixedPoint, to: FixedPoint, point: FixedPoint) -> i128 {
    let (dx, dy) = (to.x() - from.x(), to.y() - from.y());
    dot([point.x() - from.x(), from.y() - point.y()], [dy, dx])
}

/// The exact dot product. WebAssembly has no wide multiplication, and most triangles need none.
#[inline(always)]
pub(super) fn dot([a, b]: [i64; 2], [c, d]: [i64; 2]) -> i128 {
    const HALF_RANGE: i64 = 1 << 30;
    let shifted = (a + HALF_RANGE) | (b + HALF_RANGE) | (c + HALF_RANGE) | (d + HALF_RANGE);
    if (0..2 * HALF_RANGE).contains(&shifted) {
        i128::from(a * c + b * d)
    } else {
        i128::from(a) * i128::from(c) + i128::from(b) * i128::from(d)
    }
}

/// The same as `value as f64`, which is a slow library call.
#[cfg(feature = "std")]
#[inline(always)]
pub(super) fn to_f64(value: i128) -> f64 {
    // Out of line, or the compiler converts both ways and then picks one.
    #[cold]
    #[inline(never)]
    fn wide(value: i128) -> f64 {
        value as f64
    }
    i64::try_from(value).map_or_else(|_| wide(value), |value| value as f64)
}
