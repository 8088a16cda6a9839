use glam::Vec3;

use super::{View, to_rgba};
use crate::image::{Image, Rgba, Size};

/// What the centre of a pixel sees.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Surface {
    /// The distance in front of the camera's plane (z in view space); infinite for the sky.
    pub depth: f32,
    /// The unit normal used for shading, in world coordinates; zero for the sky.
    pub normal: Vec3,
    /// The index of the renderable; `u32::MAX` for the sky.
    pub object: u32,
}

impl Surface {
    /// Nothing was hit.
    pub const SKY: Self = Self { depth: f32::INFINITY, normal: Vec3::ZERO, object: u32::MAX };

    /// Whether nothing was hit.
    pub fn is_sky(&self) -> bool {
        self.object == Self::SKY.object
    }
}

/// A picture from the ray caster or the shaded renderer.
#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    /// The picture.
    pub color: Image<Rgba>,
    /// Depth, normal and object for each pixel, if they were asked for.
    pub surfaces: Option<Image<Surface>>,
}

impl Frame {
    /// A transparent frame to render into, with colour only.
    pub fn new(size: Size) -> Self {
        Self { color: Image::filled(size, Rgba::TRANSPARENT), surfaces: None }
    }

    /// A frame that also receives depth, normal and object.
    pub fn with_surfaces(size: Size) -> Self {
        Self { surfaces: Some(Image::filled(size, Surface::SKY)), ..Self::new(size) }
    }

    /// Depth as grey: the nearest surface white, the farthest dark, the sky black.
    pub fn depth_picture(&self) -> Option<Image<Rgba>> {
        const FARTHEST_GREY: f32 = 0.15;
        let seen = self.surfaces.as_ref()?.pixels().iter().filter(|surface| !surface.is_sky());
        let (near, far) = seen.fold((f32::INFINITY, 0.0_f32), |(near, far), surface| {
            (near.min(surface.depth), far.max(surface.depth))
        });
        let range = (far - near).max(f32::MIN_POSITIVE);
        self.picture(|surface| {
            Vec3::splat(1.0 - (surface.depth - near) / range * (1.0 - FARTHEST_GREY))
        })
    }

    /// Normals as colours: red is to the right, green up and blue towards the camera.
    pub fn normal_picture(&self, view: &View) -> Option<Image<Rgba>> {
        let to_view = view.axes().transpose().as_mat3();
        self.picture(|surface| to_view * surface.normal * Vec3::new(0.5, -0.5, -0.5) + 0.5)
    }

    fn picture(&self, color: impl Fn(&Surface) -> Vec3) -> Option<Image<Rgba>> {
        let surfaces = self.surfaces.as_ref()?;
        let mut picture = Image::filled(surfaces.size(), Rgba::BLACK);
        for (pixel, surface) in picture.pixels_mut().iter_mut().zip(surfaces.pixels()) {
            if !surface.is_sky() {
                *pixel = to_rgba(color(surface));
            }
        }
        Some(picture)
    }
}
