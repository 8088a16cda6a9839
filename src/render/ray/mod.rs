//! The ray caster.
//!
//! A single ray walks a bounding-volume tree in 64-bit arithmetic. A picture's rays all leave one
//! point or run parallel, so they need no tree: each shape is sorted into the bands of rows that it
//! may cover, and meets the rays of a band many at a time. Shadow rays go in packets through
//! an index of what each light sees.
//!
//! ```
//! use gridlit::image::Size;
//! use gridlit::render::ray::{Options, RayCaster};
//! use gridlit::scene::{CameraOptions, Frame};
//!
//! let scene = gridlit::script::model::run("1 sphere  1 0 0 color")?.scene;
//! let size = Size::new(64, 48)?;
//! let camera = scene.choose_camera(size, &CameraOptions::default())?;
//!
//! let mut frame = Frame::new(size);
//! RayCaster::new(scene).render(&camera, Options { shadows: true, samples: 2 }, &mut frame);
//! let [red, green, ..] = frame.color.get(32, 24).unwrap().channels();
//! assert!(red > 100 && green == 0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod band;
mod bins;
mod blockers;
mod cast;
mod conic;
mod facet;
mod lens;
mod order;
mod packet;
mod part;
mod picture;
mod shade;
mod shadow;
mod single;
mod tree;
mod window;

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use fearless_simd::Level;

use order::Order;
pub use single::{Inspection, LightShare, SceneHit};
use tree::Tree;

use crate::scene::{Bounds, Camera, Detail, Frame, Scene, Shape};

/// How to render a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    /// Whether shapes block lights.
    pub shadows: bool,
    /// Rays along each side of a pixel, kept within 1 to [`Options::MAX_SAMPLES`]. Depth, normal
    /// and object come from the ray nearest the pixel's centre.
    pub samples: u32,
}

impl Options {
    /// The most rays along a side of a pixel.
    pub const MAX_SAMPLES: u32 = 8;
}

impl Default for Options {
    /// One ray a pixel, without shadows.
    fn default() -> Self {
        Self { shadows: false, samples: 1 }
    }
}

/// A scene prepared for rays from any point of view.
#[derive(Debug)]
pub struct RayCaster {
    scene: Arc<Scene>,
    bounds: Bounds,
    /// Built when a shadow or a single ray first needs it.
    order: OnceLock<Order>,
    /// Built for the first single ray.
    tree: OnceLock<Tree>,
    level: Level,
}

impl RayCaster {
    /// Takes a [`Scene`] or an `Arc` of one.
    pub fn new(scene: impl Into<Arc<Scene>>) -> Self {
        let mut scene = scene.into();
        // A sphere squashed to a disc has no equation to solve, but its triangles can be hit.
        for index in 0..scene.renderables.len() {
            if let Shape::Sphere(sphere) = scene.renderables[index].shape
                && sphere.is_flat()
            {
                let detail =
                    if sphere.radius() > 0.0 { Detail::STANDARD } else { Detail::COARSEST };
                Arc::make_mut(&mut scene).renderables[index].shape =
                    sphere.tessellate(detail).into();
            }
        }
        Self {
            bounds: scene.bounds(),
            scene,
            order: OnceLock::new(),
            tree: OnceLock::new(),
            level: Level::new(),
        }
    }

    /// What the rays meet.
    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    /// Fills `frame`. The bytes are the same for any number of threads and any processor.
    pub fn render(&self, camera: &Camera, options: Options, frame: &mut Frame) {
        self.render_rows(camera, options, 0..u32::MAX, frame);
    }

    /// The same, calling `progress` now and then with the share of the rows that is done.
    pub fn render_with_progress(
        &self,
        camera: &Camera,
        options: Options,
        frame: &mut Frame,
        progress: &(dyn Fn(f64) + Sync),
    ) {
        picture::render(self, camera, options, 0..u32::MAX, frame, progress);
    }

    /// Fills some rows of `frame` just as [`render`](Self::render) would, and leaves the rest.
    ///
    /// Each call looks at every shape once, so refine a picture in a few slices, not row by row.
    pub fn render_rows(
        &self,
        camera: &Camera,
        options: Options,
        rows: Range<u32>,
        frame: &mut Frame,
    ) {
        picture::render(self, camera, options, rows, frame, &|_| ());
    }

    fn order(&self) -> &Order {
        self.order.get_or_init(|| Order::new(&self.scene))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::image::Size;
    use crate::scene::CameraOptions;

    #[test]
    fn every_vector_width_gives_the_same_frame() {
        let script = "40 0.1 40 box 200 [ 1 2 3 box 1 sphere 1 2 1 scale merge
            3 [ 0 360 rand ] repeat rotate 0 40 rand -3 0 40 rand translate merge ] repeat";
        let mut caster = RayCaster::new(crate::script::model::run(script).unwrap().scene);
        let size = Size::new(333, 210).unwrap();
        for orthographic in [false, true] {
            let options = CameraOptions { orthographic, ..CameraOptions::default() };
            let camera = caster.scene.choose_camera(size, &options).unwrap();
            let [widest, narrowest] = [Level::new(), Level::baseline()].map(|level| {
                let mut frame = Frame::with_surfaces(size);
                caster.level = level;
                caster.render(&camera, Options { shadows: true, samples: 1 }, &mut frame);
                frame
            });
            assert!(widest == narrowest);
        }
    }
}
