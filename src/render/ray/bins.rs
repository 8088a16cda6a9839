//! Which parts of a scene each band of rows may see.

use std::ops::Range;

use fearless_simd::{Level, dispatch};
use glam::{DVec2, DVec3};
use rustc_hash::{FxHashMap, FxHashSet};

use super::band::{Patch, TILE};
use super::lens::Lens;
use super::part::Part;
use super::window::Window;
use crate::parallel;
use crate::scene::{Mesh, MeshKind, Renderable, Scene, Shape};

/// Parts that span more bands than this are listed once for all, which bounds memory.
const TALL_BANDS: usize = 8;
/// Parts that cover more rays than this are worth checking for exact copies.
const COSTLY_AREA: u64 = 4096;

/// Fewer vertices or parts than this are not worth handing to another thread.
const LEAST_SHARE: usize = 8192;

/// A part in one band.
#[derive(Clone, Copy)]
pub struct Entry {
    pub part: Part,
    pub patch: Patch,
    /// No point of the part is nearer.
    pub nearest: f32,
}

/// What each thread sorted, in the scene's order.
pub struct Bins(Vec<Share>);

struct Share {
    by_band: Vec<Vec<Entry>>,
    tall: Vec<(Part, Window)>,
}

/// A vertex's offset, which is NaN unless it is in front of the camera, and the rays around it.
type Projected = (DVec2, Window);

impl Bins {
    /// Sorts the parts into those of the picture's `bands` that they touch.
    pub fn new(level: Level, scene: &Scene, lens: &Lens, bands: Range<usize>) -> Self {
        // A large mesh may be cut between shares, which then have its vertices in common.
        let project_large = |(object, renderable): (u32, &Renderable)| match &renderable.shape {
            Shape::Mesh(mesh) if mesh.vertices().len() > LEAST_SHARE => {
                let mut projected = vec![Projected::default(); mesh.vertices().len()];
                let jobs =
                    projected.chunks_mut(LEAST_SHARE).zip(mesh.vertices().chunks(LEAST_SHARE));
                parallel::map(jobs, |(projected, vertices)| {
                    dispatch!(level, _ => for (to, &vertex) in projected.iter_mut().zip(vertices) {
                        *to = project(lens, vertex);
                    });
                });
                Some((object, projected))
            }
            _ => None,
        };
        let large: FxHashMap<_, _> =
            (0..).zip(&scene.renderables).filter_map(project_large).collect();

        let total: usize = scene.renderables.iter().map(Part::count_in).sum();
        let length = total.div_ceil(parallel::thread_count()).max(LEAST_SHARE);
        let shares = (0..total).step_by(length).map(|first| first..first + length);
        Self(parallel::map(shares, |parts| {
            let share = Share { by_band: vec![Vec::new(); bands.end], tall: Vec::new() };
            let (bands, costly) = (bands.clone(), FxHashSet::default());
            let mut sorter = Sorter { scene, lens, bands, share, costly };
            dispatch!(level, _ => sorter.add_all(parts, &large));
            sorter.share
        }))
    }

    /// Lists the parts of one band, in the scene's order.
    pub fn list(&self, band: usize, entries: &mut Vec<Entry>) {
        let tall = self.0.iter().flat_map(|share| &share.tall);
        let tall = tall.filter(|(_, window)| window.bands().contains(&band));
        entries.clear();
        entries.extend(tall.map(|&(part, window)| Entry::new(part, window, band, false)));
        let any_tall = !entries.is_empty();
        self.0.iter().for_each(|share| entries.extend(&share.by_band[band]));
        if any_tall {
            entries.sort_by_key(|entry| entry.part);
        }
    }
}

#[inline(always)]
fn project(lens: &Lens, vertex: DVec3) -> Projected {
    let point = lens.view.to_view(vertex);
    let offset = if point.z > 0.0 { lens.project(point) } else { DVec2::NAN };
    (offset, Window::between(lens, offset, offset, point.z))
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
    share: Share,
    costly: FxHashSet<[u64; 12]>,
}

impl Sorter<'_> {
    /// Adds the parts whose numbers, counted through the whole scene, are in `parts`.
    #[inline(always)]
    fn add_all(&mut self, parts: Range<usize>, large: &FxHashMap<u32, Vec<Projected>>) {
        let (lens, mut own, mut passed) = (self.lens, Vec::new(), 0);
        for (object, renderable) in (0..).zip(&self.scene.renderables) {
            let (first, count) = (passed, Part::count_in(renderable));
            passed += count;
            let range =
                parts.start.saturating_sub(first)..parts.end.saturating_sub(first).min(count);
            let whole = Part { object, triangle: 0 };
            match &renderable.shape {
                _ if range.is_empty() => {}
                Shape::Mesh(mesh) if large.contains_key(&object) => {
                    self.add_mesh(object, mesh, range, &large[&object]);
                }
                Shape::Mesh(mesh) => {
                    own.clear();
                    for &vertex in mesh.vertices() {
                        own.push(project(lens, vertex));
                    }
                    self.add_mesh(object, mesh, range, &own);
                }
                Shape::Sphere(sphere) => self.add(whole, Window::of_sphere(lens, sphere), false),
                Shape::Custom(shape) => {
                    self.add(whole, Window::of_box(lens, shape.bounds()), false)
                }
            }
        }
    }

    #[inline(always)]
    fn add(&mut self, part: Part, window: Window, faces_away: bool) {
        let area = window.area();
        if area == 0 || area > COSTLY_AREA && !self.costly.insert(part.fingerprint(self.scene)) {
            return;
        }
        let bands = window.bands();
        if bands.len() > TALL_BANDS {
            return self.share.tall.push((part, window));
        }
        for band in bands.start.max(self.bands.start)..bands.end.min(self.bands.end) {
            self.share.by_band[band].push(Entry::new(part, window, band, faces_away));
        }
    }

    #[inline(always)]
    fn add_mesh(&mut self, object: u32, mesh: &Mesh, range: Range<usize>, projected: &[Projected]) {
        let (lens, is_in_front) = (self.lens, |vertex: &Projected| !vertex.0.is_nan());
        let hides_its_back = mesh.kind() != MeshKind::Free && projected.iter().all(is_in_front);
        for (triangle, &[a, b, c]) in (range.start as u32..).zip(&mesh.triangles()[range]) {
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
