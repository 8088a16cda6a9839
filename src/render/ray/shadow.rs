//! Which rays of a tile each light cannot reach.
//!
//! Lengths are measured from a hit in the tile, in units of the rays' spacing there. That makes
//! the arithmetic, and so the result, the same at every scale.

use std::ops::Range;

use fearless_simd::prelude::*;
use glam::{DVec2, DVec3};

use super::band::{Band, SKY, TILE};
use super::facet::ROUNDING;
use super::lens::Lens;
use super::packet::{Packet, Start};
use super::picture::Shot;
use super::shade::Hits;
use crate::scene::Lanes3;

/// How far above its surface a shadow ray starts, in pixels: far more than a hit's rounding
/// error, and far too little to see.
pub const CLEARANCE: f32 = 0.02;
/// The start rises by going back along the camera's ray, which keeps it outside every solid. Where
/// that ray meets the surface at a cosine below this, the normal makes up the height.
pub const GRAZING: f32 = 1.0 / 16.0;

pub struct Shadows<S: Simd> {
    starts: Vec<Start<S>>,
    packet: Packet<S>,
    /// For each vector, a mask for each light.
    masks: Vec<S::mask32s>,
    light_count: usize,
}

impl<S: Simd> Shadows<S> {
    pub fn new(simd: S) -> Self {
        Self { starts: Vec::new(), packet: Packet::new(simd), masks: Vec::new(), light_count: 0 }
    }

    /// For each light, the rays of a vector that it cannot reach. Empty if shadows are off.
    #[inline(always)]
    pub fn masks(&self, vector: usize) -> &[S::mask32s] {
        &self.masks[vector * self.light_count..][..self.light_count]
    }

    /// `hits` are those of `strips`, one strip after another.
    #[inline(always)]
    pub fn find(&mut self, shot: &Shot, band: &Band<S>, strips: Range<usize>, hits: &[Hits<S>]) {
        self.light_count = shot.blockers.len();
        self.masks.resize(hits.len() * self.light_count, S::mask32s::splat(band.simd, false));
        let Some((origin, spacing)) = self.place(shot.lens, band, strips, hits) else { return };
        for (index, blockers) in shot.blockers.iter().enumerate() {
            self.packet.aim(&self.starts, origin, spacing, blockers);
            self.packet.trace(shot.scene, blockers, &self.starts);
            for vector in 0..hits.len() {
                self.masks[vector * self.light_count + index] = self.packet.finished(vector);
            }
        }
    }

    /// Finds the starts, and returns their origin and unit. `None` if the tile is all sky.
    #[inline(always)]
    fn place(
        &mut self,
        lens: &Lens,
        band: &Band<S>,
        strips: Range<usize>,
        hits: &[Hits<S>],
    ) -> Option<(DVec3, f64)> {
        let strips = &band.strips[strips];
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
        let slope = lens.slope();
        self.starts.clear();
        for strip in strips {
            for row in 0..TILE {
                let (nearness, y) = (strip.nearness[row], band.y[row]);
                let (mut behind, mut error) = (-nearness + nearest, nearness.abs());
                // How much wider the rays have spread at the hit than at the origin.
                let mut growth = S::f32s::splat(band.simd, 0.0);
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
                let Hits { normal, object, .. } = hits[self.starts.len()];
                let back = Lanes3::scaled(axes.x_axis * -slope, strip.x)
                    + Lanes3::splat(band.simd, axes.y_axis * (y * -slope) - axes.z_axis);
                let climb = normal.x * back.x + normal.y * back.y + normal.z * back.z;
                let retreat = lift / climb.abs().max(GRAZING);
                let position = start + back.times(retreat) + normal.times(lift - retreat * climb);
                self.starts.push(Start { position, normal, object });
            }
        }
        Some((lens.view.to_world(origin), spacing))
    }
}
