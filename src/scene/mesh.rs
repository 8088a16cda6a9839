use std::sync::{Arc, OnceLock};

use fastrand::Rng;
use glam::{DAffine3, DVec3};

use super::Bounds;

/// What a renderer may assume about a mesh, and which of its edges a wireframe shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MeshKind {
    /// A box or prism: one closed, convex solid, counter-clockwise from outside. Its outlines
    /// are always drawn. It may be flat, as `4 0 4 box` is.
    Primitive,
    /// A tessellated sphere: closed, convex and wound like a primitive, but without creases.
    Smooth,
    /// Anything else. It may be open, non-manifold, inconsistently wound, or in several parts.
    Free,
}

/// Why triangles were refused.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum MeshError {
    /// A coordinate is NaN or beyond [`Mesh::MAX_COORDINATE`].
    #[error("the vertex {0:?} is not three numbers within ±3.4e38")]
    BadVertex([f64; 3]),
    /// A triangle names a vertex past the last.
    #[error("triangle {0} names a vertex that does not exist")]
    BadIndex(usize),
    /// More than [`Mesh::MAX_TRIANGLES`].
    #[error("the model has more than {} triangles, which is the limit", Mesh::MAX_TRIANGLES)]
    TooManyTriangles,
    /// More than [`Mesh::MAX_CORNERS`].
    #[error("a face has more than {} corners, which is the limit", Mesh::MAX_CORNERS)]
    TooManyCorners,
}

/// Indexed triangles in world coordinates.
#[derive(Clone, Debug)]
pub struct Mesh {
    vertices: Vec<DVec3>,
    faces: Arc<Faces>,
}

/// Shared between the transformed copies of a mesh.
#[derive(Debug)]
struct Faces {
    kind: MeshKind,
    triangles: Vec<[u32; 3]>,
    outlines: Vec<u8>,
    mirrored: OnceLock<Arc<Faces>>,
    is_closed: OnceLock<bool>,
}

impl Mesh {
    /// The most triangles in one model.
    pub const MAX_TRIANGLES: usize = 20_000_000;
    /// The most corners of one face in a mesh file.
    pub const MAX_CORNERS: usize = 20_000;
    /// The largest magnitude of a coordinate: that of a 32-bit float, as in STL.
    pub const MAX_COORDINATE: f64 = f32::MAX as f64;
    /// The [`outlines`](Self::outlines) of a triangle that is a polygon of its own.
    pub const ALL_SIDES: u8 = 0b111;

    /// A free mesh of these triangles, exactly as given.
    pub fn new(vertices: Vec<DVec3>, triangles: Vec<[u32; 3]>) -> Result<Self, MeshError> {
        if triangles.len() > Self::MAX_TRIANGLES {
            return Err(MeshError::TooManyTriangles);
        }
        if let Some(vertex) = vertices.iter().find(|&&vertex| !Self::in_range(vertex)) {
            return Err(MeshError::BadVertex(vertex.to_array()));
        }
        let dangles = |triangle: &[u32; 3]| triangle.iter().any(|&i| i as usize >= vertices.len());
        if let Some(triangle) = triangles.iter().position(dangles) {
            return Err(MeshError::BadIndex(triangle));
        }
        let outlines = vec![Self::ALL_SIDES; triangles.len()];
        Ok(Self::from_parts(MeshKind::Free, vertices, triangles, outlines))
    }

    pub(super) fn from_parts(
        kind: MeshKind,
        vertices: Vec<DVec3>,
        triangles: Vec<[u32; 3]>,
        outlines: Vec<u8>,
    ) -> Self {
        let faces = Faces::new(kind, triangles, outlines);
        Self { vertices, faces: Arc::new(faces) }
    }

    /// Whether every coordinate of `point` is a number within [`Mesh::MAX_COORDINATE`].
    pub(crate) fn in_range(point: DVec3) -> bool {
        point.abs().cmple(DVec3::splat(Self::MAX_COORDINATE)).all()
    }

    /// What may be assumed about the mesh.
    #[inline]
    pub fn kind(&self) -> MeshKind {
        self.faces.kind
    }

    /// The points that the triangles share.
    #[inline]
    pub fn vertices(&self) -> &[DVec3] {
        &self.vertices
    }

    /// Three indices into [`vertices`](Self::vertices) for each triangle.
    #[inline]
    pub fn triangles(&self) -> &[[u32; 3]] {
        &self.faces.triangles
    }

    /// For each triangle, bit `i` is set if the side from corner `i` to corner `(i + 1) % 3` lies
    /// on a polygon's outline, and clear if it is a diagonal made by triangulation.
    #[inline]
    pub fn outlines(&self) -> &[u8] {
        &self.faces.outlines
    }

    /// The corners of one triangle.
    #[inline]
    pub fn corners(&self, triangle: usize) -> [DVec3; 3] {
        let [a, b, c] = self.faces.triangles[triangle];
        [self.vertices[a as usize], self.vertices[b as usize], self.vertices[c as usize]]
    }

    /// The box around the vertices.
    pub fn bounds(&self) -> Bounds {
        Bounds::of(self.vertices.iter().copied())
    }

    /// Whether the triangles have no border: each side is matched by one that runs the other way.
    pub(crate) fn is_closed(&self) -> bool {
        // Matched sides cancel in a sum of hashes. Others do so once in 2⁶⁴ meshes.
        let side = |from: u32, to: u32| {
            let hash =
                Rng::with_seed(u64::from(from.min(to)) << 32 | u64::from(from.max(to))).i64(..);
            hash.wrapping_mul(from.cmp(&to) as i64)
        };
        *self.faces.is_closed.get_or_init(|| {
            let sides =
                self.triangles().iter().flat_map(|&[a, b, c]| [side(a, b), side(b, c), side(c, a)]);
            sides.fold(0, i64::wrapping_add) == 0
        })
    }

    /// A moved copy. A mirroring transform also reverses the winding, so outside stays outside.
    pub fn transformed(&self, transform: &DAffine3) -> Self {
        let faces = if transform.matrix3.determinant() < 0.0 {
            self.faces.mirrored.get_or_init(|| Arc::new(self.faces.reversed()))
        } else {
            &self.faces
        };
        let vertices = self.vertices.iter().map(|&v| transform.transform_point3(v)).collect();
        Self { vertices, faces: Arc::clone(faces) }
    }
}

impl Faces {
    fn new(kind: MeshKind, triangles: Vec<[u32; 3]>, outlines: Vec<u8>) -> Self {
        Self { kind, triangles, outlines, mirrored: OnceLock::new(), is_closed: OnceLock::new() }
    }

    fn reversed(&self) -> Self {
        Self::new(
            self.kind,
            self.triangles.iter().map(|&[a, b, c]| [a, c, b]).collect(),
            self.outlines.iter().map(|sides| sides.reverse_bits() >> 5).collect(),
        )
    }
}
