//! Boxes and areas.

use crate::geometry::{Pixel, Point, Rect};

/// The smallest rectangle that holds `pixels`.
pub fn enclosing(pixels: impl Iterator<Item = Pixel>) -> Rect {
    let squares = pixels.map(|Pixel { x, y }| Rect::new(x, y, x + 1, y + 1));
    let union = |a: Rect, b: Rect| {
        Rect::new(
            a.left.min(b.left),
            a.top.min(b.top),
            a.right.max(b.right),
            a.bottom.max(b.bottom),
        )
    };
    squares.reduce(union).unwrap_or(Rect::sized(0, 0))
}

/// The smallest rectangle that holds the pixels of `points`.
pub fn bounds(points: &[Point]) -> Rect {
    enclosing(points.iter().map(|point| point.pixel()))
}

pub fn grown(rect: Rect, by: i64) -> Rect {
    Rect::new(rect.left - by, rect.top - by, rect.right + by, rect.bottom + by)
}

/// Positive if the vertices run clockwise with y down.
pub fn signed_area([a, b, c]: [Point; 3]) -> f64 {
    ((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)) / 2.0
}
