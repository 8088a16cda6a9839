use gridlit::render::ray::{Options, RayCaster};
use gridlit::scene::{DVec3, Light, Material, Shape, Sphere, to_rgba};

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
            assert!(differing <= 5, "{place}: {differing} differ, {camera:?}");
        }
        assert!(shadowed > 2000, "{place}");
    }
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
