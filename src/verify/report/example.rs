use crate::format::jsonl::Shape;
use crate::geometry::{Pixel, Point, YAxis};
use crate::verify::Picture;
use crate::verify::extent::{enclosing, grown};
use crate::verify::judge::{Drawing, unmatched};

pub const LEGEND: &str = "# right   + should be dark   o should be lit   2 lit too often";

/// How far the picture reaches from the first wrong pixel.
const REACH: i64 = 12;
/// How many pixels a sentence names.
const NAMED: usize = 4;

/// A case that shows a fault.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub struct Example {
    /// A line's ends or a polyline's points, or three vertices for each of one or two triangles.
    pub points: Vec<Point>,
    /// Where its rows are in the file, if it came from one.
    pub lines: Vec<u64>,
    /// What the rule lights within the picture, sorted.
    pub expected: Vec<Pixel>,
    /// What the rasterizer lit within the picture, sorted.
    pub actual: Vec<Pixel>,
    /// The shapes, in words.
    pub description: String,
    /// The wrong pixels, in words.
    pub difference: String,
    /// The grid around them, as text.
    pub picture: String,
}

impl Example {
    pub(in crate::verify) fn new(points: Vec<Point>, drawings: &[Drawing], y_axis: YAxis) -> Self {
        let merged = |list: fn(&Drawing) -> &Vec<Pixel>| {
            let mut pixels: Vec<_> = drawings.iter().flat_map(list).copied().collect();
            pixels.sort_unstable();
            pixels
        };
        let (expected, actual) = (merged(|it| &it.ideal), merged(|it| &it.actual));
        let times_due = |pixel: Pixel| {
            expected.partition_point(|&it| it <= pixel) - expected.partition_point(|&it| it < pixel)
        };
        let repeats = actual.chunk_by(Pixel::eq).filter(|it| it.len() > times_due(it[0]).max(1));
        let mut wrong: [(_, _, Vec<_>); 3] = [
            ('o', "should be lit", unmatched(&expected, &actual).collect()),
            ('+', "should be dark", unmatched(&actual, &expected).collect()),
            ('2', "should be lit only once", repeats.map(|it| it[0]).collect()),
        ];
        wrong.iter_mut().for_each(|(_, _, pixels)| pixels.dedup());

        let mut clauses: Vec<_> =
            wrong.iter().filter_map(|(_, verdict, pixels)| clause(pixels, verdict)).collect();
        if let Some((given, due)) = drawings.iter().find_map(|drawing| drawing.wrong_coverage) {
            clauses.push(format!(
                "{} should have coverage {due}, not {}",
                given.pixel, given.coverage
            ));
        }

        let due =
            enclosing(points.iter().map(|point| point.pixel()).chain(expected.iter().copied()));
        let in_sight = |pixel: &&Pixel| grown(due, REACH).contains(**pixel);
        let corners = [Pixel::new(due.left, due.top), Pixel::new(due.right - 1, due.bottom - 1)];
        let all = enclosing(actual.iter().filter(in_sight).copied().chain(corners));
        let focus = wrong.iter().flat_map(|(_, _, pixels)| pixels).find(in_sight);
        let focus = focus.copied().unwrap_or(points[0].pixel());
        let window = all.intersection(grown(enclosing([focus].into_iter()), REACH));
        let mut picture = Picture::new(window, y_axis);
        actual.iter().for_each(|&pixel| picture.mark(pixel, '#'));
        for (symbol, _, pixels) in &wrong {
            pixels.iter().for_each(|&pixel| picture.mark(pixel, *symbol));
        }

        let pictured =
            |all: &[Pixel]| all.iter().copied().filter(|&it| window.contains(it)).collect();
        Self {
            description: describe(drawings[0].shape, &points),
            difference: clauses.join("; ") + ".",
            picture: picture.to_string(),
            lines: drawings.iter().map(|drawing| drawing.number).filter(|&it| it > 0).collect(),
            points,
            expected: pictured(&expected),
            actual: pictured(&actual),
        }
    }
}

fn clause(pixels: &[Pixel], verdict: &str) -> Option<String> {
    let named: Vec<_> = pixels.iter().take(NAMED).map(Pixel::to_string).collect();
    match pixels.len() {
        0 => None,
        1..=NAMED => Some(format!("{} {verdict}", named.join(", "))),
        all => Some(format!("{} and {} more {verdict}", named.join(", "), all - NAMED)),
    }
}

fn describe(kind: Shape, points: &[Point]) -> String {
    let points: Vec<_> = points.iter().map(|point| format!("({}, {})", point.x, point.y)).collect();
    match kind {
        Shape::Line(_) => points.join(" → "),
        Shape::Triangle(_) => {
            points.chunks(3).map(|vertices| vertices.join(" ")).collect::<Vec<_>>().join(" and ")
        }
    }
}
