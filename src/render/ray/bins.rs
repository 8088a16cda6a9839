//! Which parts of a scene each band of rows may see.

use std::ops::Range;

use glam::{DVec2, DVec3};
use rustc_hash::FxHashSet;

use super::band::TILE;
use super::lens::Lens;
use super::part::Part;
use crate::scene::{Bounds, Hittable, Mesh, MeshKind, Scene, Shape, Sphere};

/// Parts that span more bands than this are listed once for all, which bounds memory.
const TALL_BANDS: u32 = 8;
/// Parts that cover more rays than this are worth checking for exact copies.
const COSTLY_AREA: u64 = 4096;

/// The rays in `left..right` and `top..bottom`.
#[derive(Clone, Copy)]
pub struct Window {
    pub left: u32,
    pub top: u32,
    pub right: u32,
    pub bottom: u32,
}

impl Window {
    #[inline(always)]
    fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    #[inline(always)]
    pub fn area(self) -> u64 {
        u64::from(self.right.saturating_sub(self.left))
            * u64::from(self.bottom.saturating_sub(self.top))
    }

    #[inline(always)]
    fn bands(self) -> Range<u32> {
        self.top / TILE as u32..self.bottom.div_ceil(TILE as u32)
    }
}

pub struct Bins {
    /// In the scene's order.
    entries: Vec<(Part, Window)>,
    by_band: Vec<Vec<u32>>,
    tall: Vec<u32>,
}

impl Bins {
    /// Sorts the parts that touch `rows` into bands.
    #[inline(always)]
    pub fn new(scene: &Scene, lens: &Lens, rows: Range<u32>) -> Self {
        let by_band = vec![Vec::new(); rows.end.div_ceil(TILE as u32) as usize];
        let bins = Self { entries: Vec::new(), by_band, tall: Vec::new() };
        let mut sorter = Sorter { scene, lens, rows, bins, costly: FxHashSet::default() };
        let mut projected = Vec::new();
        for (object, renderable) in (0..).zip(&scene.renderables) {
            let whole = Part { object, triangle: 0 };
            match &renderable.shape {
                Shape::Mesh(mesh) => sorter.add_mesh(object, mesh, &mut projected),
                Shape::Sphere(sphere) => sorter.add(whole, sorter.sphere_window(sphere)),
                Shape::Custom(hittable) => sorter.add(whole, sorter.box_window(hittable.bounds())),
            }
        }
        sorter.bins
    }

    /// The parts of one band, in the scene's order. `indices` is a buffer to reuse.
    pub fn band(&self, band: u32, indices: &mut Vec<u32>) -> impl Iterator<Item = (Part, Window)> {
        indices.clear();
        indices.extend(
            self.tall.iter().filter(|&&i| self.entries[i as usize].1.bands().contains(&band)),
        );
        indices.extend(&self.by_band[band as usize]);
        indices.sort();
        indices.iter().map(|&index| self.entries[index as usize])
    }
}

struct Sorter<'a> {
    scene: &'a Scene,
    lens: &'a Lens,
    rows: Range<u32>,
    bins: Bins,
    costly: FxHashSet<[u64; 12]>,
}

impl Sorter<'_> {
    #[inline(always)]
    fn add(&mut self, part: Part, window: Window) {
        let (area, bands) = (window.area(), window.bands());
        if area == 0 || window.bottom <= self.rows.start || window.top >= self.rows.end {
            return;
        }
        if area > COSTLY_AREA && !self.costly.insert(part.fingerprint(self.scene)) {
            return;
        }
        let index = self.bins.entries.len() as u32;
        self.bins.entries.push((part, window));
        if bands.end - bands.start > TALL_BANDS {
            self.bins.tall.push(index);
        } else {
            let lists = self.bins.by_band[bands.start as usize..].iter_mut();
            lists.take(bands.len()).for_each(|list| list.push(index));
        }
    }

    #[inline(always)]
    fn add_mesh(&mut self, object: u32, mesh: &Mesh, projected: &mut Vec<(DVec2, Window)>) {
        let mut all_in_front = true;
        projected.clear();
        for &vertex in mesh.vertices() {
            let point = self.lens.view.to_view(vertex);
            let weighted = self.lens.homogeneous(point);
            let offset = if point.z > 0.0 { weighted.truncate() / weighted.z } else { DVec2::NAN };
            all_in_front &= point.z > 0.0;
            projected.push((offset, self.window(offset, offset)));
        }
        let hides_its_back = all_in_front && mesh.kind() != MeshKind::Free;
        for (triangle, &[a, b, c]) in (0..).zip(mesh.triangles()) {
            let (a, b, c) =
                (&projected[a as usize], &projected[b as usize], &projected[c as usize]);
            let turn = (b.0 - a.0).perp_dot(c.0 - a.0);
            if turn.is_nan() {
                self.add(
                    Part { object, triangle },
                    self.hull_window(&mesh.corners(triangle as usize)),
                );
            } else if !(hides_its_back && turn > 0.0) {
                self.add(Part { object, triangle }, a.1.union(b.1).union(c.1));
            }
        }
    }

    /// The rays between two offsets.
    #[inline(always)]
    fn window(&self, low: DVec2, high: DVec2) -> Window {
        const SLACK: f64 = 1e-4;
        let rows = self.lens.view.size().height() * self.lens.samples;
        let limit = DVec2::new(self.lens.columns.into(), rows.into());
        let first = (low + self.lens.centre + (1.0 - SLACK)).min(limit).as_uvec2();
        let end = (high + self.lens.centre + (1.0 + SLACK)).min(limit).as_uvec2();
        Window { left: first.x, top: first.y, right: end.x, bottom: end.y }
    }

    /// Around the convex hull of `points`, some of which may be behind the camera.
    fn hull_window(&self, points: &[DVec3]) -> Window {
        let in_view = || points.iter().map(|&point| self.lens.view.to_view(point));
        let weighted = || in_view().map(|point| self.lens.homogeneous(point));
        let (mut low, mut high) = (DVec2::INFINITY, DVec2::NEG_INFINITY);
        if in_view().all(|point| point.z < 0.0) {
            return self.window(low, high);
        }
        for front in weighted().filter(|point| point.z > 0.0) {
            let offset = front.truncate() / front.z;
            (low, high) = (low.min(offset), high.max(offset));
            // Where a side crosses the camera's plane, its image runs off to infinity.
            for behind in weighted().filter(|point| point.z <= 0.0) {
                let heading = (behind * front.z - front * behind.z).truncate();
                low = DVec2::select(heading.cmple(DVec2::ZERO), DVec2::NEG_INFINITY, low);
                high = DVec2::select(heading.cmpge(DVec2::ZERO), DVec2::INFINITY, high);
            }
        }
        self.window(low, high)
    }

    fn box_window(&self, bounds: Bounds) -> Window {
        if bounds.size().is_finite() {
            self.hull_window(&bounds.corners())
        } else {
            self.window(DVec2::NEG_INFINITY, DVec2::INFINITY)
        }
    }

    /// Between the planes through the eye that touch the sphere.
    fn sphere_window(&self, sphere: &Sphere) -> Window {
        let view = &self.lens.view;
        let centre = view.to_view(sphere.centre());
        let axes = view.axes().transpose() * sphere.transform().matrix3;
        let spread = axes * axes.transpose();
        let (across, deep) = (DVec2::new(spread.x_axis.x, spread.y_axis.y), spread.z_axis.z);
        let (skew, side, depth) = (spread.z_axis.truncate(), centre.truncate(), centre.z);
        if depth <= deep.sqrt() * 1.001 {
            return self.box_window(sphere.bounds());
        }
        let (middle, reach_squared, divisor) = if view.is_orthographic() {
            (side, across, 1.0)
        } else {
            let divisor = depth * depth - deep;
            let lean = side * side * deep - 2.0 * depth * side * skew + skew * skew;
            (side * depth - skew, across * divisor + lean, divisor)
        };
        let (reach, scale) = (reach_squared.abs().map(f64::sqrt), self.lens.scale / divisor);
        self.window((middle - reach) * scale, (middle + reach) * scale)
    }
}
