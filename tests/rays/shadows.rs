use gridlit::render::ray::{Options, RayCaster};
use gridlit::scene::{DVec3, Light, Material, Mesh, Scene, Shape, Sphere, Vec3, to_rgba};

use crate::{Ground, PLACES, cameras, jumble, levels_apart, pixels, render, scene, size};

const SHADOWS: Options = Options { shadows: true, samples: 1 };

#[test]
fn a_pictures_shadows_are_those_of_single_rays_at_any_scale_and_place() {
    for (seed, place) in (0..).zip(PLACES) {
        let mut scene = jumble(seed, place);
        if place.is_empty() {
            scene.add(Shape::custom(Ground(6.0)), Material::default());
            scene.add(
                Shape::custom(Sphere::new(DVec3::new(7.0, -3.0, 1.0), 2.0)),
                Material::default(),
            );
        }
        assert_shadows_of_single_rays(scene, place);
    }
}

fn assert_shadows_of_single_rays(scene: Scene, what: &str) {
    let caster = RayCaster::new(scene);
    let mut shadowed = 0;
    for camera in cameras(caster.scene()) {
        let (frame, view) = (render(&caster, &camera, SHADOWS), camera.view(size()));
        let differing = pixels(size()).filter(|&(x, y)| {
            let inspection = caster.inspect(&view, x, y, true);
            shadowed += inspection.shares.iter().filter(|share| share.shadowed).count();
            levels_apart(frame.color.get(x, y).unwrap(), to_rgba(inspection.color)) > 1
        });
        let differing = differing.count();
        assert!(differing <= 5, "{what}: {differing} differ, {camera:?}");
    }
    assert!(shadowed > 2000, "{what}");
}

#[test]
fn meshes_cast_the_same_shadows_whether_closed_open_or_wound_any_way() {
    type Change = fn(usize, [u32; 3]) -> Option<[u32; 3]>;
    let changes: [(&str, Change); 4] = [
        ("closed", |_, corners| Some(corners)),
        ("inside out", |_, [a, b, c]| Some([a, c, b])),
        ("with holes", |index, corners| (index % 3 > 0).then_some(corners)),
        ("wound both ways", |index, [a, b, c]| Some([[a, b, c], [a, c, b]][index % 2])),
    ];
    for (what, change) in changes {
        let mut scene = jumble(7, "");
        for renderable in &mut scene.renderables {
            if let Shape::Mesh(mesh) = &mut renderable.shape {
                let triangles = mesh.triangles().iter().enumerate();
                let triangles = triangles.filter_map(|(index, &corners)| change(index, corners));
                *mesh = Mesh::new(mesh.vertices().to_vec(), triangles.collect()).unwrap();
            }
        }
        assert_shadows_of_single_rays(scene, what);
    }
}

#[test]
fn each_of_many_lights_casts_its_own_shadows() {
    let lights = "11 [ 0.15 0.15 0.15  3 [ -1 1 rand ] repeat light ] repeat";
    assert_shadows_of_single_rays(jumble(8, lights), "11 lights");
}

#[test]
fn no_light_leaks_into_the_crease_under_an_overhang() {
    // The leaning box keeps the light off all of the floor that the camera sees.
    let caster = RayCaster::new(scene(
        "40 1 40 box -20 0 -20 translate
        20 3 3 box -10 -2 0 translate 35 0 3 rotate merge
        1 1 1  0 0.3 -1 light  0.3 -0.4 -3  0 0 0  0 -1 0  25 camera",
    ));
    let frame = render(&caster, &caster.scene().camera.unwrap(), Options { samples: 4, ..SHADOWS });
    let objects = frame.surfaces.as_ref().unwrap().pixels().iter().map(|surface| surface.object);
    assert_eq!((objects.clone().min(), objects.max()), (Some(0), Some(1)));
    let ambient = to_rgba(Vec3::splat(Light::AMBIENT));
    assert!(frame.color.pixels().iter().all(|&color| color == ambient));
}

#[test]
fn a_convex_shape_never_shadows_itself() {
    let shapes = ["3 4 5 box", "2 40 3 prism", "1 sphere 3 1 0.2 scale", "9 0 9 box"];
    let close_ups = ["2e9 1 2e9 box -1e9 0 -1e9 translate", "1e6 sphere 0 1e6 0 translate"];
    let turned = shapes
        .iter()
        .flat_map(|shape| PLACES.map(|place| format!("{shape} 10 20 30 rotate {place}")));
    for script in
        turned.chain(close_ups.map(|shape| format!("{shape} 0 -1 0  3 0 4  0 -1 0  80 camera")))
    {
        let caster = RayCaster::new(scene(&script));
        // An orthographic close-up would cut the shape open, and its inside is in shadow.
        let count = if caster.scene().camera.is_some() { 1 } else { 2 };
        for camera in &cameras(caster.scene())[..count] {
            for samples in [1, 4] {
                let [with, without] = [true, false]
                    .map(|shadows| render(&caster, camera, Options { shadows, samples }));
                assert!(with.color == without.color, "{script}: {camera:?}");
            }
        }
    }
}

#[test]
fn a_ball_casts_a_disc_and_inspection_gives_each_lights_share() {
    let caster = RayCaster::new(scene(
        "20 20 1 box -10 -10 5 translate 0.5 1 1 color  1 sphere -5 0 0 translate merge
        1 1 1  1 0 1 light  0.2 0 0  0 0 1 light  0 0 -5  0 0 5  0 -1 0  30 camera",
    ));
    let camera = caster.scene().camera.unwrap().with_orthographic(true);
    let (frame, view) = (render(&caster, &camera, SHADOWS), camera.view(size()));
    let dark = frame.color.pixels().iter().filter(|color| color.channels()[1] < 50).count();
    let ellipse = std::f64::consts::PI * 2f64.sqrt() * view.scale().powi(2);
    assert!((dark as f64 / ellipse - 1.0).abs() < 0.01, "{dark} for {ellipse}");

    let inspection = caster.inspect(&view, 74, 50, true);
    let hit = inspection.hit.unwrap();
    assert_eq!((hit.object, hit.hit.t, hit.hit.normal), (0, 10.0, DVec3::NEG_Z));
    let shares: Vec<_> = inspection
        .shares
        .iter()
        .map(|share| (share.shadowed, share.strength, share.color.x))
        .collect();
    assert_eq!(shares, [(true, Light::AMBIENT, 0.075), (false, 1.0, 0.1)]);
    assert!(!caster.inspect(&view, 74, 50, false).shares[0].shadowed);
}
