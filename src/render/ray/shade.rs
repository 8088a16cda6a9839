//! One band from start to end: the nearest hits, then their colours.

use fearless_simd::prelude::*;
use glam::Vec3;

use super::band::{Band, Patch, SKY, TILE};
use super::bins::Bins;
use super::conic::Conic;
use super::facet::Facet;
use super::lens::Lens;
use super::part::Geometry;
use super::picture::Target;
use super::shadow::Shadows;
use super::tree::Tree;
use crate::scene::{Hittable, Lanes3, Lighting, Scene, Surface};

/// What all the bands of a picture share.
pub struct Shot<'a> {
    pub scene: &'a Scene,
    pub lens: &'a Lens,
    pub bins: Bins,
    pub lighting: Lighting,
    pub shadows: Option<&'a Tree>,
}

/// A part of the scene, set up for one band.
struct Candidate<'a> {
    form: Form<'a>,
    patch: Patch,
    object: u32,
    albedo: Vec3,
}

enum Form<'a> {
    Facet(Facet),
    /// An index, because conics are much larger than facets.
    Conic(usize),
    Custom(&'a dyn Hittable),
}

/// What a vector of rays hit.
#[derive(Clone, Copy)]
pub struct Hits<S: Simd> {
    pub normal: Lanes3<S>,
    albedo: Lanes3<S>,
    /// [`SKY`] for a miss.
    pub object: S::u32s,
}

/// One thread's buffers.
pub struct Worker<'a, S: Simd> {
    pub shot: &'a Shot<'a>,
    band: Band<S>,
    indices: Vec<u32>,
    candidates: Vec<Candidate<'a>>,
    conics: Vec<Conic>,
    order: Vec<(f32, u32)>,
    shadows: Shadows<S>,
}

impl<'a, S: Simd> Worker<'a, S> {
    #[inline(always)]
    pub fn new(simd: S, shot: &'a Shot<'a>) -> Self {
        Self {
            shot,
            band: Band::new(simd, shot.lens),
            indices: Vec::new(),
            candidates: Vec::new(),
            conics: Vec::new(),
            order: Vec::new(),
            shadows: Shadows::new(simd),
        }
    }

    #[inline(always)]
    pub fn render_band(&mut self, top: u32, mut target: Target) {
        let simd = self.band.simd;
        self.band.move_to(self.shot.lens, top);
        simd.vectorize(
            #[inline(always)]
            || self.set_up(),
        );
        simd.vectorize(
            #[inline(always)]
            || self.cast(),
        );

        let strips_per_tile = TILE / Band::<S>::LANES;
        for first in (0..self.band.strips.len()).step_by(strips_per_tile) {
            let strips = first..first + strips_per_tile;
            if let Some(tree) = self.shot.shadows {
                self.shadows.hits.clear();
                for strip in strips.clone() {
                    for row in 0..TILE {
                        self.shadows.hits.push(self.hits(strip, row));
                    }
                }
                simd.vectorize(
                    #[inline(always)]
                    || self.shadows.find(self.shot, tree, &self.band, strips.clone()),
                );
            }
            for strip in strips.clone() {
                self.shade(strip, &mut target);
            }
            self.band.clear(strips);
        }
    }

    /// Lists the band's candidates, with the wide ones nearest first so that they hide the rest.
    #[inline(always)]
    fn set_up(&mut self) {
        let (Shot { scene, lens, bins, .. }, top) = (self.shot, self.band.top);
        self.candidates.clear();
        self.conics.clear();
        self.order.clear();
        for (part, window) in bins.band(top / TILE as u32, &mut self.indices) {
            let mut patch = Patch::new(window, top);
            let (nearest, form) = match part.geometry(scene) {
                Geometry::Triangle(corners) => match Facet::new(lens, corners, &mut patch, top) {
                    Some(facet) => (facet.nearest, Form::Facet(facet)),
                    None => continue,
                },
                Geometry::Sphere(sphere) => {
                    self.conics.push(Conic::new(lens, sphere, patch, top));
                    let index = self.conics.len() - 1;
                    (self.conics[index].nearest, Form::Conic(index))
                }
                Geometry::Custom(hittable) => (0.0, Form::Custom(hittable)),
            };
            if patch.is_wide() {
                self.order.push((nearest, self.candidates.len() as u32));
            }
            let albedo = scene.renderables[part.object as usize].material.albedo;
            self.candidates.push(Candidate { form, patch, object: part.object, albedo });
        }
        self.order.sort_unstable_by(|a, b| b.0.total_cmp(&a.0));
        let narrow =
            (0..).zip(&self.candidates).filter(|(_, candidate)| !candidate.patch.is_wide());
        self.order.extend(narrow.map(|(id, _)| (0.0, id)));
    }

    #[inline(always)]
    fn cast(&mut self) {
        for &(_, id) in &self.order {
            let Candidate { form, patch, .. } = &self.candidates[id as usize];
            match form {
                Form::Facet(facet) => facet.cast(&mut self.band, self.shot.lens, *patch, id),
                Form::Conic(index) => self.conics[*index].cast(&mut self.band, *patch, id),
                Form::Custom(shape) => {
                    cast_custom(*shape, &mut self.band, self.shot.lens, *patch, id)
                }
            }
        }
    }

    /// Visits each candidate that the vector's rays hit, once.
    #[inline(always)]
    fn hits(&self, strip_index: usize, row: usize) -> Hits<S> {
        let (simd, strip) = (self.band.simd, &self.band.strips[strip_index]);
        let (ids, zero) = (&strip.ids[row], Lanes3::splat(simd, Vec3::ZERO));
        let mut hits = Hits { normal: zero, albedo: zero, object: S::u32s::splat(simd, SKY) };
        let mut pending = ids.simd_ne(SKY).to_bitmask();
        while pending != 0 {
            let lane = pending.trailing_zeros() as usize;
            let (mut same, candidate) =
                (ids.simd_eq(ids[lane]), &self.candidates[ids[lane] as usize]);
            let normal = match &candidate.form {
                Form::Facet(facet) => Lanes3::splat(simd, facet.normal),
                Form::Conic(index) => {
                    self.conics[*index].normals(simd, strip.x, self.band.y[row], strip.bulge[row])
                }
                Form::Custom(shape) => {
                    let column = strip_index * Band::<S>::LANES + lane;
                    same = S::mask32s::from_bitmask(simd, 1 << lane);
                    Lanes3::splat(
                        simd,
                        custom_normal(
                            *shape,
                            self.shot.lens,
                            column as u32,
                            self.band.top + row as u32,
                        ),
                    )
                }
            };
            hits.normal = Lanes3::select(same, normal, hits.normal);
            hits.albedo = Lanes3::select(same, Lanes3::splat(simd, candidate.albedo), hits.albedo);
            hits.object = same.select(S::u32s::splat(simd, candidate.object), hits.object);
            pending &= !same.to_bitmask();
        }
        hits
    }

    #[inline(always)]
    fn shade(&self, strip_index: usize, target: &mut Target) {
        let (Shot { lens, lighting, .. }, simd) = (self.shot, self.band.simd);
        let (strip, left) = (&self.band.strips[strip_index], strip_index * Band::<S>::LANES);
        let lanes = Band::<S>::LANES.min(target.width.saturating_sub(left));
        let slope = if lens.view.is_orthographic() { 0.0 } else { lens.scale.recip() as f32 };
        for row in target.rows.clone().filter(|_| lanes > 0) {
            let start = (row - target.rows.start) * target.width + left;
            let missed = strip.ids[row].simd_eq(SKY);
            let mut color = Lanes3::splat(simd, Vec3::ZERO);
            if missed.any_true() {
                color = lighting.background_lanes(
                    simd,
                    strip.x * slope,
                    S::f32s::splat(simd, self.band.y[row] * slope),
                );
            }
            let hits = self.hits(strip_index, row);
            if !missed.all_true() {
                let shadows = self.shadows.masks(left % TILE / Band::<S>::LANES * TILE + row);
                color = Lanes3::select(
                    missed,
                    color,
                    lighting.surface_lanes(simd, hits.albedo, hits.normal, shadows),
                );
            }

            let (packed, pixels) =
                (color.to_rgba(), bytemuck::cast_slice_mut(&mut target.color[start..]));
            if lanes == Band::<S>::LANES {
                packed.store_slice(&mut pixels[..Band::<S>::LANES]);
            } else {
                pixels[..lanes].copy_from_slice(&packed.to_array().as_ref()[..lanes]);
            }
            if let Some(surfaces) = &mut target.surfaces {
                describe(lens, hits, strip.nearness[row], &mut surfaces[start..][..lanes]);
            }
        }
    }
}

fn describe<S: Simd>(lens: &Lens, hits: Hits<S>, nearness: S::f32s, surfaces: &mut [Surface]) {
    for (lane, surface) in surfaces.iter_mut().enumerate() {
        let depth = lens.depth(nearness[lane]) as f32;
        *surface = Surface { depth, normal: hits.normal.lane(lane), object: hits.object[lane] };
    }
}

#[inline(always)]
fn cast_custom<S: Simd>(
    shape: &dyn Hittable,
    band: &mut Band<S>,
    lens: &Lens,
    patch: Patch,
    id: u32,
) {
    for index in patch.strips::<S>() {
        for row in patch.rows() {
            let nearness = S::f32s::from_fn(band.simd, |lane| {
                let ray = lens.ray((index * Band::<S>::LANES + lane) as u32, band.top + row as u32);
                let depth =
                    shape.hit(&ray).map(|hit| hit.t * ray.direction.dot(lens.view.axes().z_axis));
                depth.map_or(f32::NAN, |depth| lens.nearness(depth) as f32)
            });
            band.strips[index].offer(
                row,
                !nearness.is_nan(),
                nearness,
                S::u32s::splat(band.simd, id),
            );
        }
    }
}

#[inline(never)]
fn custom_normal(shape: &dyn Hittable, lens: &Lens, column: u32, row: u32) -> Vec3 {
    shape.hit(&lens.ray(column, row)).map_or(Vec3::ZERO, |hit| hit.normal.as_vec3())
}
