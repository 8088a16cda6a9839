//! The ends of a path that samples only the columns between its end pixels.

use super::axes::{Axes, cell, direction, swap_if};
use super::probe::Probe;
use crate::geometry::Pixel;

/// The pixels before and after the sampled ones.
#[derive(Clone, Copy)]
pub struct Caps {
    head: [Option<Pixel>; 2],
    tail: [Option<Pixel>; 2],
}

impl Caps {
    /// `sampled` holds the first and last sampled pixels. A sample can be two rows from its
    /// neighbouring end pixel; then a pixel in that end's own column connects them.
    #[inline]
    pub fn new(axes: Axes, sampled: Option<(Pixel, Pixel)>, with_end: bool) -> Self {
        let (start_column, end_column) = (cell(axes.major), cell(axes.major + axes.run));
        let (start_row, end_row) = (cell(axes.minor), cell(axes.minor + axes.rise));
        let (start, end) = (axes.pixel(start_column, start_row), axes.pixel(end_column, end_row));
        let row = |pixel: Pixel| swap_if(axes.steep, pixel.x, pixel.y).1;
        let (first, last) = sampled.unwrap_or((end, end));
        let step = direction(axes.rise);

        let after_start = (row(first) - start_row).abs() > 1;
        let before_end = (end_row - row(last)).abs() > 1;
        Self {
            head: [
                (start != end).then_some(start),
                after_start.then(|| axes.pixel(start_column, start_row + step)),
            ],
            tail: [
                before_end.then(|| axes.pixel(end_column, end_row - step)),
                with_end.then_some(end),
            ],
        }
    }

    /// The start pixel and its connector, `sampled`, then the end's connector and the end pixel.
    #[inline]
    pub fn around(
        self,
        sampled: impl Iterator<Item = Pixel>,
        probe: impl Probe,
    ) -> impl Iterator<Item = Pixel> {
        let head = self.head.into_iter().flatten().map(move |pixel| probe.plot(pixel));
        let tail = self.tail.into_iter().flatten().map(move |pixel| probe.plot(pixel));
        head.chain(sampled).chain(tail)
    }

    /// Only the pixels that `keep` accepts.
    #[inline]
    pub fn filtered(self, keep: impl Fn(&Pixel) -> bool) -> Self {
        Self {
            head: self.head.map(|pixel| pixel.filter(&keep)),
            tail: self.tail.map(|pixel| pixel.filter(&keep)),
        }
    }
}
