//! Where a ray meets triangles.

use glam::{DMat3, DVec3};

use super::{Bounds, Hit, Hittable, Mesh, Ray};

/// The view down one ray, which makes a triangle test two-dimensional. Neighbours see a shared
/// corner at the same place, and rounding can zero an edge's sign but never flip it, so no ray
/// slips between them.
pub(crate) struct Sight {
    ray: Ray,
    to_ray: DMat3,
}

impl Sight {
    /// A triangle whose plane is this close to holding the ray, as a cosine, is not hit.
    pub const EDGE_ON: f64 = 1e-11;

    pub fn along(ray: &Ray) -> Self {
        let (across, upward) = ray.direction.any_orthonormal_pair();
        Self { ray: *ray, to_ray: DMat3::from_cols(across, upward, ray.direction).transpose() }
    }

    pub fn hit(&self, corners: [DVec3; 3]) -> Option<Hit> {
        let [a, b, c] = corners.map(|corner| self.to_ray * (corner - self.ray.origin));
        let weights = DVec3::new(a.x, b.x, c.x).cross(DVec3::new(a.y, b.y, c.y));
        if weights.min_element() < 0.0 && weights.max_element() > 0.0 {
            return None;
        }
        let t = weights.dot(DVec3::new(a.z, b.z, c.z)) / weights.element_sum();
        let normal = (corners[1] - corners[0]).cross(corners[2] - corners[0]).try_normalize()?;
        let facing = -normal.dot(self.ray.direction);
        let is_hit = t >= 0.0 && facing.abs() > Self::EDGE_ON;
        is_hit.then(|| Hit { point: self.ray.at(t), normal: normal * facing.signum(), t })
    }
}

/// Tries every triangle. The ray caster indexes a scene's meshes instead.
impl Hittable for Mesh {
    fn hit(&self, ray: &Ray) -> Option<Hit> {
        let sight = Sight::along(ray);
        let hits = (0..self.triangles().len()).filter_map(|index| sight.hit(self.corners(index)));
        hits.min_by(|a, b| a.t.total_cmp(&b.t))
    }

    fn bounds(&self) -> Bounds {
        Mesh::bounds(self)
    }

    fn to_mesh(&self) -> Option<Mesh> {
        Some(self.clone())
    }
}
