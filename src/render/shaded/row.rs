use std::ops::Range;

use fearless_simd::{Level, dispatch, prelude::*};
use glam::Vec3;

use super::facets::Facets;
use crate::image::Rgba;
use crate::scene::{Lanes3, Lighting, Scene, Surface};
use crate::triangle::{NO_TRIANGLE, REGISTERS, Ramp, Scanline, Sink};

/// The lanes of the widest vector.
const PADDING: usize = 16;

/// One thread's row of normals and albedos.
pub struct Row<'a> {
    scene: &'a Scene,
    facets: &'a Facets,
    lighting: &'a Lighting,
    normals: Channels,
    albedos: Channels,
}

impl<'a> Row<'a> {
    pub fn new(scene: &'a Scene, facets: &'a Facets, lighting: &'a Lighting) -> Self {
        let width = facets.frustum.view.size().width() as usize;
        Self {
            scene,
            facets,
            lighting,
            normals: Channels::new(width),
            albedos: Channels::new(width),
        }
    }

    pub fn draw(
        &mut self,
        scanline: &Scanline<Facets>,
        colors: &mut [Rgba],
        surfaces: Option<&mut [Surface]>,
    ) {
        dispatch!(Level::new(), simd => {
            scanline.shade(&mut Collector { simd, row: self, registers: [Vec3::ZERO; REGISTERS] });
            self.light(simd, scanline, bytemuck::cast_slice_mut(colors));
        });
        for (x, surface) in surfaces.into_iter().flatten().enumerate() {
            *surface = match scanline.triangles()[x] {
                NO_TRIANGLE => Surface::SKY,
                facet => Surface {
                    depth: self.facets.scale.distance(scanline.depths()[x]),
                    normal: self.normals.get(x).normalize_or_zero(),
                    object: self.facets.object(facet as usize),
                },
            };
        }
    }

    #[inline(always)]
    fn light<S: Simd>(&self, simd: S, scanline: &Scanline<Facets>, colors: &mut [u32]) {
        let lanes = S::f32s::LEN;
        let (whole, rest) = colors.split_at_mut(colors.len() / lanes * lanes);
        let mut facets = scanline.triangles().chunks_exact(lanes);
        for (index, (colors, facets)) in whole.chunks_exact_mut(lanes).zip(&mut facets).enumerate()
        {
            self.colors(simd, index * lanes, scanline.y(), S::u32s::from_slice(simd, facets))
                .store_slice(colors);
        }
        if !rest.is_empty() {
            let facets = &scanline.triangles()[whole.len()..];
            let facets =
                S::u32s::from_fn(simd, |lane| facets.get(lane).copied().unwrap_or(NO_TRIANGLE));
            let colors = self.colors(simd, whole.len(), scanline.y(), facets);
            rest.copy_from_slice(&colors.as_slice()[..rest.len()]);
        }
    }

    /// The colours of the pixels from (x, y) on, which show `facets`.
    #[inline(always)]
    fn colors<S: Simd>(&self, simd: S, x: usize, y: u32, facets: S::u32s) -> S::u32s {
        let is_sky = facets.simd_eq(NO_TRIANGLE);
        let mut color = Lanes3::splat(simd, Vec3::ZERO);
        if is_sky.any_true() {
            let view = &self.facets.frustum.view;
            let slope = if view.is_orthographic() { 0.0 } else { view.scale().recip() as f32 };
            let centre = view.centre().as_vec2() - 0.5;
            let across = S::f32s::from_fn(simd, |lane| lane as f32) + (x as i32 as f32 - centre.x);
            let down = S::f32s::splat(simd, (y as f32 - centre.y) * slope);
            color = self.lighting.background_lanes(simd, across * slope, down);
        }
        if !is_sky.all_true() {
            let (albedo, normal) =
                (self.albedos.load(simd, x), self.normals.load(simd, x).normalize());
            color = Lanes3::select(
                is_sky,
                color,
                self.lighting.surface_lanes(simd, albedo, normal, &[]),
            );
        }
        color.to_rgba()
    }

    #[inline(always)]
    fn albedo(&self, facet: usize) -> Vec3 {
        self.scene.renderables[self.facets.object(facet) as usize].material.albedo
    }
}

/// The sink. Its spans write whole vectors, and what spills past the end is either overwritten by
/// the next span or lies under the sky.
struct Collector<'a, 'b, S> {
    simd: S,
    row: &'a mut Row<'b>,
    registers: [Vec3; REGISTERS],
}

impl<S: Simd> Sink for Collector<'_, '_, S> {
    fn clear(&mut self) {}

    fn flat(&mut self, pixel: usize, facet: usize) {
        self.flat_span(pixel..pixel + 1, facet);
    }

    #[inline(always)]
    fn load(&mut self, register: usize, facet: usize, corner: usize) {
        self.registers[register] = self.row.facets.normal(facet, corner);
    }

    #[inline(always)]
    fn mix(&mut self, target: usize, a: usize, b: usize, t: f64) {
        self.registers[target] = self.registers[a].lerp(self.registers[b], t as f32);
    }

    #[inline(always)]
    fn flat_span(&mut self, pixels: Range<usize>, facet: usize) {
        let normal = Lanes3::splat(self.simd, self.row.facets.normal(facet, 0));
        let albedo = Lanes3::splat(self.simd, self.row.albedo(facet));
        for x in pixels.step_by(S::f32s::LEN) {
            self.row.normals.store(x, normal);
            self.row.albedos.store(x, albedo);
        }
    }

    #[inline(always)]
    fn interpolated_span(
        &mut self,
        pixels: Range<usize>,
        facet: usize,
        ramp: impl FnOnce() -> Ramp,
    ) {
        let ramp = ramp();
        let [long, short] = ramp.mix_edges(self, facet).map(|register| self.registers[register]);
        let albedo = Lanes3::splat(self.simd, self.row.albedo(facet));
        let mut offsets = S::f32s::from_fn(self.simd, |lane| lane as f32);
        for x in pixels.step_by(S::f32s::LEN) {
            let t = offsets * ramp.step as f32 + ramp.start as f32;
            self.row
                .normals
                .store(x, Lanes3::splat(self.simd, long) + Lanes3::scaled(short - long, t));
            self.row.albedos.store(x, albedo);
            offsets += S::f32s::LEN as f32;
        }
    }
}

/// A row of vectors, with a list for each component.
struct Channels([Vec<f32>; 3]);

impl Channels {
    fn new(width: usize) -> Self {
        Self([(); 3].map(|()| vec![1.0; width + PADDING]))
    }

    fn get(&self, x: usize) -> Vec3 {
        Vec3::new(self.0[0][x], self.0[1][x], self.0[2][x])
    }

    #[inline(always)]
    fn load<S: Simd>(&self, simd: S, x: usize) -> Lanes3<S> {
        let lanes = x..x + S::f32s::LEN;
        Lanes3 {
            x: S::f32s::from_slice(simd, &self.0[0][lanes.clone()]),
            y: S::f32s::from_slice(simd, &self.0[1][lanes.clone()]),
            z: S::f32s::from_slice(simd, &self.0[2][lanes]),
        }
    }

    #[inline(always)]
    fn store<S: Simd>(&mut self, x: usize, values: Lanes3<S>) {
        let lanes = x..x + S::f32s::LEN;
        values.x.store_slice(&mut self.0[0][lanes.clone()]);
        values.y.store_slice(&mut self.0[1][lanes.clone()]);
        values.z.store_slice(&mut self.0[2][lanes]);
    }
}
