use std::fmt;
use std::sync::Arc;

use glam::DVec3;

use super::{Bounds, Camera, Hittable, Light, Material, Mesh, Sky, Sphere};

/// Shapes, the lights on them and the sky behind them.
#[derive(Clone, Debug)]
pub struct Scene {
    /// One for each primitive of a script, or one for a whole mesh file. An index into this list
    /// is an object id.
    pub renderables: Vec<Renderable>,
    /// With none, a default set that follows the camera lights the scene.
    pub lights: Vec<Light>,
    /// What a ray that hits nothing sees.
    pub sky: Sky,
    /// The scene's own camera. [`Scene::choose_camera`] frames the model if there is none.
    pub camera: Option<Camera>,
    /// Which way is up for automatic framing: −y in scripts, +z in STL, and otherwise +y.
    pub up: DVec3,
}

/// A hittable and its material.
#[derive(Clone, Debug)]
pub struct Renderable {
    /// The geometry.
    pub shape: Shape,
    /// How it reflects light.
    pub material: Material,
}

/// The shapes that renderers have fast paths for, and any other [`Hittable`].
#[derive(Clone)]
pub enum Shape {
    /// Triangles.
    Mesh(Mesh),
    /// A sphere or ellipsoid.
    Sphere(Sphere),
    /// A type of your own.
    Custom(Arc<dyn Hittable>),
}

impl Default for Scene {
    fn default() -> Self {
        Self {
            renderables: Vec::new(),
            lights: Vec::new(),
            sky: Sky::default(),
            camera: None,
            up: DVec3::Y,
        }
    }
}

impl Scene {
    /// Adds a [`Mesh`], a [`Sphere`] or a [`Shape::custom`].
    pub fn add(&mut self, shape: impl Into<Shape>, material: Material) {
        self.renderables.push(Renderable { shape: shape.into(), material });
    }

    /// The box around every shape of finite size.
    pub fn bounds(&self) -> Bounds {
        let boxes = self.renderables.iter().map(|renderable| renderable.shape.bounds());
        boxes.filter(|bounds| bounds.size().is_finite()).fold(Bounds::EMPTY, Bounds::union)
    }
}

impl Shape {
    /// A shape of your own.
    pub fn custom(hittable: impl Hittable + 'static) -> Self {
        Self::Custom(Arc::new(hittable))
    }

    /// The box around the shape.
    pub fn bounds(&self) -> Bounds {
        match self {
            Self::Mesh(mesh) => mesh.bounds(),
            Self::Sphere(sphere) => sphere.bounds(),
            Self::Custom(hittable) => hittable.bounds(),
        }
    }
}

impl From<Mesh> for Shape {
    fn from(mesh: Mesh) -> Self {
        Self::Mesh(mesh)
    }
}

impl From<Sphere> for Shape {
    fn from(sphere: Sphere) -> Self {
        Self::Sphere(sphere)
    }
}

impl fmt::Debug for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Mesh(mesh) => mesh.fmt(f),
            Self::Sphere(sphere) => sphere.fmt(f),
            Self::Custom(hittable) => f.debug_tuple("Custom").field(&hittable.bounds()).finish(),
        }
    }
}
