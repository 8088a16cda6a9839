//! Names what is wrong with one triangle, and with the seam between two.

use super::drawing::{Drawing, Geometry};
use crate::geometry::{FixedPoint, Pixel};
use crate::verify::FaultKind::{Crack, DoubleHit, MissingPixel, StrayPixel, TieDirection};
use crate::verify::fault::Kinds;

pub fn faults(vertices: [FixedPoint; 3], drawing: &Drawing) -> Kinds {
    let edges = Edge::around(vertices);
    let name = |pixel, otherwise| {
        let depths = edges.map(|edge| edge.depth(pixel));
        let is_on_the_outline = edges[0].inward != [0, 0] && depths.iter().min() == Some(&0);
        if is_on_the_outline { TieDirection } else { otherwise }
    };
    let missing = drawing.missing().map(|pixel| name(pixel, MissingPixel));
    missing.chain(drawing.extra().map(|pixel| name(pixel, StrayPixel))).collect()
}

/// The faults between the last of `run` and `next`, if they lie on either side of a shared edge.
pub fn seam_faults(run: &[Drawing], next: &Drawing) -> Kinds {
    let mut found = Kinds::default();
    let Some(last) = run.last() else { return found };
    let (Geometry::Triangle(ours), Geometry::Triangle(theirs)) = (last.geometry, next.geometry)
    else {
        return found;
    };
    let edges = [Edge::around(ours), Edge::around(theirs)];
    let is_seam = |edge: &&Edge| edges.as_flattened().iter().any(|other| edge.faces(other));
    let Some(seam) = edges[0].iter().find(is_seam) else { return found };
    let lights = |drawing: &Drawing, pixel: Pixel| drawing.actual.binary_search(&pixel).is_ok();
    found.add_if(last.actual.iter().any(|&pixel| lights(next, pixel)), DoubleHit);

    // A pixel that reaches the outline may be dark only because the outline is in the wrong place.
    let outline: Vec<_> = edges.as_flattened().iter().filter(|edge| !is_seam(edge)).collect();
    let is_crack = |pixel: Pixel| {
        !lights(last, pixel)
            && !lights(next, pixel)
            && seam.depth(pixel).abs() < seam.depth_of_a_corner()
            && outline.iter().all(|edge| edge.depth(pixel) >= edge.depth_of_a_corner())
    };
    let is_left_out = |drawing: &Drawing, vertices| {
        drawing.actual.is_empty() && faults(vertices, drawing).has(MissingPixel)
    };
    let are_both_drawn = !is_left_out(last, ours) && !is_left_out(next, theirs);
    found.add_if(are_both_drawn && last.missing().chain(next.missing()).any(is_crack), Crack);
    found
}

#[derive(Clone, Copy)]
struct Edge {
    from: FixedPoint,
    to: FixedPoint,
    /// A normal that points into the triangle; zero if that has no area.
    inward: [i128; 2],
}

impl Edge {
    fn around([a, b, c]: [FixedPoint; 3]) -> [Self; 3] {
        [[a, b, c], [b, c, a], [c, a, b]].map(|[from, to, opposite]| {
            let normal = [from.y() - to.y(), to.x() - from.x()].map(i128::from);
            let edge = Self { from, to, inward: normal };
            let sign = edge.depth_at(opposite.x(), opposite.y()).signum();
            Self { inward: normal.map(|part| part * sign), ..edge }
        })
    }

    /// Whether `other` is this edge, seen from a triangle on its other side.
    fn faces(&self, other: &Self) -> bool {
        let ends = (self.from, self.to);
        (ends == (other.from, other.to) || ends == (other.to, other.from))
            && self.inward != [0, 0]
            && self.inward == other.inward.map(|part| -part)
    }

    fn depth_at(&self, x: i64, y: i64) -> i128 {
        self.inward[0] * i128::from(x - self.from.x())
            + self.inward[1] * i128::from(y - self.from.y())
    }

    /// Positive if the pixel's centre is on the inner side.
    fn depth(&self, pixel: Pixel) -> i128 {
        let centre = |index: i64| index * FixedPoint::ONE + FixedPoint::HALF;
        self.depth_at(centre(pixel.x), centre(pixel.y))
    }

    /// How much deeper than its centre a pixel's deepest corner is.
    fn depth_of_a_corner(&self) -> i128 {
        (self.inward[0].abs() + self.inward[1].abs()) * i128::from(FixedPoint::HALF)
    }
}
