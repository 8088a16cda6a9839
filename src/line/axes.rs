//! Views of a line that spare the algorithms a case for each direction.

use core::hint::select_unpredictable;

use super::request::Line;
use crate::geometry::{FixedPoint, Pixel, Point};

pub const ONE: i64 = FixedPoint::ONE;
pub const HALF: i64 = FixedPoint::HALF;

/// Exchanges the pair for a steep line. It turns (x, y) into (major, minor), and back.
#[inline(always)]
pub fn swap_if<T: Copy>(steep: bool, a: T, b: T) -> (T, T) {
    (select_unpredictable(steep, b, a), select_unpredictable(steep, a, b))
}

/// The direction of travel along an axis: −1 or 1.
#[inline(always)]
pub fn direction(delta: i64) -> i64 {
    (delta >> 63) | 1
}

/// The row or column that holds a coordinate given in 256ths of a pixel.
#[inline(always)]
pub fn cell(coordinate: i64) -> i64 {
    coordinate >> ONE.ilog2()
}

/// A line as (major, minor) coordinates in 256ths of a pixel. The major axis is the one that an
/// algorithm steps along; a "column" is one pixel of it, which is a row for a steep line.
#[derive(Clone, Copy)]
pub struct Axes {
    pub steep: bool,
    pub major: i64,
    pub minor: i64,
    /// The change of the major coordinate from start to end.
    pub run: i64,
    /// The change of the minor coordinate.
    pub rise: i64,
}

impl Axes {
    /// The longer side is the major axis, x on a tie.
    #[inline(always)]
    pub fn new(from: FixedPoint, to: FixedPoint) -> Self {
        Self::along((to.y() - from.y()).abs() > (to.x() - from.x()).abs(), from, to)
    }

    #[inline(always)]
    pub fn along(steep: bool, from: FixedPoint, to: FixedPoint) -> Self {
        let (major, minor) = swap_if(steep, from.x(), from.y());
        let (run, rise) = swap_if(steep, to.x() - from.x(), to.y() - from.y());
        Self { steep, major, minor, run, rise }
    }

    #[inline(always)]
    pub fn pixel(self, major: i64, minor: i64) -> Pixel {
        let (x, y) = swap_if(self.steep, major, minor);
        Pixel::new(x, y)
    }

    /// The point at a column's centre, `minor` pixels along the minor axis.
    pub fn point(self, column: i64, minor: f64) -> Point {
        let (x, y) = swap_if(self.steep, column as f64 + 0.5, minor);
        Point::new(x, y)
    }

    /// The first of the columns strictly between the end pixels, and how many there are.
    #[inline(always)]
    pub fn inner_columns(self) -> (i64, i64) {
        let (start, end) = (cell(self.major), cell(self.major + self.run));
        (start + direction(self.run), ((end - start).abs() - 1).max(0))
    }

    /// The line's minor coordinate at a column's centre, in pixels. It is measured from the start
    /// pixel's edge, so that no precision is lost far from the origin.
    pub fn height_at(self, column: i64) -> f64 {
        let travelled = (column * ONE + HALF - self.major) as f64;
        let climbed = travelled * self.rise as f64 / self.run as f64;
        (self.minor.rem_euclid(ONE) as f64 + climbed) / ONE as f64
    }
}

/// Mirrors and swaps the line between two pixels until it starts at (0, 0) and 0 ≤ dy ≤ dx.
#[derive(Clone, Copy)]
pub struct Octant {
    pub dx: i64,
    pub dy: i64,
    pub start: Pixel,
    pub steep: bool,
    pub x_step: i64,
    pub y_step: i64,
}

impl Octant {
    #[inline(always)]
    pub fn of(line: Line) -> Self {
        let (start, end) = (line.from.pixel(), line.to.pixel());
        let steep = (end.y - start.y).abs() > (end.x - start.x).abs();
        let (run, rise) = swap_if(steep, end.x - start.x, end.y - start.y);
        let (x_step, y_step) = (direction(run), direction(rise));
        Self { dx: run.abs(), dy: rise.abs(), start, steep, x_step, y_step }
    }

    /// Undoes the mirroring and swapping.
    #[inline(always)]
    pub fn pixel(self, x: i64, y: i64) -> Pixel {
        let (x, y) = swap_if(self.steep, x * self.x_step, y * self.y_step);
        Pixel::new(self.start.x + x, self.start.y + y)
    }

    /// The point `error` pixels past the centre of (x, y), with that pixel.
    pub fn sample(self, x: i64, y: i64, error: f64) -> (Point, Pixel) {
        let pixel = self.pixel(x, y);
        (beside(pixel, self.steep, error * self.y_step as f64), pixel)
    }
}

/// The point `offset` pixels from a pixel's centre along the minor axis.
pub fn beside(pixel: Pixel, steep: bool, offset: f64) -> Point {
    let (centre, (dx, dy)) = (pixel.centre(), swap_if(steep, 0.0, offset));
    Point::new(centre.x + dx, centre.y + dy)
}
