use std::f64::consts::{FRAC_PI_4, PI};

use gridlit::geometry::{Point, Segment};
use gridlit::lissajous::{Frame, Scene};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn segments_of(scene: Scene, delta: f64) -> Vec<Segment> {
    let mut frame = Frame::new(scene).unwrap();
    frame.pose(delta).unwrap();
    frame.segments().to_vec()
}

#[test]
fn the_default_scene_follows_its_formula() {
    let vertex = |index: usize, centre: f64| {
        let t = PI * index as f64 / 50.0;
        let (x, y) = (centre + 50.0 * (4.0 * t + FRAC_PI_4).sin(), 120.0 + 50.0 * (6.0 * t).sin());
        Point::new((x * 256.0).round() / 256.0, (y * 256.0).round() / 256.0)
    };
    let snapped = |point: Point| Point::new(point.x.floor() + 0.5, point.y.floor() + 0.5);
    let left = (0..50).map(|i| Segment::new(vertex(i, 85.0), vertex(i + 1, 85.0)));
    let right =
        (0..50).map(|i| Segment::new(snapped(vertex(i, 235.0)), snapped(vertex(i + 1, 235.0))));
    assert_eq!(segments_of(Scene::default(), FRAC_PI_4), left.chain(right).collect::<Vec<_>>());
}

#[test]
fn a_setting_out_of_range_is_named() {
    let refusal = |scene| Frame::new(scene).err().expect("a refusal").to_string();
    let usual = Scene::default();
    assert_eq!(
        refusal(Scene { segments: 100_001, ..usual }),
        "the segment count must be 1 to 100000, not 100001"
    );
    assert!(refusal(Scene { segments: 0, ..usual }).contains("segment count"));
    assert!(refusal(Scene { width: 1921, ..usual }).contains("width"));
    assert!(refusal(Scene { height: 0, ..usual }).contains("height"));
    assert!(refusal(Scene { frequencies: [1.0, f64::NAN], ..usual }).contains("frequency"));
    assert!(Frame::new(usual).unwrap().pose(f64::INFINITY).is_err());
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn vertices_are_in_256ths_and_well_inside_the_window(
        width in 64_u32..=1920,
        height in 48_u32..=1080,
        frequencies in [0.0..100.0, 0.0..100.0],
        segments in 1_u32..200,
        delta in -10.0..10.0,
    ) {
        let scene = Scene { width, height, frequencies, segments };
        let window = scene.window();
        prop_assert!(window.left >= 0 && window.right <= width.into());
        prop_assert!(window.top >= 0 && window.bottom <= height.into());
        for Point { x, y } in segments_of(scene, delta).iter().flat_map(|it| [it.from, it.to]) {
            prop_assert_eq!([(x * 256.0).fract(), (y * 256.0).fract()], [0.0; 2]);
            prop_assert!(window.left as f64 + 3.0 <= x && x <= window.right as f64 - 3.0);
            prop_assert!(window.top as f64 + 3.0 <= y && y <= window.bottom as f64 - 3.0);
        }
    }
}
