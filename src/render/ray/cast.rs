//! Finding what each ray of a band hits first.

use fearless_simd::prelude::*;
use glam::Vec3;

use super::band::{Band, Patch, Strip, TILE};
use super::bins::Entry;
use super::conic::Conic;
use super::facet::Facet;
use super::lens::Lens;
use super::part::Geometry;
use super::picture::Shot;
use crate::scene::{Hittable, Lanes3};

/// How many parts are fetched at a time, so that their cache misses overlap.
const BATCH: usize = 32;

/// What shading needs to know of a part.
#[derive(Clone, Copy)]
pub struct Look<'a> {
    pub form: Form<'a>,
    pub object: u32,
    pub albedo: Vec3,
}

#[derive(Clone, Copy)]
pub enum Form<'a> {
    Flat { normal: Vec3 },
    Conic { index: u32 },
    Custom(&'a dyn Hittable),
}

/// The parts of one band. The ids in a [`Band`] are indices into these lists.
#[derive(Default)]
pub struct Cast<'a> {
    entries: Vec<Entry>,
    /// Set only for parts that were not hidden when their turn came.
    pub looks: Vec<Look<'a>>,
    conics: Vec<Conic>,
    order: Vec<u32>,
    wide: Vec<(f32, u32)>,
}

impl<'a> Cast<'a> {
    #[inline(always)]
    pub fn run<S: Simd>(&mut self, shot: &Shot<'a>, band: &mut Band<S>) {
        let Shot { scene, lens, bins, .. } = shot;
        bins.list(band.top as usize / TILE, &mut self.entries);
        self.choose_order(shot, band.top);
        let unset = Look { form: Form::Flat { normal: Vec3::ZERO }, object: 0, albedo: Vec3::ZERO };
        self.looks.resize(self.looks.len().max(self.entries.len()), unset);
        self.conics.clear();

        let (mut ids, mut shapes) = ([0; BATCH + 1], Vec::with_capacity(BATCH));
        let mut waiting = self.order.iter();
        let mut is_settled = false;
        while let Some(&next) = waiting.as_slice().first() {
            // Most of what faces away is far behind all that is drawn by then.
            let patch = self.entries[next as usize].patch;
            if !is_settled && patch.faces_away && waiting.len() > band.strips.len() {
                band.strips.iter_mut().filter(|strip| strip.is_touched).for_each(Strip::settle);
                is_settled = true;
            }
            let mut count = 0;
            for &id in waiting.by_ref().take(BATCH) {
                let Entry { patch, nearest, .. } = self.entries[id as usize];
                ids[count] = id;
                count += usize::from(!band.hides(patch, nearest));
            }
            shapes.clear();
            shapes.extend(
                ids[..count].iter().map(|&id| self.entries[id as usize].part.geometry(scene)),
            );

            for (&id, shape) in ids.iter().zip(&shapes) {
                let Entry { part, mut patch, nearest } = self.entries[id as usize];
                let form = match *shape {
                    Geometry::Triangle(corners) => {
                        let Some(facet) = Facet::new(lens, corners, &mut patch, band.top) else {
                            continue;
                        };
                        facet.cast(band, patch, nearest, id);
                        Form::Flat { normal: facet.normal }
                    }
                    Geometry::Sphere(sphere) => {
                        let conic = Conic::new(lens, sphere, patch, band.top);
                        conic.cast(band, patch, nearest, id);
                        self.conics.push(conic);
                        Form::Conic { index: self.conics.len() as u32 - 1 }
                    }
                    Geometry::Custom(shape) => {
                        cast_custom(shape, band, lens, patch, id);
                        Form::Custom(shape)
                    }
                };
                let albedo = scene.renderables[part.object as usize].material.albedo;
                self.looks[id as usize] = Look { form, object: part.object, albedo };
            }
        }
    }

    /// The order cannot change the picture, only how much is found hidden before it is cast:
    /// wide parts from near to far, then narrow ones, and last those that face away.
    fn choose_order(&mut self, Shot { scene, lens, .. }: &Shot, band_top: u32) {
        self.wide.clear();
        for (id, entry) in (0..).zip(&self.entries).filter(|(_, entry)| entry.patch.is_wide()) {
            let (mut patch, mut nearest) = (entry.patch, entry.nearest);
            // The nearest corner of a very large triangle says little about this band.
            if patch.right - patch.left > lens.columns / 4
                && let Geometry::Triangle(corners) = entry.part.geometry(scene)
            {
                let Some(facet) = Facet::new(lens, corners, &mut patch, band_top) else { continue };
                nearest =
                    nearest.min(facet.nearest_in(patch.anchor(lens, band_top).as_vec2(), patch));
            }
            self.wide.push((nearest, id));
        }
        self.wide.sort_unstable_by(|a, b| b.0.total_cmp(&a.0));

        self.order.clear();
        self.order.extend(self.wide.iter().map(|&(_, id)| id));
        let mut count = self.order.len();
        self.order.resize(self.entries.len() + 1, 0);
        for faces_away in [false, true] {
            for (id, Entry { patch, .. }) in (0..).zip(&self.entries) {
                self.order[count] = id;
                count += usize::from(!patch.is_wide() & (patch.faces_away == faces_away));
            }
        }
        self.order.truncate(count);
    }

    /// The normals of a part along one row of a strip.
    #[inline(always)]
    pub fn normals<S: Simd>(
        &self,
        form: Form,
        lens: &Lens,
        band: &Band<S>,
        index: usize,
        row: usize,
    ) -> Lanes3<S> {
        let strip = &band.strips[index];
        match form {
            Form::Flat { normal } => Lanes3::splat(band.simd, normal),
            Form::Conic { index } => self.conics[index as usize].normals(
                band.simd,
                strip.x,
                band.y[row],
                strip.bulge[row],
            ),
            Form::Custom(shape) => custom_normals(shape, lens, band, index, row),
        }
    }
}

fn cast_custom<S: Simd>(
    shape: &dyn Hittable,
    band: &mut Band<S>,
    lens: &Lens,
    patch: Patch,
    id: u32,
) {
    for strip in patch.strips::<S>() {
        band.strips[strip].is_touched = true;
        for row in patch.rows() {
            let nearness = S::f32s::from_fn(band.simd, |lane| {
                let ray = lens.ray((strip * Band::<S>::LANES + lane) as u32, band.top + row as u32);
                let depth =
                    shape.hit(&ray).map(|hit| hit.t * ray.direction.dot(lens.view.axes().z_axis));
                depth.map_or(f32::NAN, |depth| lens.nearness(depth) as f32)
            });
            band.strips[strip].offer(
                row,
                !nearness.is_nan(),
                nearness,
                S::u32s::splat(band.simd, id),
            );
        }
    }
}

#[cold]
fn custom_normals<S: Simd>(
    shape: &dyn Hittable,
    lens: &Lens,
    band: &Band<S>,
    strip: usize,
    row: usize,
) -> Lanes3<S> {
    let mut normals = Lanes3::splat(band.simd, Vec3::ZERO);
    for lane in 0..Band::<S>::LANES {
        let ray = lens.ray((strip * Band::<S>::LANES + lane) as u32, band.top + row as u32);
        if let Some(hit) = shape.hit(&ray) {
            (normals.x[lane], normals.y[lane], normals.z[lane]) = hit.normal.as_vec3().into();
        }
    }
    normals
}
