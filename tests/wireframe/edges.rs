//! Which edges are drawn.

use glam::{DAffine3, DVec3};
use gridlit::render::wireframe::{
    Drawing, Edges, HiddenLines, Options, TooManyIntersections, Wireframe,
};
use gridlit::render::{Settings, Summary};
use gridlit::scene::{Mesh, Scene};
use gridlit::script::model;

use crate::models::*;

fn script(text: &str) -> Scene {
    model::run(text).unwrap().scene
}

fn draw(scene: &Scene, options: Options) -> Drawing {
    let view = camera(DVec3::new(12.0, 9.0, 15.0), DVec3::ZERO, 50.0, false).view(size());
    Wireframe::new(scene, Some(&view)).draw(&view, &options).unwrap()
}

fn with(hidden_lines: HiddenLines) -> Options {
    Options { hidden_lines, ..Options::default() }
}

fn as_file(mesh: Mesh) -> Vec<[DVec3; 3]> {
    triangles_of(&[mesh])
}

#[test]
fn edge_counts_agree_with_ostrich() {
    for row in include_str!("../data/model_scripts.jsonl").lines() {
        let row: serde_json::Value = serde_json::from_str(row).unwrap();
        let text = row["script"].as_str().unwrap();
        assert_eq!(Summary::of(&script(text), &Settings::default()).edges, row["edges"], "{text}");
    }
}

#[test]
fn a_box_shows_no_diagonals_as_a_primitive_and_none_by_default_as_a_mesh() {
    let cube = Mesh::cuboid(DVec3::splat(2.0));
    let (primitive, mesh) = (scene_of([cube.clone()]), scene_of([welded(&as_file(cube))]));
    let all = Options { edges: Edges::All, ..with(HiddenLines::Drawn) };
    assert_eq!(draw(&primitive, all).visible.len(), 12);
    assert_eq!(draw(&mesh, all).visible.len(), 18);
    for scene in [&primitive, &mesh] {
        assert_eq!(draw(scene, with(HiddenLines::Drawn)).visible.len(), 12);
        assert_eq!(draw(scene, with(HiddenLines::Culled)).visible.len(), 9);
        let separated = draw(scene, with(HiddenLines::Separated));
        assert_eq!((separated.visible.len(), separated.hidden.len()), (9, 3));
    }
}

#[test]
fn winding_makes_no_difference_to_a_closed_mesh() {
    let triangles = as_file(Mesh::prism(3.0, 40, 2.0));
    let expected = draw(&scene_of([welded(&triangles)]), with(HiddenLines::Culled)).visible.len();
    for every in [1, 2, 3] {
        let mut miswound = triangles.clone();
        miswound.iter_mut().step_by(every).for_each(|corners| corners.reverse());
        let drawn = draw(&scene_of([welded(&miswound)]), with(HiddenLines::Culled));
        assert_eq!(drawn.visible.len(), expected);
    }
    // The near cap, about half of the far one, and two silhouettes.
    assert!((60..=63).contains(&expected), "{expected}");
}

#[test]
fn the_crease_angle_decides_whether_a_tube_shows_its_sides() {
    let tube = Wireframe::new(&scene_of([welded(&as_file(Mesh::prism(3.0, 12, 2.0)))]), None);
    let count = |crease_angle| tube.edge_count(&Options { crease_angle, ..Options::default() });
    assert_eq!([0.0, 30.0, 31.0, 91.0].map(count), [36, 36, 24, 0]);
}

#[test]
fn doubled_triangles_and_slivers_add_no_lines_to_a_flat_sheet() {
    let [a, b, c, d] =
        [(0.0, 0.0), (4.0, 0.0), (4.0, 4.0), (0.0, 4.0)].map(|(x, y)| DVec3::new(x, y, 0.0));
    let middle = a.midpoint(c);
    let sheet = [[a, b, c], [c, b, a], [a, c, middle], [a, middle, d], [middle, c, d], [a, a, c]];
    assert_eq!(draw(&scene_of([welded(&sheet)]), Options::default()).visible.len(), 4);
}

#[test]
fn a_sphere_shows_only_its_outline() {
    let view = camera(DVec3::new(12.0, 9.0, 15.0), DVec3::ZERO, 50.0, false).view(size());
    let radius = view.scale() * (4.0 / view.eye().length()).asin().tan();
    let strokes = draw(&script("4 sphere"), Options::default()).visible;
    for point in strokes.iter().flatten() {
        assert!((point.distance(view.centre()) - radius).abs() < 0.5);
    }
    let length: f64 = strokes.iter().map(|[a, b]| a.distance(*b)).sum();
    assert!((length / (std::f64::consts::TAU * radius) - 1.0).abs() < 0.01);
}

#[test]
fn a_post_through_a_slab_gains_a_line_on_each_of_its_front_faces() {
    let scene = script("6 1 6 box -3 0 -3 translate  1 4 1 box 0 -1 0 translate  merge");
    let [without, with] = [false, true]
        .map(|intersections| draw(&scene, Options { intersections, ..Options::default() }).visible);
    assert_eq!(with.len(), without.len() + 2);
}

#[test]
fn a_sphere_centred_on_a_face_meets_it_in_a_circle_that_is_drawn_once() {
    let scene = script("8 8 2 box -4 -4 -2 translate  1 sphere  merge");
    let view = camera(DVec3::Z * 20.0, DVec3::ZERO, 50.0, true).view(size());
    let [without, with] = [false, true].map(|intersections| {
        let options = Options { intersections, ..Options::default() };
        let strokes = Wireframe::new(&scene, Some(&view)).draw(&view, &options).unwrap().visible;
        strokes.iter().map(|[a, b]| a.distance(*b)).sum::<f64>() / view.scale()
    });
    assert!((with - without - std::f64::consts::TAU).abs() < 0.03, "{with} {without}");
}

#[test]
fn coincident_solids_are_drawn_once() {
    let scene = scene_of(vec![Mesh::cuboid(DVec3::ONE); 10_000]);
    assert_eq!(draw(&scene, Options::default()).visible.len(), 9);
}

#[test]
fn too_many_overlapping_solids_are_refused_unless_intersections_are_off() {
    let centred =
        Mesh::cuboid(DVec3::ONE).transformed(&DAffine3::from_translation(DVec3::splat(-0.5)));
    let grown = |i| DAffine3::from_scale(DVec3::splat(1.0 + f64::from(i) * 1e-3));
    let scene = scene_of((0..4600).map(|i| centred.transformed(&grown(i))));
    let view = camera(DVec3::new(12.0, 9.0, 15.0), DVec3::ZERO, 50.0, false).view(size());
    let wireframe = Wireframe::new(&scene, None);
    assert_eq!(wireframe.draw(&view, &Options::default()), Err(TooManyIntersections));
    let plain = wireframe.draw(&view, &Options { intersections: false, ..Options::default() });
    assert_eq!(plain.unwrap().visible.len(), 9);
}

#[test]
fn nothing_is_drawn_of_an_empty_scene_or_of_what_is_behind_the_camera() {
    for scene in [Scene::default(), script("1 1 1 box 24 18 30 translate"), script("0 0 0 box")] {
        assert_eq!(draw(&scene, with(HiddenLines::Separated)), Drawing::default());
    }
}
