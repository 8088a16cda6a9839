//! The nearest hit so far of every ray in a band of rows.

use std::ops::Range;

use fearless_simd::prelude::*;
use glam::DVec2;

use super::lens::Lens;
use super::window::Window;
use crate::blend::blend;

/// The height of a band, and the width of the tiles in which it is shaded.
pub const TILE: usize = 16;
/// The id of a ray that has hit nothing.
pub const SKY: u32 = u32::MAX;

/// WebAssembly's own minimum takes eight instructions, to get NaN and −0 right.
#[inline(always)]
pub fn lesser<S: Simd>(a: S::f32s, b: S::f32s) -> S::f32s {
    b.simd_lt(a).select(b, a)
}

/// Rays as wide as a vector and as high as the band.
pub struct Strip<S: Simd> {
    pub nearness: [S::f32s; TILE],
    /// Indices into the band's list of parts.
    pub ids: [S::u32s; TILE],
    /// For a sphere, how much nearer the hit is than the middle of the ray's chord.
    pub bulge: [S::f32s; TILE],
    /// No ray of the lane is less near than this.
    floor: S::f32s,
    /// The offsets of the lanes.
    pub x: S::f32s,
    /// Whether any part has been cast here.
    pub is_touched: bool,
}

pub struct Band<S: Simd> {
    pub simd: S,
    pub strips: Vec<Strip<S>>,
    /// The first row.
    pub top: u32,
    /// The offsets of the rows.
    pub y: [f32; TILE],
    /// The nearness of the camera's own plane: what is nearer lies behind the camera.
    pub limit: f32,
    sky_nearness: f32,
    /// The column whose offset is zero.
    centre: f32,
}

impl<S: Simd> Band<S> {
    pub const LANES: usize = S::f32s::LEN;

    #[inline(always)]
    pub fn new(simd: S, lens: &Lens) -> Self {
        let [sky_nearness, limit] = lens.nearness_range();
        let far = S::f32s::splat(simd, sky_nearness);
        let lanes = S::f32s::from_fn(simd, |lane| lane as f32);
        let mut strips = Vec::with_capacity(lens.columns as usize / Self::LANES);
        for column in (0..lens.columns).step_by(Self::LANES) {
            let (ids, x) =
                ([S::u32s::splat(simd, SKY); TILE], lanes + lens.offset(column, 0).x as f32);
            strips.push(Strip {
                nearness: [far; TILE],
                ids,
                bulge: [far; TILE],
                floor: far,
                x,
                is_touched: false,
            });
        }
        Self {
            simd,
            strips,
            top: 0,
            y: [0.0; TILE],
            limit,
            sky_nearness,
            centre: lens.centre.x as f32,
        }
    }

    #[inline(always)]
    pub fn move_to(&mut self, lens: &Lens, top: u32) {
        self.top = top;
        self.y = std::array::from_fn(|row| lens.offset(0, top + row as u32).y as f32);
    }

    /// The offsets of a patch's first column and of the one after its last.
    #[inline(always)]
    pub fn sides(&self, patch: Patch) -> (f32, f32) {
        (patch.left as f32 - self.centre, patch.right as f32 - self.centre)
    }

    /// Whether every ray of the patch has hit something nearer than `nearest`.
    #[inline(always)]
    pub fn hides(&self, patch: Patch, nearest: f32) -> bool {
        let (nearest, (left, right)) = (S::f32s::splat(self.simd, nearest), self.sides(patch));
        for strip in &self.strips[patch.strips::<S>()] {
            let within = strip.x.simd_ge(left) & strip.x.simd_lt(right);
            if !(strip.floor.simd_le(nearest) & within).any_true() {
                continue;
            }
            if patch.is_wide() {
                return false;
            }
            let mut farthest = strip.nearness[patch.rows().start];
            for &nearness in &strip.nearness[patch.rows()] {
                farthest = lesser::<S>(farthest, nearness);
            }
            if (farthest.simd_le(nearest) & within).any_true() {
                return false;
            }
        }
        true
    }

    /// Forgets the hits of some strips.
    #[inline(always)]
    pub fn clear(&mut self, strips: Range<usize>) {
        let far = S::f32s::splat(self.simd, self.sky_nearness);
        for strip in &mut self.strips[strips] {
            (strip.nearness, strip.floor, strip.is_touched) = ([far; TILE], far, false);
            strip.ids = [S::u32s::splat(self.simd, SKY); TILE];
        }
    }
}

/// The rays of a band that one part may hit.
#[derive(Clone, Copy)]
pub struct Patch {
    pub left: u32,
    pub right: u32,
    first_row: u8,
    end_row: u8,
    /// Whether the part is a triangle seen from its back, and so probably hidden.
    pub faces_away: bool,
}

impl Patch {
    #[inline(always)]
    pub fn new(window: Window, band_top: u32, faces_away: bool) -> Self {
        let (first, end) = (window.first.as_uvec2(), window.end.as_uvec2());
        let first_row = first.y.saturating_sub(band_top) as u8;
        let end_row = (end.y - band_top).min(TILE as u32) as u8;
        Self { left: first.x, right: end.x, first_row, end_row, faces_away }
    }

    /// Within the band.
    #[inline(always)]
    pub fn rows(self) -> Range<usize> {
        usize::from(self.first_row)..usize::from(self.end_row).min(TILE)
    }

    #[inline(always)]
    pub fn strips<S: Simd>(self) -> Range<usize> {
        self.left as usize / S::f32s::LEN..(self.right as usize).div_ceil(S::f32s::LEN)
    }

    /// Whether the patch is wide enough to hide others, and to be worth skipping when hidden.
    #[inline(always)]
    pub fn is_wide(self) -> bool {
        self.right - self.left >= 2 * TILE as u32
    }

    /// The offset of the first ray. Equations measured from here stay precise in 32 bits.
    #[inline(always)]
    pub fn anchor(self, lens: &Lens, band_top: u32) -> DVec2 {
        lens.offset(self.left, band_top + u32::from(self.first_row))
    }
}

impl<S: Simd> Strip<S> {
    /// Keeps the hits that are nearest so far, and says which those are.
    #[inline(always)]
    pub fn offer(
        &mut self,
        row: usize,
        hits: S::mask32s,
        nearness: S::f32s,
        id: S::u32s,
    ) -> S::mask32s {
        let (best, best_id) = (self.nearness[row], self.ids[row]);
        let wins = hits & (nearness.simd_gt(best) | nearness.simd_eq(best) & id.simd_lt(best_id));
        self.nearness[row] = blend::<S>(wins, nearness, best);
        self.ids[row] = wins.select(id, best_id);
        wins
    }

    /// Whether nothing as far away as `nearness` can still be seen here.
    #[inline(always)]
    pub fn hides(&self, nearness: S::f32s) -> bool {
        nearness.simd_lt(self.floor).all_true()
    }

    /// The id that every ray has hit, if there is one.
    #[inline(always)]
    pub fn only_id(&self) -> Option<u32> {
        let first = Some(self.ids[0][0]).filter(|&id| id != SKY)?;
        let mut differences = self.ids[0] ^ first;
        for &ids in &self.ids[1..] {
            differences |= ids ^ first;
        }
        differences.simd_eq(0).all_true().then_some(first)
    }

    /// Brings [`hides`](Self::hides) up to date.
    #[inline(always)]
    pub fn settle(&mut self) {
        self.floor = self.nearness[0];
        for &nearness in &self.nearness[1..] {
            self.floor = lesser::<S>(self.floor, nearness);
        }
    }
}
