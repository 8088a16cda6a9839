use gridlit::format::jsonl::Shape;
use gridlit::geometry::{Bits, FixedPoint, Pixel, Point, Rect, Segment, YAxis};
use gridlit::line::{Algorithm, Options};
use gridlit::triangle::{Coverage, FillRule};
use gridlit::verify::reference::{self, Grid};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::support::vectors;

const GPU_RULES: [Algorithm; 3] =
    [Algorithm::DiamondExit, Algorithm::DiamondExitD3d, Algorithm::Parallelogram];

fn by_definition(rule: Algorithm, segment: Segment, grid: Grid) -> Vec<Pixel> {
    match rule {
        Algorithm::DiamondExit => reference::diamond_exit(segment, grid),
        Algorithm::DiamondExitD3d => reference::diamond_exit_d3d(segment, grid),
        _ => reference::parallelogram(segment, grid),
    }
    .unwrap()
}

fn assert_rules_agree(segment: Segment, grid: Grid) {
    let options = Options { bits: Some(grid.bits), y_axis: grid.y_axis, clip: grid.window };
    for rule in GPU_RULES {
        let walked: Vec<_> = rule.pixels(segment, options).unwrap().collect();
        assert_eq!(walked, by_definition(rule, segment, grid), "{rule} {segment:?} {grid:?}");
    }
}

#[test]
fn the_line_references_equal_their_vectors() {
    let files = ["diamond_exit", "diamond_exit_d3d", "swiftshader_lines"];
    for (rule, file) in GPU_RULES.into_iter().zip(files) {
        for row in vectors(file) {
            let Shape::Line(segment) = row.shape else { panic!("{row:?}") };
            let grid = Grid { bits: rule.info().bits, ..Grid::default() };
            assert_eq!(Some(by_definition(rule, segment, grid)), row.pixels, "{rule} {segment:?}");
        }
    }
}

#[test]
fn the_triangle_reference_equals_its_vectors() {
    for (file, rule, bits) in [
        ("triangles_top_left", FillRule::TopLeft, Bits::MAX),
        ("swiftshader_triangles", FillRule::BottomLeft, Bits::FOUR),
    ] {
        for row in vectors(file) {
            let Shape::Triangle(vertices) = row.shape else { panic!("{row:?}") };
            let mut expected = row.pixels.unwrap();
            expected.sort_by_key(|pixel| pixel.transposed());
            let grid = Grid { bits, ..Grid::default() };
            assert_eq!(reference::triangle(vertices, rule, grid).unwrap(), expected);
        }
    }
}

#[test]
fn the_gpu_rules_equal_the_references_on_every_short_line_between_quarter_pixels() {
    let points = |range: std::ops::Range<i32>| {
        let quarters = range.map(|index| f64::from(index) / 4.0);
        quarters.clone().flat_map(move |x| quarters.clone().map(move |y| Point::new(x, y)))
    };
    for y_axis in [YAxis::Down, YAxis::Up] {
        for from in points(-4..0) {
            for to in points(-12..9) {
                assert_rules_agree(Segment { from, to }, Grid { y_axis, ..Grid::default() });
            }
        }
    }
}

fn grids() -> impl Strategy<Value = Grid> {
    (0..12_u32, any::<bool>()).prop_map(|(bits, up)| Grid {
        bits: Bits::new(bits.min(8)).unwrap(),
        y_axis: if up { YAxis::Up } else { YAxis::Down },
        window: Rect::EVERYTHING,
    })
}

/// Points around the origin. Coarse grains make ties; 512 makes ties in the rounding itself.
fn points<const N: usize>() -> impl Strategy<Value = [Point; N]> {
    let grains = prop::sample::select(vec![1.0, 2.0, 4.0, 32.0, 256.0, 512.0, 1000.0]);
    let reaches = prop::sample::select(vec![0.6, 2.0, 7.0]);
    let units = prop::array::uniform::<_, N>((-1.0..1.0, -1.0..1.0));
    (grains, reaches, units).prop_map(|(grain, reach, units)| {
        let snap = |unit: f64| f64::round(unit * reach * grain) / grain;
        units.map(|(x, y)| Point::new(snap(x), snap(y)))
    })
}

fn segments() -> impl Strategy<Value = Segment> {
    (points(), 0..8).prop_map(|([from, to], shape)| match shape {
        0 => Segment::new(from, (to.x, from.y + (to.x - from.x))),
        1 => Segment::new(from, (to.x, from.y - (to.x - from.x))),
        2 => Segment::new(from, (to.x, from.y)),
        3 => Segment::new(from, (from.x, to.y)),
        _ => Segment { from, to },
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 20_000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn the_gpu_rules_equal_the_references(segment in segments(), grid in grids()) {
        assert_rules_agree(segment, grid);
    }

    #[test]
    fn huge_clipped_lines_equal_the_references(
        Segment { from, to } in segments(),
        stretch in 1..100_000_000,
        grid in grids(),
    ) {
        let (dx, dy) = ((to.x - from.x) * f64::from(stretch), (to.y - from.y) * f64::from(stretch));
        let segment = Segment::new((from.x - dx, from.y - dy), (to.x + dx, to.y + dy));
        assert_rules_agree(segment, Grid { window: Rect::new(-4, -4, 4, 4), ..grid });
    }

    #[test]
    fn coverage_equals_the_reference(vertices in points::<3>(), grid in grids()) {
        let grid = Grid { y_axis: YAxis::Down, ..grid };
        let rounded = vertices.map(|vertex| FixedPoint::nearest(vertex, grid.bits).unwrap());
        for rule in FillRule::ALL {
            let covered: Vec<_> = Coverage::new(rounded, rule, grid.window).pixels().collect();
            assert_eq!(covered, reference::triangle(vertices, rule, grid).unwrap());
        }
    }
}
