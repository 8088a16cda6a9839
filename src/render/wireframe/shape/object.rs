//! A mesh with its edges and the planes of its faces.

use std::borrow::Cow;
use std::sync::Arc;

use glam::{DVec3, DVec4};
use rustc_hash::FxHashMap;

use super::topology::{Edge, Topology};
use crate::render::tolerance::Scale;
use crate::scene::{Bounds, Mesh, MeshKind};

/// The two faces that meet in a line, each as an object and a face of it.
pub type Faces = [(u32, u32); 2];

/// One primitive, sphere or mesh file.
#[derive(Debug)]
pub struct Object {
    pub mesh: Mesh,
    pub topology: Arc<Topology>,
    /// For each face, the unit normal and offset, positive outside; zero if it has no area.
    pub planes: Vec<DVec4>,
    pub bounds: Bounds,
    /// A convex solid: just the points that are inside all of its planes.
    pub convex: bool,
}

/// Prepares each mesh.
pub fn prepare<'a>(meshes: impl Iterator<Item = Cow<'a, Mesh>>) -> Vec<Object> {
    let mut topologies = FxHashMap::default();
    let object = |mesh: Cow<Mesh>| {
        // Copies of a mesh share their triangles, which the objects keep alive at that address.
        let topology = topologies.entry(mesh.triangles().as_ptr());
        let topology = Arc::clone(topology.or_insert_with(|| Arc::new(Topology::new(&mesh))));
        Object::new(mesh.into_owned(), topology)
    };
    meshes.map(object).collect()
}

impl Object {
    fn new(mesh: Mesh, topology: Arc<Topology>) -> Self {
        let bounds = mesh.bounds();
        let mut object = Self { mesh, topology, planes: Vec::new(), bounds, convex: false };
        if object.mesh.kind() == MeshKind::Free {
            object.find_triangle_planes();
            object.turn_outwards();
            object.flatten_slivers();
        } else {
            object.find_polygon_planes();
        }
        object
    }

    pub fn scale(&self) -> Scale {
        Scale::of(self.bounds)
    }

    /// The scale of a mesh's triangle. A solid's faces are as precise as all of it.
    pub fn face_scale(&self, face: u32) -> Scale {
        match self.mesh.kind() {
            MeshKind::Free => Scale::of(Bounds::of(self.mesh.corners(face as usize))),
            _ => self.scale(),
        }
    }

    #[inline]
    pub fn ends(&self, edge: &Edge) -> [DVec3; 2] {
        let vertices = self.mesh.vertices();
        [vertices[edge.ends[0] as usize], vertices[edge.ends[1] as usize]]
    }

    /// The planes of an edge's two faces, turned so that they agree about the front.
    #[inline]
    pub fn planes_beside(&self, edge: &Edge) -> [DVec4; 2] {
        let (a, b) = (self.planes[edge.faces[0] as usize], self.planes[edge.faces[1] as usize]);
        [a, if edge.twisted { -b } else { b }]
    }

    /// Each triangle that counts, with its face.
    pub fn triangles(&self) -> impl Iterator<Item = (usize, usize)> {
        let faces = self.topology.face_of.iter().zip(&self.topology.part_of).enumerate();
        faces
            .filter(|(_, (_, part))| **part != Topology::UNUSED)
            .map(|(i, (&f, _))| (i, f as usize))
    }

    fn find_triangle_planes(&mut self) {
        let planes = (0..self.topology.face_count).map(|triangle| {
            let [a, b, c] = self.mesh.corners(triangle);
            let (normal, scale) = ((b - a).cross(c - a), Scale::of(Bounds::of([a, b, c])));
            // The normal of a triangle that is no wider than its errors points anywhere.
            let sliver = normal.length() <= scale.size * scale.tolerance() / 4.0;
            if sliver { DVec4::ZERO } else { plane(normal, a) }
        });
        self.planes = planes.collect();
    }

    fn find_polygon_planes(&mut self) {
        let mut sums = vec![DVec4::ZERO; self.topology.face_count];
        for (triangle, face) in self.triangles() {
            let [a, b, c] = self.mesh.corners(triangle);
            sums[face] += (b - a).cross(c - a).extend(0.0);
            sums[face].w = triangle as f64;
        }
        let (scale, centre) = (self.scale(), self.bounds.centre());
        for sum in &mut sums {
            *sum = plane(sum.truncate(), self.mesh.corners(sum.w as usize)[0]);
        }
        // The side planes of a flattened solid are missing or unreliable. The mean of the
        // vertices is inside the solid, which the middle of its bounds need not be.
        let offsets: DVec3 = self.mesh.vertices().iter().map(|&vertex| vertex - centre).sum();
        let inside = (centre + offsets / self.mesh.vertices().len() as f64).extend(1.0);
        let thickness = 1e-7 * scale.size + 1e4 * scale.rounding();
        self.convex = sums.iter().all(|plane| plane.dot(inside) < -thickness);
        self.planes = sums;
    }

    /// Makes the faces of each part agree: outwards if it is closed, and otherwise as most of
    /// them are wound.
    fn turn_outwards(&mut self) {
        #[derive(Clone, Default)]
        struct Part {
            origin: Option<DVec3>,
            volume: f64,
            votes: f64,
            open: bool,
        }
        let Topology { part_of, reversed, edges, part_count, .. } = &*self.topology;
        let sign = |triangle: usize| if reversed[triangle] { -1.0 } else { 1.0 };
        let mut parts = vec![Part::default(); *part_count];
        for triangle in edges.iter().filter(|edge| !edge.manifold).flat_map(|edge| edge.faces) {
            parts[part_of[triangle as usize] as usize].open = true;
        }
        for (triangle, _) in self.triangles() {
            let (part, [a, b, c]) =
                (&mut parts[part_of[triangle] as usize], self.mesh.corners(triangle));
            let origin = *part.origin.get_or_insert(a);
            part.volume += sign(triangle) * (a - origin).dot((b - a).cross(c - a));
            part.votes += sign(triangle);
        }
        for (triangle, plane) in self.planes.iter_mut().enumerate() {
            if let Some(part) = parts.get(part_of[triangle] as usize) {
                *plane *=
                    sign(triangle) * if part.open { part.votes } else { part.volume }.signum();
            }
        }
    }

    /// Lends each sliver the plane of the face across its longest side, so that creases and
    /// silhouettes are judged between the real faces around it.
    fn flatten_slivers(&mut self) {
        let is_sliver = |face: u32| self.planes[face as usize] == DVec4::ZERO;
        if !(0..self.planes.len() as u32).any(is_sliver) {
            return;
        }
        let mut longest: FxHashMap<u32, (f64, u32)> = FxHashMap::default();
        for edge in &self.topology.edges {
            let [first, second] = edge.faces;
            for (face, across) in [(first, second), (second, first)] {
                if is_sliver(face) {
                    let [a, b] = self.ends(edge);
                    let best = longest.entry(face).or_insert((0.0, face));
                    if a.distance(b) > best.0 {
                        *best = (a.distance(b), if edge.manifold { across } else { face });
                    }
                }
            }
        }
        // The face across may be a sliver too, so follow each chain to its end.
        for start in 0..self.planes.len() as u32 {
            let (mut face, mut chain) = (start, Vec::new());
            while let Some((_, across)) = longest.remove(&face) {
                chain.push(std::mem::replace(&mut face, across));
            }
            for sliver in chain {
                self.planes[sliver as usize] = self.planes[face as usize];
            }
        }
    }
}

fn plane(normal: DVec3, through: DVec3) -> DVec4 {
    let normal = normal.normalize_or_zero();
    normal.extend(-normal.dot(through))
}
