use gridlit::geometry::{Pixel, Segment};
use gridlit::line::{Algorithm, Options};

use crate::support::lit;

#[track_caller]
fn assert_picture(algorithm: Algorithm, from: (f64, f64), to: (f64, f64), expected: &[&str]) {
    let mut picture = vec![vec!['.'; expected[0].len()]; expected.len()];
    for Pixel { x, y } in lit(algorithm, Segment::new(from, to), Options::default()) {
        let cell = &mut picture[y as usize][x as usize];
        *cell = if *cell == '.' { '#' } else { '2' };
    }
    assert_eq!(picture.iter().map(String::from_iter).collect::<Vec<_>>(), expected);
}

#[test]
fn a_line_ending_inside_a_diamond_leaves_that_pixel_dark() {
    assert_picture(Algorithm::DiamondExit, (0.5, 0.5), (4.5, 1.5), &["##...", "..##."]);
}

#[test]
fn at_a_tie_bresenham_stays_and_dda_takes_the_larger_coordinate() {
    assert_picture(Algorithm::Bresenham, (0.0, 0.0), (4.0, 1.0), &["###..", "...##"]);
    assert_picture(Algorithm::Bresenham, (4.0, 1.0), (0.0, 0.0), &["##...", "..###"]);
    assert_picture(Algorithm::Dda, (0.0, 0.0), (4.0, 1.0), &["##...", "..###"]);
    assert_picture(Algorithm::Dda, (4.0, 1.0), (0.0, 0.0), &["##...", "..###"]);
}

#[test]
fn teaching_algorithms_round_down() {
    assert_picture(Algorithm::SubpixelDda, (0.0, 0.9999), (2.9999, 0.9999), &["###.", "...."]);
}

#[test]
fn a_connecting_pixel_sits_in_the_end_pixels_own_column() {
    let inclusive = Algorithm::SubpixelDdaCenterInclusive;
    assert_picture(inclusive, (0.0, 0.9), (3.1, 3.9), &["#...", "#...", ".#..", "..##"]);
    assert_picture(inclusive, (3.1, 3.9), (0.0, 0.9), &["#...", "#...", ".#..", "..##"]);
}

#[test]
fn an_omitted_end_pixel_stays_dark() {
    assert_picture(Algorithm::SubpixelDdaCenter, (0.0, 0.0), (0.0, 1.0), &["#", "."]);
    assert_picture(Algorithm::SubpixelDdaCenter, (1.0, 0.0), (0.0, 1.0), &[".#", ".."]);
}

#[test]
fn supercover_lights_all_four_pixels_at_a_corner() {
    assert_picture(Algorithm::Supercover, (0.5, 0.5), (2.5, 2.5), &["##.", "###", ".##"]);
}

#[test]
fn wu_shares_a_column_by_distance() {
    let segment = Segment::new((0.0, 0.75), (1.5, 0.75));
    let fragments = Algorithm::Wu.fragments(segment, Options::default()).unwrap();
    let shares: Vec<_> = fragments.map(|f| (f.pixel.x, f.pixel.y, f.coverage)).collect();
    assert_eq!(shares, [(0, 0, 0.75), (0, 1, 0.25), (1, 0, 0.375), (1, 1, 0.125)]);
}
