use super::word::Word;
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
    pub fn sort(vertices: &[FixedPoint; 3]) -> (Self, [usize; 3]) {
        /// The order, for each outcome of comparing the pairs ab, ac and bc. Two cannot occur.
        const ORDERS: [[u8; 3]; 8] =
            [[0, 1, 2], [0, 2, 1], [0; 3], [2, 0, 1], [1, 0, 2], [0; 3], [1, 2, 0], [2, 1, 0]];
        let after =
            |a: FixedPoint, b: FixedPoint| usize::from(a.y() + i64::from(a.x() > b.x()) > b.y());
        let [a, b, c] = *vertices;
        let [top, middle, bottom] = ORDERS[4 * after(a, b) + 2 * after(a, c) + after(b, c)];
        let [top, middle, bottom] = [top as usize, middle as usize, bottom as usize];
        let shape = Self { top: vertices[top], middle: vertices[middle], bottom: vertices[bottom] };
        (shape, [top, middle, bottom])
    }

    /// Whether `i64` will do as the [`Word`]: at most 2,048 rows tall, and within 16,384 columns of 0.
    #[cfg(feature = "std")]
    #[inline(always)]
    pub fn fits_i64(&self) -> bool {
        const MAX_HEIGHT: i64 = 1 << (i64::FRACTION / 2 - 1);
        const REACH: i64 = 1 << (62 - i64::FRACTION);
        let columns =
            (self.top.x() + REACH) | (self.middle.x() + REACH) | (self.bottom.x() + REACH);
        (0..2 * REACH).contains(&columns) && self.bottom.y() - self.top.y() <= MAX_HEIGHT
    }

    /// The long edge's function at `point`.
    #[inline(always)]
    pub fn side<W: Word>(&self, point: FixedPoint) -> W {
        side(self.top, self.bottom, point)
    }

    /// Twice the area, positive when the middle vertex is right of the long edge.
    #[inline(always)]
    pub fn area<W: Word>(&self) -> W {
        self.side(self.middle)
    }
}

/// The edge function: positive when `point` is to the right of an edge that runs down the screen.
#[inline(always)]
pub(super) fn side<W: Word>(from: FixedPoint, to: FixedPoint, point: FixedPoint) -> W {
    let (width, height) = (W::from(to.x() - from.x()), W::from(to.y() - from.y()));
    W::from(point.x() - from.x()) * height - W::from(point.y() - from.y()) * width
}
