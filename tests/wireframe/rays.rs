//! The ray caster as a second opinion on hidden lines.

use fastrand::Rng;
use glam::DVec3;
use gridlit::render::ray::RayCaster;
use gridlit::render::wireframe::{HiddenLines, Options, Stroke, Wireframe};
use gridlit::scene::{Ray, View};

use crate::models::*;
use crate::sight::distance_to;

/// Whether the ray towards a point gets there.
fn reaches(caster: &RayCaster, view: &View, point: DVec3) -> bool {
    let ray: Ray = view.ray(view.project(view.to_view(point)));
    caster.nearest_hit(&ray).is_none_or(|found| found.hit.t > ray.origin.distance(point) - 1e-3)
}

#[test]
fn points_on_visible_pieces_are_visible_to_rays_and_those_on_hidden_pieces_are_not() {
    let options = Options {
        hidden_lines: HiddenLines::Separated,
        intersections: false,
        ..Options::default()
    };
    let mut counts = [0; 2];
    for seed in 0..30 {
        let rng = &mut Rng::with_seed(seed);
        let (meshes, view) = (tumbled_solids(rng), any_camera(rng).view(size()));
        let scene = scene_of(meshes.clone());
        let drawing = Wireframe::new(&scene, None).draw(&view, &options).unwrap();
        let caster = RayCaster::new(scene);
        for [a, b, _] in triangles_of(&meshes) {
            let point = a.lerp(b, rng.f64());
            let pixel = view.project(view.to_view(point));
            let on = |strokes: &[Stroke]| strokes.iter().any(|&s| distance_to(pixel, s) < 1e-6);
            let (visible, hidden) = (on(&drawing.visible), on(&drawing.hidden));
            if visible != hidden {
                assert_eq!(reaches(&caster, &view, point), visible, "seed {seed}: {point}");
                counts[usize::from(visible)] += 1;
            }
        }
    }
    assert!(counts.iter().all(|&count| count > 300), "{counts:?}");
}
