//! The scene model, model scripts and mesh files.

#![cfg(feature = "scene")]

mod camera;
mod gallery;
mod language;
mod mesh_files;
mod script_errors;
mod solids;

use gridlit::scene::{DVec3, Mesh, Scene};
use gridlit::script::model;

fn scene(script: &str) -> Scene {
    model::run(script).unwrap_or_else(|error| panic!("{script}: {error}")).scene
}

/// The ends of each triangle side that lies on a polygon's outline.
fn outlines(mesh: &Mesh) -> Vec<[DVec3; 2]> {
    let sides = (0..mesh.triangles().len()).flat_map(|triangle| [0, 1, 2].map(|i| (triangle, i)));
    sides
        .filter(|&(triangle, i)| mesh.outlines()[triangle] >> i & 1 == 1)
        .map(|(triangle, i)| [i, (i + 1) % 3].map(|corner| mesh.corners(triangle)[corner]))
        .collect()
}

/// Positive if the mesh is closed and wound counter-clockwise from outside.
fn volume(mesh: &Mesh) -> f64 {
    let corners = (0..mesh.triangles().len()).map(|triangle| mesh.corners(triangle));
    corners.map(|[a, b, c]| a.dot(b.cross(c)) / 6.0).sum()
}
