//! The shadow rays of one tile, as a packet.
//!
//! Rays towards a distant light are parallel, so seen from the light each is a point, and a shape
//! blocks the points that it covers and precedes. Lengths are measured from a hit in the tile, in
//! units of the rays' spacing there. That makes the arithmetic the same at every scale.

use std::ops::Range;

use fearless_simd::prelude::*;
use glam::{DMat3, DVec2, DVec3};

use super::band::{Band, SKY, TILE};
use super::facet::{weights, widened};
use super::part::{Geometry, Part};
use super::shade::{Hits, Shot};
use super::tree::{Node, Tree};
use crate::scene::{Hittable, Lanes3, Light, Ray, Scene, Sphere};

/// How far above its surface a shadow ray starts, in pixels: far more than a hit's rounding
/// error, and far too little to see.
pub const CLEARANCE: f32 = 0.02;
/// A few units in the last place of an `f32`.
const ROUNDING: f32 = 1e-6;

pub struct Shadows<S: Simd> {
    simd: S,
    /// The tile's hits, strip after strip.
    pub hits: Vec<Hits<S>>,
    /// Where the shadow rays start, along the world's axes.
    starts: Vec<Lanes3<S>>,
    /// The same seen from the light, which shines along z. A finished ray has z = −∞.
    points: Vec<Lanes3<S>>,
    /// For each vector, a mask for each light.
    masks: Vec<S::mask32s>,
    light_count: usize,
}

/// The map from the world to a tile's points for one light.
struct Beam {
    origin: DVec3,
    axes: DMat3,
}

/// A bit for each vector of the tile.
type Vectors = u64;

impl<S: Simd> Shadows<S> {
    pub fn new(simd: S) -> Self {
        Self {
            simd,
            hits: Vec::new(),
            starts: Vec::new(),
            points: Vec::new(),
            masks: Vec::new(),
            light_count: 0,
        }
    }

    /// For each light, the rays of a vector that it cannot reach. Empty if shadows are off.
    #[inline(always)]
    pub fn masks(&self, vector: usize) -> &[S::mask32s] {
        &self.masks[vector * self.light_count..][..self.light_count]
    }

    #[inline(always)]
    pub fn find(&mut self, shot: &Shot, tree: &Tree, band: &Band<S>, strips: Range<usize>) {
        self.light_count = shot.lighting.lights.len();
        self.masks.resize(self.hits.len() * self.light_count, S::mask32s::splat(self.simd, false));
        let Some((origin, spacing)) = self.place(shot, band, strips) else { return };

        for (index, light) in shot.lighting.lights.iter().enumerate() {
            let along = light.direction.as_dvec3().normalize_or(DVec3::Z);
            let (across, upward) = along.any_orthonormal_pair();
            let (finished, mut unblocked) = (S::f32s::splat(self.simd, f32::NEG_INFINITY), 0);
            self.points.clear();
            for (vector, (start, hits)) in self.starts.iter().zip(&self.hits).enumerate() {
                let lit = (-hits.normal.dot(light.direction)).simd_gt(Light::AMBIENT);
                let z = lit.select(start.dot(along.as_vec3()), finished);
                self.points.push(Lanes3 {
                    x: start.dot(across.as_vec3()),
                    y: start.dot(upward.as_vec3()),
                    z,
                });
                unblocked |= Vectors::from(lit.any_true()) << vector;
            }
            let axes = DMat3::from_cols(across, upward, along).transpose() / spacing;
            self.trace(shot.scene, tree, &Beam { origin, axes }, unblocked);
            for (vector, point) in self.points.iter().enumerate() {
                self.masks[vector * self.light_count + index] = point.z.simd_eq(finished);
            }
        }
    }

    /// Finds the starts, and returns their origin and unit. `None` if the tile is all sky.
    #[inline(always)]
    fn place(&mut self, shot: &Shot, band: &Band<S>, strips: Range<usize>) -> Option<(DVec3, f64)> {
        let (lens, strips) = (shot.lens, &band.strips[strips]);
        let (mut nearest, mut any_hit) = (strips[0].nearness[0], false);
        for strip in strips {
            for row in 0..TILE {
                nearest = nearest.max(strip.nearness[row]);
                any_hit |= strip.ids[row].simd_ne(SKY).any_true();
            }
        }
        if !any_hit {
            return None;
        }
        let (nearest, corner) = (nearest.reduce_max(), (strips[0].x[0], band.y[0]));
        let depth = lens.depth(nearest);
        let spacing = (lens.view.pixels_per_unit(depth) * f64::from(lens.samples)).recip();
        let origin = (DVec2::new(corner.0.into(), corner.1.into()) * spacing).extend(depth);

        let axes = lens.view.axes().as_mat3();
        self.starts.clear();
        for strip in strips {
            for row in 0..TILE {
                let (nearness, y) = (strip.nearness[row], band.y[row]);
                let (mut behind, mut error) = (-nearness + nearest, nearness.abs());
                // How much wider the rays have spread at the hit than at the origin.
                let mut growth = S::f32s::splat(self.simd, 0.0);
                if !lens.view.is_orthographic() {
                    let distance = (nearness + 1.0).recip();
                    growth = behind * distance;
                    (behind, error) =
                        (growth * lens.scale as f32, error * distance * lens.scale as f32);
                }
                let lift = (growth + 1.0) * (error * ROUNDING + CLEARANCE) + behind * ROUNDING;
                let start = Lanes3::scaled(axes.x_axis, strip.x * growth + (strip.x - corner.0))
                    + Lanes3::scaled(axes.y_axis, growth * y + (y - corner.1))
                    + Lanes3::scaled(axes.z_axis, behind);
                self.starts.push(start + self.hits[self.starts.len()].normal.times(lift));
            }
        }
        Some((lens.view.to_world(origin), spacing))
    }

    #[inline(always)]
    fn trace(&mut self, scene: &Scene, tree: &Tree, beam: &Beam, mut unblocked: Vectors) {
        let mut walk = tree.walk(-beam.axes.row(2), unblocked);
        let (mut parts, mut vectors) = (tree.unbounded.as_slice(), unblocked);
        while unblocked != 0 {
            for &part in parts {
                unblocked &= !self.block(scene, part, beam, vectors & unblocked);
            }
            let Some((index, node, inherited)) = walk.next() else { return };
            vectors = self.reaching(node, beam, inherited & unblocked);
            parts = if vectors == 0 { &[] } else { walk.enter(index, vectors) };
        }
    }

    /// Those of `vectors` with a ray that may cross the node's box.
    #[inline(always)]
    fn reaching(&self, node: &Node, beam: &Beam, vectors: Vectors) -> Vectors {
        let (centre, reach) =
            (beam.axes * (node.centre - beam.origin), beam.axes.abs() * node.half_size);
        let (low, high) = ((centre - reach).as_vec3(), (centre + reach).as_vec3());
        let mut reaching = 0;
        for vector in each(vectors) {
            let Lanes3 { x, y, z } = self.points[vector];
            let inside =
                x.simd_ge(low.x) & x.simd_le(high.x) & y.simd_ge(low.y) & y.simd_le(high.y);
            reaching |= Vectors::from((inside & z.simd_ge(low.z)).any_true()) << vector;
        }
        reaching
    }

    /// Finishes the rays that `part` blocks, and returns the vectors that have none left.
    #[inline(always)]
    fn block(&mut self, scene: &Scene, part: Part, beam: &Beam, vectors: Vectors) -> Vectors {
        match part.geometry(scene) {
            Geometry::Triangle(corners) => self.block_by_triangle(corners, beam, vectors),
            Geometry::Sphere(sphere) => self.block_by_sphere(sphere, part.object, beam, vectors),
            Geometry::Custom(shape) => self.block_by_custom(shape, beam, vectors),
        }
    }

    #[inline(always)]
    fn block_by_triangle(
        &mut self,
        [a, b, c]: [DVec3; 3],
        beam: &Beam,
        vectors: Vectors,
    ) -> Vectors {
        const REACH: DVec3 = DVec3::new(TILE as f64, TILE as f64, 1.0);
        let (a, b, c) = (
            beam.axes * (a - beam.origin),
            beam.axes * (b - beam.origin),
            beam.axes * (c - beam.origin),
        );
        let edges = weights([a.with_z(1.0), b.with_z(1.0), c.with_z(1.0)]);
        let plane = (edges * DVec3::new(a.z, b.z, c.z)).as_vec3();
        let first = a.z.min(b.z).min(c.z) as f32;
        let [u, v, w] = [
            widened(edges.x_axis, REACH),
            widened(edges.y_axis, REACH),
            widened(edges.z_axis, REACH),
        ];
        let mut done = 0;
        for vector in each(vectors) {
            let Lanes3 { x, y, z } = self.points[vector];
            let flat = Lanes3::<S> { x, y, z: S::f32s::splat(self.simd, 1.0) };
            let inside =
                flat.dot(u).simd_ge(0.0) & flat.dot(v).simd_ge(0.0) & flat.dot(w).simd_ge(0.0);
            done |= self.finish(vector, inside & z.simd_gt(flat.dot(plane)) & z.simd_gt(first));
        }
        done
    }

    #[inline(always)]
    fn block_by_sphere(
        &mut self,
        sphere: &Sphere,
        object: u32,
        beam: &Beam,
        vectors: Vectors,
    ) -> Vectors {
        let to_unit = (beam.axes * sphere.transform().matrix3).inverse();
        let origin = (to_unit * (beam.axes * (beam.origin - sphere.centre()))).as_vec3();
        let (along, to_unit) = (to_unit.z_axis.normalize().as_vec3(), to_unit.as_mat3());
        let mut done = 0;
        for vector in each(vectors) {
            let Lanes3 { x, y, z } = self.points[vector];
            let start = Lanes3::<S>::splat(self.simd, origin)
                + Lanes3::scaled(to_unit.x_axis, x)
                + Lanes3::scaled(to_unit.y_axis, y)
                + Lanes3::scaled(to_unit.z_axis, z);
            let closest = start + Lanes3::scaled(-along, start.dot(along).max(0.0));
            // A sphere cannot shadow itself, whatever rounding says.
            let is_other = self.hits[vector].object.simd_ne(object);
            done |= self.finish(vector, closest.length_squared().simd_lt(1.0) & is_other);
        }
        done
    }

    #[inline(always)]
    fn block_by_custom(&mut self, shape: &dyn Hittable, beam: &Beam, vectors: Vectors) -> Vectors {
        let (to_world, mut done) = (beam.axes.inverse(), 0);
        for vector in each(vectors) {
            let points = self.points[vector];
            let blocked = (0..S::f32s::LEN).filter(|&lane| {
                let start = beam.origin + to_world * points.lane(lane).as_dvec3();
                start.is_finite() && shape.hit(&Ray::new(start, -to_world.z_axis)).is_some()
            });
            let blocked = blocked.fold(0, |bits, lane| bits | 1 << lane);
            done |= self.finish(vector, S::mask32s::from_bitmask(self.simd, blocked));
        }
        done
    }

    /// Returns the vector's bit if none of its rays is left.
    #[inline(always)]
    fn finish(&mut self, vector: usize, blocked: S::mask32s) -> Vectors {
        let (z, finished) =
            (&mut self.points[vector].z, S::f32s::splat(self.simd, f32::NEG_INFINITY));
        *z = blocked.select(finished, *z);
        Vectors::from(z.simd_eq(finished).all_true()) << vector
    }
}

#[inline(always)]
fn each(mut vectors: Vectors) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let vector = (vectors != 0).then_some(vectors.trailing_zeros() as usize);
        vectors &= vectors.wrapping_sub(1);
        vector
    })
}
