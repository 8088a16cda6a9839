//! The meshes of the box, the prism and the sphere.

use std::sync::LazyLock;

use glam::{DAffine3, DVec3};

use super::polygons::Polygons;
use super::{Bounds, Mesh, MeshKind};

/// Sine and cosine, exact at every right angle so that turned boxes stay axis-aligned.
pub(crate) fn sin_cos_degrees(degrees: f64) -> (f64, f64) {
    let (rest, quarter_turns) = libm::remquo(degrees, 90.0);
    let (sin, cos) = libm::sincos(rest.to_radians());
    match quarter_turns.rem_euclid(4) {
        0 => (sin, cos),
        1 => (cos, -sin),
        2 => (-sin, -cos),
        _ => (-cos, sin),
    }
}

impl Mesh {
    /// The box with opposite corners at the origin and at `corner`.
    pub fn cuboid(corner: DVec3) -> Self {
        static CUBE: LazyLock<Mesh> = LazyLock::new(|| {
            let mut faces = Polygons::default();
            let quads = [
                [0, 2, 3, 1],
                [4, 5, 7, 6],
                [0, 1, 5, 4],
                [2, 6, 7, 3],
                [0, 4, 6, 2],
                [1, 3, 7, 5],
            ];
            quads.iter().for_each(|quad| faces.add_convex(quad));
            let corners = Bounds { min: DVec3::ZERO, max: DVec3::ONE }.corners();
            faces.into_mesh(MeshKind::Primitive, corners.into())
        });
        CUBE.transformed(&DAffine3::from_scale(corner))
    }

    /// A regular prism around the z axis from z = 0 to `height`, with a corner on +x.
    /// Fewer than three sides count as three.
    pub fn prism(radius: f64, sides: u32, height: f64) -> Self {
        let sides = sides.max(3);
        let vertices = [0.0, 1.0].into_iter().flat_map(|z| ring(sides, 1.0, z)).collect();
        let mut faces = Polygons::default();
        faces.add_convex(&(0..sides).rev().collect::<Vec<_>>());
        faces.add_convex(&(sides..2 * sides).collect::<Vec<_>>());
        add_belt(&mut faces, sides, 0);
        let scale = DAffine3::from_scale(DVec3::new(radius, radius, height));
        faces.into_mesh(MeshKind::Primitive, vertices).transformed(&scale)
    }

    /// The unit sphere, cut along `meridians` meridians and half as many parallels.
    pub(super) fn globe(meridians: u32) -> Self {
        let rings = meridians / 2 - 1;
        let mut vertices = Vec::new();
        for parallel in 1..=rings {
            let (radius, z) = sin_cos_degrees(360.0 * f64::from(parallel) / f64::from(meridians));
            vertices.extend(ring(meridians, radius, -z));
        }
        let (south, top_ring) = (rings * meridians, (rings - 1) * meridians);
        vertices.extend([DVec3::NEG_Z, DVec3::Z]);

        let mut faces = Polygons::default();
        (0..rings - 1).for_each(|lower| add_belt(&mut faces, meridians, lower * meridians));
        for this in 0..meridians {
            let next = (this + 1) % meridians;
            faces.add_convex(&[south, next, this]);
            faces.add_convex(&[south + 1, top_ring + this, top_ring + next]);
        }
        faces.into_mesh(MeshKind::Smooth, vertices)
    }
}

fn ring(count: u32, radius: f64, z: f64) -> impl Iterator<Item = DVec3> {
    (0..count).map(move |k| {
        let (sin, cos) = sin_cos_degrees(360.0 * f64::from(k) / f64::from(count));
        DVec3::new(radius * cos, radius * sin, z)
    })
}

/// Joins the ring of `count` vertices that starts at `lower` to the ring after it.
fn add_belt(faces: &mut Polygons, count: u32, lower: u32) {
    for k in 0..count {
        let (this, next) = (lower + k, lower + (k + 1) % count);
        faces.add_convex(&[this, next, next + count, this + count]);
    }
}
