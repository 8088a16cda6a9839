//! Hidden-line removal, from a scene to segments: finding edges and building indexes are timed
//! too, except in the `orbit-` rows, which draw one more frame of a prepared model.

mod peer;
mod workloads;

use bench_harness::{Row, wanted};
use gridlit::format::{stl, svg};
use gridlit::image::{Image, Rgba};
use gridlit::line::Algorithm;
use gridlit::render::wireframe::{Drawing, Edges, HiddenLines, Options, Placement, Wireframe};
use gridlit::render::{Format, Renderer, Settings};

use workloads::*;

const AREA: &str = "hidden";
const PLAIN: Options = Options {
    edges: Edges::All,
    crease_angle: 30.0,
    hidden_lines: HiddenLines::Removed,
    intersections: false,
};
const INTERSECTING: Options = Options { intersections: true, ..PLAIN };
const OUTLINES: Options = Options { edges: Edges::Crease, ..INTERSECTING };

fn draw(workload: &Workload, options: &Options) -> Drawing {
    let view = workload.view();
    Wireframe::new(&workload.scene, Some(&view)).draw(&view, options).expect("within the limits")
}

/// Makes the workload only if its row is wanted.
fn with(name: &str, make: impl FnOnce() -> Option<Workload>, time: impl FnOnce(Workload)) {
    wanted(name).then(make).flatten().map(time);
}

fn alone(name: &str, options: Options, make: impl FnOnce() -> Option<Workload>) {
    with(name, make, |workload| Row::new(AREA, name, 1).alone(|| draw(&workload, &options)));
}

/// larnt has no threads, so our second thread is timed alone.
fn beside_peer(name: &str, make: impl FnOnce() -> Option<Workload>) {
    with(name, make, |workload| {
        let ours = || draw(&workload, &PLAIN);
        peer::assert_same(&ours().visible, &peer::draw(&workload));
        Row::new(AREA, name, 1).beside(ours, peer::NAME, || peer::draw(&workload));
        Row::new(AREA, name, 2).alone(ours);
    });
}

fn orbit(name: &str, make: impl FnOnce() -> Option<Workload>) {
    with(name, make, |workload| {
        let view = workload.view();
        let wireframe = Wireframe::new(&workload.scene, Some(&view));
        let mut image = Image::filled(view.size(), Rgba::WHITE);
        Row::new(AREA, name, 1).alone(|| {
            image.pixels_mut().fill(Rgba::WHITE);
            let drawing = wireframe.draw(&view, &INTERSECTING).expect("within the limits");
            drawing.paint(Algorithm::default(), [Rgba::BLACK; 2], &mut image);
        });
    });
}

/// The stages on either side of hidden-line removal.
fn stages(suffix: &str, make: impl Fn() -> Option<Workload>) {
    let plot = |drawing: &Drawing| {
        let placement = Placement::StrokesOnPaper("a4".parse().expect("a known paper"));
        drawing.plot(placement, [Rgba::BLACK; 2]).expect("a valid paper")
    };
    let [edges, paths, write] = ["edges", "paths", "svg"].map(|stage| format!("{stage}-{suffix}"));
    with(&edges, &make, |workload| {
        Row::new(AREA, &edges, 1).alone(|| Wireframe::new(&workload.scene, None));
    });
    with(&paths, &make, |workload| {
        let drawing = draw(&workload, &PLAIN);
        Row::new(AREA, &paths, 1).alone(|| plot(&drawing));
    });
    with(&write, &make, |workload| {
        let page = plot(&draw(&workload, &PLAIN));
        Row::new(AREA, &write, 1).alone(|| svg::write(&page, Vec::new()));
    });
}

fn dragon_to_svg(name: &str) {
    let Some(file) = wanted(name).then(dragon_file).flatten() else { return };
    Row::new(AREA, name, 1).alone(|| {
        let workload = portrait(stl::read(&file).expect("a valid STL file"));
        let (size, settings) = (workload.view().size(), Settings::default());
        Renderer::new(workload.scene).export(
            &workload.camera,
            size,
            &settings,
            Format::Svg,
            Vec::new(),
        )
    });
}

fn main() {
    let usual_boxes = || Some(boxes(1000, 1.0));
    let more_boxes = || Some(boxes(10_000, 10f64.cbrt()));
    let usual_bunny = || Some(portrait(bunny()?));
    let more_bunnies = || Some(portrait(ten_copies(&bunny()?)));

    beside_peer("hidden-boxes", usual_boxes);
    beside_peer("hidden-bunny", usual_bunny);
    let unhidden = Options { hidden_lines: HiddenLines::Drawn, ..PLAIN };
    alone("wire-boxes", unhidden, usual_boxes);
    alone("wire-bunny", unhidden, usual_bunny);
    alone("hidden-boxes-x10", PLAIN, more_boxes);
    alone("hidden-bunny-x10", PLAIN, more_bunnies);
    alone("hidden-bunny-subdivided-x9", PLAIN, || Some(portrait(subdivided(&bunny()?))));
    alone("hidden-dragon", PLAIN, || Some(portrait(dragon()?)));
    dragon_to_svg("dragon-stl-to-svg");

    alone("intersecting-boxes", INTERSECTING, usual_boxes);
    alone("intersecting-boxes-x10", INTERSECTING, more_boxes);
    alone("intersecting-bunny", INTERSECTING, usual_bunny);
    alone("intersecting-bunny-x10", INTERSECTING, more_bunnies);
    orbit("orbit-boxes", usual_boxes);
    orbit("orbit-bunny", usual_bunny);
    stages("bunny", usual_bunny);
    stages("bunny-x10", more_bunnies);

    alone("hidden-corner-of-floor", INTERSECTING, || Some(in_a_corner(bunny()?)));
    alone("hidden-corner-of-floor-x10", INTERSECTING, || Some(in_a_corner(ten_copies(&bunny()?))));
    alone("hidden-camera-inside", INTERSECTING, || Some(from_inside(bunny()?)));
    alone("hidden-camera-inside-x9", INTERSECTING, || Some(from_inside(subdivided(&bunny()?))));
    for (suffix, times) in [("", 1), ("-x10", 10)] {
        let name = |stem: &str| format!("hidden-{stem}{suffix}");
        alone(&name("coincident-boxes"), INTERSECTING, || Some(coincident_boxes(100_000 * times)));
        alone(&name("nested-boxes"), PLAIN, || Some(nested_boxes(1000 * times)));
        alone(&name("heaped-boxes"), PLAIN, || Some(heaped_boxes(1000 * times)));
        alone(&name("crowded-boxes"), PLAIN, || Some(boxes(10_000 * times, 1.0)));
        alone(&name("spheres"), OUTLINES, || Some(spheres(100 * times)));
        alone(&name("thin-triangles"), PLAIN, || Some(slivers(1000 * times as u32)));
        alone(&name("thin-faces"), INTERSECTING, || Some(prisms(1000 * times as u32)));
    }
}
