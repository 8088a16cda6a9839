use glam::{DVec3, Vec3};

use crate::scene::Mesh;

/// Faces that meet at a sharper bend than 50° keep their own normals.
const CREASE_COSINE: f32 = 0.643;

const NONE: u32 = u32::MAX;

/// Unit normals at a triangle's corners, on the side from which it is counter-clockwise.
pub type CornerNormals = [Vec3; 3];

/// Faces around one vertex that point about the same way, or the opposite way: a mesh file's
/// winding cannot be trusted. The angle limits how many groups a vertex can have.
struct Group {
    first: Vec3,
    sum: Vec3,
    next_at_vertex: u32,
}

/// At each corner, the mean normal of its group, weighted by angle so that the triangulation does
/// not show.
pub fn corner_normals(mesh: &Mesh) -> Vec<CornerNormals> {
    let mut groups: Vec<Group> = Vec::new();
    let mut first_at_vertex = vec![NONE; mesh.vertices().len()];
    let mut join = |vertex: u32, normal: Vec3, angle: f32| {
        let first = &mut first_at_vertex[vertex as usize];
        let mut index = *first;
        while let Some(group) = groups.get_mut(index as usize) {
            let cosine = group.first.dot(normal);
            if cosine.abs() >= CREASE_COSINE {
                group.sum += normal * angle.copysign(cosine);
                return index;
            }
            index = group.next_at_vertex;
        }
        groups.push(Group { first: normal, sum: normal * angle, next_at_vertex: *first });
        *first = groups.len() as u32 - 1;
        *first
    };

    let faces = mesh.triangles().iter().enumerate().map(|(triangle, vertices)| {
        let points = mesh.corners(triangle);
        let normal = (points[1] - points[0]).cross(points[2] - points[0]).try_normalize();
        let Some(normal) = normal.map(DVec3::as_vec3) else { return (Vec3::ZERO, [NONE; 3]) };
        let groups = [0, 1, 2].map(|corner| {
            let [a, b] = [1, 2].map(|step| points[(corner + step) % 3] - points[corner]);
            let angle = libm::atan2(a.cross(b).length(), a.dot(b));
            join(vertices[corner], normal, angle as f32)
        });
        (normal, groups)
    });
    let faces: Vec<_> = faces.collect();
    let mean = |normal: Vec3, index: u32| {
        let sum = groups
            .get(index as usize)
            .map_or(normal, |group| group.sum * group.first.dot(normal).signum());
        sum.normalize_or(normal)
    };
    faces.into_iter().map(|(normal, indices)| indices.map(|index| mean(normal, index))).collect()
}
