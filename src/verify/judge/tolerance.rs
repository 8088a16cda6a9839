//! How far OpenGL lets a line differ from the diamond-exit rule. `joints` has its last condition.

use super::lines::{Flattened, column};
use crate::geometry::{FixedPoint, Pixel};
use crate::verify::FaultKind::{Gap, RepeatedPixel, ThickLine, TieDirection};
use crate::verify::fault::Kinds;

/// Those of the line's faults that take it outside the tolerance.
pub fn violating(line: &Flattened, found: Kinds) -> Kinds {
    let never_allowed = |kind: &_| [Gap, RepeatedPixel, ThickLine].contains(kind);
    // Two pixels in the last column may have been named as a fault of that end.
    let shares_a_column = line.actual.windows(2).any(|pair| pair[0].x == pair[1].x);
    let is_close = line.actual.iter().all(|&pixel| is_near_ideal(line, pixel))
        && line.actual.len().abs_diff(line.ideal.len()) <= 1
        && (!shares_a_column || found.has(ThickLine));
    // A tie moves a pixel by one within its column, so it is never to blame.
    found
        .iter()
        .filter(|kind| never_allowed(kind) || (!is_close && *kind != TieDirection))
        .collect()
}

fn is_near_ideal(line: &Flattened, pixel: Pixel) -> bool {
    if line.ideal.is_empty() {
        let holds =
            |cell: i64, at: i64| (0..=FixedPoint::ONE).contains(&(at - cell * FixedPoint::ONE));
        let ends = [line.course.from, line.course.to];
        return ends.iter().any(|&[x, y]| holds(pixel.x, x) && holds(pixel.y, y));
    }
    let mut beside = (pixel.x - 1..=pixel.x + 1).flat_map(|x| column(&line.ideal, x));
    beside.any(|ideal| ideal.y.abs_diff(pixel.y) <= 1)
}
