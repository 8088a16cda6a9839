use crate::scene::{Bounds, Camera, View};

/// Between distances in front of the camera and the depths that the scanline renderer compares.
///
/// A depth is linear across the image of a flat face. It is 0 at a distance within the model, where
/// floats are finest, so that 32 bits resolve a model of any size at any distance.
#[derive(Clone, Copy)]
pub struct DepthScale {
    /// The distance whose depth is 0.
    zero: f64,
    /// In an orthographic view, the distance that adds 1.
    unit: Option<f64>,
}

impl DepthScale {
    pub fn new(camera: &Camera, view: &View, model: Bounds) -> Self {
        let seen = Bounds::of(model.corners().map(|corner| view.to_view(corner)));
        let farthest = seen.max.z.max(f64::MIN_POSITIVE);
        match view.is_orthographic() {
            true => {
                Self { zero: camera.distance().max(seen.min.z).min(farthest), unit: Some(farthest) }
            }
            false => Self { zero: farthest, unit: None },
        }
    }

    #[inline]
    pub fn depth(self, distance: f64) -> f32 {
        ((distance - self.zero) / self.unit.unwrap_or(distance)) as f32
    }

    #[inline]
    pub fn distance(self, depth: f32) -> f32 {
        let depth = f64::from(depth);
        self.unit.map_or(self.zero / (1.0 - depth), |unit| self.zero + depth * unit) as f32
    }

    /// What a value at this depth is multiplied by, for the product to be linear across the image.
    #[inline]
    pub fn weight(self, depth: f32) -> f32 {
        if self.unit.is_some() { 1.0 } else { 1.0 - depth }
    }
}
