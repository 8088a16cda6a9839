use gridlit::geometry::{Bits, FixedPoint, Pixel, Point, Rect};
use gridlit::triangle::{Coverage, FillRule, explain};

fn centres(vertices: [(i32, i32); 3]) -> [FixedPoint; 3] {
    vertices.map(|(x, y)| FixedPoint::centre_of(x, y))
}

fn check_vectors(rows: &str, rule: FillRule, bits: u32) {
    #[derive(serde::Deserialize)]
    struct Row {
        vertices: [Point; 3],
        pixels: Vec<Pixel>,
    }
    assert!(rows.lines().count() >= 150);
    for line in rows.lines() {
        let Row { vertices, mut pixels } = serde_json::from_str(line).unwrap();
        pixels.sort_by_key(|pixel| pixel.transposed());
        let vertices = vertices.map(|v| FixedPoint::nearest(v, Bits::new(bits).unwrap()).unwrap());
        let ours: Vec<_> = Coverage::new(vertices, rule, Rect::EVERYTHING).pixels().collect();
        assert_eq!(ours, pixels, "{line}");
    }
}

#[test]
fn top_left_equals_the_exact_vectors() {
    check_vectors(include_str!("../data/triangles_top_left.jsonl"), FillRule::TopLeft, 8);
}

#[test]
fn bottom_left_at_four_bits_equals_swiftshader() {
    check_vectors(include_str!("../data/swiftshader_triangles.jsonl"), FillRule::BottomLeft, 4);
}

/// How many times the two halves of a square hit each pixel.
fn hits_on_a_square(rule: Option<FillRule>) -> Vec<String> {
    let mut hits = [[b'0'; 4]; 4];
    for half in [[(0, 0), (3, 0), (3, 3)], [(0, 0), (3, 3), (0, 3)]] {
        for pixel in Coverage::new(centres(half), rule, Rect::EVERYTHING).pixels() {
            hits[pixel.y as usize][pixel.x as usize] += 1;
        }
    }
    hits.iter().map(|row| String::from_utf8_lossy(row).into()).collect()
}

#[test]
fn a_tie_rule_prevents_double_hits() {
    assert_eq!(hits_on_a_square(Some(FillRule::TopLeft)), ["1110", "1110", "1110", "0000"]);
    assert_eq!(hits_on_a_square(Some(FillRule::BottomLeft)), ["0000", "1110", "1110", "1110"]);
    assert_eq!(hits_on_a_square(None), ["2111", "1211", "1121", "1112"]);
}

#[test]
fn explanations_name_the_deciding_edge() {
    let why =
        |vertices, rule: Option<FillRule>, x, y| explain(centres(vertices), rule, Pixel::new(x, y));
    let (corner, rule) = ([(0, 0), (4, 0), (0, 4)], Some(FillRule::TopLeft));
    for (sentence, expected) in [
        (why(corner, rule, 1, 1), "is covered: its centre is inside all three edges, 1.000 pixels"),
        (why(corner, rule, -2, 1), "not covered: its centre lies outside edge CA, by 2.000 pixels"),
        (
            why(corner, rule, 0, 0),
            "is covered: its centre lies exactly on AB, a top edge, and on CA, a left",
        ),
        (why(corner, rule, 2, 2), "not covered: its centre lies exactly on BC, a right edge"),
        (why(corner, Some(FillRule::BottomLeft), 1, 0), "keeps only bottom and left edges"),
        (
            why(corner, None, 2, 2),
            "is covered: its centre lies exactly on BC, a right edge, and with no",
        ),
        (why([(0, 4), (4, 4), (0, 0)], rule, 1, 4), "on AB, a bottom edge"),
        (why([(0, 0), (1, 1), (2, 2)], rule, 1, 1), "no area"),
    ] {
        assert!(sentence.contains(expected), "{sentence}");
    }
}
