use gridlit::geometry::{GeometryError, Pixel, Point, Rect, Segment};
use gridlit::line::{self, Algorithm, BatchError, LineError, Options};
use proptest::prelude::*;

use crate::support::{algorithms, lit, options, seeded, segments};

proptest! {
    #![proptest_config(seeded(10_000))]

    #[test]
    fn clipped_equals_unclipped_filtered(
        algorithm in algorithms(|_| true),
        segment in segments(),
        options in options(),
        [left, top, width, height] in [-12..6_i64, -12..6, -1..20, -1..20],
    ) {
        let clip = Rect::new(left, top, left + width, top + height);
        let mut filtered = lit(algorithm, segment, options);
        filtered.retain(|&pixel| clip.contains(pixel));
        let options = Options { clip, ..options };
        prop_assert_eq!(algorithm.count(segment, options), Ok(filtered.len() as u64));
        prop_assert_eq!(lit(algorithm, segment, options), filtered);
    }

    /// Stretching a line by whole periods changes no pixel of its middle.
    #[test]
    fn a_line_across_the_whole_range_clips_like_a_short_one(
        algorithm in algorithms(|algorithm| algorithm.info().any_length),
        [x, y] in [-1024..1024, -1024..1024],
        [dx, dy] in [-15..=15, -15..=15],
    ) {
        let (x, y, dx, dy) = (f64::from(x) / 256.0, f64::from(y) / 256.0, f64::from(dx), f64::from(dy));
        let stretched = |n: f64| Segment::new((x - n * dx, y - n * dy), (x + n * dx, y + n * dy));
        let options = Options { clip: Rect::new(-8, -8, 8, 8), ..Options::default() };
        prop_assert_eq!(lit(algorithm, stretched(1.43e8), options), lit(algorithm, stretched(20.0), options));
    }
}

#[test]
fn the_corners_of_the_range_are_drawn() {
    let segment = Segment::new((-Point::LIMIT, -Point::LIMIT), (Point::LIMIT, Point::LIMIT));
    let options = Options { clip: Rect::sized(3, 3), ..Options::default() };
    for &algorithm in Algorithm::ALL.iter().filter(|algorithm| algorithm.info().any_length) {
        assert_eq!(lit(algorithm, segment, options), [0, 1, 2].map(|i| Pixel::new(i, i)));
    }
}

#[test]
fn bad_ends_are_refused() {
    let refusal = |algorithm: Algorithm, x| {
        algorithm.pixels(Segment::new((0.0, 0.0), (x, 1.0)), Options::default()).err()
    };
    for &algorithm in Algorithm::ALL {
        assert!(matches!(
            refusal(algorithm, f64::NAN),
            Some(LineError::Coordinate(GeometryError::NotFinite(_)))
        ));
        assert_eq!(
            refusal(algorithm, f64::INFINITY),
            Some(GeometryError::NotFinite(f64::INFINITY).into())
        );
        assert_eq!(refusal(algorithm, -3e9), Some(GeometryError::OutOfRange(-3e9).into()));
        let too_long = LineError::TooLong { algorithm, length: 1_000_000 };
        assert_eq!(refusal(algorithm, 1e6), (!algorithm.info().any_length).then_some(too_long));
    }
}

fn scattered(count: usize) -> Vec<Segment> {
    let mut random = fastrand::Rng::with_seed(2);
    let mut segment = || {
        let (x, y) = (random.f64() * 340.0 - 20.0, random.f64() * 240.0 - 20.0);
        Segment::new((x, y), (x + random.f64() * 40.0 - 20.0, y + random.f64() * 40.0 - 20.0))
    };
    (0..count).map(|_| segment()).collect()
}

#[test]
fn a_batch_lights_what_its_lines_light() {
    let options = Options { clip: Rect::new(-5, 3, 290, 500), ..Options::default() };
    for segments in [scattered(10), scattered(3000)] {
        for &algorithm in Algorithm::ALL.iter().filter(|algorithm| !algorithm.info().antialiased) {
            let (mut drawn, mut expected) = (vec![0; 300 * 200], vec![0; 300 * 200]);
            line::draw(algorithm, &segments, options, 5, &mut drawn, 300).unwrap();
            let pixels = segments.iter().flat_map(|&segment| lit(algorithm, segment, options));
            for pixel in pixels.filter(|&pixel| Rect::sized(300, 200).contains(pixel)) {
                expected[(pixel.y * 300 + pixel.x) as usize] = 5;
            }
            assert!(drawn == expected, "{algorithm}");
        }
    }
}

#[test]
fn a_bad_segment_is_named_and_nothing_is_drawn() {
    for mut segments in [scattered(10), scattered(3000)] {
        let last = segments.len() - 1;
        segments[last].to.y = f64::NAN;
        let mut buffer = vec![0; 300 * 200];
        let result =
            line::draw(Algorithm::DiamondExit, &segments, Options::default(), 5, &mut buffer, 300);
        assert!(matches!(result, Err(BatchError::Segment { index, .. }) if index == last));
        assert!(buffer.iter().all(|&value| value == 0));
    }
}

#[test]
fn anti_aliased_lines_blend() {
    let mut buffer = [0; 2];
    let segments = [Segment::new((0.0, 0.75), (1.0, 0.75))];
    line::draw(Algorithm::Wu, &segments, Options::default(), 200, &mut buffer, 1).unwrap();
    assert_eq!(buffer, [150, 50]);
}
