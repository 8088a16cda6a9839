use gridlit::geometry::{Bits, FixedPoint, Pixel, Point, Rect};
use gridlit::image::Rgba;
use gridlit::triangle::*;
use gridlit::verify::reference::{self, Grid};

use crate::random::corners;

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

fn assert_equals_the_reference(vertices: [FixedPoint; 3], window: Rect) {
    for rule in FillRule::ALL {
        let grid = Grid { window, ..Grid::default() };
        let expected = reference::triangle(vertices.map(Point::from), rule, grid).unwrap();
        assert!(Coverage::new(vertices, rule, window).pixels().eq(expected), "{rule} {vertices:?}");
    }
}

#[test]
fn any_triangle_equals_the_brute_force_reference() {
    let random = &mut fastrand::Rng::with_seed(1);
    for _ in 0..3000 {
        assert_equals_the_reference(corners(random, 24, 24), Rect::new(-2, -2, 26, 26));
    }
}

#[test]
fn an_edge_that_misses_a_centre_by_the_least_possible_amount_is_exact() {
    let at = |x: i64, y: i64| {
        let [x, y] = [x, y].map(|units| (units + FixedPoint::HALF) as f64 / 256.0);
        FixedPoint::nearest(Point::new(x, y), Bits::MAX).unwrap()
    };
    // The line from -(n, n + 1) to (n + k, n + 1 + k) passes the centre at 0 by k/height 256ths.
    for n in [(1 << 18) - 2, 1 << 18, (1 << 39) - 300] {
        for (k, mirror, side) in
            [-1, 0, 1].into_iter().flat_map(|k| [(k, 1, 1), (k, 1, -1), (k, -1, 1), (k, -1, -1)])
        {
            let vertices =
                [at(-n * mirror, -n - 1), at((n + k) * mirror, n + 1 + k), at(side * 4096, 0)];
            let window = Rect::sized(8, 8);
            assert_equals_the_reference(vertices, window);

            // The renderer uses narrower integers where they suffice.
            let triangle = RgbTriangle {
                vertices: vertices.map(|position| Vertex { position, depth: 0.0 }),
                paint: Paint::Flat(Rgba::WHITE),
            };
            let list = RgbTriangles { width: 8, height: 8, triangles: vec![triangle] };
            let image = Renderer::new(&list, FillRule::TopLeft).unwrap().to_image().unwrap();
            let drawn = (0..64).filter(|&i| image.pixels()[i as usize] == Rgba::WHITE);
            let covered = Coverage::new(vertices, FillRule::TopLeft, window).pixels();
            assert!(drawn.eq(covered.map(|pixel| pixel.y * 8 + pixel.x)), "{vertices:?}");
        }
    }
}

#[test]
fn a_fan_to_the_limits_of_i32_hits_every_pixel_once() {
    let (low, high) = (i32::MIN, i32::MAX);
    let rim = [
        (low, low),
        (3, low),
        (high, low),
        (high, 5),
        (high, high),
        (-77, high),
        (low, high),
        (low, 9),
    ];
    for rule in FillRule::ALL {
        let mut hits = [0; 256];
        for i in 0..rim.len() {
            let vertices = centres([(5, 5), rim[i], rim[(i + 1) % rim.len()]]);
            for pixel in Coverage::new(vertices, rule, Rect::sized(16, 16)).pixels() {
                hits[(pixel.y * 16 + pixel.x) as usize] += 1;
            }
        }
        assert_eq!(hits, [1; 256]);
    }
}
