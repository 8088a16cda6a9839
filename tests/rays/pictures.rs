use gridlit::image::{Rgba, Size};
use gridlit::render::ray::{Options, RayCaster};
use gridlit::scene::{
    Camera, DVec3, Frame, Material, Mesh, Scene, Shape, Sphere, Surface, to_rgba,
};

use crate::{Ground, PLACES, cameras, framed, jumble, levels_apart, pixels, render, scene, size};

/// Pixels whose centre lies on an outline may go either way: at most two in a picture.
#[track_caller]
fn assert_matches_single_rays(caster: &RayCaster, camera: &Camera, label: &str) {
    let (frame, view) = (render(caster, camera, Options::default()), camera.view(size()));
    let lighting = caster.scene().lighting(&view);
    let differing = pixels(size()).filter(|&(x, y)| {
        let (ray, surface) =
            (view.pixel_ray(x, y), frame.surfaces.as_ref().unwrap().get(x, y).unwrap());
        let same_surface = caster.nearest_hit(&ray).map_or(surface == Surface::SKY, |found| {
            let depth = view.to_view(found.hit.point).z;
            let tolerance = depth * 1e-4 + 0.01 / view.pixels_per_unit(depth);
            found.object == surface.object as usize
                && (f64::from(surface.depth) - depth).abs() <= tolerance
                && surface.normal.abs_diff_eq(found.hit.normal.as_vec3(), 0.01)
        });
        !same_surface
            || levels_apart(
                frame.color.get(x, y).unwrap(),
                to_rgba(caster.raycast(&ray, &lighting)),
            ) > 1
    });
    let differing: Vec<_> = differing.collect();
    assert!(
        differing.len() <= 2,
        "{label}: {} differ from {:?} on, {camera:?}",
        differing.len(),
        differing[0]
    );
}

#[test]
fn a_picture_shows_what_single_rays_see_at_any_scale_and_place() {
    for (seed, place) in (0..8).zip(PLACES.iter().cycle()) {
        let caster = RayCaster::new(jumble(seed, place));
        for camera in cameras(caster.scene()) {
            assert_matches_single_rays(&caster, &camera, place);
        }
    }
}

#[test]
fn a_picture_shows_what_single_rays_see_in_awkward_scenes() {
    let look = "0 -1 -5  0.1 -0.5 0  0 -1 0  60 camera";
    let scripts = [
        format!("9 sphere 1 2 1.5 scale  1 sphere merge {look}"),
        format!("20 21 22 box -9 -9 -9 translate  1 sphere merge {look}"),
        format!("2e3 sphere 0 2e3 0 translate  1 sphere merge {look}"),
        format!("2e7 1 2e7 box -1e7 0 -1.1e7 translate  1 5 1 prism merge {look}"),
        format!("1 sphere 300 0.1 0.1 scale 0 2 35 rotate {look}"),
        format!("1 sphere 2 2 0.001 scale 20 30 0 rotate {look}"),
        format!(
            "1 sphere 60 [ 9 9 0.01 box -4.5 -4.5 -0.02 index mul translate merge ] repeat {look}"
        ),
        "1 sphere 1 1 1 box merge  3e5 -2e5 -9e5  0 0 0  0 -1 0  0.0002 camera".to_owned(),
    ];
    for script in scripts {
        let caster = RayCaster::new(scene(&script));
        for orthographic in [false, true] {
            let camera = caster.scene().camera.unwrap().with_orthographic(orthographic);
            assert_matches_single_rays(&caster, &camera, &script);
        }
    }
}

#[test]
fn shapes_of_your_own_are_drawn_with_or_without_bounds() {
    let mut scene = jumble(3, "");
    scene.add(Shape::custom(Ground(5.0)), Material::new(0.3, 0.8, 0.3));
    scene.add(Shape::custom(Sphere::new(DVec3::new(4.0, -3.0, 1.0), 3.0)), Material::default());
    scene.add(Shape::custom(Mesh::cuboid(DVec3::new(-5.0, -4.0, -3.0))), Material::default());
    let caster = RayCaster::new(scene);
    for camera in cameras(caster.scene()) {
        assert_matches_single_rays(&caster, &camera, "custom");
    }
}

#[test]
fn no_pixel_slips_between_triangles_whose_corners_lie_on_pixel_centres() {
    for orthographic in [false, true] {
        let camera = Camera::new(DVec3::new(3.0, 1.0, 2.0), DVec3::ZERO, DVec3::Z, 70.0).unwrap();
        let camera = camera.with_orthographic(orthographic);
        let (view, mut random) = (camera.view(size()), fastrand::Rng::with_seed(2));
        let corner = |(x, y)| view.pixel_ray(4 * x, 4 * y).at(3.0 + 0.05 * random.f64());
        let vertices = pixels(Size::new(38, 26).unwrap()).map(corner).collect();
        let cells = pixels(Size::new(37, 25).unwrap()).map(|(x, y)| y * 38 + x);
        let triangles = cells.flat_map(|i| [[i, i + 1, i + 39], [i, i + 38, i + 39]]).collect();
        let mut scene = Scene::default();
        scene.add(Mesh::new(vertices, triangles).unwrap(), Material::default());
        let frame = render(&RayCaster::new(scene), &camera, Options::default());
        assert!(!frame.surfaces.unwrap().pixels().iter().any(Surface::is_sky));
    }
}

#[test]
fn of_faces_in_one_plane_the_first_is_seen_without_speckle() {
    for turn in ["0 0 0", "20 30 40"] {
        let scene = scene(&format!(
            "9 9 0 box  3 4 0 box 2 1 0 translate merge  2 7 0 prism 5 5 0 translate merge {turn} rotate"
        ));
        let head_on =
            Camera::new(DVec3::new(4.0, 4.0, -20.0), DVec3::new(4.0, 4.0, 0.0), DVec3::Y, 50.0)
                .unwrap();
        let cameras =
            [framed(&scene, false), framed(&scene, true), head_on, head_on.with_orthographic(true)];
        let caster = RayCaster::new(scene);
        for camera in cameras {
            let surfaces = render(&caster, &camera, Options::default()).surfaces.unwrap();
            assert!(
                surfaces.pixels().iter().all(|surface| surface.is_sky() || surface.object == 0)
            );
        }
    }
}

#[test]
fn a_pile_of_copies_looks_like_one() {
    let pile = RayCaster::new(scene("1 2 3 box 1 sphere merge 12 [ clone merge ] repeat"));
    let one = RayCaster::new(scene("1 2 3 box 1 sphere merge"));
    let (camera, options) = (framed(one.scene(), false), Options { shadows: true, samples: 1 });
    assert!(render(&pile, &camera, options) == render(&one, &camera, options));
}

#[test]
fn supersampling_averages_a_larger_picture() {
    let caster = RayCaster::new(jumble(1, ""));
    let camera = framed(caster.scene(), false);
    for samples in [2, 3, 8] {
        let mut large = Frame::with_surfaces(Size::new(149 * samples, 101 * samples).unwrap());
        caster.render(&camera, Options::default(), &mut large);
        let small = render(&caster, &camera, Options { shadows: false, samples });
        for (x, y) in pixels(size()) {
            let block = || {
                pixels(Size::new(samples, samples).unwrap())
                    .map(|(i, j)| (x * samples + i, y * samples + j))
            };
            let mean = |channel: usize| {
                let sum: u32 = block()
                    .map(|(x, y)| u32::from(large.color.get(x, y).unwrap().channels()[channel]))
                    .sum();
                (f64::from(sum) / f64::from(samples * samples)).round() as u8
            };
            assert!(
                levels_apart(
                    small.color.get(x, y).unwrap(),
                    Rgba::new(mean(0), mean(1), mean(2), 255)
                ) <= 1
            );
            let middle = large
                .surfaces
                .as_ref()
                .unwrap()
                .get(x * samples + samples / 2, y * samples + samples / 2);
            assert_eq!(
                small.surfaces.as_ref().unwrap().get(x, y).unwrap().object,
                middle.unwrap().object
            );
        }
    }
}

#[test]
fn slices_of_rows_make_the_same_picture_and_touch_nothing_else() {
    let caster = RayCaster::new(jumble(2, ""));
    let camera = framed(caster.scene(), false);
    for samples in [1, 3] {
        let (options, mut frame) =
            (Options { shadows: true, samples }, Frame::with_surfaces(size()));
        caster.render_rows(&camera, options, 37..38, &mut frame);
        assert_eq!(
            frame.color.pixels().iter().filter(|&&color| color != Rgba::TRANSPARENT).count(),
            149
        );
        for rows in [0..5, 5..5, 5..37, 38..70, 70..9999, 200..300] {
            caster.render_rows(&camera, options, rows, &mut frame);
        }
        assert!(frame == render(&caster, &camera, options));
    }
}

#[test]
#[cfg(feature = "threads")]
fn any_number_of_threads_gives_the_same_bytes() {
    // Large enough for the threads to share its vertices and its triangles.
    let caster = RayCaster::new(jumble(4, "3 9000 4 prism 0 3 0 translate merge 1 sphere any"));
    let [one, five] = [1, 5].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| {
            render(&caster, &framed(caster.scene(), false), Options { shadows: true, samples: 2 })
        })
    });
    assert!(one == five);
}

#[test]
fn progress_is_told_in_steps_through_the_picture() {
    let (caster, shares) = (RayCaster::new(jumble(4, "")), std::sync::Mutex::new(Vec::new()));
    let (camera, mut frame) = (framed(caster.scene(), false), Frame::with_surfaces(size()));
    let note = |share| shares.lock().unwrap().push(share);
    caster.render_with_progress(&camera, Options::default(), &mut frame, &note);
    assert!(frame == render(&caster, &camera, Options::default()));
    let mut shares = shares.into_inner().unwrap();
    shares.sort_by(f64::total_cmp);
    assert_eq!(shares, (0..7).map(|band| f64::from(band) / 7.0).collect::<Vec<_>>());
}

#[test]
fn a_picture_of_one_pixel_or_of_nothing_is_drawn() {
    for (scene, expected) in [
        (scene("1 sphere 0 0 0 color"), Rgba::BLACK),
        (Scene::default(), Rgba::new(127, 144, 187, 255)),
    ] {
        let (camera, mut frame) = (framed(&scene, false), Frame::new(Size::new(1, 1).unwrap()));
        RayCaster::new(scene).render(&camera, Options { shadows: true, samples: 0 }, &mut frame);
        assert!(levels_apart(frame.color.pixels()[0], expected) <= 1);
    }
}

#[test]
fn depth_and_normal_pictures_show_the_nearest_point_white_and_facing_the_camera() {
    let caster = RayCaster::new(scene("1 sphere"));
    let camera = framed(caster.scene(), true);
    let frame = render(&caster, &camera, Options::default());
    let (depth, normal) =
        (frame.depth_picture().unwrap(), frame.normal_picture(&camera.view(size())).unwrap());
    assert_eq!((depth.get(74, 50), depth.get(0, 0)), (Some(Rgba::WHITE), Some(Rgba::BLACK)));
    assert!(levels_apart(normal.get(74, 50).unwrap(), Rgba::new(127, 127, 255, 255)) <= 1);
    assert!(normal.get(74, 10).unwrap().channels()[1] > 200);
}
