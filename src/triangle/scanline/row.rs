use std::cell::RefCell;
use std::ops::Range;

use fearless_simd::{Level, dispatch, prelude::*};

use super::client::Corners;
use super::rgb::PlaneCache;
use super::{Ramp, Shading, Sink, Source};

/// The id of a pixel that no triangle covers.
pub const NO_TRIANGLE: u32 = u32::MAX;

/// One finished row: what is nearest at each pixel.
pub struct Scanline<'a, T> {
    pub(super) source: &'a T,
    pub(super) y: u32,
    pub(super) depths: &'a [f32],
    pub(super) triangles: &'a [u32],
    pub(super) runs: &'a [Run],
    pub(super) planes: &'a RefCell<PlaneCache>,
}

impl<'a, T: Source> Scanline<'a, T> {
    /// The row's number, from 0 at the top.
    pub fn y(&self) -> u32 {
        self.y
    }

    /// Each pixel's depth, or infinity where nothing is drawn.
    pub fn depths(&self) -> &'a [f32] {
        self.depths
    }

    /// Each pixel's triangle, or [`NO_TRIANGLE`].
    pub fn triangles(&self) -> &'a [u32] {
        self.triangles
    }

    /// Clears the sink's row and draws the visible spans into it.
    #[inline(always)]
    pub fn shade(&self, sink: &mut impl Sink) {
        sink.clear();
        for run in self.runs {
            let (pixels, triangle) = (run.left as usize..run.right as usize, run.triangle as usize);
            match self.source.shading(triangle) {
                Shading::Flat => sink.flat_span(pixels, triangle),
                Shading::Interpolated => sink.interpolated_span(pixels.clone(), triangle, || {
                    Ramp::new(&Corners::of(self.source, triangle).positions, pixels, self.y)
                }),
            }
        }
    }
}

/// Neighbouring pixels that show one triangle.
#[derive(Clone, Copy, Default)]
pub(super) struct Run {
    left: u32,
    right: u32,
    pub triangle: u32,
}

/// How many pixels are searched for the ends of runs at a time: one for each bit of a `u64`.
pub(super) const BLOCK: usize = 64;

/// Room for the runs of one row.
pub(super) struct Runs(Vec<Run>);

impl Runs {
    pub fn new(width: usize) -> Self {
        Self(vec![Run::default(); width + 1])
    }

    /// The runs in a padded row of triangle ids, all of which lie within `columns`.
    pub fn find(&mut self, level: Level, triangles: &[u32], columns: Range<usize>) -> &[Run] {
        let runs = &mut self.0[..];
        let count = dispatch!(level, simd => find_runs(simd, triangles, columns, runs));
        &runs[..count]
    }
}

#[inline(always)]
fn find_runs<S: Simd>(
    simd: S,
    triangles: &[u32],
    columns: Range<usize>,
    runs: &mut [Run],
) -> usize {
    let lanes = S::u32s::LEN;
    let first = columns.start / BLOCK * BLOCK;
    let (mut count, mut left) = (0, first as u32);
    for start in (first..columns.end).step_by(BLOCK) {
        let block = &triangles[start..][..BLOCK + 1];
        let mut same = 0;
        for index in 0..BLOCK / lanes {
            let here = S::u32s::from_slice(simd, &block[index * lanes..][..lanes]);
            let next = S::u32s::from_slice(simd, &block[index * lanes + 1..][..lanes]);
            same |= here.simd_eq(next).to_bitmask() << (index * lanes);
        }
        let mut ends = !same;
        while ends != 0 {
            let last = ends.trailing_zeros() as usize;
            let run = Run { left, right: (start + last + 1) as u32, triangle: block[last] };
            // A run of background is written and then overwritten, which beats a branch.
            runs[count] = run;
            count += usize::from(run.triangle != NO_TRIANGLE);
            left = run.right;
            ends &= ends - 1;
        }
    }
    count
}
