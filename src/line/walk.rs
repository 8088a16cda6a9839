//! The integer walk behind `bresenham`, `subpixel-bresenham` and the three GPU rules. They differ
//! only in the columns that they visit and in the error that they start with.

use super::axes::{Axes, HALF, ONE, beside, cell, direction, swap_if};
use super::probe::Probe;
use crate::geometry::{Pixel, Point, YAxis};

/// One pixel in each of a run of columns (rows, for a steep line).
#[derive(Clone, Copy)]
pub struct Walk {
    pub steep: bool,
    pub major: i64,
    pub minor: i64,
    pub major_step: i64,
    pub minor_step: i64,
    pub remaining: i64,
    /// How far the line is past this pixel's far edge, with `threshold` for a whole pixel.
    pub error: i64,
    pub increment: i64,
    pub threshold: i64,
    /// Whole pixels climbed in every column. It is 0 unless rounding made the slope exceed 1.
    pub drift: i64,
}

/// Which pixel gets a line that passes exactly between two.
#[derive(Clone, Copy, PartialEq)]
pub enum Tie {
    SmallerCoordinate,
    LargerCoordinate,
}

impl Walk {
    #[inline(always)]
    pub fn step(&mut self, probe: impl Probe) -> Pixel {
        let pixel = probe.plot(self.pixel());
        self.remaining -= 1;
        self.major += self.major_step;
        self.minor += self.drift * self.minor_step;
        self.error += self.increment;
        note!(probe, "Move along the major axis and add to the error.", self.major, self.error);
        probe.sample(|| self.sample());
        if self.error > 0 {
            self.minor += self.minor_step;
            self.error -= self.threshold;
            note!(probe, "Past zero: step the minor axis and pay for it.", self.minor, self.error);
            probe.sample(|| self.sample());
        }
        pixel
    }

    /// Lights, in `count` columns from `first`, the pixel that holds the line at the centre.
    /// `axes` has y pointing down, and `y_axis` says how the caller sees it.
    #[inline(always)]
    pub fn sampling(
        axes: Axes,
        first: i64,
        count: i64,
        tie: Tie,
        y_axis: YAxis,
        probe: impl Probe,
    ) -> Self {
        let (major_step, minor_step) = (direction(axes.run), direction(axes.rise));
        let (threshold, rise) = (axes.run.abs().max(1), axes.rise.abs());
        // Rounding the ends can make a slope of 1 as steep as 3.
        let drift = i64::from(rise > threshold) + i64::from(rise > 2 * threshold);
        let increment = rise - drift * threshold;
        note!(probe, "The slope is increment / threshold, in 256ths.", increment, threshold);

        // The height of the line at the first centre, from the start pixel's trailing edge.
        let start_row = cell(axes.minor);
        let inset = HALF + (axes.minor - start_row * ONE - HALF) * minor_step;
        let travelled = (first * ONE + HALF - axes.major) * major_step;
        let stays_on_tie = (tie == Tie::LargerCoordinate) != (minor_step > 0);
        let height = cell(inset * threshold + travelled * rise - i64::from(stays_on_tie));

        // It is within a few rows, so comparisons can do the work of a division.
        let reaches = |rows: i64| i64::from(height >= rows * threshold);
        let rows = reaches(0) + reaches(1) + reaches(2) + reaches(3) + reaches(4) - 1;
        let (major, minor) = (first, start_row + rows * minor_step);
        let error = height - (rows + 1) * threshold + 1;
        let walk = Self {
            steep: axes.steep,
            major,
            minor,
            major_step,
            minor_step,
            remaining: count,
            error,
            increment,
            threshold,
            drift,
        };
        let walk = walk.seen_with(y_axis);
        note!(probe, "Find the first error from the line.", walk.major, walk.minor, walk.error);
        probe.sample(|| walk.sample());
        walk
    }

    /// The pixel that the next step lights.
    #[inline(always)]
    pub fn pixel(&self) -> Pixel {
        let (x, y) = swap_if(self.steep, self.major, self.minor);
        Pixel::new(x, y)
    }

    /// The point on the line that the error stands for, and the pixel that it is measured from.
    fn sample(&self) -> (Point, Pixel) {
        let offset = (self.error as f64 / self.threshold as f64 + 0.5) * self.minor_step as f64;
        (beside(self.pixel(), self.steep, offset), self.pixel())
    }

    /// Returns a walk that was set up with y pointing down to the caller's coordinates.
    #[inline(always)]
    fn seen_with(self, y_axis: YAxis) -> Self {
        // Row j becomes −1 − j, which flips all its bits.
        let up = -i64::from(y_axis == YAxis::Up);
        let (major_flip, minor_flip) = swap_if(self.steep, 0, up);
        Self {
            major: self.major ^ major_flip,
            minor: self.minor ^ minor_flip,
            major_step: (self.major_step ^ major_flip) - major_flip,
            minor_step: (self.minor_step ^ minor_flip) - minor_flip,
            ..self
        }
    }
}
