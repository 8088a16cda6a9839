//! One band from start to end: the nearest hits, then their colours, tile by tile.

use fearless_simd::prelude::*;
use glam::Vec3;

use super::band::{Band, SKY, TILE};
use super::cast::{Cast, Form};
use super::picture::{Shot, Target};
use super::shadow::Shadows;
use crate::scene::{Lanes3, Surface};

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
    cast: Cast<'a>,
    /// For each strip of the tile at hand.
    hits: Vec<[Hits<S>; TILE]>,
    shadows: Shadows<S>,
}

impl<S: Simd> Hits<S> {
    #[inline(always)]
    fn sky(simd: S) -> Self {
        let zero = Lanes3::splat(simd, Vec3::ZERO);
        Self { normal: zero, albedo: zero, object: S::u32s::splat(simd, SKY) }
    }
}

impl<'a, S: Simd> Worker<'a, S> {
    const STRIPS_PER_TILE: usize = TILE / Band::<S>::LANES;

    #[inline(always)]
    pub fn new(simd: S, shot: &'a Shot<'a>) -> Self {
        let (band, hits) =
            (Band::new(simd, shot.lens), vec![[Hits::sky(simd); TILE]; Self::STRIPS_PER_TILE]);
        Self { shot, band, cast: Cast::default(), hits, shadows: Shadows::new(simd) }
    }

    #[inline(always)]
    pub fn render_band(&mut self, top: u32, mut target: Target) {
        let simd = self.band.simd;
        self.band.move_to(self.shot.lens, top);
        simd.vectorize(
            #[inline(always)]
            || self.cast.run(self.shot, &mut self.band),
        );

        for first in (0..self.band.strips.len()).step_by(Self::STRIPS_PER_TILE) {
            let strips = first..first + Self::STRIPS_PER_TILE;
            let is_touched = self.band.strips[strips.clone()].iter().any(|strip| strip.is_touched);
            if is_touched {
                for strip in strips.clone() {
                    self.find_hits(strip);
                }
                if !self.shot.blockers.is_empty() {
                    let (band, hits) = (&self.band, self.hits.as_flattened());
                    simd.vectorize(
                        #[inline(always)]
                        || self.shadows.find(self.shot, band, strips.clone(), hits),
                    );
                }
            }
            for strip in strips.clone() {
                self.shade(strip, is_touched, &mut target);
                if let Some(surfaces) = &mut target.surfaces {
                    self.describe(strip, target.rows.clone(), surfaces.chunks_mut(target.width));
                }
            }
            if is_touched {
                self.band.clear(strips);
            }
        }
    }

    /// Looks up each part that a row's rays hit, once.
    #[inline(always)]
    fn find_hits(&mut self, strip: usize) {
        let (band, simd, lens) = (&self.band, self.band.simd, self.shot.lens);
        let (ids, all_hits) =
            (&band.strips[strip].ids, &mut self.hits[strip % Self::STRIPS_PER_TILE]);
        if let Some(id) = band.strips[strip].only_id() {
            let look = self.cast.looks[id as usize];
            let (albedo, object) =
                (Lanes3::splat(simd, look.albedo), S::u32s::splat(simd, look.object));
            for (row, hits) in all_hits.iter_mut().enumerate() {
                *hits = Hits {
                    normal: self.cast.normals(look.form, lens, band, strip, row),
                    albedo,
                    object,
                };
            }
            return;
        }
        for (row, ids) in ids.iter().enumerate() {
            let (mut hits, mut pending) = (Hits::sky(simd), ids.simd_ne(SKY).to_bitmask());
            while pending != 0 {
                let id = ids[pending.trailing_zeros() as usize];
                let (same, look) = (ids.simd_eq(id), &self.cast.looks[id as usize]);
                let normal = self.cast.normals(look.form, lens, band, strip, row);
                hits.normal = Lanes3::select(same, normal, hits.normal);
                hits.albedo = Lanes3::select(same, Lanes3::splat(simd, look.albedo), hits.albedo);
                hits.object = same.select(S::u32s::splat(simd, look.object), hits.object);
                pending &= !same.to_bitmask();
            }
            all_hits[row] = hits;
        }
    }

    #[inline(always)]
    fn shade(&self, index: usize, is_touched: bool, target: &mut Target) {
        let (Shot { lens, lighting, .. }, simd) = (self.shot, self.band.simd);
        let (strip, in_tile) = (&self.band.strips[index], index % Self::STRIPS_PER_TILE);
        let slope = lens.slope();
        let mut colors = [S::u32s::splat(simd, 0); TILE];
        let only_id = strip.only_id();
        if only_id.is_none() {
            for (color, y) in colors.iter_mut().zip(self.band.y) {
                let y = S::f32s::splat(simd, y * slope);
                *color = lighting.background_lanes(simd, strip.x * slope, y).to_rgba();
            }
        }
        if is_touched {
            let is_plain = self.shot.blockers.is_empty()
                && only_id.is_some_and(|id| {
                    matches!(self.cast.looks[id as usize].form, Form::Flat { .. })
                });
            for (row, hits) in self.hits[in_tile].iter().enumerate() {
                let shadows = self.shadows.masks(in_tile * TILE + row);
                let surface =
                    lighting.surface_lanes(simd, hits.albedo, hits.normal, shadows).to_rgba();
                colors[row] = hits.object.simd_eq(SKY).select(colors[row], surface);
                if is_plain {
                    colors = [surface; TILE];
                    break;
                }
            }
        }

        let left = index * Band::<S>::LANES;
        let pixels = bytemuck::cast_slice_mut::<_, u32>(target.color).chunks_mut(target.width);
        for (pixels, color) in pixels.zip(&colors[target.rows.clone()]) {
            match pixels.get_mut(left..left + Band::<S>::LANES) {
                Some(pixels) => color.store_slice(pixels),
                None => pixels
                    .iter_mut()
                    .skip(left)
                    .zip(color.as_slice())
                    .for_each(|(to, from)| *to = *from),
            }
        }
    }

    fn describe<'s>(
        &self,
        index: usize,
        rows: std::ops::Range<usize>,
        surfaces: impl Iterator<Item = &'s mut [Surface]>,
    ) {
        let (strip, hits) = (&self.band.strips[index], &self.hits[index % Self::STRIPS_PER_TILE]);
        for (row, surfaces) in rows.zip(surfaces) {
            let surfaces =
                surfaces.iter_mut().skip(index * Band::<S>::LANES).take(Band::<S>::LANES);
            for (lane, surface) in surfaces.enumerate() {
                *surface = if strip.ids[row][lane] == SKY {
                    Surface::SKY
                } else {
                    let depth = self.shot.lens.depth(strip.nearness[row][lane]) as f32;
                    Surface {
                        depth,
                        normal: hits[row].normal.lane(lane),
                        object: hits[row].object[lane],
                    }
                };
            }
        }
    }
}
