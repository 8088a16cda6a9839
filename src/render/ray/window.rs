//! Where in the picture a shape can appear.

use std::ops::Range;

use glam::{DVec2, DVec3, IVec2};

use super::band::TILE;
use super::lens::Lens;
use crate::compare::greater;
use crate::scene::{Bounds, Hittable, Sphere};

/// A rectangle of rays, and how near the shape in it can be.
#[derive(Clone, Copy, Default)]
pub struct Window {
    /// The first column and row.
    pub first: IVec2,
    /// One past the last.
    pub end: IVec2,
    pub nearest: f32,
}

impl Window {
    /// The rays between two offsets, for a shape that starts at `depth`.
    #[inline(always)]
    pub fn between(lens: &Lens, low: DVec2, high: DVec2, depth: f64) -> Self {
        const SLACK: f64 = 1e-4;
        Self {
            first: lens.rays_before(low - SLACK),
            end: lens.rays_before(high + SLACK),
            nearest: lens.nearness(depth) as f32,
        }
    }

    /// Around the convex hull of `points`, some of which may be behind the camera.
    pub fn of_hull(lens: &Lens, points: &[DVec3]) -> Self {
        let in_view = || points.iter().map(|&point| lens.view.to_view(point));
        let weighted = || in_view().map(|point| lens.homogeneous(point));
        let Bounds { min, max } = Bounds::of(in_view());
        let (mut low, mut high) = (DVec2::INFINITY, DVec2::NEG_INFINITY);
        for front in weighted().filter(|point| max.z >= 0.0 && point.z > 0.0) {
            let offset = front.truncate() / front.z;
            (low, high) = (low.min(offset), high.max(offset));
            // Where a side crosses the camera's plane, its image runs off to infinity.
            for behind in weighted().filter(|point| point.z <= 0.0) {
                let heading = (behind * front.z - front * behind.z).truncate();
                low = DVec2::select(heading.cmple(DVec2::ZERO), DVec2::NEG_INFINITY, low);
                high = DVec2::select(heading.cmpge(DVec2::ZERO), DVec2::INFINITY, high);
            }
        }
        Self::between(lens, low, high, min.z)
    }

    /// The box may be infinite.
    pub fn of_box(lens: &Lens, bounds: Bounds) -> Self {
        if bounds.size().is_finite() {
            Self::of_hull(lens, &bounds.corners())
        } else {
            Self::between(lens, DVec2::NEG_INFINITY, DVec2::INFINITY, 0.0)
        }
    }

    /// Between the planes through the eye that touch the sphere.
    pub fn of_sphere(lens: &Lens, sphere: &Sphere) -> Self {
        let centre = lens.view.to_view(sphere.centre());
        let axes = lens.view.axes().transpose() * sphere.transform().matrix3;
        let spread = axes * axes.transpose();
        let (across, deep) = (DVec2::new(spread.x_axis.x, spread.y_axis.y), spread.z_axis.z);
        let (skew, side, depth) = (spread.z_axis.truncate(), centre.truncate(), centre.z);
        let least_depth = depth - deep.sqrt() * 1.001;
        if least_depth <= 0.0 {
            return Self { nearest: f32::INFINITY, ..Self::of_box(lens, sphere.bounds()) };
        }
        let (middle, reach_squared, divisor) = if lens.view.is_orthographic() {
            (side, across, 1.0)
        } else {
            let divisor = depth * depth - deep;
            let lean = side * side * deep - 2.0 * depth * side * skew + skew * skew;
            (side * depth - skew, across * divisor + lean, divisor)
        };
        let (reach, scale) = (reach_squared.abs().map(f64::sqrt), lens.scale / divisor);
        Self::between(lens, (middle - reach) * scale, (middle + reach) * scale, least_depth)
    }

    #[inline(always)]
    pub fn union(self, other: Self) -> Self {
        Self {
            first: self.first.min(other.first),
            end: self.end.max(other.end),
            nearest: greater(other.nearest, self.nearest),
        }
    }

    #[inline(always)]
    pub fn area(self) -> u64 {
        (self.end - self.first).max(IVec2::ZERO).as_u64vec2().element_product()
    }

    #[inline(always)]
    pub fn bands(self) -> Range<usize> {
        self.first.y as usize / TILE..(self.end.y as usize).div_ceil(TILE)
    }
}
