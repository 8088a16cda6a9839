//! A triangle as an occluder.

use glam::{DVec2, DVec4};

use super::pieces::Span;
use crate::compare::{greater, lesser};
use crate::render::frustum::Line;
use crate::render::tolerance::{Scale, snap};
use crate::render::wireframe::shape::Object;

/// A corner this close to a line, in pixels, is on it.
pub const ON_LINE: f64 = 1e-7;

/// A triangle of a mesh, or a piece of one that was clipped.
pub struct Facet {
    pub corners: [DVec2; 3],
    pub object: u32,
    pub face: u32,
    /// The depth of its farthest point, measured like a footprint's.
    pub far: f32,
    /// The surface ends, or folds back on the image, at one of its sides.
    pub on_contour: bool,
    /// Seen edge-on, so that it hides nothing.
    pub edge_on: bool,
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

    #[inline]
    fn measure(&self, point: DVec2) -> DVec2 {
        let offset = point - self.origin;
        DVec2::new(self.along.dot(offset), snap(self.along.perp_dot(offset), self.on_line))
    }
}

impl Facet {
    /// The part of a line that the triangle covers on the image, its sides included.
    ///
    /// Each corner's place and each side's crossing come out the same, bit for bit, in every
    /// triangle that shares them, so no line slips between two triangles.
    #[inline]
    pub fn covers(&self, ruler: &Ruler) -> Option<Span> {
        let [a, b, c] = self.corners;
        let (a, b, c) = (ruler.measure(a), ruler.measure(b), ruler.measure(c));
        let (mut from, mut to) = (f64::INFINITY, f64::NEG_INFINITY);
        for (p, q) in [(a, b), (b, c), (c, a)] {
            let crossing = if p.y == 0.0 { p.x } else { p.perp_dot(q) / (q.y - p.y) };
            let meets = (p.y == 0.0) | (p.y * q.y < 0.0);
            let crossing = if meets { crossing } else { f64::NAN };
            from = lesser(from, crossing);
            to = greater(to, crossing);
        }
        let (from, to) = (greater(0.0, from), lesser(1.0, to));
        ((to - from > ruler.on_line) & !self.edge_on).then_some([from, to])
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
        let plane = object.planes[self.face as usize];
        let plane = plane * plane.dot(eye).signum();
        let (start, end) = (line.point(from), line.point(to));
        let (a, b) = (plane.dot(start), plane.dot(end));
        let snapped = |tolerance: f64| [snap(a, tolerance * start.w), snap(b, tolerance * end.w)];
        if (a >= -scale.rounding() * start.w) & (b >= -scale.rounding() * end.w) {
            return None;
        }
        // The triangle's own size matters only to a line that comes close to it.
        let mut settled = snapped(scale.against(object.scale()).tolerance());
        if settled.contains(&0.0) {
            let own = object.face_scale(self.face);
            settled = snapped(scale.against(own).tolerance());
        }
        let [a, b] = settled;
        let crossing = from + (to - from) * (a / (a - b));
        (a < 0.0 || b < 0.0)
            .then_some([if a > 0.0 { crossing } else { from }, if b > 0.0 { crossing } else { to }])
    }
}
