//! larnt, which tests points along each edge with rays.

use std::collections::HashSet;

use bench_harness::{HEIGHT, WIDTH};
use gridlit::render::wireframe::Stroke;
use gridlit::scene::{DVec2, DVec3, MeshKind};
use larnt::{Cube, Mesh, Paths, Scene, Triangle, Vector};

use crate::workloads::Workload;

pub const NAME: &str = "larnt 0.1";

fn vector(v: DVec3) -> Vector {
    Vector::new(v.x, v.y, v.z)
}

/// Draws with larnt's own box shape where it can, and a sample for each pixel at the target.
pub fn draw(workload: &Workload) -> Paths {
    let mut scene = Scene::new();
    for (_, mesh) in workload.scene.meshes(None) {
        if mesh.kind() == MeshKind::Primitive {
            let bounds = mesh.bounds();
            scene.add(Cube::new(vector(bounds.min), vector(bounds.max)));
        } else {
            let corners = (0..mesh.triangles().len()).map(|index| mesh.corners(index).map(vector));
            scene.add(Mesh::new(corners.map(|[a, b, c]| Triangle::new(a, b, c)).collect()));
        }
    }
    let (camera, scale) = (workload.camera, workload.view().scale());
    let (width, height, distance) = (f64::from(WIDTH), f64::from(HEIGHT), camera.distance());
    let fov_y = 2.0 * (height / 2.0 / scale).atan().to_degrees();
    let [eye, target, up] = [camera.eye(), camera.target(), camera.up()].map(vector);
    let (near, far) = (distance / 100.0, distance * 10.0);
    scene.render(eye, target, up, width, height, fov_y, near, far, distance / scale)
}

/// Panics unless nearly all ink of each side is within a pixel or so of the other's.
pub fn assert_same(ours: &[Stroke], theirs: &Paths) {
    let upright = |v: Vector| DVec2::new(v.x, f64::from(HEIGHT) - v.y);
    let pairs = theirs.paths.iter().flat_map(|path| path.windows(2));
    let theirs: Vec<Stroke> = pairs.map(|pair| [upright(pair[0]), upright(pair[1])]).collect();
    let [ours, theirs] = [ours, &theirs].map(inked_pixels);
    for (from, to) in [(&ours, &theirs), (&theirs, &ours)] {
        let near =
            |&&[x, y]: &&[i32; 2]| (0..9).any(|i| to.contains(&[x + i % 3 - 1, y + i / 3 - 1]));
        let share = from.iter().filter(near).count() as f64 / from.len() as f64;
        assert!(share > 0.98, "only {share} of the ink agrees");
    }
}

fn inked_pixels(strokes: &[Stroke]) -> HashSet<[i32; 2]> {
    let points = strokes.iter().flat_map(|&[a, b]| {
        let steps = a.distance(b).ceil() as u32 + 1;
        (0..=steps).map(move |step| a.lerp(b, f64::from(step) / f64::from(steps)))
    });
    points.map(|point| point.as_ivec2().to_array()).collect()
}
