//! A scene through the scanline renderer, with the camera, lights and sky that rays use.
//!
//! `facets` clips and projects the triangles, `row` is the client that collects each pixel's normal
//! and albedo, and `light` turns those into colours.
//!
//! ```
//! use std::sync::Arc;
//! use gridlit::image::Size;
//! use gridlit::render::shaded::{Options, Shaded};
//! use gridlit::scene::{CameraOptions, DVec3, Frame, Material, Scene, Sphere};
//!
//! let mut scene = Scene::default();
//! scene.add(Sphere::new(DVec3::ZERO, 1.0), Material::new(0.9, 0.3, 0.2));
//! let size = Size::new(64, 48)?;
//! let camera = scene.choose_camera(size, &CameraOptions::default())?;
//!
//! let mut frame = Frame::with_surfaces(size);
//! Shaded::new(Arc::new(scene)).render(&camera, Options::default(), &mut frame)?;
//! assert_eq!(frame.surfaces.unwrap().get(32, 24).unwrap().object, 0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod channels;
mod depth_scale;
mod facets;
mod light;
mod row;
mod smoothing;

use std::sync::{Arc, OnceLock};

use super::distinct::distinct_meshes;
use super::frustum::Frustum;
use crate::scene::{Bounds, Camera, Frame, Scene, Shape};
use crate::triangle::{RenderError, Renderer};
use depth_scale::DepthScale;
use facets::{Facets, Normals};
use row::Row;
use smoothing::{CornerNormals, corner_normals};

/// Triangles are clipped this many pixels outside the image, where the cuts cannot show.
const MARGIN: f64 = 8.0;

/// Choices for a shaded picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// Blends normals across a mesh's faces, except at sharp edges. Spheres are always smooth.
    pub smooth: bool,
}

/// Draws shaded pictures of one scene, keeping what does not depend on the camera.
pub struct Shaded {
    scene: Arc<Scene>,
    bounds: Bounds,
    /// For each renderable, once a smooth picture has needed them.
    smooth_normals: Vec<OnceLock<Vec<CornerNormals>>>,
}

impl Shaded {
    /// A renderer for `scene`.
    pub fn new(scene: Arc<Scene>) -> Self {
        let smooth_normals = vec![OnceLock::new(); scene.renderables.len()];
        Self { bounds: scene.bounds(), smooth_normals, scene }
    }

    /// Fills the frame's colours and, if it has them, its surfaces.
    ///
    /// Fails, leaving the frame as it was, only past [`MAX_WORK`](crate::triangle::MAX_WORK).
    pub fn render(
        &self,
        camera: &Camera,
        options: Options,
        frame: &mut Frame,
    ) -> Result<(), RenderError> {
        let view = camera.view(frame.color.size());
        let meshes = distinct_meshes(&self.scene, Some(&view));
        // An endless custom shape is not in the scene's bounds, but its mesh needs a depth too.
        let custom = meshes.iter().filter(|(object, _)| {
            matches!(self.scene.renderables[*object].shape, Shape::Custom(_))
        });
        let bounds = custom.map(|(_, mesh)| mesh.bounds()).fold(self.bounds, Bounds::union);
        let mut facets = Facets::new(
            Frustum::new(&view, bounds, MARGIN),
            DepthScale::new(camera, &view, bounds),
        );
        for (object, mesh) in meshes {
            let normals = match &self.scene.renderables[object].shape {
                Shape::Sphere(sphere) => Normals::Sphere(sphere),
                _ if options.smooth => Normals::Smooth(
                    self.smooth_normals[object].get_or_init(|| corner_normals(&mesh)),
                ),
                _ => Normals::Flat,
            };
            facets.add(object as u32, &mesh, normals);
        }

        let (lighting, width) = (self.scene.lighting(&view), view.size().width() as usize);
        let mut surfaces =
            frame.surfaces.as_mut().map(|image| image.pixels_mut().chunks_mut(width));
        let colors = frame.color.pixels_mut().chunks_mut(width);
        Renderer::projected(&facets)?.for_each_row_with(
            colors.map(|colors| (colors, surfaces.as_mut().and_then(Iterator::next))),
            || Row::new(&self.scene, &facets, &lighting),
            |row, scanline, (colors, surfaces)| row.draw(&scanline, colors, surfaces),
        );
        Ok(())
    }
}
