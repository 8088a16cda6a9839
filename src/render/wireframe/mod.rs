//! Wireframes, with exact hidden-line removal.
//!
//! ```
//! use gridlit::image::Size;
//! use gridlit::render::wireframe::{Options, Wireframe};
//! use gridlit::scene::{CameraOptions, DVec3, Material, Mesh, Scene};
//!
//! let mut scene = Scene::default();
//! scene.add(Mesh::cuboid(DVec3::new(2.0, 3.0, 5.0)), Material::default());
//! let size = Size::new(640, 480)?;
//! let view = scene.choose_camera(size, &CameraOptions::default())?.view(size);
//!
//! let drawing = Wireframe::new(&scene, None).draw(&view, &Options::default())?;
//! assert_eq!(drawing.visible.len(), 9);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod drawing;
mod hide;
mod options;
mod pass;
mod plot;
mod shape;

use std::sync::OnceLock;

use rustc_hash::FxHashSet;

pub use self::drawing::{Drawing, Stroke};
use self::options::EdgeRule;
pub use self::options::{Edges, HiddenLines, Options};
use self::pass::Pass;
pub use self::plot::{Paper, PaperError, Placement};
pub use self::shape::TooManyIntersections;
use self::shape::{Cut, Object};
use crate::render::distinct::distinct_meshes;
use crate::render::tolerance::Scale;
use crate::scene::{Bounds, Scene, View};

/// A scene's edges, faces and intersection lines, ready to be drawn from any point of view.
#[derive(Debug)]
pub struct Wireframe {
    objects: Vec<Object>,
    bounds: Bounds,
    /// Found when first drawn.
    cuts: OnceLock<Result<Vec<Cut>, TooManyIntersections>>,
}

impl Wireframe {
    /// Prepares `scene`. `view` only decides how finely spheres are cut into faces.
    pub fn new(scene: &Scene, view: Option<&View>) -> Self {
        let objects =
            shape::prepare(distinct_meshes(scene, view).into_iter().map(|(_, mesh)| mesh));
        let bounds = objects.iter().map(|object| object.bounds).fold(Bounds::EMPTY, Bounds::union);
        Self { objects, bounds, cuts: OnceLock::new() }
    }

    /// The lines that `view` shows.
    pub fn draw(&self, view: &View, options: &Options) -> Result<Drawing, TooManyIntersections> {
        self.draw_with_progress(view, options, &|_| ())
    }

    /// The same, calling `progress` now and then with the share of the lines that is done.
    pub fn draw_with_progress(
        &self,
        view: &View,
        options: &Options,
        progress: &(dyn Fn(f64) + Sync),
    ) -> Result<Drawing, TooManyIntersections> {
        let hides = matches!(options.hidden_lines, HiddenLines::Removed | HiddenLines::Separated);
        let cuts = if hides && options.intersections {
            self.cuts.get_or_init(|| shape::find_cuts(&self.objects)).as_deref().map_err(|e| *e)?
        } else {
            &[]
        };
        Ok(Pass::new(&self.objects, self.bounds, view, options, hides).draw(cuts, progress))
    }

    /// How many distinct edges are drawn from every point of view, so without silhouettes and
    /// intersection lines. Edges with the same two ends count once.
    pub fn edge_count(&self, options: &Options) -> usize {
        let rule = EdgeRule::new(options);
        let scale = Scale::of(self.bounds);
        let step = scale.tolerance() / 1000.0 + scale.rounding();
        let mut distinct = FxHashSet::default();
        for object in &self.objects {
            for edge in object.topology.edges.iter().filter(|edge| rule.draws(object, edge)) {
                // The odd offset keeps round coordinates away from the steps.
                let [a, b] = object.ends(edge).map(|p| (p / step + 0.371).floor().as_i64vec3());
                let [a, b] = [a.to_array(), b.to_array()];
                if a != b {
                    distinct.insert([a.min(b), a.max(b)]);
                }
            }
        }
        distinct.len()
    }
}
