use gridlit::geometry::{Pixel, Point, Segment};
use gridlit::line::{Algorithm, Options};

use crate::support::lit;

#[derive(serde::Deserialize)]
struct Row {
    from: Point,
    to: Point,
    pixels: Vec<Pixel>,
}

fn assert_vectors(algorithm: Algorithm, vectors: &str) {
    assert_eq!(vectors.lines().count(), 600);
    for text in vectors.lines() {
        let row: Row = serde_json::from_str(text).unwrap();
        assert_eq!(
            lit(algorithm, Segment::new(row.from, row.to), Options::default()),
            row.pixels,
            "{text}"
        );
    }
}

#[test]
fn diamond_exit_equals_its_vectors() {
    assert_vectors(Algorithm::DiamondExit, include_str!("../data/diamond_exit.jsonl"));
}

#[test]
fn diamond_exit_d3d_equals_its_vectors() {
    assert_vectors(Algorithm::DiamondExitD3d, include_str!("../data/diamond_exit_d3d.jsonl"));
}

#[test]
fn parallelogram_equals_the_swiftshader_capture() {
    assert_vectors(Algorithm::Parallelogram, include_str!("../data/swiftshader_lines.jsonl"));
}
