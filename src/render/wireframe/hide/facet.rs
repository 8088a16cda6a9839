//! A triangle as an occluder.

use glam::{DVec2, DVec4};

use super::pieces::Span;
use crate::render::wireframe::frustum::Line;
use crate::render::wireframe::shape::Object;
use crate::render::wireframe::tolerance::{Scale, snap};
use crate::scene::Bounds;

/// A corner this close to a line, in pixels, is on it.
pub const ON_LINE: f64 = 1e-7;

/// A triangle of a mesh, or a piece of one that was clipped.
pub struct Facet {
    pub corners: [DVec2; 3],
    pub object: u32,
    pub triangle: u32,
}

/// Coordinates in which a line runs from (0, 0) to (1, 0).
pub struct Ruler {
    origin: DVec2,
    along: DVec2,
    on_line: f64,
}

impl Ruler {
    pub fn new(line: &Line, length: f64) -> Self {
        let along = (line.ends[1] - line.ends[0]) / (length * length);
        Self { origin: line.ends[0], along, on_line: ON_LINE / length }
    }
}

impl Facet {
    /// The part of a line that the triangle covers on the image, its sides included.
    ///
    /// Each corner's place and each side's crossing come out the same, bit for bit, in every
    /// triangle that shares them, so no line slips between two triangles.
    #[inline]
    pub fn covers(&self, ruler: &Ruler) -> Option<Span> {
        let offsets = self.corners.map(|corner| corner - ruler.origin);
        let y = offsets.map(|offset| snap(ruler.along.perp_dot(offset), ruler.on_line));
        if y.iter().all(|&y| y > 0.0) | y.iter().all(|&y| y < 0.0) {
            return None;
        }
        let x = offsets.map(|offset| ruler.along.dot(offset));
        let (mut from, mut to) = (f64::INFINITY, f64::NEG_INFINITY);
        for (a, b) in [(0, 1), (1, 2), (2, 0)] {
            let crossing = (x[a] * y[b] - x[b] * y[a]) / (y[b] - y[a]);
            let at = if y[a] == 0.0 { x[a] } else { crossing };
            let meets = (y[a] == 0.0) | (y[a] * y[b] < 0.0);
            from = if meets & (at < from) { at } else { from };
            to = if meets & (at > to) { at } else { to };
        }
        let (from, to) = (from.max(0.0), to.min(1.0));
        (to - from > ruler.on_line).then_some([from, to])
    }

    /// The part of a covered span that is behind the triangle, and not just lying on it.
    #[inline]
    pub fn hides(
        &self,
        object: &Object,
        eye: DVec4,
        (line, scale): (&Line, Scale),
        [from, to]: Span,
    ) -> Option<Span> {
        let plane = object.planes[object.topology.face_of[self.triangle as usize] as usize];
        let plane = plane * plane.dot(eye).signum();
        let ends = [from, to].map(|s| line.point(s));
        let heights = ends.map(|end| plane.dot(end));
        let snapped = |tolerance: f64| [0, 1].map(|i| snap(heights[i], tolerance * ends[i].w));
        if snapped(scale.rounding()).iter().all(|&height| height >= 0.0) {
            return None;
        }
        // The triangle's own size matters only to a line that comes close to it.
        let mut settled = snapped(scale.against(object.scale()).tolerance());
        if settled.contains(&0.0) {
            let own = Scale::of(Bounds::of(object.mesh.corners(self.triangle as usize)));
            settled = snapped(scale.against(own).tolerance());
        }
        let [a, b] = settled;
        let crossing = from + (to - from) * (a / (a - b));
        (a < 0.0 || b < 0.0)
            .then_some([if a > 0.0 { crossing } else { from }, if b > 0.0 { crossing } else { to }])
    }
}
