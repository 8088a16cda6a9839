//! A sphere or ellipsoid as the rays of one patch meet it.
//!
//! Across the picture, the nearness of the middle of a ray's chord is linear, and the square of
//! the *bulge* from there to either end is quadratic. A hit costs one square root and no division.

use fearless_simd::prelude::*;
use glam::{DMat3, DVec2, DVec3, Mat3, Vec3};

use super::band::{Band, Patch, TILE, lesser};
use super::lens::Lens;
use crate::blend::blend;
use crate::scene::{Lanes3, Sphere};

/// Functions of (x, y, 1), measured from `anchor`.
pub struct Conic {
    anchor: DVec2,
    middle: Vec3,
    bulge_squared: DMat3,
    /// With `normal_per_bulge` times the bulge added, this gives a multiple of the normal.
    normal: Mat3,
    normal_per_bulge: Vec3,
}

impl Conic {
    pub fn new(lens: &Lens, sphere: &Sphere, patch: Patch, band_top: u32) -> Self {
        let (view, anchor) = (&lens.view, patch.anchor(lens, band_top));
        let (centre, radius) = (view.to_view(sphere.centre()), sphere.radius());
        let world_to_unit = sphere.transform().matrix3.inverse();
        let to_unit = world_to_unit * view.axes();
        let rays = lens.unprojection(anchor);

        // `point` and `per_bulge` give the hit on the unit sphere, up to a positive factor.
        let (middle, bulge_squared, point, per_bulge) = if view.is_orthographic() {
            let origins = to_unit * (rays - outer(centre.with_z(1.0), DVec3::Z));
            let direction = to_unit.z_axis;
            let speed_squared = direction.length_squared();
            let lead = origins.transpose() * direction / speed_squared;
            let closest = origins - outer(direction, lead);
            let room = outer(DVec3::Z, DVec3::Z) - closest.transpose() * closest;
            let middle = lead * lens.scale + DVec3::Z * lens.nearness(centre.z);
            (
                middle,
                room * (lens.scale * lens.scale / speed_squared),
                closest,
                -direction / lens.scale,
            )
        } else {
            let (eye, directions) = (-(to_unit * centre), to_unit * rays);
            // An eye exactly on the surface counts as just outside it.
            let power =
                Some(eye.length_squared() - 1.0).filter(|power| power.abs() > 1e-9).unwrap_or(1e-9);
            let inverse_depth = directions.transpose() * eye / -power;
            let [x, y, z] = [0, 1, 2].map(|column| eye.cross(directions.col(column)));
            let moments = DMat3::from_cols(x, y, z);
            let room = directions.transpose() * directions - moments.transpose() * moments;
            let (unit, distance) = (lens.zero_depth / power, centre.length().max(radius));
            let point = (directions + outer(eye, inverse_depth)) * distance;
            let middle = inverse_depth * lens.zero_depth - DVec3::Z;
            (middle, room * (unit * unit), point, eye * (distance / lens.zero_depth))
        };
        let to_normal = world_to_unit.transpose() * radius;
        Self {
            anchor,
            middle: middle.as_vec3(),
            bulge_squared,
            normal: (to_normal * point).as_mat3(),
            normal_per_bulge: (to_normal * per_bulge).as_vec3(),
        }
    }

    #[inline(always)]
    pub fn cast<S: Simd>(&self, band: &mut Band<S>, patch: Patch, nearest: f32, id: u32) {
        // Each row's parabola is measured from its peak, or a thin ellipsoid would drown in rounding.
        let DMat3 { x_axis: by_x, y_axis: by_y, z_axis: by_one } = self.bulge_squared;
        let (width, to_peak) = (f64::from(patch.right - patch.left), -by_x.x.recip());
        let (mut peak, mut slope, mut height, mut middle) =
            ([0.0; TILE], [0.0; TILE], [0.0; TILE], [0.0; TILE]);
        for row in 0..TILE {
            let y = f64::from(band.y[row]) - self.anchor.y;
            let half_slope = by_x.y * y + by_x.z;
            let x = (half_slope * to_peak).max(0.0).min(width).floor();
            peak[row] = (x + self.anchor.x) as f32;
            slope[row] = (2.0 * (by_x.x * x + half_slope)) as f32;
            height[row] = ((by_x.x * x + 2.0 * half_slope) * x
                + (by_y.y * y + 2.0 * by_y.z) * y
                + by_one.z) as f32;
            middle[row] = self.middle.y * y as f32 + self.middle.z;
        }

        let is_cut_open = nearest > band.limit;
        let (id, nearest) = (S::u32s::splat(band.simd, id), S::f32s::splat(band.simd, nearest));

        for strip in &mut band.strips[patch.strips::<S>()] {
            if strip.hides(nearest) {
                continue;
            }
            strip.is_touched = true;
            let tilt = (strip.x - self.anchor.x as f32) * self.middle.x;
            for row in patch.rows() {
                let (x, middle) = (strip.x - peak[row], tilt + middle[row]);
                // A miss is NaN, which fails every comparison.
                let mut bulge = ((x * by_x.x as f32 + slope[row]) * x + height[row]).sqrt();
                if is_cut_open {
                    bulge = (middle + bulge).simd_gt(band.limit).select(-bulge, bulge);
                }
                let nearness = middle + bulge;
                let wins = strip.offer(
                    row,
                    nearness.simd_le(band.limit),
                    lesser::<S>(nearness, nearest),
                    id,
                );
                strip.bulge[row] = blend::<S>(wins, bulge, strip.bulge[row]);
            }
            strip.settle();
        }
    }

    /// The outward unit normals at these offsets.
    #[inline(always)]
    pub fn normals<S: Simd>(&self, simd: S, x: S::f32s, y: f32, bulge: S::f32s) -> Lanes3<S> {
        let row = self.normal.y_axis * (y - self.anchor.y as f32) + self.normal.z_axis;
        let along = Lanes3::scaled(self.normal.x_axis, x - self.anchor.x as f32);
        (along + Lanes3::splat(simd, row) + Lanes3::scaled(self.normal_per_bulge, bulge))
            .normalize()
    }
}

/// The matrix that takes v to `column` · (`row` · v).
fn outer(column: DVec3, row: DVec3) -> DMat3 {
    DMat3::from_cols(column * row.x, column * row.y, column * row.z)
}
