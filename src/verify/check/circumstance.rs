//! Features of a case that a fault can depend on.

use crate::format::jsonl::Shape;
use crate::geometry::{Segment, YAxis};
use crate::verify::extent::signed_area;

/// A set of features, one a bit.
pub type Circumstances = u16;

/// Some coordinate is below 1. Rounding towards zero bites there too, after `x - 0.5`.
pub const NEAR_NEGATIVE: Circumstances = 1;
const ZERO_LENGTH: Circumstances = 1 << 1;
const ZERO_AREA: Circumstances = 1 << 2;
pub const DEGENERATE: Circumstances = ZERO_LENGTH | ZERO_AREA;

/// The words for each bit, which follow "It happens only when".
pub const PHRASES: [(Circumstances, &str); 10] = [
    (ZERO_LENGTH, "the line has zero length"),
    (ZERO_AREA, "the triangle has zero area"),
    (1 << 3, "the line is steep"),
    (1 << 4, "the line is shallow"),
    (1 << 5, "the line runs leftwards"),
    (1 << 6, "the line runs rightwards"),
    (1 << 7, "the line runs upwards"),
    (1 << 8, "the line runs downwards"),
    (1 << 9, "the vertices run anticlockwise"),
    (1 << 10, "the vertices run clockwise"),
];

pub fn of(shape: Shape, y_axis: YAxis) -> Circumstances {
    let down = if y_axis == YAxis::Up { -1.0 } else { 1.0 };
    // The lower of two opposite bits for a negative value, the higher for a positive one.
    let sign = |value: f64, bit: u32| (u16::from(value < 0.0) | u16::from(value > 0.0) << 1) << bit;
    let features = match shape {
        Shape::Line(Segment { from, to }) if from == to => ZERO_LENGTH,
        Shape::Line(Segment { from, to }) => {
            let (dx, dy) = (to.x - from.x, to.y - from.y);
            sign(dx.abs() - dy.abs(), 3) | sign(dx, 5) | sign(dy * down, 7)
        }
        Shape::Triangle(vertices) if signed_area(vertices) == 0.0 => ZERO_AREA,
        Shape::Triangle(vertices) => sign(signed_area(vertices) * down, 9),
    };
    let is_near_negative = shape.points().iter().any(|point| point.x.min(point.y) < 1.0);
    features | if is_near_negative { NEAR_NEGATIVE } else { 0 }
}
