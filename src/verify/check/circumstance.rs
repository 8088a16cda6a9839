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
// Each of these is followed by its opposite.
const STEEP: Circumstances = 1 << 3;
const LEFTWARDS: Circumstances = 1 << 5;
const UPWARDS: Circumstances = 1 << 7;
const ANTICLOCKWISE: Circumstances = 1 << 9;

pub const DEGENERATE: Circumstances = ZERO_LENGTH | ZERO_AREA;
pub const TURNED: Circumstances = STEEP | LEFTWARDS | UPWARDS | ANTICLOCKWISE;

/// The words for each feature, which follow "It happens only when".
pub const PHRASES: [(Circumstances, &str); 10] = [
    (ZERO_LENGTH, "the line has zero length"),
    (ZERO_AREA, "the triangle has zero area"),
    (STEEP, "the line is steep"),
    (STEEP << 1, "the line is shallow"),
    (LEFTWARDS, "the line runs leftwards"),
    (LEFTWARDS << 1, "the line runs rightwards"),
    (UPWARDS, "the line runs upwards"),
    (UPWARDS << 1, "the line runs downwards"),
    (ANTICLOCKWISE, "the vertices run anticlockwise"),
    (ANTICLOCKWISE << 1, "the vertices run clockwise"),
];

pub fn of(shape: Shape, y_axis: YAxis) -> Circumstances {
    let down = if y_axis == YAxis::Up { -1.0 } else { 1.0 };
    let if_negative = |value: f64, feature: Circumstances| match value {
        0.0 => 0,
        ..0.0 => feature,
        _ => feature << 1,
    };
    let features = match shape {
        Shape::Line(Segment { from, to }) if from == to => ZERO_LENGTH,
        Shape::Line(Segment { from, to }) => {
            let (dx, dy) = (to.x - from.x, to.y - from.y);
            if_negative(dx.abs() - dy.abs(), STEEP)
                | if_negative(dx, LEFTWARDS)
                | if_negative(dy * down, UPWARDS)
        }
        Shape::Triangle(vertices) if signed_area(vertices) == 0.0 => ZERO_AREA,
        Shape::Triangle(vertices) => if_negative(signed_area(vertices) * down, ANTICLOCKWISE),
    };
    let is_near_negative = shape.points().iter().any(|point| point.x.min(point.y) < 1.0);
    features | if is_near_negative { NEAR_NEGATIVE } else { 0 }
}
