use glam::{DMat3, DVec2, DVec3};

use super::{Bounds, Camera, Ray};
use crate::image::Size;

/// A camera applied to an image: the maps between world, view space and image.
///
/// View space has the eye at its origin, x right, y down and z forward, in world units. Only
/// what has z ≥ 0 is seen, in orthographic views too. Pixel (i, j) is sampled at (i+½, j+½).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    size: Size,
    eye: DVec3,
    axes: DMat3,
    scale: f64,
    orthographic: bool,
}

impl Camera {
    /// This camera's view of an image of `size`.
    pub fn view(&self, size: Size) -> View {
        let focal = f64::from(size.width().max(size.height())) / 2.0 / self.spread();
        let orthographic = self.is_orthographic();
        let scale = if orthographic { focal / self.distance() } else { focal };
        View { size, eye: self.eye(), axes: self.axes(), scale, orthographic }
    }
}

impl View {
    /// The image's size.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// The origin of view space.
    #[inline]
    pub fn eye(&self) -> DVec3 {
        self.eye
    }

    /// The columns are right, down and forward, in world coordinates.
    #[inline]
    pub fn axes(&self) -> DMat3 {
        self.axes
    }

    /// Whether sight lines are parallel.
    #[inline]
    pub fn is_orthographic(&self) -> bool {
        self.orthographic
    }

    /// The middle of the image.
    #[inline]
    pub fn centre(&self) -> DVec2 {
        DVec2::new(self.size.width().into(), self.size.height().into()) / 2.0
    }

    /// Pixels per world unit: at depth 1 in perspective, at any depth in an orthographic view.
    #[inline]
    pub fn scale(&self) -> f64 {
        self.scale
    }

    /// How many pixels a world unit covers at this depth.
    #[inline]
    pub fn pixels_per_unit(&self, depth: f64) -> f64 {
        if self.orthographic { self.scale } else { self.scale / depth }
    }

    /// The depth at which to clip a model within `bounds` before projecting it: too near to
    /// hide anything, yet far enough for clipped points to stay precise.
    pub fn near(&self, bounds: Bounds) -> f64 {
        if self.orthographic || bounds.is_empty() {
            return 0.0;
        }
        let farthest = (bounds.min - self.eye).abs().max((bounds.max - self.eye).abs());
        (farthest.length() * 1e-8).max(f64::MIN_POSITIVE)
    }

    /// From world to view space. The eye is subtracted first, to keep far-off models precise.
    #[inline]
    pub fn to_view(&self, world: DVec3) -> DVec3 {
        self.axes.transpose() * (world - self.eye)
    }

    /// From view space to the world.
    #[inline]
    pub fn to_world(&self, point: DVec3) -> DVec3 {
        self.eye + self.axes * point
    }

    /// From view space to the image. In perspective, z must be positive.
    #[inline]
    pub fn project(&self, point: DVec3) -> DVec2 {
        self.centre() + point.truncate() * self.pixels_per_unit(point.z)
    }

    /// The sight line through a point of the image, in world coordinates.
    pub fn ray(&self, point: DVec2) -> Ray {
        let offset = (point - self.centre()) / self.scale;
        if self.orthographic {
            Ray { origin: self.to_world(offset.extend(0.0)), direction: self.axes.z_axis }
        } else {
            Ray::new(self.eye, self.axes * offset.extend(1.0))
        }
    }

    /// The sight line through the centre of a pixel.
    pub fn pixel_ray(&self, x: u32, y: u32) -> Ray {
        self.ray(DVec2::new(x.into(), y.into()) + 0.5)
    }
}
