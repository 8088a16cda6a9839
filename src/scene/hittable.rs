use glam::DVec3;

use super::{Bounds, Mesh};

/// A half-line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ray {
    /// Where it starts.
    pub origin: DVec3,
    /// Where it heads: a unit vector.
    pub direction: DVec3,
}

impl Ray {
    /// The ray from `origin` along `direction`, whose length does not matter.
    pub fn new(origin: DVec3, direction: DVec3) -> Self {
        Self { origin, direction: direction.normalize() }
    }

    /// The point at distance `t`.
    #[inline]
    pub fn at(&self, t: f64) -> DVec3 {
        self.origin + self.direction * t
    }
}

/// Where a ray meets a surface.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    /// The point on the surface.
    pub point: DVec3,
    /// The unit normal. A sphere's points outward, even from inside; a triangle's faces the ray.
    pub normal: DVec3,
    /// The distance along the ray.
    pub t: f64,
}

/// A shape that rays can hit. `examples/custom_hittable.rs` implements one.
pub trait Hittable: Send + Sync {
    /// The nearest hit with `t >= 0`.
    fn hit(&self, ray: &Ray) -> Option<Hit>;

    /// A box around every hit. It may be infinite, as for a plane: automatic framing then
    /// leaves the shape out.
    fn bounds(&self) -> Bounds;

    /// Triangles that stand in for the shape in wireframes, shaded views and STL files.
    /// Without them only rays see it.
    fn to_mesh(&self) -> Option<Mesh> {
        None
    }
}
