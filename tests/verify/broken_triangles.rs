//! Triangle rasterizers with one classic bug each.

use gridlit::geometry::{Point, YAxis};
use gridlit::triangle::FillRule;
use gridlit::verify::FaultKind::*;
use gridlit::verify::reference::{self, Grid};
use gridlit::verify::{Options, Report, Rule, check_triangles};

use crate::support::{assert_faults, kinds};

const OPTIONS: Options = Options { bits: None, y_axis: YAxis::Down, count: 3000, seed: 0 };
const UNIT_SQUARE: &str = "(0, 0) (1, 0) (1, 1) and (0, 1) (0, 0) (1, 1)";

fn side(a: Point, b: Point, p: Point) -> f64 {
    (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x)
}

/// Edge functions, with one test for all three edges and so no fill rule.
fn diagnose_edge_test(is_inside: fn(f64) -> bool) -> Report {
    check_triangles(FillRule::TopLeft, OPTIONS, |[a, b, c]| {
        let span = |[u, v, w]: [f64; 3]| u.min(v).min(w) as i64 - 1..=u.max(v).max(w) as i64;
        let (columns, rows) = (span([a.x, b.x, c.x]), span([a.y, b.y, c.y]));
        let area = side(a, b, c);
        rows.flat_map(move |y| columns.clone().map(move |x| [x, y])).filter(move |&[x, y]| {
            let centre = Point::new(x as f64 + 0.5, y as f64 + 0.5);
            let admits = |from, to| is_inside(side(from, to, centre) * area);
            area != 0.0 && admits(a, b) && admits(b, c) && admits(c, a)
        })
    })
}

fn diagnose_moved(rule: FillRule, change: impl Fn([Point; 3]) -> [Point; 3]) -> Report {
    check_triangles(FillRule::TopLeft, OPTIONS, |vertices| {
        reference::triangle(change(vertices), rule, Grid::default()).unwrap()
    })
}

#[test]
fn the_reference_is_exact_with_y_either_way() {
    for y_axis in [YAxis::Down, YAxis::Up] {
        for rule in FillRule::ALL {
            let options = Options { y_axis, count: 1000, ..OPTIONS };
            let report = check_triangles(rule, options, |vertices| {
                reference::triangle(vertices, rule, Grid { y_axis, ..Grid::default() }).unwrap()
            });
            assert_eq!(report.counts.exact, 1000, "{report}");
        }
    }
}

#[test]
fn leaving_out_every_edge_makes_cracks() {
    assert_faults(
        &diagnose_edge_test(|depth| depth > 0.0),
        &[(TieDirection, "(1, 0) (1, 1) (0, 0)"), (Crack, UNIT_SQUARE)],
    );
}

#[test]
fn keeping_every_edge_makes_double_hits() {
    assert_faults(
        &diagnose_edge_test(|depth| depth >= 0.0),
        &[(TieDirection, "(0, 0) (1, 0) (0, 1)"), (DoubleHit, UNIT_SQUARE)],
    );
}

#[test]
fn the_other_fill_rule_differs_only_at_ties() {
    let report = diagnose_moved(FillRule::BottomLeft, |vertices| vertices);
    assert_eq!(kinds(&report), [TieDirection]);
    assert_eq!(report.closest.unwrap().rule, Rule::Triangle(FillRule::BottomLeft));
}

#[test]
fn sampling_at_corners_is_wrong_but_watertight() {
    let report = diagnose_moved(FillRule::TopLeft, |vertices| {
        vertices.map(|Point { x, y }| Point::new(x + 0.5, y + 0.5))
    });
    let mut found = kinds(&report);
    found.sort();
    assert_eq!(found, [TieDirection, MissingPixel, StrayPixel]);
}

#[test]
fn drawing_one_winding_only() {
    let report =
        diagnose_moved(
            FillRule::TopLeft,
            |[a, b, c]| {
                if side(a, b, c) > 0.0 { [a, b, c] } else { [a; 3] }
            },
        );
    assert_eq!(report.faults[0].kind, MissingPixel);
    assert_eq!(report.faults[0].only_when, ["the vertices run anticlockwise"]);
}

#[test]
fn a_bounding_box_that_starts_at_zero() {
    let report = check_triangles(FillRule::TopLeft, OPTIONS, |vertices| {
        let pixels = reference::triangle(vertices, FillRule::TopLeft, Grid::default()).unwrap();
        pixels.into_iter().filter(|pixel| pixel.x >= 0 && pixel.y >= 0)
    });
    assert_eq!(kinds(&report), [NegativeCoordinates]);
}
