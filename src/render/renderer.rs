//! A scene with all that can be kept from one frame to the next.

use std::sync::Arc;

use serde::Serialize;

use super::ray::Inspection;
use super::surfaces::Surfaces;
use super::wireframe::{Drawing, Wireframe};
use super::{RenderError, Settings, compose};
use crate::image::{Image, Rgba, Size};
use crate::scene::{Camera, Frame, Scene, Shape, View};

/// Draws one scene in any mode. What a mode needs is prepared on first use, and then kept.
pub struct Renderer {
    scene: Arc<Scene>,
    /// With the number of triangles that each sphere was to have.
    wireframe: Option<(Wireframe, Vec<usize>)>,
    surfaces: Surfaces,
    /// The picture, and the one that it is compared with.
    frames: Vec<Frame>,
    progress: Option<Box<Progress>>,
    found_no_lines: bool,
}

type Progress = dyn Fn(Stage, f64) + Send + Sync;

/// What a [`Renderer`] is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Finding edges and intersections, or building an index.
    Preparing,
    /// Drawing.
    Drawing,
    /// Joining and ordering paths, or compressing pixels.
    Writing,
}

/// The result of [`Renderer::image`].
#[derive(Clone, Copy, Debug)]
pub struct Picture<'a> {
    /// The pixels.
    pub image: &'a Image<Rgba>,
    /// For a diff of two modes, how many pixels differ by more than one level.
    pub differing: Option<usize>,
}

/// A model in numbers.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Summary {
    /// As many as an STL file of the model holds.
    pub triangles: usize,
    /// See [`Wireframe::edge_count`].
    pub edges: usize,
    /// The least x, y and z.
    pub min: [f64; 3],
    /// The greatest x, y and z.
    pub max: [f64; 3],
}

impl Summary {
    /// Counts the edges that `settings` would draw.
    pub fn of(scene: &Scene, settings: &Settings) -> Self {
        let bounds = scene.bounds();
        Self {
            triangles: scene.meshes(None).iter().map(|(_, mesh)| mesh.triangles().len()).sum(),
            edges: Wireframe::new(scene, None).edge_count(&settings.wireframe()),
            // Adding zero turns −0 into 0.
            min: (bounds.min + 0.0).to_array(),
            max: (bounds.max + 0.0).to_array(),
        }
    }
}

impl Renderer {
    /// Takes a scene, and prepares nothing yet.
    pub fn new(scene: Scene) -> Self {
        let scene = Arc::new(scene);
        Self {
            surfaces: Surfaces::new(Arc::clone(&scene)),
            scene,
            wireframe: None,
            frames: Vec::new(),
            progress: None,
            found_no_lines: false,
        }
    }

    /// The scene.
    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    /// From now on, tells `progress` of each stage and of the share of it that is done.
    pub fn on_progress(&mut self, progress: impl Fn(Stage, f64) + Send + Sync + 'static) {
        self.progress = Some(Box::new(progress));
    }

    /// The lines of a view. For a mode that draws surfaces, these are the visible edges.
    pub fn lines(
        &mut self,
        camera: &Camera,
        size: Size,
        settings: &Settings,
    ) -> Result<Drawing, RenderError> {
        settings.check()?;
        let view = camera.view(size);
        let wanted = sphere_triangles(&self.scene, &view);
        self.wireframe.take_if(|(_, built)| !will_do(built, &wanted));
        let report = |stage, share| self.progress.iter().for_each(|tell| tell(stage, share));
        let (wireframe, _) = self.wireframe.get_or_insert_with(|| {
            report(Stage::Preparing, 0.0);
            (Wireframe::new(&self.scene, Some(&view)), wanted)
        });
        let progress = |share| report(Stage::Drawing, share);
        let drawing = wireframe.draw_with_progress(&view, &settings.wireframe(), &progress)?;
        self.found_no_lines = drawing.visible.is_empty() && drawing.hidden.is_empty();
        Ok(drawing)
    }

    /// Whether the last view that was drawn as lines had none.
    pub fn found_no_lines(&self) -> bool {
        self.found_no_lines
    }

    /// The pixels of a view. Their buffer is used again for the next picture of the same size.
    pub fn image(
        &mut self,
        camera: &Camera,
        size: Size,
        settings: &Settings,
    ) -> Result<Picture<'_>, RenderError> {
        settings.check()?;
        let mut spare = std::mem::take(&mut self.frames);
        spare.retain(|frame| frame.color.size() == size);
        for mode in std::iter::once(settings.mode).chain(settings.compare) {
            let mut frame = spare.pop().unwrap_or_else(|| Frame::new(size));
            self.draw(camera, &Settings { mode, ..*settings }, &mut frame)?;
            self.frames.push(frame);
        }
        let mut differing = None;
        match &mut self.frames[..] {
            [ours, other] if settings.diff => {
                differing = Some(compose::diff(&mut ours.color, &other.color));
            }
            [left, right] => compose::split(&mut left.color, &right.color, settings.split),
            _ => {}
        }
        Ok(Picture { image: self.last_image(), differing })
    }

    /// The ray through a pixel, what it hits, and each light's share of its colour.
    pub fn inspect(&mut self, view: &View, settings: &Settings, x: u32, y: u32) -> Inspection {
        self.surfaces.ray_caster().inspect(view, x, y, settings.shadows)
    }

    /// Drops spheres that were cut for another view, so that no earlier frame shows in a file.
    pub(super) fn forget_other_views(&mut self, view: &View) {
        self.wireframe.take_if(|(_, built)| *built != sphere_triangles(&self.scene, view));
    }

    fn draw(
        &mut self,
        camera: &Camera,
        settings: &Settings,
        frame: &mut Frame,
    ) -> Result<(), RenderError> {
        if settings.mode.is_lines() {
            frame.color.pixels_mut().fill(settings.background());
        } else {
            let progress =
                |share| self.progress.iter().for_each(|tell| tell(Stage::Drawing, share));
            self.surfaces.draw(camera, settings, frame, &progress)?;
        }
        if settings.mode.is_lines() || settings.outline {
            let drawing = self.lines(camera, frame.color.size(), settings)?;
            drawing.paint(settings.algorithm, settings.inks(), &mut frame.color);
        }
        Ok(())
    }

    /// Only to be called after [`Renderer::image`] has succeeded.
    pub(super) fn last_image(&self) -> &Image<Rgba> {
        &self.frames[0].color
    }

    pub(super) fn report(&self, stage: Stage, share: f64) {
        self.progress.iter().for_each(|tell| tell(stage, share));
    }
}

fn sphere_triangles(scene: &Scene, view: &View) -> Vec<usize> {
    let spheres = scene.renderables.iter().filter_map(|renderable| match &renderable.shape {
        Shape::Sphere(sphere) => Some(sphere.detail_in(view).triangle_count()),
        _ => None,
    });
    spheres.collect()
}

/// Whether spheres that were cut for an earlier view are neither visibly coarse nor wastefully
/// fine. Preparing them again for every small move would cost more than drawing them.
fn will_do(built: &[usize], wanted: &[usize]) -> bool {
    let total = |counts: &[usize]| counts.iter().map(|&count| count as u64).sum::<u64>();
    built.iter().zip(wanted).all(|(built, wanted)| 3 * built >= *wanted)
        && total(built) <= 8 * total(wanted)
}
