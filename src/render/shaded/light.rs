use fearless_simd::{Level, dispatch, prelude::*};
use glam::Vec3;

use super::channels::Channels;
use super::facets::Facets;
use crate::image::Rgba;
use crate::scene::{Lanes3, Lighting, View};
use crate::triangle::{NO_TRIANGLE, Scanline};

/// Turns a row's normals and albedos into colours, with the sky where no facet shows.
#[inline(never)]
pub fn light_row(
    lighting: &Lighting,
    view: &View,
    scanline: &Scanline<Facets>,
    [normals, albedos]: [&Channels; 2],
    colors: &mut [Rgba],
) {
    let slope = if view.is_orthographic() { 0.0 } else { view.scale().recip() as f32 };
    let centre = view.centre().as_vec2() - 0.5;
    let down = (scanline.y() as f32 - centre.y) * slope;
    let light = RowLight { lighting, normals, albedos, slope, centre: centre.x, down };
    dispatch!(Level::new(), simd => light.fill(simd, scanline.triangles(), bytemuck::cast_slice_mut(colors)));
}

struct RowLight<'a> {
    lighting: &'a Lighting,
    normals: &'a Channels,
    albedos: &'a Channels,
    /// Column x looks along ((x − centre)·slope, down, 1) in view space.
    slope: f32,
    centre: f32,
    down: f32,
}

impl RowLight<'_> {
    #[inline(always)]
    fn fill<S: Simd>(&self, simd: S, facets: &[u32], colors: &mut [u32]) {
        let lanes = S::f32s::LEN;
        let (whole, rest) = colors.split_at_mut(colors.len() / lanes * lanes);
        let mut across = S::f32s::from_fn(simd, |lane| lane as f32) - self.centre;
        let vectors = whole.chunks_exact_mut(lanes).zip(facets.chunks_exact(lanes));
        for (index, (colors, facets)) in vectors.enumerate() {
            let facets = S::u32s::from_slice(simd, facets);
            self.colors(simd, index * lanes, across, facets).store_slice(colors);
            across += lanes as f32;
        }
        if !rest.is_empty() {
            let facet = |lane| facets.get(whole.len() + lane).copied().unwrap_or(NO_TRIANGLE);
            let colors = self.colors(simd, whole.len(), across, S::u32s::from_fn(simd, facet));
            rest.copy_from_slice(&colors.as_slice()[..rest.len()]);
        }
    }

    /// The colours from column `x` on, which are `across` from the centre and show `facets`.
    #[inline(always)]
    fn colors<S: Simd>(&self, simd: S, x: usize, across: S::f32s, facets: S::u32s) -> S::u32s {
        let is_sky = facets.simd_eq(NO_TRIANGLE);
        let mut color = Lanes3::splat(simd, Vec3::ZERO);
        if is_sky.any_true() {
            let down = S::f32s::splat(simd, self.down);
            color = self.lighting.background_lanes(simd, across * self.slope, down);
            if is_sky.all_true() {
                return color.to_rgba();
            }
        }
        let (albedo, normal) = (self.albedos.load(simd, x), self.normals.load(simd, x).normalize());
        Lanes3::select(is_sky, color, self.lighting.surface_lanes(simd, albedo, normal, &[]))
            .to_rgba()
    }
}
