//! Making one picture out of two, or out of a larger one.

use crate::image::{Image, Rgba};
use crate::parallel;

/// Channels may differ by this much through rounding alone.
const ROUNDING: u8 = 1;

/// Replaces `left` with `right` from the given share of its width on.
pub fn split(left: &mut Image<Rgba>, right: &Image<Rgba>, share: f64) {
    let width = left.size().width() as usize;
    let column = (share * width as f64).round() as usize;
    for (left, right) in left.pixels_mut().chunks_mut(width).zip(right.pixels().chunks(width)) {
        left[column..].copy_from_slice(&right[column..]);
    }
}

/// Dims `first` to a dark grey and marks where `second` differs: from magenta for a little to
/// yellow for a lot. Returns how many pixels differ.
pub fn diff(first: &mut Image<Rgba>, second: &Image<Rgba>) -> usize {
    let mut differing = 0;
    for (pixel, other) in first.pixels_mut().iter_mut().zip(second.pixels()) {
        let (ours, theirs) = (pixel.channels(), other.channels());
        let gap = (0..3).map(|i| ours[i].abs_diff(theirs[i])).fold(0, u8::max);
        differing += usize::from(gap > ROUNDING);
        *pixel = if gap > ROUNDING {
            Rgba::new(255, gap.saturating_mul(4), 255 - gap.saturating_mul(4), 255)
        } else {
            let grey = ours[0] / 12 + ours[1] / 6 + ours[2] / 24;
            Rgba::new(grey, grey, grey, 255)
        };
    }
    differing
}

/// Gives each pixel of `small` the mean of its square in `large`, which is a whole number of
/// times as wide and as high, up to 16.
pub fn shrink(large: &Image<Rgba>, small: &mut Image<Rgba>) {
    let width = small.size().width() as usize;
    let factor = large.size().width() as usize / width;
    let count = (factor * factor) as u16;
    let rows =
        small.pixels_mut().chunks_mut(width).zip(large.pixels().chunks(width * factor * factor));
    parallel::map_with(rows, Vec::new, |sums: &mut Vec<[u16; 4]>, (row, band)| {
        sums.clear();
        sums.resize(width, [count / 2; 4]);
        for line in band.chunks(width * factor) {
            for (sum, samples) in sums.iter_mut().zip(line.chunks(factor)) {
                for sample in samples {
                    sum.iter_mut().zip(sample.channels()).for_each(|(sum, c)| *sum += u16::from(c));
                }
            }
        }
        for (pixel, sum) in row.iter_mut().zip(sums.iter()) {
            let mean = |channel: usize| (sum[channel] / count) as u8;
            *pixel = Rgba::new(mean(0), mean(1), mean(2), mean(3));
        }
    });
}
