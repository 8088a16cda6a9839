//! Names what is wrong with one line, column by column.

use std::ops::RangeInclusive;

use super::drawing::{Drawing, unmatched};
use crate::geometry::{FixedPoint, Pixel, Point, Segment};
use crate::line::{Algorithm, Family};
use crate::verify::FaultKind::{self, *};
use crate::verify::fault::Kinds;

const ONE: i64 = FixedPoint::ONE;
const HALF: i64 = FixedPoint::HALF;

/// The line that an algorithm follows, in 256ths, with x and y exchanged if it is steep.
#[derive(Clone, Copy)]
pub struct Course {
    pub steep: bool,
    pub from: [i64; 2],
    pub to: [i64; 2],
    /// Whether an end on the border between two columns belongs to both.
    shares_borders: bool,
}

impl Course {
    pub fn new(algorithm: Algorithm, rounded: Segment) -> Self {
        let [mut from, mut to] = [rounded.from, rounded.to]
            .map(|Point { x, y }| [x, y].map(|value| (value * ONE as f64) as i64));
        let steep = from[1].abs_diff(to[1]) > from[0].abs_diff(to[0]);
        if steep {
            from.reverse();
            to.reverse();
        }
        Self { steep, from, to, shares_borders: algorithm.info().family == Family::Gpu }
    }

    /// The major axis and the direction along it. A line of zero length has none.
    pub fn heading(self) -> Option<(bool, bool)> {
        (self.from != self.to).then_some((self.steep, self.to[0] > self.from[0]))
    }

    /// The columns from one end to the other.
    fn columns(self) -> RangeInclusive<i64> {
        let (low, high) = (self.from[0].min(self.to[0]), self.from[0].max(self.to[0]));
        (low - i64::from(self.shares_borders)).div_euclid(ONE)..=high.div_euclid(ONE)
    }

    /// Whether the line is exactly between two pixels of one column at that column's centre.
    fn is_tie(self, a: Pixel, b: Pixel) -> bool {
        let [run, rise] = [0, 1].map(|axis| i128::from(self.to[axis] - self.from[axis]));
        let (x, y) = (a.x * ONE + HALF - self.from[0], a.y.max(b.y) * ONE - self.from[1]);
        run != 0 && a.y.abs_diff(b.y) == 1 && i128::from(x) * rise == i128::from(y) * run
    }
}

/// A drawn line with its major axis as x: both lists are sorted, and have no repeats.
pub struct Flattened {
    pub course: Course,
    pub ideal: Vec<Pixel>,
    pub actual: Vec<Pixel>,
}

impl Flattened {
    pub fn new(course: Course, drawing: &Drawing) -> Self {
        let flatten = |pixels: &[Pixel]| {
            let turn = |&pixel: &Pixel| if course.steep { pixel.transposed() } else { pixel };
            let mut pixels: Vec<_> = pixels.iter().map(turn).collect();
            pixels.sort_unstable();
            pixels.dedup();
            pixels
        };
        Self { course, ideal: flatten(&drawing.ideal), actual: flatten(&drawing.actual) }
    }

    pub fn faults(&self) -> Kinds {
        let mut differing: Vec<_> = unmatched(&self.ideal, &self.actual)
            .chain(unmatched(&self.actual, &self.ideal))
            .map(|pixel| pixel.x)
            .collect();
        differing.sort_unstable();
        differing.dedup();
        let mut found: Kinds = differing.into_iter().map(|x| self.fault_in(x)).collect();
        found.add_if(has_gap(&self.actual), Gap);

        // A line that is off or short in its middle is so at its ends for the same reason.
        let is_explained = found.meets(Kinds::of(&[StrayPixel, MissingPixel]));
        found.iter().filter(|&kind| !(is_explained && kind == WrongEndPixel)).collect()
    }

    fn fault_in(&self, x: i64) -> FaultKind {
        let columns = self.course.columns();
        let end = Pixel::from(self.course.to.map(|value| value.div_euclid(ONE)));
        let at_an_end = |pixels: &[Pixel]| {
            [pixels.first(), pixels.last()].iter().flatten().any(|pixel| pixel.x == x)
        };
        match (column(&self.ideal, x), column(&self.actual, x)) {
            ([], _) if columns.contains(&x) => WrongEndPixel,
            ([], _) => Overshoot,
            (_, []) if is_inside(&self.actual, x) => Gap,
            (_, []) if at_an_end(&self.ideal) => WrongEndPixel,
            (_, []) => MissingPixel,
            (&[due], &[lit]) if self.course.is_tie(due, lit) => TieDirection,
            (due, lit) if unmatched(lit, due).eq([end]) => WrongEndPixel,
            (due, lit) if lit.len() > due.len() => ThickLine,
            _ if x == *columns.start() || x == *columns.end() => WrongEndPixel,
            (due, lit) if lit.len() < due.len() => MissingPixel,
            _ => StrayPixel,
        }
    }
}

pub fn column(pixels: &[Pixel], x: i64) -> &[Pixel] {
    &pixels[pixels.partition_point(|it| it.x < x)..pixels.partition_point(|it| it.x <= x)]
}

fn is_inside(pixels: &[Pixel], x: i64) -> bool {
    pixels.first().is_some_and(|it| it.x < x) && pixels.last().is_some_and(|it| x < it.x)
}

/// Whether some column's pixels do not reach those of the next.
fn has_gap(pixels: &[Pixel]) -> bool {
    let columns = || pixels.chunk_by(|a, b| a.x == b.x).map(|it| (it[0], it[it.len() - 1]));
    columns().zip(columns().skip(1)).any(|((top, bottom), (next_top, next_bottom))| {
        next_top.x > top.x + 1 || next_top.y > bottom.y + 1 || next_bottom.y < top.y - 1
    })
}
