//! Dropping copies of a mesh. No index can tell them apart, so a pile would cost its whole height.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use super::tolerance::Scale;
use crate::scene::{Mesh, Scene, View};

/// [`Scene::meshes`], without those that are empty or coincide with an earlier one.
pub fn distinct_meshes<'a>(scene: &'a Scene, view: Option<&View>) -> Vec<(usize, Cow<'a, Mesh>)> {
    let mut meshes = scene.meshes(view);
    meshes.retain(|(_, mesh)| !mesh.triangles().is_empty());
    if meshes.len() < 2 {
        return meshes;
    }
    let mut kept: Vec<(usize, Cow<Mesh>)> = Vec::new();
    let mut places = FxHashMap::with_capacity_and_hasher(meshes.len(), Default::default());
    for (object, mesh) in meshes {
        let bounds = mesh.bounds();
        let step = Scale::of(bounds).tolerance() / 1000.0;
        let place = [bounds.min, bounds.max, mesh.vertices()[0]].map(|p| (p / step).as_i64vec3());
        let first = *places.entry((place, mesh.triangles().len())).or_insert(kept.len());
        if !kept.get(first).is_some_and(|(_, first)| coincide(first, &mesh, step)) {
            kept.push((object, mesh));
        }
    }
    kept
}

fn coincide(a: &Mesh, b: &Mesh, tolerance: f64) -> bool {
    (a.kind(), a.triangles(), a.outlines()) == (b.kind(), b.triangles(), b.outlines())
        && a.vertices().iter().zip(b.vertices()).all(|(a, b)| a.abs_diff_eq(*b, tolerance))
}
