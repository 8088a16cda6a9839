//! A triangle as the rays of one patch meet it: four functions, linear across the picture.

use fearless_simd::prelude::*;
use glam::{DMat3, DVec3, Vec2, Vec3};

use super::band::{Band, Patch, lesser};
use super::lens::Lens;
use crate::scene::Sight;

/// More than the relative error that a few dozen `f32` operations can build up.
pub const ROUNDING: f32 = 2e-6;

/// For corners (x·w, y·w, w), the three functions of (x, y, 1) that give each corner's weight
/// over w. All are positive just inside the triangle and in front of the camera.
#[inline(always)]
pub fn weights([a, b, c]: [DVec3; 3]) -> DMat3 {
    let sides = DMat3::from_cols(b.cross(c - b), c.cross(a - c), a.cross(b - a));
    sides * a.dot(sides.x_axis).recip()
}

/// Narrows an edge function to 32 bits, moved outward by more than rounding can move it inward for
/// (x, y, 1) up to `reach`. Neighbours thus overlap by a hair, and no ray slips between them.
#[inline(always)]
fn widened(edge: DVec3, reach: DVec3) -> Vec3 {
    edge.with_z(edge.z + edge.abs().dot(reach) * f64::from(ROUNDING)).as_vec3()
}

pub struct Facet {
    /// From the patch's anchor.
    edges: [Vec3; 3],
    /// Nearness, from the picture's centre: faces in one plane get the very same numbers, so the
    /// first in the scene wins cleanly.
    plane: Vec3,
    anchor_x: f32,

    /// Faces the camera.
    pub normal: Vec3,
}

impl Facet {
    /// Also trims `patch` to the triangle. `None` if no ray of it can hit.
    #[inline(always)]
    pub fn new(
        lens: &Lens,
        [a, b, c]: [DVec3; 3],
        patch: &mut Patch,
        band_top: u32,
    ) -> Option<Self> {
        let view = &lens.view;
        let normal = (b - a).cross(c - a).normalize();
        let sight = if view.is_orthographic() { view.axes().z_axis } else { a - view.eye() };
        let facing = -normal.dot(sight);
        if facing.is_nan() || facing.abs() <= Sight::EDGE_ON * sight.abs().element_sum() {
            return None;
        }

        let anchor = patch.anchor(lens, band_top);
        let (a, b, c) = (view.to_view(a), view.to_view(b), view.to_view(c));
        let local = |corner| {
            let weighted = lens.homogeneous(corner);
            weighted - (anchor * weighted.z).extend(0.0)
        };
        let edges = weights([local(a), local(b), local(c)]);
        let nearness = |corner: DVec3| lens.weighted_nearness(corner.z);
        let plane = edges * DVec3::new(nearness(a), nearness(b), nearness(c));
        let reach = DVec3::new((patch.right - patch.left).into(), patch.rows().len() as f64, 1.0);
        let facet = Self {
            edges: [
                widened(edges.x_axis, reach),
                widened(edges.y_axis, reach),
                widened(edges.z_axis, reach),
            ],
            plane: plane.with_z(plane.z - plane.truncate().dot(anchor)).as_vec3(),
            anchor_x: anchor.x as f32,

            normal: (normal * facing.signum()).as_vec3(),
        };
        (!patch.is_wide() || facet.trim(patch)).then_some(facet)
    }

    /// Drops the columns that lie outside an edge in every row, and says whether any are left.
    #[inline(always)]
    fn trim(&self, patch: &mut Patch) -> bool {
        let (mut first, mut end) = (0.0_f32, (patch.right - patch.left) as f32);
        for edge in self.edges {
            let best = edge.z + edge.y.max(0.0) * patch.rows().len() as f32;
            if edge.x > 0.0 {
                first = first.max(-best / edge.x - 1.0);
            } else {
                end = end.min(best / edge.x.abs() + 2.0);
            }
        }
        let is_left = first < end;
        if is_left {
            (patch.left, patch.right) = (patch.left + first as u32, patch.left + end as u32);
        }
        is_left
    }

    /// The greatest nearness of the triangle's plane in a patch that starts at `corner`.
    pub fn nearest_in(&self, corner: Vec2, patch: Patch) -> f32 {
        let size = Vec2::new((patch.right - patch.left) as f32, patch.rows().len() as f32);
        self.plane.dot(corner.extend(1.0)) + self.plane.truncate().max(Vec2::ZERO).dot(size)
    }

    /// Hits are held to `nearest`, because a plane seen almost edge-on is steep beyond measure.
    #[inline(always)]
    pub fn cast<S: Simd>(&self, band: &mut Band<S>, patch: Patch, nearest: f32, id: u32) {
        let ([a, b, c], rows) = (self.edges, patch.rows());
        let (id, nearest) = (S::u32s::splat(band.simd, id), S::f32s::splat(band.simd, nearest));
        let (left, right) = band.sides(patch);
        let (first_y, last_y) = (band.y[rows.start], band.y[rows.end - 1]);
        let nearest_row = (self.plane.y * first_y).max(self.plane.y * last_y);
        for strip in &mut band.strips[patch.strips::<S>()] {
            let plane = strip.x * self.plane.x + self.plane.z;
            if patch.is_wide() && strip.hides(lesser::<S>(plane + nearest_row, nearest)) {
                continue;
            }
            strip.is_touched = true;
            // A widened sliver ends in a long spike, which the patch cuts off.
            let within = strip.x.simd_ge(left) & strip.x.simd_lt(right);
            let x = strip.x - self.anchor_x;
            let (mut u, mut v, mut w) = (x * a.x + a.z, x * b.x + b.z, x * c.x + c.z);
            for row in rows.clone() {
                let nearness = plane + self.plane.y * band.y[row];
                let hits = within
                    & u.simd_ge(0.0)
                    & v.simd_ge(0.0)
                    & w.simd_ge(0.0)
                    & nearness.simd_le(band.limit);
                strip.offer(row, hits, lesser::<S>(nearness, nearest), id);
                (u, v, w) = (u + a.y, v + b.y, w + c.y);
            }
            if patch.is_wide() {
                strip.settle();
            }
        }
    }
}
