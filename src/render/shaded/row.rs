use std::ops::Range;

use fearless_simd::{Level, dispatch, prelude::*};
use glam::Vec3;

use super::channels::Channels;
use super::facets::Facets;
use super::light::light_row;
use crate::image::Rgba;
use crate::scene::{Lanes3, Lighting, Scene, Surface};
use crate::triangle::{NO_TRIANGLE, REGISTERS, Ramp, Scanline, Sink};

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
        });
        let view = &self.facets.frustum.view;
        light_row(self.lighting, view, scanline, [&self.normals, &self.albedos], colors);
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
