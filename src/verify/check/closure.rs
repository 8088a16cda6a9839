//! Checking a rasterizer that can be called.

use std::convert::Infallible;

use super::Checker;
use super::shrink::shrink;
use crate::format::jsonl::Shape;
use crate::geometry::{Bits, Pixel, Point, Rect, Segment, YAxis};
use crate::line::Algorithm;
use crate::triangle::FillRule;
use crate::verify::{DEFAULT_CASES, Report, Rule, Standard, cases};

/// How many pixels to take from a closure beyond a few times what its shape should light. An
/// endless iterator is then judged like any other.
const SPARE_PIXELS: usize = 1000;

/// How to check a closure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    /// The sub-pixel precision, or `None` for the rule's own. With 0, coordinates are whole.
    pub bits: Option<Bits>,
    /// Which way y points.
    pub y_axis: YAxis,
    /// How many lines or triangles to draw.
    pub count: u64,
    /// Chooses the cases.
    pub seed: u64,
}

impl Default for Options {
    fn default() -> Self {
        Self { bits: None, y_axis: YAxis::Down, count: DEFAULT_CASES, seed: 0 }
    }
}

/// Checks a line rasterizer against `algorithm`, and shrinks each fault to a smallest case.
///
/// `draw` returns a segment's pixels in any order, each a [`Pixel`] or `[x, y]`.
pub fn check_lines<P: IntoIterator<Item: Into<Pixel>>>(
    algorithm: Algorithm,
    options: Options,
    mut draw: impl FnMut(Segment) -> P,
) -> Report {
    check(Rule::Line(algorithm), options, |ends| draw(Segment::new(ends[0], ends[1])))
}

/// Checks a triangle rasterizer against `rule`, and shrinks each fault to a smallest case.
///
/// ```
/// use gridlit::geometry::{Bits, FixedPoint, Rect};
/// use gridlit::triangle::{Coverage, FillRule};
/// use gridlit::verify::{FaultKind, Options, check_triangles};
///
/// let without_a_tie_rule = check_triangles(FillRule::TopLeft, Options::default(), |vertices| {
///     let vertices = vertices.map(|vertex| FixedPoint::nearest(vertex, Bits::MAX).unwrap());
///     Coverage::new(vertices, None, Rect::EVERYTHING).pixels()
/// });
/// assert!(without_a_tie_rule.faults.iter().any(|fault| fault.kind == FaultKind::DoubleHit));
/// ```
pub fn check_triangles<P: IntoIterator<Item: Into<Pixel>>>(
    rule: FillRule,
    options: Options,
    mut draw: impl FnMut([Point; 3]) -> P,
) -> Report {
    check(Rule::Triangle(rule), options, |points| draw([points[0], points[1], points[2]]))
}

fn check<P: IntoIterator<Item: Into<Pixel>>>(
    rule: Rule,
    options: Options,
    mut draw: impl FnMut(&[Point]) -> P,
) -> Report {
    let Ok(report) = try_check(rule, options, |shape| {
        let enough = 8 * Standard::effort(shape, Rect::EVERYTHING) as usize + SPARE_PIXELS;
        let pixels = draw(shape.points()).into_iter().take(enough);
        Ok::<_, Infallible>(pixels.map(Into::into).collect())
    });
    report
}

/// Checks a rasterizer of either kind that can fail. Its first error ends the check.
pub fn try_check<E>(
    rule: Rule,
    options: Options,
    mut draw: impl FnMut(Shape) -> Result<Vec<Pixel>, E>,
) -> Result<Report, E> {
    let standard = Standard { rule, bits: options.bits, y_axis: options.y_axis };
    let mut checker = Checker::new(standard);
    for (_, mut row) in (0..options.count).zip(cases(standard, options.seed)) {
        row.pixels = Some(draw(row.shape)?);
        checker.judge(&row, 0).expect("a generated case is small, and of the rule's kind");
    }
    checker.report_with(|finding| shrink(standard, finding, &mut draw))
}
