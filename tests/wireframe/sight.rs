//! Judges a drawing by sending a sight line past every triangle.

use fastrand::Rng;
use glam::{DVec2, DVec3};
use gridlit::render::wireframe::Stroke;
use gridlit::scene::{Mesh, View};

/// How far a stroke may be from where it should, in pixels.
const PIXELS: f64 = 0.02;

/// A model about ten units across, in view space.
pub struct Judge {
    view: View,
    triangles: Vec<[DVec3; 3]>,
    /// The sides of polygons.
    edges: Vec<[DVec3; 2]>,
    /// Where the triangles of different meshes pass through each other.
    cuts: Vec<[DVec3; 2]>,
}

pub fn distance_to(point: DVec2, [a, b]: Stroke) -> f64 {
    let share = (point - a).dot(b - a) / (b - a).length_squared().max(1e-300);
    point.distance(a.lerp(b, share.clamp(0.0, 1.0)))
}

/// The t at which `origin + t·step` meets a triangle, its sides included.
fn meet(origin: DVec3, step: DVec3, [a, b, c]: [DVec3; 3]) -> Option<f64> {
    let normal = (b - a).cross(c - a);
    let speed = normal.dot(step);
    if normal.length() < 1e-9 || speed.abs() < 1e-7 * normal.length() * step.length() {
        return None;
    }
    let t = normal.dot(a - origin) / speed;
    let hit = origin + step * t;
    let inside = |p: DVec3, q: DVec3| (q - p).cross(hit - p).dot(normal) >= -1e-9 * normal.length();
    (inside(a, b) && inside(b, c) && inside(c, a)).then_some(t)
}

fn sides([a, b, c]: [DVec3; 3]) -> [[DVec3; 2]; 3] {
    [[a, b], [b, c], [c, a]]
}

/// The two farthest apart of the points where a side of one triangle meets the other.
fn cut(a: [DVec3; 3], b: [DVec3; 3]) -> Option<[DVec3; 2]> {
    let meetings = [(a, b), (b, a)].into_iter().flat_map(|(first, second)| {
        sides(first).into_iter().filter_map(move |[p, q]| {
            meet(p, q - p, second).filter(|t| (-1e-9..1.0 + 1e-9).contains(t)).map(|t| p.lerp(q, t))
        })
    });
    let points: Vec<DVec3> = meetings.collect();
    let pairs = points.iter().flat_map(|&p| points.iter().map(move |&q| [p, q]));
    let length = |[p, q]: &[DVec3; 2]| p.distance(*q);
    pairs.max_by(|a, b| length(a).total_cmp(&length(b))).filter(|pair| length(pair) > 1e-6)
}

impl Judge {
    /// `cutting` lists the solids whose intersection lines belong in the drawing.
    pub fn new(meshes: &[Mesh], cutting: &[Mesh], view: View) -> Self {
        let seen = |mesh: &Mesh| -> Vec<[DVec3; 3]> {
            (0..mesh.triangles().len()).map(|i| mesh.corners(i).map(|p| view.to_view(p))).collect()
        };
        let triangles: Vec<_> = meshes.iter().flat_map(seen).collect();
        let outlines = meshes.iter().flat_map(|mesh| mesh.outlines().iter().zip(mesh.triangles()));
        let edges =
            triangles.iter().zip(outlines).flat_map(|(&corners, (&outlines, [a, b, c]))| {
                let proper = a != b && b != c && c != a;
                (0..3)
                    .filter(move |i| proper && outlines >> i & 1 != 0)
                    .map(move |i| sides(corners)[i])
            });
        let solids: Vec<_> = cutting.iter().map(seen).collect();
        let mut cuts = Vec::new();
        for (index, solid) in solids.iter().enumerate() {
            for &other in solids[..index].iter().flatten() {
                cuts.extend(solid.iter().filter_map(|&triangle| cut(triangle, other)));
            }
        }
        Self { view, edges: edges.collect(), triangles, cuts }
    }

    fn sight_line(&self, pixel: DVec2) -> (DVec3, DVec3) {
        let offset = (pixel - self.view.centre()) / self.view.scale();
        match self.view.is_orthographic() {
            true => (offset.extend(0.0), DVec3::Z),
            false => (DVec3::ZERO, offset.extend(1.0)),
        }
    }

    /// The depth of the first surface at a place on the image.
    fn depth_at(&self, pixel: DVec2) -> f64 {
        let (origin, step) = self.sight_line(pixel);
        let hits = self.triangles.iter().filter_map(|&triangle| meet(origin, step, triangle));
        hits.filter(|&depth| depth > 0.0).fold(f64::INFINITY, f64::min)
    }

    /// Checks that each point of a line that can be seen is drawn, and counts those points.
    pub fn all_visible_is_drawn(&self, strokes: &[Stroke], rng: &mut Rng) -> Result<usize, String> {
        let (lines, mut count) = ([&self.edges[..], &self.cuts[..]].concat(), 0);
        for _ in 0..lines.len().min(1) * 300 {
            let [a, b] = lines[rng.usize(..lines.len())];
            let point = a.lerp(b, rng.f64());
            let pixel = self.view.project(point);
            let on_image =
                pixel.cmpgt(DVec2::ZERO).all() && pixel.cmplt(self.view.centre() * 2.0).all();
            let end_on = self.view.project(a).distance(self.view.project(b)) < PIXELS;
            if point.z > 1e-3 && on_image && !end_on && self.depth_at(pixel) > point.z - 1e-8 {
                if !strokes.iter().any(|&stroke| distance_to(pixel, stroke) < PIXELS) {
                    return Err(format!("{pixel} on {a}–{b} can be seen but is not drawn"));
                }
                count += 1;
            }
        }
        Ok(count)
    }

    /// Checks that each drawn point shows a line that nothing is in front of.
    pub fn all_drawn_is_visible(&self, strokes: &[Stroke], rng: &mut Rng) -> Result<(), String> {
        for &[from, to] in strokes.iter().step_by(strokes.len() / 150 + 1) {
            let pixel = from.lerp(to, rng.f64());
            // Within the tolerance, a stroke may be just beside the occluder that it grazes.
            let aside = (to - from).normalize().perp() * PIXELS / 4.0;
            let depths = [pixel, pixel + aside, pixel - aside].map(|pixel| self.depth_at(pixel));
            let surface = depths.into_iter().fold(0.0, f64::max);
            let (origin, step) = self.sight_line(pixel);
            let shows = |&[a, b]: &[DVec3; 2]| {
                let normal = step.cross(b - a);
                let share = (origin - a).cross(step).dot(-normal) / normal.length_squared();
                let point = a.lerp(b, share.clamp(0.0, 1.0));
                let near = point.z > 0.0 && self.view.project(point).distance(pixel) < PIXELS;
                near && point.z < surface + 1e-3
            };
            if !self.edges.iter().chain(&self.cuts).any(shows) {
                return Err(format!("{pixel} on {from}–{to} is drawn but cannot be seen"));
            }
        }
        Ok(())
    }
}
