//! Why a pixel has its colour.

use gridlit::render::ray::{Inspection, LightShare, SceneHit};
use gridlit::scene::{DVec3, Scene, Vec3, to_rgba};
use serde::Serialize;

#[derive(Serialize)]
pub struct PixelReport {
    origin: DVec3,
    direction: DVec3,
    hit: Option<Hit>,
    lights: Vec<Light>,
    rgb: [u8; 3],
}

#[derive(Serialize)]
struct Hit {
    object: usize,
    triangle: Option<usize>,
    t: f64,
    point: DVec3,
    normal: DVec3,
    albedo: Vec3,
}

#[derive(Serialize)]
struct Light {
    intensity: Vec3,
    direction: Vec3,
    shadowed: bool,
    strength: f32,
    color: Vec3,
}

impl PixelReport {
    pub fn new(scene: &Scene, Inspection { ray, hit, shares, color, .. }: Inspection) -> Self {
        let hit = hit.map(|SceneHit { hit, object, triangle }| {
            let albedo = scene.renderables[object].material.albedo;
            Hit { object, triangle, t: hit.t, point: hit.point, normal: hit.normal, albedo }
        });
        let light = |LightShare { light, shadowed, strength, color }| Light {
            intensity: light.intensity,
            direction: light.direction,
            shadowed,
            strength,
            color,
        };
        let lights = shares.into_iter().map(light).collect();
        let [rgb @ .., _] = to_rgba(color).channels();
        Self { origin: ray.origin, direction: ray.direction, hit, lights, rgb }
    }
}
