//! Whole scenes through the shaded renderer, from preparation to colours.

use std::sync::Arc;
use std::{env, fs};

use bench_harness::{HEIGHT, Row, WIDTH, wanted};
use gridlit::image::Size;
use gridlit::load::load;
use gridlit::render::shaded::{Options, Shaded};
use gridlit::scene::{CameraOptions, Frame};

const BUNNY: (&str, &str) = ("GRIDLIT_BUNNY", "/usr/share/glmark2/models/bunny.obj");
const DRAGON: (&str, &str) =
    ("GRIDLIT_DRAGON", concat!(env!("CARGO_MANIFEST_DIR"), "/../../../target/meshes/dragon.stl"));

pub fn run(threads: usize) {
    for (name, (variable, usual_path), smooth) in [
        ("shaded-bunny", BUNNY, false),
        ("shaded-bunny-smooth", BUNNY, true),
        ("shaded-dragon", DRAGON, false),
    ] {
        if wanted(name) {
            let path = env::var(variable).unwrap_or(usual_path.into());
            let bytes =
                fs::read(&path).unwrap_or_else(|error| panic!("cannot read {path}: {error}"));
            time(name, threads, &path, &bytes, Options { smooth });
        }
    }
    let scatter = "-15 15 rand -15 15 rand -15 15 rand translate merge";
    for (name, count, body) in [
        ("shaded-boxes", 1_000, format!("1 5 rand 1 5 rand 1 5 rand box {scatter}")),
        ("shaded-boxes-x10", 10_000, format!("1 5 rand 1 5 rand 1 5 rand box {scatter}")),
        ("shaded-spheres", 1_000, format!("0.1 1 rand sphere {scatter}")),
        ("shaded-spheres-x10", 10_000, format!("0.1 1 rand sphere {scatter}")),
        ("shaded-coincident", 10_000, "1 1 1 box merge".into()),
    ] {
        if wanted(name) {
            let script = format!("1 1 1 box {count} [ {body} ] repeat");
            time(name, threads, "script", script.as_bytes(), Options::default());
        }
    }
}

fn time(name: &str, threads: usize, file_name: &str, bytes: &[u8], options: Options) {
    let scene = Arc::new(load(file_name, bytes).expect("a valid model").scene);
    let size = Size::new(WIDTH, HEIGHT).expect("a usable size");
    let camera = scene.choose_camera(size, &CameraOptions::default()).expect("a camera");
    let mut frame = Frame::new(size);
    Row::new("shaded", name, threads).alone(|| {
        Shaded::new(scene.clone()).render(&camera, options, &mut frame).expect("a picture");
    });
}
