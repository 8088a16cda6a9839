use std::collections::HashSet;

use gridlit::geometry::{Pixel, Point, Segment};
use gridlit::line::{Algorithm, Ends, Family, MAX_STEPPED_LENGTH, Options};
use proptest::prelude::*;

use crate::support::{algorithms, lit, options, seeded, segments};

fn is_teaching(algorithm: &Algorithm) -> bool {
    matches!(algorithm.info().family, Family::Dda | Family::Bresenham)
}

/// An 8-connected path between the end pixels, inside their box, with no pixel twice.
fn assert_sound_path(algorithm: Algorithm, segment: Segment, options: Options) {
    let (start, end) = (segment.from.pixel(), segment.to.pixel());
    let mut path = lit(algorithm, segment, options);
    if algorithm.info().ends == Ends::OmitsEnd {
        path.push(end);
    }
    let between = |value: i64, a: i64, b: i64| a.min(b) <= value && value <= a.max(b);
    let sound = (path[0], path[path.len() - 1]) == (start, end)
        && path
            .windows(2)
            .all(|pair| pair[0].x.abs_diff(pair[1].x).max(pair[0].y.abs_diff(pair[1].y)) == 1)
        && path.iter().collect::<HashSet<_>>().len() == path.len()
        && path.iter().all(|p| between(p.x, start.x, end.x) && between(p.y, start.y, end.y));
    assert!(sound, "{algorithm} {segment:?}: {:?}", &path[..path.len().min(40)]);
}

#[test]
fn the_known_hard_cases_give_sound_paths() {
    let cases = [
        [5.49375, 5.478125, 1.2, 10.21875],
        [5.49375, 5.478125, 10.121875, 10.890625],
        [1.0, 0.0, 0.0, 1.0],
        [0.0, 0.0, 0.0, 1.0],
        [0.0, 3.5, 0.0, 0.0],
        [0.0, 0.25, 0.0, 3.0],
        [0.0, 0.0, 1.0, 1.0],
        [0.5, -0.75, 3.5, -0.25],
        [4.101875, 2.14, 1.920625, 3.87625],
        [4.101875, 2.14, 1.810625, 4.76625],
    ];
    for algorithm in Algorithm::ALL.iter().copied().filter(is_teaching) {
        for [x0, y0, x1, y1] in cases {
            assert_sound_path(algorithm, Segment::new((x0, y0), (x1, y1)), Options::default());
        }
    }
}

#[test]
fn the_longest_lines_do_not_drift_far_from_the_origin() {
    let (far, length) = (2e9 + 0.996, f64::from(MAX_STEPPED_LENGTH));
    let segment = Segment::new((far, -far), (far - length, length - far - 0.01));
    for algorithm in Algorithm::ALL.iter().copied().filter(is_teaching) {
        assert_sound_path(algorithm, segment, Options::default());
    }
}

/// Whether the segment meets the pixel's closed square, by separating axes.
fn touches(Segment { from, to }: Segment, pixel: Pixel) -> bool {
    let (left, top) = (pixel.x as f64, pixel.y as f64);
    let side = |(x, y): (f64, f64)| {
        (to.x - from.x) * (top + y - from.y) - (to.y - from.y) * (left + x - from.x)
    };
    let sides = [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)].map(side);
    let overlaps = |a: f64, b: f64, low: f64| a.max(b) >= low && a.min(b) <= low + 1.0;
    overlaps(from.x, to.x, left)
        && overlaps(from.y, to.y, top)
        && sides.iter().any(|&s| s <= 0.0)
        && sides.iter().any(|&s| s >= 0.0)
}

proptest! {
    #![proptest_config(seeded(10_000))]

    #[test]
    fn every_path_is_sound(algorithm in algorithms(is_teaching), segment in segments(), options in options()) {
        assert_sound_path(algorithm, segment, options);
    }

    #[test]
    fn the_loops_equal_the_walk(segment in segments(), options in options()) {
        let pixels = |algorithm| lit(algorithm, segment, options);
        prop_assert_eq!(pixels(Algorithm::Bresenham4), pixels(Algorithm::Bresenham));
        prop_assert_eq!(pixels(Algorithm::SubpixelDdaCenter), pixels(Algorithm::SubpixelBresenham));
        let mut inclusive = pixels(Algorithm::SubpixelDdaCenterInclusive);
        inclusive.pop();
        prop_assert_eq!(inclusive, pixels(Algorithm::SubpixelBresenham));
    }

    #[test]
    fn the_float_versions_differ_from_bresenham_only_at_ties(segment in segments()) {
        let (start, end) = (segment.from.pixel(), segment.to.pixel());
        let (dx, dy) = (end.x - start.x, end.y - start.y);
        // Twice the distance from the ideal line along the minor axis, times the major delta.
        let distance = |p: Pixel| 2 * ((p.x - start.x) * dy - (p.y - start.y) * dx).abs();
        let walked = lit(Algorithm::Bresenham, segment, Options::default());
        prop_assert!(walked.iter().all(|&pixel| distance(pixel) <= dx.abs().max(dy.abs())));
        for algorithm in [Algorithm::Dda, Algorithm::Bresenham1, Algorithm::Bresenham2, Algorithm::Bresenham3] {
            let pixels = lit(algorithm, segment, Options::default());
            prop_assert!(pixels.into_iter().map(distance).eq(walked.iter().copied().map(distance)));
        }
    }

    #[test]
    fn supercover_lights_exactly_the_pixels_touched(segment in segments(), options in options()) {
        let rounded = Algorithm::Supercover.rounded(segment, options).unwrap();
        let grid = (-27..27).flat_map(|x| (-27..27).map(move |y| Pixel::new(x, y)));
        let mut pixels = lit(Algorithm::Supercover, segment, options);
        pixels.sort();
        prop_assert_eq!(pixels, grid.filter(|&pixel| touches(rounded, pixel)).collect::<Vec<_>>());
    }

    #[test]
    fn wu_sheds_as_much_light_as_the_line_is_long(segment in segments(), options in options()) {
        let Segment { from, to } = Algorithm::Wu.rounded(segment, options).unwrap();
        let Point { x: dx, y: dy } = Point::new(to.x - from.x, to.y - from.y);
        let light: f32 = Algorithm::Wu.fragments(segment, options).unwrap().map(|f| f.coverage).sum();
        prop_assert!((f64::from(light) - dx.abs().max(dy.abs())).abs() < 1e-4);
    }
}
