use std::hash::BuildHasher;

use glam::DVec3;
use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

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
    /// Into `vertices`. Holding no keys keeps the table small enough for the cache.
    indices: HashTable<u32>,
    polygons: Polygons,
    corners: Vec<u32>,
}

impl MeshBuilder {
    /// A builder with room for a closed surface of this many triangles.
    pub fn expecting(triangles: usize) -> Self {
        let count = triangles.min(Mesh::MAX_TRIANGLES) / 2 + 2;
        Self {
            vertices: Vec::with_capacity(count),
            indices: HashTable::with_capacity(count),
            ..Self::default()
        }
    }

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
        let vertices = &mut self.vertices;
        let is_same = |&index: &u32| vertices[index as usize] == vertex;
        if let Some(&index) = self.indices.find(hash(vertex), is_same) {
            return Ok(index);
        }
        let index = vertices.len() as u32;
        vertices.push(vertex);
        self.indices.insert_unique(hash(vertex), index, |&index| hash(vertices[index as usize]));
        Ok(index)
    }
}

#[inline]
fn hash(vertex: DVec3) -> u64 {
    // Adding zero turns −0 into 0. Round numbers end in zero bits, which hash poorly, so the high
    // half is folded into the low one.
    let fold = |coordinate: f64| (coordinate + 0.0).to_bits() ^ (coordinate + 0.0).to_bits() >> 32;
    FxBuildHasher.hash_one((fold(vertex.x), fold(vertex.y), fold(vertex.z)))
}
