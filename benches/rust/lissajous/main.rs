//! The CPU's share of a Lissajous frame, and the fit. Neither has a peer.

use bench_harness::{HEIGHT, Row, WIDTH};
use gridlit::image::Rgba;
use gridlit::line::{self, Algorithm, Options};
use gridlit::lissajous::{Frame, Scene};
use gridlit::verify::diff::Palette;
use gridlit::verify::fit::{self, Battery};

const AREA: &str = "lissajous";
const PALETTE: Palette =
    Palette { cpu_only: Rgba::WHITE, gpu_only: Rgba::WHITE, both: Rgba::BLACK };

fn main() {
    let usual = Scene::default();
    let large = Scene { width: WIDTH, height: HEIGHT, segments: 100_000, ..usual };
    frame("lissajous-default", usual, 1);
    frame("lissajous-default-x10", Scene { segments: 500, ..usual }, 1);
    frame("lissajous-100k", large, 1);
    frame("lissajous-100k", large, 2);
    frame("lissajous-100k-tangled", Scene { frequencies: [97.0, 100.0], ..large }, 1);
    fitting();
}

/// Computes the curve, draws it and paints the diff, which costs the same whatever the GPU drew.
fn frame(workload: &str, scene: Scene, threads: usize) {
    let mut frame = Frame::new(scene).expect("a scene within the limits");
    let mut delta = 0.0;
    Row::new(AREA, workload, threads).alone(|| {
        delta += 0.001;
        frame.pose(delta).expect("a small phase");
        frame.draw(Algorithm::DiamondExit, Options::default(), Rgba::WHITE);
        frame.compare(PALETTE)
    });
}

/// Nothing fits an anti-aliased picture, so no candidate is dropped early: the slowest case.
fn fitting() {
    let (battery, side) = (Battery::default(), Battery::SIDE);
    for (workload, rule) in [("fit", Algorithm::Parallelogram), ("fit-poor", Algorithm::Wu)] {
        let mut picture = vec![0; (side * side) as usize];
        line::draw(rule, battery.segments(), Options::default(), Rgba::WHITE.0, &mut picture, side)
            .expect("the battery fits its picture");
        let picture: Vec<_> = picture.into_iter().map(Rgba).collect();
        Row::new(AREA, workload, 1).alone(|| fit::best(&battery.capture(&picture)));
    }
}
