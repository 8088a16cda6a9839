//! What the camera can see: culling, clipping and projection.

use glam::{DVec2, DVec3, DVec4};
use smallvec::SmallVec;

use super::tolerance::Scale;
use crate::scene::{Bounds, View};

/// A face whose angle to the sight line has a smaller sine is seen edge-on.
const EDGE_ON: f64 = 1e-9;

/// The part of space that shows in the image, widened by a margin.
#[derive(Clone, Copy)]
pub struct Frustum {
    pub view: View,
    /// In homogeneous world coordinates, so at infinity in an orthographic view.
    pub eye: DVec4,
    /// The least depth that is seen.
    pub near: f64,
    /// The top left and bottom right corners, in pixels.
    pub window: [DVec2; 2],
    /// In view space, and positive inside.
    planes: [DVec4; 5],
}

/// A clipped line. Everything about it is linear in s, the share of its length on the image.
pub struct Line {
    pub ends: [DVec2; 2],
    /// Homogeneous world coordinates, divided by the depth in a perspective view.
    pub points: [DVec4; 2],
    /// Of the two ends.
    depths: DVec2,
}

impl Frustum {
    /// `model` sets how close to the eye a perspective view begins.
    pub fn new(view: &View, model: Bounds, margin: f64) -> Self {
        let (half, scale) = (view.centre() + margin, view.scale());
        let (eye, per_depth, fixed) = if view.is_orthographic() {
            (-view.axes().z_axis.extend(0.0), DVec2::ZERO, half)
        } else {
            (view.eye().extend(1.0), half, DVec2::ZERO)
        };
        let near = view.near(model);
        let planes = [
            DVec4::new(0.0, 0.0, 1.0, -near),
            DVec4::new(scale, 0.0, per_depth.x, fixed.x),
            DVec4::new(-scale, 0.0, per_depth.x, fixed.x),
            DVec4::new(0.0, scale, per_depth.y, fixed.y),
            DVec4::new(0.0, -scale, per_depth.y, fixed.y),
        ];
        let window = [DVec2::ZERO - margin, 2.0 * view.centre() + margin];
        Self { view: *view, eye, near, window, planes }
    }

    /// Whether all of a box is out of sight.
    pub fn culls(&self, bounds: Bounds) -> bool {
        let centre = self.view.to_view(bounds.centre()).extend(1.0);
        let radius = bounds.size().length() / 2.0;
        self.planes.iter().any(|plane| plane.dot(centre) < -radius * plane.truncate().length())
    }

    /// How far from zero `plane.dot(eye)` can be for a face within `bounds` that is edge-on.
    pub fn edge_on(&self, bounds: Bounds) -> f64 {
        if self.view.is_orthographic() {
            return EDGE_ON;
        }
        EDGE_ON * self.view.eye().distance(bounds.centre()) + Scale::of(bounds).rounding()
    }

    /// Where a point of view space lands, if that is inside.
    #[inline]
    pub fn project_inside(&self, point: DVec3) -> Option<DVec2> {
        let pixel = self.view.project(point);
        let inside = pixel.cmpge(self.window[0]).all() & pixel.cmple(self.window[1]).all();
        (inside & (point.z >= self.near)).then_some(pixel)
    }

    /// Where a clipped point lands. Rounding may have left it just outside.
    pub fn project_clipped(&self, point: DVec3) -> DVec2 {
        let pixel = self.view.project(point.with_z(point.z.max(self.near)));
        pixel.clamp(self.window[0], self.window[1])
    }

    /// The part of a line in the world that is in sight.
    #[inline]
    pub fn line(&self, mut world: [DVec3; 2]) -> Option<Line> {
        let mut seen = [self.view.to_view(world[0]), self.view.to_view(world[1])];
        let ends = match (self.project_inside(seen[0]), self.project_inside(seen[1])) {
            (Some(from), Some(to)) => [from, to],
            _ => {
                self.clip_line(&mut seen, &mut world)?;
                seen.map(|point| self.project_clipped(point))
            }
        };
        let depths = DVec2::new(seen[0].z, seen[1].z).max(DVec2::splat(self.near));
        let weights = if self.view.is_orthographic() { DVec2::ONE } else { depths.recip() };
        let points = [world[0].extend(1.0) * weights.x, world[1].extend(1.0) * weights.y];
        Some(Line { ends, points, depths })
    }

    fn clip_line(&self, seen: &mut [DVec3; 2], world: &mut [DVec3; 2]) -> Option<()> {
        for plane in self.planes {
            let heights = seen.map(|point| plane.dot(point.extend(1.0)));
            let (inner, outer) = match heights.map(|height| height >= 0.0) {
                [true, true] => continue,
                [false, false] => return None,
                [true, false] => (0, 1),
                [false, true] => (1, 0),
            };
            for ends in [&mut *seen, &mut *world] {
                ends[outer] =
                    crossing((ends[inner], heights[inner]), (ends[outer], heights[outer]));
            }
        }
        Some(())
    }

    /// The part of a triangle in view space that is in sight: a convex polygon, or nothing.
    pub fn clip_triangle(&self, corners: [DVec3; 3]) -> SmallVec<[DVec3; 8]> {
        self.planes.iter().fold(SmallVec::from_slice(&corners), |polygon, plane| {
            let measured = polygon.iter().map(|&point| (point, plane.dot(point.extend(1.0))));
            let mut kept = SmallVec::new();
            for (this, next) in measured.clone().zip(measured.cycle().skip(1)) {
                match (this.1 >= 0.0, next.1 >= 0.0) {
                    (true, true) => kept.push(this.0),
                    (true, false) => kept.extend([this.0, crossing(this, next)]),
                    (false, true) => kept.push(crossing(next, this)),
                    (false, false) => {}
                }
            }
            kept
        })
    }
}

/// Always measured from the inner point, so that neighbouring triangles get the very same result.
fn crossing((inner, above): (DVec3, f64), (outer, below): (DVec3, f64)) -> DVec3 {
    inner + (outer - inner) * (above / (above - below))
}

impl Line {
    /// Exact at both ends, so that lines which meet in the world meet on the image.
    #[inline]
    pub fn at(&self, s: f64) -> DVec2 {
        if s == 1.0 { self.ends[1] } else { self.ends[0] + (self.ends[1] - self.ends[0]) * s }
    }

    #[inline]
    pub fn point(&self, s: f64) -> DVec4 {
        self.points[0].lerp(self.points[1], s)
    }

    #[inline]
    pub fn depth(&self, s: f64) -> f64 {
        let weights = DVec2::new(self.points[0].w * (1.0 - s), self.points[1].w * s);
        weights.dot(self.depths) / weights.element_sum()
    }

    #[inline]
    pub fn nearest(&self) -> f64 {
        self.depths.min_element()
    }

    #[inline]
    pub fn farthest(&self) -> f64 {
        self.depths.max_element()
    }
}
