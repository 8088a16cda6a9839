//! Spheres as triangles, for everything but rays.

use std::borrow::Cow;
use std::f64::consts::PI;
use std::sync::OnceLock;

use super::{Mesh, Scene, Shape, Sphere, View};

const MERIDIANS: [u32; 13] = [8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384, 512];
/// How far, in pixels, a facet may sink below the true surface.
const TOLERANCE: f64 = 0.2;
/// The spheres of one scene get coarser rather than exceed this many triangles together.
const SPHERE_TRIANGLE_BUDGET: usize = 4_000_000;

/// How finely a sphere is cut into triangles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Detail(usize);

impl Detail {
    /// 8 meridians.
    pub const COARSEST: Self = Self(0);
    /// 64 meridians: for files, where no size on screen is known.
    pub const STANDARD: Self = Self(6);
    /// 512 meridians.
    pub const FINEST: Self = Self(MERIDIANS.len() - 1);

    /// The coarsest detail within a fifth of a pixel of a sphere of this radius on screen.
    pub fn for_radius(pixels: f64) -> Self {
        let fine_enough =
            |&meridians: &u32| pixels * (PI / f64::from(meridians)).powi(2) <= TOLERANCE;
        MERIDIANS.iter().position(fine_enough).map_or(Self::FINEST, Self)
    }

    /// How many triangles a sphere gets.
    pub const fn triangle_count(self) -> usize {
        let meridians = MERIDIANS[self.0] as usize;
        meridians * (meridians - 2)
    }
}

impl Sphere {
    /// Triangles with their corners on the surface, of kind [`Smooth`](super::MeshKind::Smooth).
    pub fn tessellate(&self, detail: Detail) -> Mesh {
        static GLOBES: [OnceLock<Mesh>; MERIDIANS.len()] = [const { OnceLock::new() }; _];
        GLOBES[detail.0]
            .get_or_init(|| Mesh::globe(MERIDIANS[detail.0]))
            .transformed(self.transform())
    }

    /// The detail that this sphere needs for its size in `view`.
    pub fn detail_in(&self, view: &View) -> Detail {
        let (centre, radius) = (view.to_view(self.centre()), self.radius());
        if centre.z + radius < 0.0 {
            return Detail::COARSEST;
        }
        let distance_to_outline = (centre.length_squared() - radius * radius).max(0.0).sqrt();
        Detail::for_radius(radius * view.pixels_per_unit(distance_to_outline))
    }
}

impl Scene {
    /// The whole scene as triangles: each mesh with the index of its renderable.
    ///
    /// Spheres are as fine as `view` needs, or [`Detail::STANDARD`] without one, and coarser only
    /// where that would take millions of triangles.
    pub fn meshes(&self, view: Option<&View>) -> Vec<(usize, Cow<'_, Mesh>)> {
        let wanted = |sphere: &Sphere| view.map_or(Detail::STANDARD, |view| sphere.detail_in(view));
        let details: Vec<Detail> = (self.renderables.iter())
            .filter_map(|renderable| match &renderable.shape {
                Shape::Sphere(sphere) => Some(wanted(sphere)),
                _ => None,
            })
            .collect();
        let affordable = |&cap: &Detail| {
            let counts = details.iter().map(|&detail| detail.min(cap).triangle_count() as u64);
            counts.sum::<u64>() <= SPHERE_TRIANGLE_BUDGET as u64
        };
        let cap =
            (0..MERIDIANS.len()).rev().map(Detail).find(affordable).unwrap_or(Detail::COARSEST);

        let meshes = self.renderables.iter().map(|renderable| match &renderable.shape {
            Shape::Mesh(mesh) => Some(Cow::Borrowed(mesh)),
            Shape::Sphere(sphere) => Some(Cow::Owned(sphere.tessellate(wanted(sphere).min(cap)))),
            Shape::Custom(hittable) => hittable.to_mesh().map(Cow::Owned),
        });
        meshes.enumerate().filter_map(|(index, mesh)| Some((index, mesh?))).collect()
    }
}
