use std::ops::Range;

use fearless_simd::{Level, dispatch, prelude::*};

use super::NO_TRIANGLE;
use super::depth::DepthPlane;
use super::row::BLOCK;
use crate::blend::blend;
use crate::geometry::Rect;
use crate::triangle::walk::Walk;
use crate::triangle::word::Word;

/// A triangle that is ready to be drawn in a band.
pub(super) struct Setup<W> {
    /// What its pixels are marked with.
    pub label: u32,
    pub walk: Walk<W>,
    pub plane: DepthPlane,
    /// By more than this it must be nearer, to take a pixel from an earlier triangle.
    pub lead: f32,
}

/// The label and depth of the nearest triangle at each pixel of a few rows.
pub(super) struct DepthBuffer {
    /// The part of the image that it holds.
    pub area: Rect,
    /// The columns outside which nothing is drawn.
    pub touched: Range<usize>,
    /// Rows are padded, so that a vector can start at any pixel.
    pub stride: usize,
    pub depths: Vec<f32>,
    pub labels: Vec<u32>,
}

impl DepthBuffer {
    pub fn new(width: u32) -> Self {
        // An odd number of cache lines, so that the rows do not compete for places in the cache.
        let stride = (width as usize).next_multiple_of(BLOCK) + BLOCK / 4;
        Self {
            area: Rect::sized(width, 0),
            touched: 0..0,
            stride,
            depths: Vec::new(),
            labels: Vec::new(),
        }
    }

    /// Where row `y` of the image is kept.
    pub fn row(&self, y: u32) -> Range<usize> {
        let start = (y as usize - self.area.top as usize) * self.stride;
        start..start + self.area.right as usize
    }

    /// Empties the buffer and moves it to `rows`.
    pub fn reset(&mut self, rows: Range<u32>) {
        let touched = self.touched.start.min(self.touched.end)..self.touched.end;
        let depths = self.depths.chunks_exact_mut(self.stride);
        for (depths, labels) in depths.zip(self.labels.chunks_exact_mut(self.stride)) {
            depths[touched.clone()].fill(f32::INFINITY);
            labels[touched.clone()].fill(NO_TRIANGLE);
        }
        self.depths.resize(rows.len() * self.stride, f32::INFINITY);
        self.labels.resize(rows.len() * self.stride, NO_TRIANGLE);
        (self.area.top, self.area.bottom) = (rows.start.into(), rows.end.into());
        self.touched = self.area.right as usize..0;
    }

    /// Gives each triangle in turn those of its pixels at which it is the nearest so far.
    #[inline(never)]
    pub fn draw<W: Word>(&mut self, level: Level, setups: &[Setup<W>]) {
        dispatch!(level, simd => {
            for setup in setups {
                self.draw_triangle(simd, setup);
            }
        });
    }

    #[inline(always)]
    fn draw_triangle<W: Word, S: Simd>(&mut self, simd: S, setup: &Setup<W>) {
        let (lanes, stride, mut plane) = (S::f32s::LEN, self.stride, setup.plane);
        let mut row_start = (setup.walk.rows.start - self.area.top) as usize * stride;
        let challenger = (S::u32s::splat(simd, setup.label), S::f32s::splat(simd, setup.lead));
        let depths = &mut self.depths[..];
        let labels = &mut self.labels[..depths.len()];
        // Clamping to this spares the bounds checks. Only an empty span can start later.
        let last = depths.len().checked_sub(lanes).expect("rows are padded");

        for span in setup.walk.clone() {
            let mut row = plane.along::<W, S>(simd, span.left);
            let mut index = row_start.wrapping_add(span.left as usize);
            let mut length = (span.right - span.left).max(0) as usize;
            if length > lanes {
                let whole = (length - 1) / lanes * lanes;
                let depths = depths[index..][..whole].chunks_exact_mut(lanes);
                for held in depths.zip(labels[index..][..whole].chunks_exact_mut(lanes)) {
                    keep_nearer(simd, held, row.next(), challenger, S::mask32s::splat(simd, true));
                }
                (index, length) = (index + whole, length - whole);
            }
            let index = index.min(last);
            let held = (&mut depths[index..][..lanes], &mut labels[index..][..lanes]);
            let inside = S::i32s::from_fn(simd, |lane| lane as i32).simd_lt(length as i32);
            keep_nearer(simd, held, row.next(), challenger, inside);
            plane.step();
            row_start += stride;
        }
    }
}

#[inline(always)]
fn keep_nearer<S: Simd>(
    simd: S,
    (depths, labels): (&mut [f32], &mut [u32]),
    depth: S::f32s,
    (label, lead): (S::u32s, S::f32s),
    inside: S::mask32s,
) {
    let held = S::f32s::from_slice(simd, depths);
    let wins = (depth + lead).simd_lt(held) & inside;
    blend::<S>(wins, depth, held).store_slice(depths);
    wins.select(label, S::u32s::from_slice(simd, labels)).store_slice(labels);
}
