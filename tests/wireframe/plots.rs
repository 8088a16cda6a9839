//! From strokes to a plotter's paths.

use fastrand::Rng;
use glam::DVec2;
use gridlit::format::svg::{Layer, Page};
use gridlit::image::Rgba;
use gridlit::render::wireframe::{
    Drawing, HiddenLines, Options, Paper, PaperError, Placement, Stroke, Wireframe,
};

use crate::models::*;
use crate::sight::distance_to;

fn plot(drawing: &Drawing) -> Page {
    drawing.plot(Placement::Image(size()), [Rgba::BLACK; 2]).unwrap()
}

fn strokes_of(layer: &Layer) -> Vec<Stroke> {
    layer.paths.iter().flat_map(|path| path.windows(2)).map(|pair| [pair[0], pair[1]]).collect()
}

fn visible(strokes: impl IntoIterator<Item = [(f64, f64); 2]>) -> Drawing {
    let visible = strokes.into_iter().map(|stroke| stroke.map(DVec2::from)).collect();
    Drawing { visible, hidden: Vec::new() }
}

/// Lattice boxes seen along the lattice, where many edges share a line on paper.
fn overlapping_drawing(rng: &mut Rng) -> Drawing {
    let (turn, single) = (rotation(rng), rng.bool());
    let mut triangles = triangles_of(&lattice_boxes(rng));
    for corner in triangles.iter_mut().flatten() {
        let turned = turn.transform_point3(*corner);
        *corner = if single { turned.as_vec3().as_dvec3() } else { turned };
    }
    let hidden_lines = if rng.bool() { HiddenLines::Drawn } else { HiddenLines::Separated };
    let view = moved_view(lattice_camera(rng), &turn);
    let wireframe = Wireframe::new(&scene_of([welded(&triangles)]), None);
    wireframe.draw(&view, &Options { hidden_lines, ..Options::default() }).unwrap()
}

#[test]
fn every_stroke_is_plotted_once_and_nothing_else_is() {
    let covers = |strokes: &[Stroke], point| strokes.iter().any(|&s| distance_to(point, s) < 0.03);
    for seed in 0..60 {
        let rng = &mut Rng::with_seed(seed);
        let drawing = overlapping_drawing(rng);
        let layers: Vec<Vec<Stroke>> = plot(&drawing).layers.iter().map(strokes_of).collect();
        for (from, to) in [(&drawing.visible, &layers[0]), (&layers[0], &drawing.visible)] {
            assert!(from.iter().all(|[a, b]| covers(to, a.lerp(*b, rng.f64()))), "seed {seed}");
        }
        let all = layers.concat();
        for (index, &[a, b]) in all.iter().enumerate() {
            let (along, length) = ((b - a).normalize(), a.distance(b));
            let on_line = |s: &&Stroke| s.iter().all(|&p| along.perp_dot(p - a).abs() < 0.003);
            for other in all[..index].iter().filter(on_line) {
                let [s, t] = other.map(|point| along.dot(point - a).clamp(0.0, length));
                assert!((s - t).abs() < 0.03, "seed {seed}: {a}–{b} overlaps {other:?}");
            }
        }
    }
}

#[test]
fn strokes_on_one_line_become_one_stroke() {
    let drawing =
        visible([[(1.0, 1.0), (5.0, 3.0)], [(9.0, 5.0), (3.0, 2.0)], [(5.0, 3.0), (7.0, 4.0)]]);
    assert_eq!(plot(&drawing).layers[0].paths, [[DVec2::new(1.0, 1.0), DVec2::new(9.0, 5.0)]]);
}

#[test]
fn the_pen_lifts_once_for_each_pair_of_odd_junctions() {
    // A 4×4 net has 12 junctions of three strokes around its rim.
    let cells = (0..=4).flat_map(|i| (0..4).map(move |j| (f64::from(i), f64::from(j))));
    let net = cells.flat_map(|(i, j)| [[(i, j), (i, j + 1.0)], [(j, i), (j + 1.0, i)]]);
    assert_eq!(plot(&visible(net)).layers[0].paths.len(), 6);
}

#[test]
fn ordering_cuts_pen_travel_to_near_the_least_possible() {
    let rng = &mut Rng::with_seed(0);
    let tick = |(x, y): (f64, f64)| [(x, y), (x + 0.5, y + 0.25)];
    let ticks = (0..2000).map(|_| tick((rng.f64() * 500.0, rng.f64() * 500.0)));
    let page = plot(&visible(ticks));
    let paths = &page.layers[0].paths;
    let travel: f64 = paths.windows(2).map(|p| p[0].last().unwrap().distance(p[1][0])).sum();
    // The shortest tour of n random points in an area A is about 0.7124 √(nA).
    assert!(travel < 1.35 * 0.7124 * (2000.0_f64 * 500.0 * 500.0).sqrt(), "{travel}");
}

#[test]
fn hidden_strokes_become_real_dashes() {
    let hidden = vec![[DVec2::new(0.0, 5.0), DVec2::new(80.0, 5.0)]];
    let page = plot(&Drawing { hidden, ..visible([[(40.0, 5.0), (90.0, 5.0)]]) });
    let dashes = strokes_of(&page.layers[1]);
    assert_eq!(dashes.len(), 5);
    assert!(dashes.iter().all(|[a, b]| (a.distance(*b) - 4.4).abs() < 1e-9 && a.x.max(b.x) < 40.0));
}

#[test]
fn a_drawing_is_centred_on_paper_the_right_way_up() {
    let paper = Paper { margin: 20.0, ..Paper::new(100.0, 200.0) };
    let drawing = visible([[(400.0, 300.0), (800.0, 600.0)]]);
    let ends =
        |placement| drawing.plot(placement, [Rgba::BLACK; 2]).unwrap().layers[0].paths.concat();
    let close =
        |a: Vec<DVec2>, b: [(f64, f64); 2]| (0..2).all(|i| a[i].distance(b[i].into()) < 1e-9);
    assert!(close(ends(Placement::StrokesOnPaper(paper)), [(20.0, 77.5), (80.0, 122.5)]));
    assert!(close(ends(Placement::ImageOnPaper(size(), paper)), [(50.0, 100.0), (80.0, 122.5)]));
    let empty = Drawing::default().plot(Placement::StrokesOnPaper(paper), [Rgba::BLACK; 2]);
    assert!(empty.unwrap().layers[0].paths.is_empty());
}

#[test]
fn paper_is_read_as_people_type_it() {
    for text in ["a4", " A4 ", "210x297", "210X297mm", "210 mm × 297 mm"] {
        assert_eq!(text.parse(), Ok(Paper::new(210.0, 297.0)), "{text}");
    }
    assert_eq!("a9".parse::<Paper>(), Err(PaperError::Unknown));
    for text in ["0x10", "-5x10", "infx10", "10xnan"] {
        assert_eq!(text.parse::<Paper>(), Err(PaperError::Side), "{text}");
    }
}
