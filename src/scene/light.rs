//! The light model that rays and shaded views share.

use glam::{DVec3, Vec3};

use super::{Scene, View};
use crate::image::Rgba;

/// How a surface reflects light.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Material {
    /// The share of red, green and blue that it reflects, each from 0 to 1.
    pub albedo: Vec3,
}

impl Material {
    /// The material with this albedo.
    pub const fn new(red: f32, green: f32, blue: f32) -> Self {
        Self { albedo: Vec3::new(red, green, blue) }
    }
}

impl Default for Material {
    /// White.
    fn default() -> Self {
        Self { albedo: Vec3::ONE }
    }
}

/// A light infinitely far away.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Light {
    /// Red, green and blue. 1 makes a white surface that faces the light white.
    pub intensity: Vec3,
    /// The direction in which the light travels: a unit vector.
    pub direction: Vec3,
}

impl Light {
    /// The share of each light that reaches surfaces turned away from it or in its shadow.
    pub const AMBIENT: f32 = 0.15;

    /// A light that travels along `direction`, whose length does not matter.
    pub fn new(intensity: Vec3, direction: DVec3) -> Self {
        Self { intensity, direction: direction.normalize_or_zero().as_vec3() }
    }

    /// The share of the intensity that reaches a surface with this unit normal.
    #[inline]
    pub fn strength(&self, normal: Vec3) -> f32 {
        (-normal.dot(self.direction)).max(Self::AMBIENT)
    }
}

/// A background that blends between two colours along the camera's up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sky {
    /// The colour straight up.
    pub top: Vec3,
    /// The colour straight down.
    pub bottom: Vec3,
}

impl Default for Sky {
    /// From white up to #002277.
    fn default() -> Self {
        Self { top: Vec3::new(0.0, 34.0, 119.0) / 255.0, bottom: Vec3::ONE }
    }
}

/// A scene's lights and sky as one view sees them, in world coordinates.
#[derive(Clone, Debug, PartialEq)]
pub struct Lighting {
    /// The scene's lights, or the default set.
    pub lights: Vec<Light>,
    /// The scene's sky.
    pub sky: Sky,
    /// The unit vector along which the sky blends.
    pub up: Vec3,
}

/// Intensity, and direction in view space: a warm key from the upper left, a cool fill from the
/// right, and a light from the camera so that no visible face is flat grey.
const DEFAULT_LIGHTS: [(Vec3, DVec3); 3] = [
    (Vec3::new(0.76, 0.73, 0.66), DVec3::new(0.55, 0.62, 0.56)),
    (Vec3::new(0.21, 0.23, 0.29), DVec3::new(-0.9, 0.1, 0.45)),
    (Vec3::splat(0.31), DVec3::Z),
];

impl Scene {
    /// The lights and sky for `view`.
    pub fn lighting(&self, view: &View) -> Lighting {
        let mut lights = self.lights.clone();
        if lights.is_empty() {
            let follow = |(intensity, along)| Light::new(intensity, view.axes() * along);
            lights.extend(DEFAULT_LIGHTS.map(follow));
        }
        Lighting { lights, sky: self.sky, up: -view.axes().y_axis.as_vec3() }
    }
}

impl Lighting {
    /// The colour of an unshadowed surface: albedo · Σ intensity · max(−normal·direction, 0.15).
    #[inline]
    pub fn surface(&self, material: Material, normal: Vec3) -> Vec3 {
        let shares = self.lights.iter().map(|light| light.intensity * light.strength(normal));
        material.albedo * shares.sum::<Vec3>()
    }

    /// The colour of the sky along a unit direction.
    #[inline]
    pub fn background(&self, direction: Vec3) -> Vec3 {
        self.sky.bottom.lerp(self.sky.top, (direction.dot(self.up) + 1.0) * 0.5)
    }
}

/// Clamps each channel to 0–1 and truncates it to 8 bits, without gamma.
#[inline]
pub fn to_rgba(color: Vec3) -> Rgba {
    let [red, green, blue] = (color * 255.0).to_array().map(|channel| channel as u8);
    Rgba::new(red, green, blue, 255)
}
