//! The shadow rays of one tile towards one light.
//!
//! They are parallel, so seen from the light each is a point, and a shape blocks the points that it
//! covers and precedes.

use fearless_simd::prelude::*;
use glam::{DMat3, DVec3, Mat3, Vec3};

use super::blockers::{Blockers, CHILDREN, Extent, MAX_LEVELS};
use super::facet::{ROUNDING, weights};
use super::part::{Geometry, Part};
use crate::blend::blend;
use crate::scene::{Bounds, Hittable, Lanes3, Light, Ray, Scene, Sphere};

/// Where a vector of shadow rays starts.
pub struct Start<S: Simd> {
    /// From the tile's origin, along the world's axes.
    pub position: Lanes3<S>,
    pub normal: Lanes3<S>,
    pub object: S::u32s,
}

/// A bit for each vector of the tile.
type Vectors = u64;

/// Far more than the rounding error of a point, in units of the rays' spacing.
const MARGIN: f64 = 1e-3;
const FINISHED: f32 = f32::NEG_INFINITY;

pub struct Packet<S: Simd> {
    simd: S,
    /// With `axes`, the map from the world to `points`.
    origin: DVec3,
    axes: DMat3,
    spacing: f64,
    /// The light shines along z. A ray that is blocked, or was never lit, has z = [`FINISHED`].
    points: Vec<Lanes3<S>>,
    unfinished: Vectors,
    /// A box around the points, with a margin.
    centre: DVec3,
    half_size: DVec3,
}

impl<S: Simd> Packet<S> {
    pub fn new(simd: S) -> Self {
        let zero = DVec3::ZERO;
        Self {
            simd,
            origin: zero,
            axes: DMat3::ZERO,
            spacing: 0.0,
            points: Vec::new(),
            unfinished: 0,
            centre: zero,
            half_size: zero,
        }
    }

    #[inline(always)]
    pub fn aim(&mut self, starts: &[Start<S>], origin: DVec3, spacing: f64, blockers: &Blockers) {
        let (light, axes) = (blockers.light, blockers.axes.as_mat3());
        (self.axes, self.spacing) = (blockers.axes / spacing, spacing);
        (self.origin, self.unfinished) = (origin, 0);
        self.points.clear();

        let mut low = Lanes3::splat(self.simd, Vec3::INFINITY);
        let mut high = Lanes3::splat(self.simd, Vec3::NEG_INFINITY);
        for (vector, Start { position, normal, .. }) in starts.iter().enumerate() {
            let lit = (-normal.dot(light.direction)).simd_gt(Light::AMBIENT);
            let (x, y, z) =
                (position.dot(axes.row(0)), position.dot(axes.row(1)), position.dot(axes.row(2)));
            low = Lanes3::select(
                lit,
                Lanes3 { x: low.x.min(x), y: low.y.min(y), z: low.z.min(z) },
                low,
            );
            high = Lanes3::select(
                lit,
                Lanes3 { x: high.x.max(x), y: high.y.max(y), z: high.z.max(z) },
                high,
            );
            self.points.push(Lanes3 {
                x,
                y,
                z: lit.select(z, S::f32s::splat(self.simd, FINISHED)),
            });
            self.unfinished |= Vectors::from(lit.any_true()) << vector;
        }
        let low = Vec3::new(low.x.reduce_min(), low.y.reduce_min(), low.z.reduce_min()).as_dvec3();
        let high =
            Vec3::new(high.x.reduce_max(), high.y.reduce_max(), high.z.reduce_max()).as_dvec3();
        (self.centre, self.half_size) = ((low + high) / 2.0, (high - low) / 2.0 + MARGIN);
    }

    #[inline(always)]
    pub fn finished(&self, vector: usize) -> S::mask32s {
        self.points[vector].z.simd_eq(FINISHED)
    }

    /// Finishes every ray that something blocks.
    #[inline(always)]
    pub fn trace(&mut self, scene: &Scene, blockers: &Blockers, starts: &[Start<S>]) {
        let (origin, unit) = (blockers.locate(self.origin), self.spacing / blockers.unit);
        let per_unit = unit.recip();
        let (min, max) = (self.centre - self.half_size, self.centre + self.half_size);
        let extent = Extent::of(Bounds { min: origin + min * unit, max: origin + max * unit });
        let width = (self.half_size.x + self.half_size.y) * 2.0 * unit;

        // At each level on the way down: the children still to visit, and the vectors that may need them.
        let mut pending = [(0, 0); MAX_LEVELS];
        let (mut level, mut family) = (blockers.levels.len() - 1, 0);
        pending[level] = (blockers.levels[level][0].shading(self.simd, extent), self.unfinished);
        let (mut parts, mut vectors) = (blockers.order.unbounded.as_slice(), self.unfinished);
        while self.unfinished != 0 {
            for &part in std::mem::take(&mut parts) {
                self.block(scene, part, starts, vectors & self.unfinished);
            }
            while pending[level].0 == 0 {
                (level, family) = (level + 1, family / CHILDREN);
                if level == blockers.levels.len() {
                    return;
                }
            }
            let (children, inherited) = &mut pending[level];
            let child = children.trailing_zeros() as usize;
            *children &= *children - 1;
            vectors = *inherited & self.unfinished;
            let Bounds { min, max } = blockers.levels[level][family].child(child).unrounded();
            if (max - min).truncate().element_sum() < width {
                let (low, high) =
                    ((min - origin) * per_unit - MARGIN, (max - origin) * per_unit + MARGIN);
                vectors = self.reaching(low.as_vec3(), high.as_vec3(), vectors);
            }
            if vectors == 0 {
                continue;
            }
            let index = family * CHILDREN + child;
            if level == 0 {
                parts = blockers.parts(index);
            } else {
                (level, family) = (level - 1, index);
                pending[level] =
                    (blockers.levels[level][family].shading(self.simd, extent), vectors);
            }
        }
    }

    /// Those of `vectors` that have a ray in the shadow of a box.
    #[inline(always)]
    fn reaching(&self, low: Vec3, high: Vec3, vectors: Vectors) -> Vectors {
        let mut reaching = 0;
        for vector in each(vectors) {
            reaching |= Vectors::from(self.behind_box(vector, low, high).any_true()) << vector;
        }
        reaching
    }

    #[inline(always)]
    fn behind_box(&self, vector: usize, low: Vec3, high: Vec3) -> S::mask32s {
        let Lanes3 { x, y, z } = self.points[vector];
        x.simd_ge(low.x)
            & x.simd_le(high.x)
            & y.simd_ge(low.y)
            & y.simd_le(high.y)
            & z.simd_gt(low.z)
    }

    #[inline(always)]
    fn block(&mut self, scene: &Scene, part: Part, starts: &[Start<S>], vectors: Vectors) {
        match part.geometry(scene) {
            Geometry::Triangle(corners) => self.block_by_triangle(corners, vectors),
            Geometry::Sphere(sphere) => self.block_by_sphere(sphere, part.object, starts, vectors),
            Geometry::Custom(shape) => self.block_by_custom(shape, vectors),
        }
    }

    #[inline(always)]
    fn block_by_triangle(&mut self, [a, b, c]: [DVec3; 3], vectors: Vectors) {
        let (a, b, c) = (
            self.axes * (a - self.origin),
            self.axes * (b - self.origin),
            self.axes * (c - self.origin),
        );
        let (low, high) = (a.min(b).min(c), a.max(b).max(c).with_z(f64::INFINITY));
        if (low.cmpgt(self.centre + self.half_size) | high.cmplt(self.centre - self.half_size))
            .any()
        {
            return;
        }
        let edges = weights([a.with_z(1.0), b.with_z(1.0), c.with_z(1.0)]);
        let plane = edges * DVec3::new(a.z, b.z, c.z);
        let (middle, spread) = (self.centre.with_z(1.0), self.half_size.with_z(0.0));
        if (edges.transpose() * middle + edges.abs().transpose() * spread).min_element() < 0.0 {
            return;
        }
        // Edges that measure distance can share one allowance for rounding, which closes any crack.
        let lengths = edges.row(0).abs() + edges.row(1).abs();
        let Mat3 { x_axis: u, y_axis: v, z_axis: w } =
            edges.mul_diagonal_scale(lengths.recip()).as_mat3();
        for vector in each(vectors) {
            let Lanes3 { x, y, z } = self.points[vector];
            let flat = Lanes3::<S> { x, y, z: S::f32s::splat(self.simd, 1.0) };
            // A widened sliver ends in a long spike, which its box cuts off.
            let behind = z.simd_gt(flat.dot(plane.as_vec3()))
                & self.behind_box(vector, low.as_vec3(), high.as_vec3());
            if behind.any_true() {
                let least = (x.abs() + y.abs() + 1.0) * -ROUNDING;
                let inside = flat.dot(u).simd_ge(least)
                    & flat.dot(v).simd_ge(least)
                    & flat.dot(w).simd_ge(least);
                self.finish(vector, inside & behind);
            }
        }
    }

    #[inline(always)]
    fn block_by_sphere(
        &mut self,
        sphere: &Sphere,
        object: u32,
        starts: &[Start<S>],
        vectors: Vectors,
    ) {
        let (centre, axes) =
            (self.axes * (sphere.centre() - self.origin), self.axes * sphere.transform().matrix3);
        let gap = (centre - self.centre).abs() - self.half_size;
        let gap = gap.with_z(centre.z - self.centre.z - self.half_size.z).max(DVec3::ZERO);
        if (gap * gap)
            .cmpgt(
                axes.x_axis * axes.x_axis + axes.y_axis * axes.y_axis + axes.z_axis * axes.z_axis,
            )
            .any()
        {
            return;
        }
        let to_unit = axes.inverse();
        let origin = Lanes3::splat(self.simd, (to_unit * -centre).as_vec3());
        let (along, to_unit) = (to_unit.z_axis.normalize().as_vec3(), to_unit.as_mat3());
        for vector in each(vectors) {
            // A sphere cannot shadow itself, whatever rounding says.
            let is_other = starts[vector].object.simd_ne(object);
            if is_other.any_true() {
                let Lanes3 { x, y, z } = self.points[vector];
                let start = origin
                    + Lanes3::scaled(to_unit.x_axis, x)
                    + Lanes3::scaled(to_unit.y_axis, y)
                    + Lanes3::scaled(to_unit.z_axis, z);
                let closest = start + Lanes3::scaled(-along, start.dot(along).max(0.0));
                self.finish(vector, closest.length_squared().simd_lt(1.0) & is_other);
            }
        }
    }

    #[cold]
    fn block_by_custom(&mut self, shape: &dyn Hittable, vectors: Vectors) {
        let to_world = self.axes.inverse();
        for vector in each(vectors) {
            let blocked = (0..S::f32s::LEN).filter(|&lane| {
                let start = self.origin + to_world * self.points[vector].lane(lane).as_dvec3();
                start.is_finite() && shape.hit(&Ray::new(start, -to_world.z_axis)).is_some()
            });
            let blocked = blocked.fold(0, |bits, lane| bits | 1 << lane);
            self.finish(vector, S::mask32s::from_bitmask(self.simd, blocked));
        }
    }

    #[inline(always)]
    fn finish(&mut self, vector: usize, blocked: S::mask32s) {
        let z = &mut self.points[vector].z;
        *z = blend::<S>(blocked, S::f32s::splat(self.simd, FINISHED), *z);
        self.unfinished &= !(Vectors::from(self.finished(vector).all_true()) << vector);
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
