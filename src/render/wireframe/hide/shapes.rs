//! Turning objects into occluders for one view.

use glam::{DVec2, DVec3, DVec4};

use super::facet::{Facet, ON_LINE};
use super::grid::Footprint;
use super::layout::Region;
use super::shadow::Shadow;
use crate::compare::greater;
use crate::render::frustum::Frustum;
use crate::render::tolerance::{Scale, snap};
use crate::render::wireframe::shape::Object;
use crate::scene::Bounds;

/// Triangles are clipped this many pixels outside the image, so that few need it.
const GUARD_BAND: f64 = 4096.0;

/// Occluder ids count the shadows first and then the facets, so add them in that order.
pub struct Shapes {
    pub frustum: Frustum,
    window: Region,
    pub depths: Depths,
    pub shadows: Vec<Shadow>,
    pub shadow_planes: Vec<DVec4>,
    pub facets: Vec<Facet>,
    pub footprints: Vec<Footprint>,
}

/// Maps the model's depths to 0–1, where an `f32` can tell them apart. The order is kept.
pub struct Depths {
    nearest: f64,
    scale: f64,
    /// A difference of keys that neither rounding nor any tolerance can account for.
    pub slack: f32,
}

impl Depths {
    #[inline]
    pub fn key(&self, depth: f64) -> f32 {
        greater(0.0, (depth - self.nearest) * self.scale) as f32
    }
}

impl Shapes {
    pub fn new(frustum: &Frustum, model: Bounds) -> Self {
        let span = model.size().length().max(f64::MIN_POSITIVE);
        let nearest = (frustum.view.to_view(model.centre()).z - span).max(0.0);
        let slack = (2.0 * Scale::of(model).tolerance() / span) as f32 + 4.0 * f32::EPSILON;
        Self {
            frustum: Frustum::new(&frustum.view, model, GUARD_BAND),
            window: frustum.window,
            depths: Depths { nearest, scale: 0.5 / span, slack },
            shadows: Vec::new(),
            shadow_planes: Vec::new(),
            facets: Vec::new(),
            footprints: Vec::new(),
        }
    }

    #[inline]
    pub fn facet(&self, id: u32) -> Option<&Facet> {
        self.facets.get((id as usize).wrapping_sub(self.shadows.len()))
    }

    /// Adds the object as one occluder, if it can be one.
    pub fn add_shadow(&mut self, index: u32, object: &Object) -> bool {
        let Frustum { view, eye, near, .. } = self.frustum;
        if !object.convex {
            return false;
        }
        let seen = Bounds::of(object.mesh.vertices().iter().map(|&vertex| view.to_view(vertex)));
        let edge_on = self.frustum.edge_on(object.bounds);
        let facing = |plane: DVec4| snap(plane.dot(eye), edge_on);
        if seen.min.z <= near || !object.planes.iter().any(|&plane| facing(plane) > 0.0) {
            return false;
        }
        let (mut min, mut max) = (DVec2::INFINITY, DVec2::NEG_INFINITY);
        let planes = &mut self.shadow_planes;
        let shadow = Shadow::new((index, object), seen.max.z, facing, planes, |edge| {
            for end in object.ends(edge) {
                let pixel = view.project(view.to_view(end));
                (min, max) = (min.min(pixel), max.max(pixel));
            }
        });
        if self.add_footprint([min, max], seen.min.z) {
            self.shadows.push(shadow);
        }
        true
    }

    /// Adds the object's triangles. Back faces count too: a closed mesh may pass through itself,
    /// so nothing proves that a front face lies before each of them.
    pub fn add_facets(&mut self, index: u32, object: &Object) {
        let frustum = self.frustum;
        let seen = object.mesh.vertices().iter().map(|&vertex| frustum.view.to_view(vertex));
        let projected: Vec<Option<DVec3>> =
            seen.map(|point| Some(frustum.project_inside(point)?.extend(point.z))).collect();
        let (facing, on_contour) = self.survey_faces(object);
        self.facets.reserve(object.mesh.triangles().len());
        self.footprints.reserve(object.mesh.triangles().len());
        for (triangle, face) in object.triangles() {
            let mut add = |[a, b, c]: [DVec3; 3], clipped: bool| {
                let (min, max) = (a.min(b).min(c), a.max(b).max(c));
                if self.add_footprint([min.truncate(), max.truncate()], min.z) {
                    self.facets.push(Facet {
                        corners: [a.truncate(), b.truncate(), c.truncate()],
                        object: index,
                        face: face as u32,
                        far: self.depths.key(max.z),
                        on_contour: on_contour[face] | clipped,
                        edge_on: facing[face] == 0,
                    });
                }
            };
            let corner = |i: usize| projected[object.mesh.triangles()[triangle][i] as usize];
            if let (Some(a), Some(b), Some(c)) = (corner(0), corner(1), corner(2)) {
                add([a, b, c], false);
                continue;
            }
            let corners = object.mesh.corners(triangle).map(|corner| frustum.view.to_view(corner));
            let mut polygon = frustum.clip_triangle(corners);
            polygon.iter_mut().for_each(|p| *p = frustum.project_clipped(*p).extend(p.z));
            polygon.windows(2).skip(1).for_each(|pair| add([polygon[0], pair[0], pair[1]], true));
        }
    }

    /// For each face, which side shows (0 if edge-on), and whether it is on a contour.
    fn survey_faces(&self, object: &Object) -> (Vec<i8>, Vec<bool>) {
        let edge_on = self.frustum.edge_on(object.bounds);
        let heights = object.planes.iter().map(|plane| plane.dot(self.frustum.eye));
        let facing: Vec<i8> =
            heights.map(|h| i8::from(h > edge_on) - i8::from(h < -edge_on)).collect();
        let mut on_contour = vec![false; facing.len()];
        for edge in &object.topology.edges {
            let (a, b) = (edge.faces[0] as usize, edge.faces[1] as usize);
            if !edge.manifold || facing[a] * facing[b] != if edge.twisted { -1 } else { 1 } {
                (on_contour[a], on_contour[b]) = (true, true);
            }
        }
        (facing, on_contour)
    }

    /// Refuses a box that is off the image.
    #[inline]
    fn add_footprint(&mut self, [min, max]: Region, nearest: f64) -> bool {
        let (min, max) = (min - 2.0 * ON_LINE, max + 2.0 * ON_LINE);
        let shows = min.cmple(self.window[1]).all() & max.cmpge(self.window[0]).all();
        if shows {
            self.footprints.push(Footprint { region: [min, max], near: self.depths.key(nearest) });
        }
        shows
    }
}
