use glam::{DAffine3, DMat3, DVec3};

use super::{Bounds, Detail, Hit, Hittable, Mesh, Ray};

/// A sphere under any affine transform, so also an ellipsoid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sphere {
    transform: DAffine3,
}

impl Sphere {
    /// The round sphere with this centre and radius.
    pub fn new(centre: DVec3, radius: f64) -> Self {
        let axes = DMat3::from_diagonal(DVec3::splat(radius.abs()));
        Self { transform: DAffine3::from_mat3_translation(axes, centre) }
    }

    /// A moved copy.
    pub fn transformed(&self, transform: &DAffine3) -> Self {
        Self { transform: *transform * self.transform }
    }

    /// The transform that takes the unit sphere at the origin to this one.
    #[inline]
    pub fn transform(&self) -> &DAffine3 {
        &self.transform
    }

    /// The middle.
    #[inline]
    pub fn centre(&self) -> DVec3 {
        self.transform.translation
    }

    /// The radius of a round sphere; for an ellipsoid, at least its longest semi-axis.
    pub fn radius(&self) -> f64 {
        // No eigenvalue of a matrix exceeds the largest sum of magnitudes along a row.
        let squared = self.transform.matrix3.transpose() * self.transform.matrix3;
        (squared.abs() * DVec3::ONE).max_element().sqrt()
    }

    /// Whether the sphere is squashed so nearly to a disc, a line or a point that it has no inside.
    pub(crate) fn is_flat(&self) -> bool {
        let elongation = (self.transform.matrix3 / self.radius()).inverse().abs() * DVec3::ONE;
        !elongation.cmplt(DVec3::splat(1e6)).all()
    }

    /// The outward unit normal at a point on or near the surface.
    pub fn normal_at(&self, point: DVec3) -> DVec3 {
        let inverse = self.transform.matrix3.inverse();
        (inverse.transpose() * (inverse * (point - self.centre()))).normalize_or_zero()
    }

    /// The greatest dot product of `direction` with an offset from the centre to the surface.
    pub(super) fn reach(&self, direction: DVec3) -> f64 {
        (self.transform.matrix3.transpose() * direction).length()
    }
}

impl Hittable for Sphere {
    fn hit(&self, ray: &Ray) -> Option<Hit> {
        let inverse = self.transform.matrix3.inverse();
        let (origin, direction) = (inverse * (ray.origin - self.centre()), inverse * ray.direction);
        // Working from the point of closest approach keeps small, distant spheres accurate.
        let speed_squared = direction.length_squared();
        let closest_t = -origin.dot(direction) / speed_squared;
        let closest = origin + direction * closest_t;
        let half_chord = ((1.0 - closest.length_squared()) / speed_squared).sqrt();
        let step = [-half_chord, half_chord].into_iter().find(|step| closest_t + step >= 0.0)?;
        let normal = (inverse.transpose() * (closest + direction * step)).normalize();
        Some(Hit { point: ray.at(closest_t + step), normal, t: closest_t + step })
    }

    fn bounds(&self) -> Bounds {
        let reach = DVec3::from(DVec3::AXES.map(|axis| self.reach(axis)));
        Bounds { min: self.centre() - reach, max: self.centre() + reach }
    }

    fn to_mesh(&self) -> Option<Mesh> {
        Some(self.tessellate(Detail::STANDARD))
    }
}
