//! The ray caster beside Embree, shading included.
//!
//! A plain row times everything from a scene in memory to pixels. In a `-prepared` row each side has
//! built its index beforehand, as for the later frames of an animation.

mod embree;
mod ffi;
mod peer;
mod workloads;

use std::sync::Arc;
use std::time::Instant;

use bench_harness::{HEIGHT, Row, WIDTH, wanted};
use gridlit::image::Size;
use gridlit::render::ray::{Options, RayCaster};
use gridlit::scene::{Camera, CameraOptions, Frame, Scene};
use workloads::*;

const PLAIN: Options = Options { shadows: false, samples: 1 };
const SHADOWS: Options = Options { shadows: true, samples: 1 };

fn main() {
    for (suffix, options) in [("", PLAIN), ("-shadows", SHADOWS)] {
        let name = |stem: &str| format!("rays{suffix}-{stem}");
        beside_embree(&name("2"), options, two_spheres);
        beside_embree(&name("1000"), options, || spheres(1000));
        beside_embree(&name("bunny"), options, bunny);
        beside_embree(&name("dragon"), options, dragon);
        beside_embree(&name("boxes"), options, || boxes(1000));
        beside_embree(&name("corner-of-floor"), options, corner_of_floor);
    }
    beside_embree("rays-2-x10", PLAIN, || spheres(20));
    beside_embree("rays-1000-x10", PLAIN, || spheres(10_000));
    beside_embree("rays-bunny-x10", PLAIN, ten_bunnies);
    beside_embree("rays-boxes-x10", PLAIN, || boxes(10_000));
    beside_embree("rays-camera-inside", PLAIN, camera_inside);
    beside_embree("rays-layers", PLAIN, || layers(100));

    alone("rays-sky-only", PLAIN, || spheres(0));
    alone("rays-layers-x10", PLAIN, || layers(1000));
    alone("rays-shadows-bunny-x10", SHADOWS, ten_bunnies);
    alone("rays-slivers", PLAIN, || slivers(1000));
    alone("rays-slivers-x10", PLAIN, || slivers(10_000));
    alone("rays-shadows-slivers", SHADOWS, || slivers(1000));
    alone("rays-shadows-coincident-boxes", SHADOWS, || coincident_boxes(100_000));
    alone("rays-supersampled-bunny", Options { shadows: false, samples: 3 }, bunny);
}

fn size() -> Size {
    Size::new(WIDTH, HEIGHT).expect("a usable size")
}

fn camera(scene: &Scene) -> Camera {
    scene.choose_camera(size(), &CameraOptions::default()).expect("a valid camera")
}

fn alone(name: &str, options: Options, scene: impl Fn() -> Option<Scene>) {
    let Some(scene) = wanted(name).then(scene).flatten().map(Arc::new) else { return };
    let (camera, mut frame) = (camera(&scene), Frame::new(size()));
    Row::new("rays", name, 1)
        .alone(|| RayCaster::new(scene.clone()).render(&camera, options, &mut frame));
}

fn beside_embree(name: &str, options: Options, scene: impl Fn() -> Option<Scene>) {
    let prepared_name = format!("{name}-prepared");
    let Some(scene) = wanted(&prepared_name).then(scene).flatten().map(Arc::new) else { return };
    let (camera, input, caster) =
        (camera(&scene), embree::Input::new(&scene), RayCaster::new(scene.clone()));
    let (view, mut frame, mut pixels) =
        (camera.view(size()), Frame::new(size()), vec![0; size().area()]);
    let lighting = scene.lighting(&view);
    let draw = |scene: &embree::Built, streams, pixels: &mut [u32]| {
        peer::Shot { scene, view: &view, lighting: &lighting, shadows: options.shadows, streams }
            .render(pixels);
    };

    for threads in [1, 2] {
        let device = embree::Device::new(threads);
        let pool =
            rayon::ThreadPoolBuilder::new().num_threads(threads).build().expect("a thread pool");
        let trials = pool.install(|| {
            trials(&device, &input, |built, streams| draw(built, streams, &mut pixels))
        });
        caster.render(&camera, options, &mut frame);
        assert_same_picture(name, &frame, &pixels);
        let best = |cost: fn(&Trial) -> f64| {
            trials.iter().min_by(|a, b| cost(a).total_cmp(&cost(b))).expect("six trials")
        };

        let &Trial { quality, streams, .. } =
            best(|trial| trial.build_seconds + trial.draw_seconds);
        Row::new("rays", name, threads).beside(
            || RayCaster::new(scene.clone()).render(&camera, options, &mut frame),
            "Embree 3",
            || draw(&device.build(&input, quality), streams, &mut pixels),
        );
        let &Trial { quality, streams, .. } = best(|trial| trial.draw_seconds);
        let built = device.build(&input, quality);
        Row::new("rays", &prepared_name, threads).beside(
            || caster.render(&camera, options, &mut frame),
            "Embree 3",
            || draw(&built, streams, &mut pixels),
        );
    }
}

struct Trial {
    quality: u32,
    streams: bool,
    build_seconds: f64,
    draw_seconds: f64,
}

/// Tries each of Embree's build qualities with single packets and with streams of them.
fn trials(
    device: &embree::Device,
    input: &embree::Input,
    mut draw: impl FnMut(&embree::Built, bool),
) -> Vec<Trial> {
    let mut trials = Vec::new();
    for quality in 0..3 {
        let started = Instant::now();
        let built = device.build(input, quality);
        let build_seconds = started.elapsed().as_secs_f64();
        for streams in [false, true] {
            let times = [(); 2].map(|()| {
                let started = Instant::now();
                draw(&built, streams);
                started.elapsed().as_secs_f64()
            });
            trials.push(Trial {
                quality,
                streams,
                build_seconds,
                draw_seconds: times[0].min(times[1]),
            });
        }
    }
    trials
}

/// Outlines and shadow edges may fall either side of a pixel centre.
fn assert_same_picture(name: &str, ours: &Frame, theirs: &[u32]) {
    let differing = ours.color.pixels().iter().zip(theirs).filter(|(ours, theirs)| {
        ours.channels()
            .iter()
            .zip(theirs.to_le_bytes())
            .any(|(ours, theirs)| ours.abs_diff(theirs) > 2)
    });
    let differing = differing.count();
    assert!(differing * 200 < theirs.len(), "{name}: {differing} pixels differ from Embree's");
}
