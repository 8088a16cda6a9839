//! One ray at a time, in 64-bit arithmetic.

use glam::Vec3;

use super::RayCaster;
use super::part::{Geometry, Part};
use super::shadow::{CLEARANCE, GRAZING};
use super::tree::{Node, Tree};
use crate::scene::{Hit, Hittable, Light, Lighting, Ray, Shape, Sight, View};

/// The nearest thing along a ray.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SceneHit {
    /// Point, normal and distance.
    pub hit: Hit,
    /// The index of the renderable.
    pub object: usize,
    /// Which of its triangles, if it is a mesh.
    pub triangle: Option<usize>,
}

/// Why a pixel has its colour.
#[derive(Clone, Debug, PartialEq)]
pub struct Inspection {
    /// The ray through the pixel's centre.
    pub ray: Ray,
    /// What it hit; `None` for the sky.
    pub hit: Option<SceneHit>,
    /// One for each light; empty for the sky.
    pub shares: Vec<LightShare>,
    /// The sum of the shares, or the sky's colour, before it is clamped.
    pub color: Vec3,
}

/// What one light adds to a pixel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LightShare {
    /// The light.
    pub light: Light,
    /// Whether shadows are on and a shape blocks the light.
    pub shadowed: bool,
    /// How much of the light arrives, from [`Light::AMBIENT`] to 1.
    pub strength: f32,
    /// Albedo · intensity · strength.
    pub color: Vec3,
}

impl RayCaster {
    /// The colour seen along one ray: the nearest hit under the lights, or else the sky.
    ///
    /// [`Scene::lighting`](crate::scene::Scene::lighting) gives the lighting for a view.
    pub fn raycast(&self, ray: &Ray, lighting: &Lighting) -> Vec3 {
        match self.nearest_hit(ray) {
            Some(SceneHit { hit, object, .. }) => {
                lighting.surface(self.scene.renderables[object].material, hit.normal.as_vec3())
            }
            None => lighting.background(ray.direction.as_vec3()),
        }
    }

    /// The nearest hit with `t >= 0`. Of several equally near, the first in the scene wins.
    pub fn nearest_hit(&self, ray: &Ray) -> Option<SceneHit> {
        let (hit, part) = self.nearest_part(ray, None)?;
        let object = part.object as usize;
        let is_mesh = matches!(self.scene.renderables[object].shape, Shape::Mesh(_));
        Some(SceneHit { hit, object, triangle: is_mesh.then_some(part.triangle as usize) })
    }

    /// Follows the ray through the centre of pixel (x, y).
    pub fn inspect(&self, view: &View, x: u32, y: u32, shadows: bool) -> Inspection {
        let (ray, lighting) = (view.pixel_ray(x, y), self.scene.lighting(view));
        let Some(found @ SceneHit { hit, object, triangle }) = self.nearest_hit(&ray) else {
            let color = self.raycast(&ray, &lighting);
            return Inspection { ray, hit: None, shares: Vec::new(), color };
        };
        let renderable = &self.scene.renderables[object];
        let pixel = view.pixels_per_unit(view.to_view(hit.point).z).recip();
        let (lift, climb) = (pixel * f64::from(CLEARANCE), -hit.normal.dot(ray.direction));
        let retreat = lift / climb.abs().max(GRAZING.into());
        let start = hit.point - ray.direction * retreat + hit.normal * (lift - retreat * climb);
        let own_sphere = (triangle.is_none() && matches!(renderable.shape, Shape::Sphere(_)))
            .then_some(object as u32);
        let share = |&light: &Light| {
            let facing = light.strength(hit.normal.as_vec3());
            let blocked =
                || self.nearest_part(&Ray::new(start, -light.direction.as_dvec3()), own_sphere);
            let shadowed = shadows && facing > Light::AMBIENT && blocked().is_some();
            let strength = if shadowed { Light::AMBIENT } else { facing };
            let color = renderable.material.albedo * light.intensity * strength;
            LightShare { light, shadowed, strength, color }
        };
        let shares: Vec<LightShare> = lighting.lights.iter().map(share).collect();
        Inspection {
            ray,
            hit: Some(found),
            color: shares.iter().map(|share| share.color).sum(),
            shares,
        }
    }

    fn nearest_part(&self, ray: &Ray, ignored_object: Option<u32>) -> Option<(Hit, Part)> {
        let sight = Sight::along(ray);
        let try_parts = |parts: &[Part], mut nearest: Option<(Hit, Part)>| {
            for &part in parts.iter().filter(|part| Some(part.object) != ignored_object) {
                let hit = match part.geometry(&self.scene) {
                    Geometry::Triangle(corners) => sight.hit(corners),
                    Geometry::Sphere(sphere) => sphere.hit(ray),
                    Geometry::Custom(hittable) => hittable.hit(ray),
                };
                if let Some(hit) =
                    hit.filter(|hit| nearest.is_none_or(|best| beats((hit, part), best)))
                {
                    nearest = Some((hit, part));
                }
            }
            nearest
        };
        let reaches = |node: &Node, nearest: &Option<(Hit, Part)>| {
            crosses(ray, nearest.map_or(f64::INFINITY, |(hit, _)| hit.t), node)
        };
        let tree = self.tree.get_or_init(|| Tree::new(&self.scene, &self.order().parts));
        tree.walk(ray.direction, try_parts(&self.order().unbounded, None), reaches, try_parts)
    }
}

/// Distances this close, as a share of their size, differ only by rounding.
const TIE: f64 = 1e-13;

fn beats((hit, part): (&Hit, Part), (rival, rival_part): (Hit, Part)) -> bool {
    hit.t < rival.t * if part < rival_part { 1.0 + TIE } else { 1.0 - TIE }
}

fn crosses(ray: &Ray, limit: f64, node: &Node) -> bool {
    let offset = node.centre - ray.origin;
    let (mut enter, mut leave) = (0.0_f64, limit);
    for axis in 0..3 {
        let reach = node.half_size[axis].copysign(ray.direction[axis]);
        // `max` and `min` skip the NaN of a ray that runs along a face.
        enter = enter.max((offset[axis] - reach) / ray.direction[axis]);
        leave = leave.min((offset[axis] + reach) / ray.direction[axis]);
    }
    enter <= leave * (1.0 + 2.0 * TIE)
}
