//! The grid of a picture's rays, and the measure of depth along them.
//!
//! Rays are compared by *nearness*, which grows towards the camera and, unlike distance, changes
//! linearly across a flat surface. It is zero at a depth close to the model, so that 32 bits
//! resolve a model of any size at any distance.

use glam::{DMat3, DVec2, DVec3, IVec2};

use super::band::TILE;
use crate::scene::{Bounds, Camera, Ray, View};

pub struct Lens {
    pub view: View,
    pub samples: u32,
    /// Columns of rays, rounded up to whole tiles.
    pub columns: u32,
    pub rows: u32,
    /// Columns per world unit: at depth 1 in perspective.
    pub scale: f64,
    /// The column and row that lie on the view's axis. *Offsets* are measured from here.
    pub centre: DVec2,
    /// Where nearness is zero.
    pub zero_depth: f64,
}

impl Lens {
    pub fn new(camera: &Camera, view: View, samples: u32, bounds: Bounds) -> Self {
        // A plane at nearness zero would have only rounding noise for its equation, and lose its
        // ties with other faces in that plane. An odd step back keeps models off it.
        const ODD_STEP: f64 = 0.137_035_999;
        let scale = view.scale() * f64::from(samples);
        let centre = view.centre() * f64::from(samples) - 0.5;
        let seen = Bounds::of(bounds.corners().map(|corner| view.to_view(corner)));
        let zero_depth = if bounds.is_empty() || seen.max.z <= 0.0 {
            camera.distance()
        } else if view.is_orthographic() {
            let width = view.centre().length() / view.scale();
            camera.distance().clamp(seen.min.z, seen.max.z) + width * ODD_STEP
        } else {
            seen.max.z + bounds.size().length() * ODD_STEP
        };
        let columns = (view.size().width() * samples).next_multiple_of(TILE as u32);
        let rows = view.size().height() * samples;
        Self { view, samples, columns, rows, scale, centre, zero_depth }
    }

    /// A point of view space as (x·w, y·w, w), where (x, y) is its offset in the picture.
    #[inline(always)]
    pub fn homogeneous(&self, point: DVec3) -> DVec3 {
        if self.view.is_orthographic() {
            (point.truncate() * self.scale).extend(1.0)
        } else {
            point * (DVec3::new(self.scale, self.scale, 1.0) / self.zero_depth)
        }
    }

    /// The offset of a point of view space in front of the camera.
    #[inline(always)]
    pub fn project(&self, point: DVec3) -> DVec2 {
        point.truncate()
            * if self.view.is_orthographic() { self.scale } else { self.scale / point.z }
    }

    /// The ray at offset (x, y) runs along (x·slope, y·slope, 1) in view space.
    #[inline(always)]
    pub fn slope(&self) -> f32 {
        if self.view.is_orthographic() { 0.0 } else { self.scale.recip() as f32 }
    }

    /// How many columns and rows lie at or before an offset.
    #[inline(always)]
    pub fn rays_before(&self, offset: DVec2) -> IVec2 {
        let all = DVec2::new(self.columns.into(), self.rows.into());
        (offset + self.centre + 1.0).max(DVec2::ZERO).min(all).as_ivec2()
    }

    /// The nearness at this depth, times the w of [`homogeneous`](Self::homogeneous).
    #[inline(always)]
    pub fn weighted_nearness(&self, depth: f64) -> f64 {
        let unit = if self.view.is_orthographic() { self.scale } else { self.zero_depth.recip() };
        (self.zero_depth - depth) * unit
    }

    #[inline(always)]
    pub fn nearness(&self, depth: f64) -> f64 {
        if self.view.is_orthographic() {
            self.weighted_nearness(depth)
        } else if depth > 0.0 {
            self.zero_depth / depth - 1.0
        } else {
            f64::INFINITY
        }
    }

    pub fn depth(&self, nearness: f32) -> f64 {
        if self.view.is_orthographic() {
            self.zero_depth - f64::from(nearness) / self.scale
        } else {
            self.zero_depth / (f64::from(nearness) + 1.0)
        }
    }

    /// The nearness of the sky, and that of the camera's own plane.
    pub fn nearness_range(&self) -> [f32; 2] {
        [f64::INFINITY, 0.0].map(|depth| self.nearness(depth) as f32)
    }

    /// Takes (x, y, 1), measured from the offset `anchor`, to a ray's point at depth 1 in view space.
    #[inline(always)]
    pub fn unprojection(&self, anchor: DVec2) -> DMat3 {
        let step = self.scale.recip();
        DMat3::from_cols(DVec3::X * step, DVec3::Y * step, (anchor * step).extend(1.0))
    }

    #[inline(always)]
    pub fn offset(&self, column: u32, row: u32) -> DVec2 {
        DVec2::new(column.into(), row.into()) - self.centre
    }

    pub fn ray(&self, column: u32, row: u32) -> Ray {
        self.view.ray((DVec2::new(column.into(), row.into()) + 0.5) / f64::from(self.samples))
    }
}
