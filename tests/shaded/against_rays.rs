use fastrand::Rng;
use gridlit::scene::{CameraOptions, DVec2, DVec3, Shape};

use crate::*;

/// Checks every pixel but those on a silhouette or crease, and returns how many show an object.
fn assert_agreement(script: &str, options: CameraOptions) -> usize {
    let scene = scene_of(script);
    let camera = camera_of(&scene, options);
    let (view, caster) = (camera.view(size()), RayCaster::new(scene.clone()));
    let (ours, rays) = (shaded(&scene, &camera, false), by_rays(&scene, &camera));
    let mut checked = 0;
    for (index, (ours_here, theirs)) in surfaces(&ours).iter().zip(surfaces(&rays)).enumerate() {
        let (x, y) = (index as u32 % WIDTH, index as u32 / WIDTH);
        let colors = [&ours, &rays].map(|frame| frame.color.get(x, y).unwrap().channels());
        let color_error = (0..4).map(|i| colors[0][i].abs_diff(colors[1][i])).max().unwrap();
        if theirs.is_sky() && ours_here.is_sky() {
            assert!(color_error <= 1);
            continue;
        }

        // The gap is measured square to the surface, less what `f32` cannot resolve.
        let ray = view.pixel_ray(x, y).direction;
        let slant = ray.dot(theirs.normal.as_dvec3()).abs() / ray.dot(view.axes().z_axis);
        let gap =
            f64::from((ours_here.depth - theirs.depth).abs() - 2.0 * f32::EPSILON * theirs.depth)
                * slant;
        let pixel = view.pixels_per_unit(theirs.depth.into()).recip();
        let likeness = ours_here.normal.dot(theirs.normal);
        let agrees = ours_here.object == theirs.object
            && match &scene.renderables[theirs.object as usize].shape {
                // Facets sink a little below a sphere, and by more pixels when seen from very near.
                Shape::Sphere(sphere) => {
                    gap < 0.5 * pixel + 2e-3 * sphere.radius() && likeness > 0.98
                }
                _ => gap < 0.02 * pixel && likeness > 0.9999 && color_error <= 1,
            };
        checked += usize::from(agrees);

        let changes_nearby = |(dx, dy): (f64, f64)| {
            let point = DVec2::new(f64::from(x) + 0.5 + dx, f64::from(y) + 0.5 + dy);
            caster.nearest_hit(&view.ray(point)).is_none_or(|near| {
                near.object as u32 != theirs.object
                    || near.hit.normal.as_vec3().dot(theirs.normal).abs() < 0.97
            })
        };
        let mut around = (0..9).map(|i| (f64::from(i % 3 - 1), f64::from(i / 3 - 1)));
        assert!(
            agrees || around.any(changes_nearby),
            "at ({x}, {y}), {ours_here:?} but rays see {theirs:?}, in {script} with {options:?}"
        );
    }
    checked
}

fn random_script(random: &mut Rng) -> String {
    let mut script = format!("{} seed 4 sphere ", random.u16(..));
    for _ in 0..random.usize(1..12) {
        script += random
            .choice([
                "1 6 rand 1 6 rand 1 6 rand box",
                "1 3 rand 3 9 rand 5 prism",
                "1 4 rand sphere",
                "2 sphere 1 2 0.7 scale",
            ])
            .unwrap();
        script += " 0 360 rand 0 360 rand 0 rotate -6 6 rand -6 6 rand -6 6 rand translate";
        script += " 0 1 rand 0 1 rand 0 1 rand color merge\n";
    }
    script
}

#[test]
fn shaded_and_rays_see_the_same_object_at_the_same_depth() {
    for seed in 0..60 {
        let random = &mut Rng::with_seed(seed);
        let script = random_script(random);
        // Often inside the model, so that triangles cross the near plane.
        let eye = (seed % 3 > 0).then(|| DVec3::from([(); 3].map(|()| random.f64() * 16.0 - 8.0)));
        let options = CameraOptions {
            eye,
            target: eye.map(|_| DVec3::ZERO),
            orthographic: seed % 4 == 0,
            ..Default::default()
        };
        assert!(assert_agreement(&script, options) > 1000, "seed {seed}");
    }
}

#[test]
fn they_agree_at_any_scale_and_distance() {
    let model = "3 1 2 box 1 sphere merge 1 5 3 prism merge";
    for placing in ["1e-20 1e-20 1e-20 scale", "1e20 1e20 1e20 scale", "1e6 -1e6 1e6 translate"] {
        for fov in [None, Some(0.001)] {
            let options = CameraOptions { fov, ..Default::default() };
            assert!(assert_agreement(&format!("{model} {placing}"), options) > 1000, "{placing}");
        }
    }
}

#[test]
fn they_agree_on_a_small_model_on_a_vast_floor() {
    let script = "2e5 1 2e5 box -1e5 0 -1e5 translate  1 -1 1 box merge  1 sphere merge
                  3 -2 -5  0 0 0  0 -1 0  60 camera";
    assert!(assert_agreement(script, CameraOptions::default()) > 10_000);
}

#[test]
fn of_two_faces_in_one_plane_the_first_shows() {
    let script = "4 4 4 box 1 0 0 color  4 4 2.7 box 0 0 0.6 translate merge  13 29 7 rotate";
    let scene = scene_of(script);
    for seed in 0..20 {
        let random = &mut Rng::with_seed(seed);
        let eye = DVec3::from([(); 3].map(|()| random.f64() - 0.5)).normalize() * 15.0;
        let options =
            CameraOptions { eye: Some(eye), orthographic: seed % 2 == 0, ..Default::default() };
        let frame = shaded(&scene, &camera_of(&scene, options), false);
        let count =
            |object| surfaces(&frame).iter().filter(|surface| surface.object == object).count();
        assert!(count(0) > 500 && count(1) <= 3, "seed {seed}: {} and {}", count(0), count(1));
    }
}
