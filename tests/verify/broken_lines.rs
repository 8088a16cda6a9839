//! Line rasterizers with one classic bug each.

use gridlit::geometry::{Bits, Pixel, Point, Segment, YAxis};
use gridlit::line::{self, Algorithm};
use gridlit::verify::FaultKind::*;
use gridlit::verify::{Options, Report, Rule, check_lines};

use crate::support::{assert_faults, kinds};

#[derive(Clone, Copy, PartialEq)]
enum Bug {
    None,
    StopsBeforeTheEnd,
    RunsPastTheEnd,
    StepsAtTies,
    Truncates,
    NeverSwapsAxes,
    NeverRunsLeft,
    PlotsTheStartTwice,
    PlotsBeforeEachStep,
    StartsWithNoError,
}

/// A textbook Bresenham, written apart from the catalog's.
fn bresenham(Segment { from, to }: Segment, bug: Bug) -> Vec<[i64; 2]> {
    let whole =
        |value: f64| if bug == Bug::Truncates { value as i64 } else { value.floor() as i64 };
    let (mut at, end) = ([from.x, from.y].map(whole), [to.x, to.y].map(whole));
    let delta = [end[0] - at[0], end[1] - at[1]];
    let major = usize::from(delta[1].abs() > delta[0].abs() && bug != Bug::NeverSwapsAxes);
    let (run, rise) = (delta[major].abs(), delta[1 - major].abs());
    let count = match bug {
        Bug::StopsBeforeTheEnd => run,
        Bug::RunsPastTheEnd if run > 0 => run + 2,
        Bug::NeverRunsLeft if delta[0] < 0 => 0,
        _ => run + 1,
    };
    let mut error = if bug == Bug::StartsWithNoError { 1 - 2 * run } else { -run };
    let mut pixels = if bug == Bug::PlotsTheStartTwice { vec![at] } else { Vec::new() };
    for index in 1..=count {
        pixels.push(at);
        at[major] += delta[major].signum();
        error += 2 * rise;
        if error > 0 || (error == 0 && bug == Bug::StepsAtTies) {
            pixels.extend((bug == Bug::PlotsBeforeEachStep && index < count).then_some(at));
            at[1 - major] += delta[1 - major].signum();
            error -= 2 * run;
        }
    }
    pixels
}

fn diagnose(bug: Bug) -> Report {
    check_lines(Algorithm::Bresenham, Options::default(), |segment| bresenham(segment, bug))
}

fn drawn_by(algorithm: Algorithm, segment: Segment) -> Vec<Pixel> {
    algorithm.pixels(segment, line::Options::default()).unwrap().collect()
}

#[test]
fn a_right_rasterizer_has_no_faults() {
    let report = diagnose(Bug::None);
    assert_eq!((report.counts.exact, kinds(&report)), (10_000, vec![]));
}

#[test]
fn a_missing_last_pixel() {
    let report = diagnose(Bug::StopsBeforeTheEnd);
    assert_faults(&report, &[(WrongEndPixel, "(0, 0) → (1, 0)")]);
    assert_eq!(report.closest.unwrap().rule, Rule::Line(Algorithm::Bresenham));
}

#[test]
fn one_step_too_many() {
    assert_faults(&diagnose(Bug::RunsPastTheEnd), &[(Overshoot, "(0, 0) → (1, 0)")]);
}

#[test]
fn ties_broken_the_other_way() {
    assert_faults(&diagnose(Bug::StepsAtTies), &[(TieDirection, "(0, 0) → (2, 1)")]);
}

#[test]
fn truncation_in_place_of_floor() {
    assert_faults(&diagnose(Bug::Truncates), &[(NegativeCoordinates, "(-0.5, 0) → (0, 0)")]);
}

#[test]
fn steep_lines_not_handled() {
    let report = diagnose(Bug::NeverSwapsAxes);
    assert_eq!(report.faults[0].kind, MissingPixel);
    assert_eq!(report.faults[0].only_when, ["the line is steep"]);
}

#[test]
fn leftward_lines_not_handled() {
    let report = diagnose(Bug::NeverRunsLeft);
    assert_eq!(report.faults[0].kind, MissingPixel);
    assert_eq!(report.faults[0].only_when, ["the line runs leftwards"]);
}

#[test]
fn a_pixel_plotted_twice() {
    assert_faults(&diagnose(Bug::PlotsTheStartTwice), &[(RepeatedPixel, "(0, 0) → (1, 0)")]);
}

#[test]
fn a_four_connected_line() {
    assert_faults(&diagnose(Bug::PlotsBeforeEachStep), &[(ThickLine, "(0, 0) → (1, 1)")]);
}

#[test]
fn rounding_down_in_place_of_to_nearest() {
    assert_eq!(kinds(&diagnose(Bug::StartsWithNoError)), [StrayPixel]);
}

#[test]
fn one_sample_a_column_leaves_gaps_in_steep_lines() {
    let report = check_lines(Algorithm::Bresenham, Options::default(), |segment| {
        let mut pixels = bresenham(segment, Bug::None);
        let last = pixels.pop();
        pixels.dedup_by_key(|[x, _]| *x);
        pixels.into_iter().chain(last)
    });
    assert_faults(&report, &[(Gap, "(0, 0) → (0, 2)")]);
}

#[test]
fn two_bugs_are_told_apart() {
    let report = check_lines(Algorithm::Bresenham, Options::default(), |Segment { from, to }| {
        let truncated = |point: Point| Point::new(point.x.trunc(), point.y.trunc());
        bresenham(Segment::new(truncated(from), truncated(to)), Bug::PlotsTheStartTwice)
    });
    assert_eq!(kinds(&report), [RepeatedPixel, NegativeCoordinates]);
}

#[test]
fn an_endless_line_is_an_overshoot() {
    let options = Options { count: 100, ..Options::default() };
    let report = check_lines(Algorithm::Bresenham, options, |segment| {
        let start = segment.from.pixel();
        (0..).map(move |step| [start.x + step, start.y + step])
    });
    assert!(kinds(&report).contains(&Overshoot));
}

#[test]
fn a_pixel_that_opengl_permits_to_drop_is_still_missed_at_a_joint() {
    let report = check_lines(Algorithm::DiamondExit, Options::default(), |segment| {
        drawn_by(Algorithm::DiamondExit, segment).into_iter().rev().skip(1)
    });
    assert_eq!(kinds(&report), [JointGap, WrongEndPixel]);
    assert_eq!((report.faults[0].example.points.len(), report.faults[1].violating), (3, 0));
}

#[test]
fn lighting_both_ends_repeats_a_pixel_at_joints() {
    let report = check_lines(Algorithm::SubpixelDdaCenter, Options::default(), |segment| {
        drawn_by(Algorithm::SubpixelDdaCenterInclusive, segment)
    });
    assert_eq!(kinds(&report), [WrongEndPixel, JointRepeat]);
}

#[test]
fn every_algorithm_is_exact_against_itself_and_recognised_against_another() {
    for &algorithm in Algorithm::ALL {
        let (bits, y_axis) = (Bits::new(3).ok(), YAxis::Up);
        let options = Options { bits, y_axis, count: 500, seed: 1 };
        let draw = |segment| {
            algorithm.pixels(segment, line::Options { bits, y_axis, ..Default::default() }).unwrap()
        };
        assert_eq!(check_lines(algorithm, options, draw).counts.exact, 500, "{algorithm}");

        let Rule::Line(closest) = check_lines(Algorithm::Wu, options, draw).closest.unwrap().rule
        else {
            panic!("a fill rule is no likeness for a line");
        };
        assert_eq!(check_lines(closest, options, draw).counts.exact, 500, "{algorithm}");
    }
}
