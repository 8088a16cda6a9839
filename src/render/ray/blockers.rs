//! What can block one light, indexed as that light sees it.
//!
//! A shadow ray that starts outside a closed mesh can cross it only by entering through a face that
//! is turned from the light. Listing just those leaves most lit rays with nothing to test.

use fearless_simd::{f32x8, prelude::*};
use glam::{DMat3, DVec3, Vec3};

use super::order::Order;
use super::part::{Geometry, Part};
use crate::parallel;
use crate::scene::{Bounds, Camera, Light, MeshKind, Scene, Shape, View};

pub const CHILDREN: usize = 8;
/// Enough for 2³² parts.
pub const MAX_LEVELS: usize = 11;
/// With more lights than this, a leaf holds several parts, so that memory stops growing.
const LIGHTS_IN_FULL: usize = 4;
/// Parts are scattered in memory. Fetching this many leaves' worth at once overlaps the cache misses.
const BATCH: usize = 64;
const LEAVES_PER_JOB: usize = 256 * BATCH;

/// The boxes of up to eight siblings. Each reaches from its `low` z to infinity, as a shadow does.
#[derive(Clone, Copy)]
pub struct Family {
    low: [[f32; CHILDREN]; 3],
    high: [[f32; CHILDREN]; 2],
}

/// A box in the light's coordinates. Rounding keeps order, so boxes that met still do.
#[derive(Clone, Copy)]
pub struct Extent {
    pub low: Vec3,
    pub high: Vec3,
}

pub struct Blockers<'a> {
    pub light: Light,
    /// Turns the world so that the light shines along z.
    pub axes: DMat3,
    /// The light's coordinates are measured from here, in this unit, to suit 32 bits.
    origin: DVec3,
    pub unit: f64,
    scaled_axes: DMat3,
    pub order: &'a Order,
    parts_per_leaf: usize,
    /// Where each leaf starts among the order's parts.
    starts: Vec<u32>,
    /// The leaves' boxes come first. Box i of a level is around family i of the level before.
    pub levels: Vec<Vec<Family>>,
}

#[derive(Clone, Default)]
struct Leaves {
    starts: Vec<u32>,
    boxes: Vec<Family>,
}

impl<'a> Blockers<'a> {
    pub fn of_each(
        lights: &[Light],
        scene: &Scene,
        order: &'a Order,
        (camera, view): (&Camera, &View),
    ) -> Vec<Self> {
        let shapes = scene.renderables.iter().map(|renderable| &renderable.shape);
        let solids: Vec<bool> = shapes.map(|shape| is_solid_from_outside(shape, view)).collect();
        let parts_per_leaf = lights.len().div_ceil(LIGHTS_IN_FULL);
        let empty = |&light: &Light| {
            let along = light.direction.as_dvec3().normalize_or(DVec3::Z);
            let (across, upward) = along.any_orthonormal_pair();
            let axes = DMat3::from_cols(across, upward, along).transpose();
            Self {
                light,
                axes,
                origin: camera.target(),
                unit: camera.distance(),
                scaled_axes: axes / camera.distance(),
                order,
                parts_per_leaf,
                starts: Vec::new(),
                levels: vec![Vec::new()],
            }
        };
        let mut all: Vec<Self> = lights.iter().map(empty).collect();

        let jobs = (0..order.parts.len()).step_by(LEAVES_PER_JOB * parts_per_leaf);
        let found = parallel::map_with(jobs, Vec::new, |shapes, first| {
            let mut found = vec![Leaves::default(); all.len()];
            let batches =
                order.parts[first..].chunks(BATCH * parts_per_leaf).take(LEAVES_PER_JOB / BATCH);
            for (first, parts) in (first..).step_by(BATCH * parts_per_leaf).zip(batches) {
                shapes.clear();
                shapes.extend(
                    parts.iter().map(|part| (part.geometry(scene), solids[part.object as usize])),
                );
                for (blockers, leaves) in all.iter().zip(&mut found) {
                    blockers.find_leaves(first, shapes, leaves);
                }
            }
            found
        });
        for found in found {
            for (blockers, leaves) in all.iter_mut().zip(found) {
                blockers.starts.extend(leaves.starts);
                blockers.levels[0].extend(leaves.boxes);
                blockers.starts.resize(blockers.levels[0].len() * CHILDREN, 0);
            }
        }
        all.iter_mut().for_each(Self::add_ancestors);
        all
    }

    /// A point of the world in the light's coordinates.
    #[inline(always)]
    pub fn locate(&self, point: DVec3) -> DVec3 {
        self.scaled_axes * (point - self.origin)
    }

    #[inline(always)]
    pub fn parts(&self, leaf: usize) -> &'a [Part] {
        let parts = &self.order.parts[self.starts[leaf] as usize..];
        &parts[..self.parts_per_leaf.min(parts.len())]
    }

    /// `shapes` are the order's parts from `first` on, each with whether it belongs to a solid.
    fn find_leaves(&self, first: usize, shapes: &[(Geometry, bool)], leaves: &mut Leaves) {
        let starts = (first as u32..).step_by(self.parts_per_leaf);
        for (start, shapes) in starts.zip(shapes.chunks(self.parts_per_leaf)) {
            let mut bounds = Bounds::EMPTY;
            for (shape, is_solid) in shapes {
                bounds = self.bounds(shape, *is_solid).map_or(bounds, |own| own.union(bounds));
            }
            if !bounds.is_empty() {
                push(&mut leaves.boxes, leaves.starts.len(), Extent::of(bounds));
                leaves.starts.push(start);
            }
        }
    }

    fn add_ancestors(&mut self) {
        while let Some(level) = self.levels.last().filter(|level| level.len() != 1) {
            let mut parents = vec![Family::EMPTY];
            for (index, family) in level.iter().enumerate() {
                push(&mut parents, index, family.extent());
            }
            self.levels.push(parents);
        }
    }

    /// A part's box in the light's coordinates, unless no ray needs it.
    #[inline(always)]
    fn bounds(&self, shape: &Geometry, is_solid: bool) -> Option<Bounds> {
        match *shape {
            Geometry::Triangle([a, b, c]) => {
                let faces_light = (b - a).cross(c - a).dot(self.axes.row(2)) < 0.0;
                (!(faces_light & is_solid)).then(|| {
                    let (a, b, c) = (self.locate(a), self.locate(b), self.locate(c));
                    Bounds { min: a.min(b).min(c), max: a.max(b).max(c) }
                })
            }
            Geometry::Sphere(sphere) => {
                let DMat3 { x_axis, y_axis, z_axis } = self.axes * sphere.transform().matrix3;
                let reach = (x_axis * x_axis + y_axis * y_axis + z_axis * z_axis).map(f64::sqrt);
                let (centre, reach) = (self.locate(sphere.centre()), reach / self.unit);
                Some(Bounds { min: centre - reach, max: centre + reach })
            }
            Geometry::Custom(shape) => {
                Some(Bounds::of(shape.bounds().corners().map(|corner| self.locate(corner))))
            }
        }
    }
}

/// Whether the shape is a closed mesh and every ray of the view starts outside it.
fn is_solid_from_outside(shape: &Shape, view: &View) -> bool {
    let Shape::Mesh(mesh) = shape else { return false };
    let bounds = mesh.bounds();
    let is_outside = if view.is_orthographic() {
        bounds.corners().iter().all(|&corner| view.to_view(corner).z > 0.0)
    } else {
        (view.eye().cmplt(bounds.min) | view.eye().cmpgt(bounds.max)).any()
    };
    is_outside && (mesh.kind() != MeshKind::Free || mesh.is_closed())
}

#[inline(always)]
fn push(level: &mut Vec<Family>, index: usize, Extent { low, high }: Extent) {
    if index == level.len() * CHILDREN {
        level.push(Family::EMPTY);
    }
    let (family, child) = (&mut level[index / CHILDREN], index % CHILDREN);
    (family.low[0][child], family.low[1][child], family.low[2][child]) = low.into();
    (family.high[0][child], family.high[1][child]) = (high.x, high.y);
}

impl Extent {
    #[inline(always)]
    pub fn of(Bounds { min, max }: Bounds) -> Self {
        // Only the boxes of missing children are infinite.
        let narrow = |point: DVec3| point.as_vec3().max(Vec3::MIN).min(Vec3::MAX);
        Self { low: narrow(min), high: narrow(max) }
    }

    /// A box around the one that was rounded to this.
    #[inline(always)]
    pub fn unrounded(self) -> Bounds {
        let (low, high) = (self.low, self.high);
        let slack = |point: Vec3| point.abs() * f32::EPSILON + f32::MIN_POSITIVE;
        Bounds { min: (low - slack(low)).as_dvec3(), max: (high + slack(high)).as_dvec3() }
    }
}

impl Family {
    const EMPTY: Self =
        Self { low: [[f32::INFINITY; CHILDREN]; 3], high: [[f32::NEG_INFINITY; CHILDREN]; 2] };

    /// A bit for each child whose shadow reaches into `extent`.
    #[inline(always)]
    pub fn shading<S: Simd>(&self, simd: S, Extent { low, high }: Extent) -> u8 {
        let lanes = |sides| f32x8::load_array(simd, sides);
        let reaches = lanes(self.low[0]).simd_le(high.x)
            & lanes(self.low[1]).simd_le(high.y)
            & lanes(self.low[2]).simd_le(high.z)
            & lanes(self.high[0]).simd_ge(low.x)
            & lanes(self.high[1]).simd_ge(low.y);
        reaches.to_bitmask() as u8
    }

    #[inline(always)]
    pub fn child(&self, child: usize) -> Extent {
        Extent {
            low: Vec3::new(self.low[0][child], self.low[1][child], self.low[2][child]),
            high: Vec3::new(self.high[0][child], self.high[1][child], f32::MAX),
        }
    }

    fn extent(&self) -> Extent {
        let union =
            |a: Extent, b: Extent| Extent { low: a.low.min(b.low), high: a.high.max(b.high) };
        (1..CHILDREN).map(|child| self.child(child)).fold(self.child(0), union)
    }
}
