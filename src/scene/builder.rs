use glam::DVec3;
use rustc_hash::FxHashMap;

use super::polygons::Polygons;
use super::{Mesh, MeshError, MeshKind};

/// Makes a free mesh from polygons, welding corners that have equal coordinates.
///
/// ```
/// use gridlit::scene::{DVec3, MeshBuilder};
///
/// let mut builder = MeshBuilder::default();
/// builder.add_polygon([DVec3::ZERO, DVec3::X, DVec3::Y])?;
/// builder.add_polygon([DVec3::ZERO, DVec3::Y, DVec3::Z])?;
/// assert_eq!(builder.build().vertices().len(), 4);
/// # Ok::<(), gridlit::scene::MeshError>(())
/// ```
#[derive(Debug, Default)]
pub struct MeshBuilder {
    vertices: Vec<DVec3>,
    indices: FxHashMap<[u64; 3], u32>,
    polygons: Polygons,
    corners: Vec<u32>,
}

impl MeshBuilder {
    /// Adds a polygon, convex or not. One with fewer than three corners adds no triangle.
    pub fn add_polygon(
        &mut self,
        corners: impl IntoIterator<Item = DVec3>,
    ) -> Result<(), MeshError> {
        self.corners.clear();
        for corner in corners {
            let index = self.weld(corner)?;
            self.corners.push(index);
        }
        if self.corners.len() > Mesh::MAX_CORNERS {
            return Err(MeshError::TooManyCorners);
        }
        if self.polygons.triangle_count() + self.corners.len() > Mesh::MAX_TRIANGLES + 2 {
            return Err(MeshError::TooManyTriangles);
        }
        self.polygons.add(&self.corners, &self.vertices);
        Ok(())
    }

    /// The mesh of all the polygons.
    pub fn build(self) -> Mesh {
        self.polygons.into_mesh(MeshKind::Free, self.vertices)
    }

    #[inline]
    fn weld(&mut self, vertex: DVec3) -> Result<u32, MeshError> {
        if !Mesh::in_range(vertex) {
            return Err(MeshError::BadVertex(vertex.to_array()));
        }
        // Adding zero turns −0 into 0. Round numbers end in zero bits, which hash poorly, so the
        // high half is folded into the low one.
        let key = (vertex + 0.0).to_array().map(f64::to_bits).map(|bits| bits ^ bits >> 32);
        Ok(*self.indices.entry(key).or_insert_with(|| {
            self.vertices.push(vertex);
            self.vertices.len() as u32 - 1
        }))
    }
}
