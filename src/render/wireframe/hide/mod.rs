//! Hidden-line removal: each line loses the exact spans that the occluders near it hide.

mod facet;
mod grid;
mod pieces;
mod shadow;

use glam::{DVec2, DVec3, DVec4};

use self::facet::{Facet, ON_LINE, Ruler};
use self::grid::{Footprint, Grid};
pub use self::pieces::Pieces;
use self::shadow::Shadow;
use super::frustum::{Frustum, Line};
use super::shape::Object;
use super::tolerance::{Scale, snap};
use crate::scene::Bounds;

/// Triangles are clipped this many pixels outside the image, so that few need it.
const GUARD_BAND: f64 = 4096.0;

/// Everything that can hide a line in one view.
pub struct Occluders<'a> {
    objects: &'a [Object],
    /// For each object, whether it has a [`Shadow`].
    whole: Vec<bool>,
    shapes: Shapes,
    grid: Grid,
}

/// Occluder ids count the shadows first and then the facets.
struct Shapes {
    frustum: Frustum,
    window: [DVec2; 2],
    depths: Depths,
    shadows: Vec<Shadow>,
    shadow_planes: Vec<DVec4>,
    facets: Vec<Facet>,
    footprints: Vec<Footprint>,
}

/// Maps the model's depths to 0–1, where an `f32` can tell them apart. The order is kept.
struct Depths {
    nearest: f64,
    scale: f64,
}

impl Depths {
    #[inline]
    fn key(&self, depth: f64) -> f32 {
        ((depth - self.nearest) * self.scale).max(0.0) as f32
    }
}

impl<'a> Occluders<'a> {
    /// `shown` lists the objects that reach into `frustum`.
    pub fn new(objects: &'a [Object], shown: &[u32], model: Bounds, frustum: &Frustum) -> Self {
        let span = model.size().length().max(f64::MIN_POSITIVE);
        let nearest = (frustum.view.to_view(model.centre()).z - span).max(0.0);
        let mut shapes = Shapes {
            frustum: Frustum::new(&frustum.view, model, GUARD_BAND),
            window: frustum.window,
            depths: Depths { nearest, scale: 0.5 / span },
            shadows: Vec::new(),
            shadow_planes: Vec::new(),
            facets: Vec::new(),
            footprints: Vec::new(),
        };
        let mut whole = vec![false; objects.len()];
        for &index in shown {
            whole[index as usize] = shapes.add_shadow(index, &objects[index as usize]);
        }
        for &index in shown.iter().filter(|&&index| !whole[index as usize]) {
            shapes.add_facets(index, &objects[index as usize]);
        }
        let grid = Grid::new(&std::mem::take(&mut shapes.footprints), frustum.window);
        Self { objects, whole, shapes, grid }
    }

    /// Whether an object is convex and wholly in front of the eye. Then it hides all of its back
    /// faces and none of its front faces, and [`Occluders::hide`] leaves that to the caller.
    pub fn is_whole(&self, object: u32) -> bool {
        self.whole[object as usize]
    }

    /// Sets `pieces` to what is visible of a line that lies on the objects `on`.
    #[inline]
    pub fn hide(&self, line: &Line, scale: Scale, on: [u32; 2], pieces: &mut Pieces) {
        let length = line.ends[0].distance(line.ends[1]);
        pieces.reset(length);
        let ruler = Ruler::new(line, length);
        let Shapes { shadows, shadow_planes, facets, depths, frustum, .. } = &self.shapes;
        let hidden_by = |id: usize| match shadows.get(id) {
            Some(shadow) if on.contains(&shadow.object) => None,
            Some(shadow) => shadow.hides(shadow_planes, line, scale),
            None => {
                let facet = &facets[id - shadows.len()];
                let span = facet.covers(&ruler)?;
                facet.hides(&self.objects[facet.object as usize], frustum.eye, (line, scale), span)
            }
        };
        // An occluder is listed in several cells, but one try settles it for the whole line.
        let mut tried = [u32::MAX; 32];
        self.grid.walk(line, [0.0, 1.0], &mut |layout, entries, in_cell| {
            let still_open = |pieces: &Pieces| {
                let [from, to] = pieces.trim(in_cell)?;
                let far = depths.key(line.depth(from).max(line.depth(to)));
                Some((layout.window(line.at(from), line.at(to)), far))
            };
            let Some((mut window, mut far)) = still_open(pieces) else { return };
            for entry in entries {
                if entry.near > far {
                    return;
                }
                if window.touches(entry)
                    && std::mem::replace(&mut tried[entry.id as usize % 32], entry.id) != entry.id
                    && let Some(span) = hidden_by(entry.id as usize)
                {
                    pieces.hide(span);
                    let Some(open) = still_open(pieces) else { return };
                    (window, far) = open;
                }
            }
        });
    }
}

impl Shapes {
    /// Adds the object as one occluder, if it can be one.
    fn add_shadow(&mut self, index: u32, object: &Object) -> bool {
        let Frustum { view, eye, near, .. } = self.frustum;
        if !object.convex {
            return false;
        }
        let depths = object.mesh.vertices().iter().map(|&vertex| view.to_view(vertex).z);
        let nearest = depths.fold(f64::INFINITY, f64::min);
        let edge_on = self.frustum.edge_on(object.bounds);
        let facing = |plane: DVec4| snap(plane.dot(eye), edge_on);
        if nearest <= near || !object.planes.iter().any(|&plane| facing(plane) > 0.0) {
            return false;
        }
        let (mut min, mut max) = (DVec2::INFINITY, DVec2::NEG_INFINITY);
        let shadow = Shadow::new((index, object), facing, &mut self.shadow_planes, |edge| {
            let [a, b] = object.ends(edge).map(|end| view.project(view.to_view(end)));
            (min, max) = (min.min(a).min(b), max.max(a).max(b));
        });
        if self.add_footprint(min, max, nearest) {
            self.shadows.push(shadow);
        }
        true
    }

    /// Adds the object's triangles. Back faces count too: nothing is known about a mesh that
    /// would put a front face before each of them.
    fn add_facets(&mut self, index: u32, object: &Object) {
        let frustum = self.frustum;
        let edge_on = frustum.edge_on(object.bounds);
        let seen = object.mesh.vertices().iter().map(|&vertex| frustum.view.to_view(vertex));
        let projected: Vec<Option<DVec3>> =
            seen.map(|point| Some(frustum.project_inside(point)?.extend(point.z))).collect();
        self.facets.reserve(object.mesh.triangles().len());
        self.footprints.reserve(object.mesh.triangles().len());
        for (triangle, face) in object.triangles() {
            if object.planes[face].dot(frustum.eye).abs() <= edge_on {
                continue;
            }
            let vertices = object.mesh.triangles()[triangle];
            if let [Some(a), Some(b), Some(c)] = vertices.map(|vertex| projected[vertex as usize]) {
                self.add_facet([a, b, c], index, triangle);
                continue;
            }
            let corners = object.mesh.corners(triangle).map(|corner| frustum.view.to_view(corner));
            let mut polygon = frustum.clip_triangle(corners);
            polygon.iter_mut().for_each(|p| *p = frustum.project_clipped(*p).extend(p.z));
            for pair in polygon.windows(2).skip(1) {
                self.add_facet([polygon[0], pair[0], pair[1]], index, triangle);
            }
        }
    }

    /// Each corner is a place on the image and a depth.
    #[inline]
    fn add_facet(&mut self, [a, b, c]: [DVec3; 3], object: u32, triangle: usize) {
        let (min, max) = (a.min(b).min(c), a.max(b).max(c));
        if self.add_footprint(min.truncate(), max.truncate(), min.z) {
            let corners = [a, b, c].map(DVec3::truncate);
            self.facets.push(Facet { corners, object, triangle: triangle as u32 });
        }
    }

    /// Refuses a box that is off the image.
    #[inline]
    fn add_footprint(&mut self, min: DVec2, max: DVec2, nearest: f64) -> bool {
        let (min, max) = (min - 2.0 * ON_LINE, max + 2.0 * ON_LINE);
        let shows = min.cmple(self.window[1]).all() & max.cmpge(self.window[0]).all();
        if shows {
            self.footprints.push(Footprint { min, max, near: self.depths.key(nearest) });
        }
        shows
    }
}
