//! What `gridlit render` writes.

use std::collections::HashSet;

use gridlit::geometry::{Rect, Segment};
use gridlit::line::{Algorithm, Options};

use crate::folder::Folder;

const BOX: &str = "2 3 5 box";
const CLUSTER: &str =
    "1 sphere 60 [ 1 2 1 box -3 3 rand -3 3 rand -3 3 rand translate merge ] repeat";

#[test]
fn modes_choose_the_edges_of_a_box() {
    let folder = Folder::with(BOX);
    let counts = ["", "--mode wire", "--mode wire --cull", "--ortho --eye 1,1.5,-9 --mode wire"]
        .map(|options| folder.segments(options).len());
    assert_eq!(counts, [9, 12, 9, 4]);
    let dashed: serde_json::Value =
        serde_json::from_slice(&folder.render("json", "--dashed")).unwrap();
    assert_eq!(dashed["hidden"].as_array().unwrap().len(), 3);
}

#[test]
fn segments_are_in_image_coordinates_for_the_camera_given() {
    // 90° across 200 pixels is 100 pixels to a unit at depth 1. The near face is at depth 10.
    let camera = "--size 200x100 --eye 0,0,-10 --target 0,0,0 --up 0,-1,0 --fov 90";
    let segments = Folder::with(BOX).segments(camera);
    let ends = segments.iter().flat_map(|&[x0, y0, x1, y1]| [[x0, y0], [x1, y1]]);
    let corners: HashSet<_> =
        ends.map(|end| end.map(|v| (v * 1e6).round() as i64 / 1_000_000)).collect();
    assert_eq!(corners, HashSet::from([[100, 50], [120, 50], [100, 80], [120, 80]]));
}

#[test]
fn an_extent_fixes_the_scale_of_an_orthographic_view() {
    let segments = Folder::with(BOX).segments("--size 200x100 --ortho --extent 20 --eye 1,1.5,-9");
    let length: f64 = segments.iter().map(|[x0, y0, x1, y1]| (x1 - x0).hypot(y1 - y0)).sum();
    assert!((length - 100.0).abs() < 1e-9);
}

#[test]
fn pixels_are_those_of_the_chosen_line_algorithm() {
    let folder = Folder::with(BOX);
    let segments = folder.segments("--size 90x60");
    for &algorithm in Algorithm::ALL.iter().filter(|algorithm| !algorithm.info().antialiased) {
        let mut expected = vec![[255; 3]; 90 * 60];
        for &[x0, y0, x1, y1] in &segments {
            let options = Options { clip: Rect::sized(90, 60), ..Options::default() };
            for pixel in algorithm.pixels(Segment::new((x0, y0), (x1, y1)), options).unwrap() {
                expected[(pixel.y * 90 + pixel.x) as usize] = [0; 3];
            }
        }
        assert!(folder.pixels(&format!("--size 90x60 --algorithm {algorithm}")) == expected);
    }
    let shades: HashSet<_> = folder.pixels("--size 90x60 --algorithm wu").into_iter().collect();
    assert!(shades.len() > 20);
}

#[test]
fn bmp_holds_the_same_pixels_as_png() {
    let (folder, options) = (Folder::with(BOX), "--size 61x40 --mode wire --background 102030");
    let bmp = image::load_from_memory(&folder.render("bmp", options)).unwrap().into_rgb8();
    let pixels = folder.pixels(options);
    assert_eq!(bmp.as_raw(), pixels.as_flattened());
    assert_eq!(HashSet::from_iter(pixels), HashSet::from([[0x10, 0x20, 0x30], [0xf4, 0x11, 0x5d]]));
}

#[test]
fn svg_on_paper_has_a_real_size_and_reaches_the_margin() {
    let file = Folder::with(BOX).render("svg", "--paper a4 --landscape --margin 15 --dashed");
    let file = String::from_utf8(file).unwrap();
    assert!(file.contains(r#"width="297mm" height="210mm" viewBox="0 0 297 210""#));
    assert!(file.contains(r#"<g id="hidden""#) && !file.contains("dasharray"));
    let paths = file.split(r#"<path d="M"#).skip(1).map(|rest| rest.split('"').next().unwrap());
    let points =
        paths.flat_map(|path| path.split(" L")).map(|point| point.split_once(',').unwrap());
    let (xs, ys): (Vec<f64>, Vec<f64>) =
        points.map(|(x, y)| (x.parse::<f64>().unwrap(), y.parse::<f64>().unwrap())).unzip();
    let range = |v: &[f64]| v.iter().fold([f64::MAX, 0.0], |[a, b], &v| [a.min(v), v.max(b)]);
    assert_eq!(range(&ys), [15.0, 195.0]);
    assert!((range(&xs).iter().sum::<f64>() - 297.0).abs() < 0.002);
}

#[test]
fn the_number_of_threads_changes_no_byte() {
    let folder = Folder::with(CLUSTER);
    let [one, three] =
        [1, 3].map(|n| folder.render("svg", &format!("--edges all --dashed --threads {n}")));
    assert!(one == three);
}

#[test]
fn a_triangle_script_is_recognised() {
    let folder = Folder::with(
        "%dhrender; %dim 2 2; %shade triangle; 0 0 1 v 9 0 1 v 0 9 1 v 0 1 2 {c08040} t |;",
    );
    assert_eq!(folder.pixels(""), [[0xc0, 0x80, 0x40]; 4]);
    assert!(folder.render("bmp", "").starts_with(b"BM"));
    assert_eq!(folder.run("render model.txt -o out.svg").status, 2);
}

#[test]
fn an_empty_view_gets_a_warning() {
    let outcome = Folder::with(BOX).run("render model.txt -o out.svg --eye 0,0,50 --target 0,0,99");
    assert_eq!(
        (outcome.status, &*outcome.stderr),
        (0, "warning: no edge of the model is in view\n")
    );
}
