//! Which parts of a scene each band of rows may see.

use std::ops::Range;

use glam::DVec2;
use rustc_hash::FxHashSet;

use super::band::{Patch, TILE};
use super::lens::Lens;
use super::part::Part;
use super::window::Window;
use crate::scene::{Mesh, MeshKind, Scene, Shape};

/// Parts that span more bands than this are listed once for all, which bounds memory.
const TALL_BANDS: usize = 8;
/// Parts that cover more rays than this are worth checking for exact copies.
const COSTLY_AREA: u64 = 4096;

/// A part in one band.
#[derive(Clone, Copy)]
pub struct Entry {
    pub part: Part,
    pub patch: Patch,
    /// No point of the part is nearer.
    pub nearest: f32,
}

pub struct Bins {
    by_band: Vec<Vec<Entry>>,
    tall: Vec<(Part, Window)>,
}

impl Bins {
    /// Sorts the parts into those of the picture's `bands` that they touch.
    #[inline(always)]
    pub fn new(scene: &Scene, lens: &Lens, bands: Range<usize>) -> Self {
        let bins = Self { by_band: vec![Vec::new(); bands.end], tall: Vec::new() };
        let mut sorter = Sorter { scene, lens, bands, bins, costly: FxHashSet::default() };
        let mut projected = Vec::new();
        for (object, renderable) in (0..).zip(&scene.renderables) {
            let whole = Part { object, triangle: 0 };
            match &renderable.shape {
                Shape::Mesh(mesh) => sorter.add_mesh(object, mesh, &mut projected),
                Shape::Sphere(sphere) => sorter.add(whole, Window::of_sphere(lens, sphere), false),
                Shape::Custom(shape) => {
                    sorter.add(whole, Window::of_box(lens, shape.bounds()), false)
                }
            }
        }
        sorter.bins
    }

    /// Lists the parts of one band, in the scene's order.
    pub fn list(&self, band: usize, entries: &mut Vec<Entry>) {
        let tall = self.tall.iter().filter(|(_, window)| window.bands().contains(&band));
        entries.clear();
        entries.extend(tall.map(|&(part, window)| Entry::new(part, window, band, false)));
        let any_tall = !entries.is_empty();
        entries.extend(&self.by_band[band]);
        if any_tall {
            entries.sort_by_key(|entry| entry.part);
        }
    }
}

impl Entry {
    #[inline(always)]
    fn new(part: Part, window: Window, band: usize, faces_away: bool) -> Self {
        let patch = Patch::new(window, (band * TILE) as u32, faces_away);
        Self { part, patch, nearest: window.nearest }
    }
}

struct Sorter<'a> {
    scene: &'a Scene,
    lens: &'a Lens,
    bands: Range<usize>,
    bins: Bins,
    costly: FxHashSet<[u64; 12]>,
}

impl Sorter<'_> {
    #[inline(always)]
    fn add(&mut self, part: Part, window: Window, faces_away: bool) {
        let area = window.area();
        if area == 0 || area > COSTLY_AREA && !self.costly.insert(part.fingerprint(self.scene)) {
            return;
        }
        let bands = window.bands();
        if bands.len() > TALL_BANDS {
            return self.bins.tall.push((part, window));
        }
        for band in bands.start.max(self.bands.start)..bands.end.min(self.bands.end) {
            self.bins.by_band[band].push(Entry::new(part, window, band, faces_away));
        }
    }

    #[inline(always)]
    fn add_mesh(&mut self, object: u32, mesh: &Mesh, projected: &mut Vec<(DVec2, Window)>) {
        let (lens, mut all_in_front) = (self.lens, true);
        projected.clear();
        projected.reserve(mesh.vertices().len());
        for &vertex in mesh.vertices() {
            let point = lens.view.to_view(vertex);
            let offset = if point.z > 0.0 { lens.project(point) } else { DVec2::NAN };
            all_in_front &= point.z > 0.0;
            projected.push((offset, Window::between(lens, offset, offset, point.z)));
        }
        let hides_its_back = all_in_front && mesh.kind() != MeshKind::Free;
        for (triangle, &[a, b, c]) in (0..).zip(mesh.triangles()) {
            let (a, b, c) =
                (&projected[a as usize], &projected[b as usize], &projected[c as usize]);
            let (part, turn) = (Part { object, triangle }, (b.0 - a.0).perp_dot(c.0 - a.0));
            if turn.is_nan() {
                self.add(part, Window::of_hull(lens, &mesh.corners(triangle as usize)), false);
            } else if !(hides_its_back && turn > 0.0) {
                self.add(part, a.1.union(b.1).union(c.1), turn > 0.0);
            }
        }
    }
}
