use glam::DVec3;

use crate::scene::{Bounds, Hittable, Renderable, Scene, Shape, Sphere};

/// One triangle, sphere or custom shape of a scene. Of two equally near, the lesser is seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Part {
    pub object: u32,
    pub triangle: u32,
}

pub enum Geometry<'a> {
    Triangle([DVec3; 3]),
    Sphere(&'a Sphere),
    Custom(&'a dyn Hittable),
}

impl Part {
    pub fn all(scene: &Scene) -> impl Iterator<Item = Self> {
        (0..).zip(&scene.renderables).flat_map(|(object, renderable)| {
            (0..Self::count_in(renderable) as u32).map(move |triangle| Self { object, triangle })
        })
    }

    #[inline]
    pub fn count_in(renderable: &Renderable) -> usize {
        match &renderable.shape {
            Shape::Mesh(mesh) => mesh.triangles().len(),
            _ => 1,
        }
    }

    #[inline(always)]
    pub fn geometry(self, scene: &Scene) -> Geometry<'_> {
        match &scene.renderables[self.object as usize].shape {
            Shape::Mesh(mesh) => Geometry::Triangle(mesh.corners(self.triangle as usize)),
            Shape::Sphere(sphere) => Geometry::Sphere(sphere),
            Shape::Custom(hittable) => Geometry::Custom(hittable.as_ref()),
        }
    }

    #[inline]
    pub fn bounds(self, scene: &Scene) -> Bounds {
        match self.geometry(scene) {
            Geometry::Triangle([a, b, c]) => Bounds { min: a.min(b).min(c), max: a.max(b).max(c) },
            Geometry::Sphere(sphere) => sphere.bounds(),
            Geometry::Custom(hittable) => hittable.bounds(),
        }
    }

    /// Equal for exact copies, of which only the first can ever be seen. No index can tell copies
    /// apart, so a pile of them would cost every ray the whole pile.
    pub fn fingerprint(self, scene: &Scene) -> [u64; 12] {
        let numbers = match self.geometry(scene) {
            Geometry::Triangle([a, b, c]) => [a, b, c, DVec3::NAN].map(Into::into),
            Geometry::Sphere(sphere) => sphere.transform().to_cols_array_2d(),
            Geometry::Custom(_) => return [self.object.into(); 12],
        };
        bytemuck::cast(numbers)
    }
}
