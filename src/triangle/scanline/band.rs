use std::ops::Range;

use fearless_simd::{Level, dispatch, prelude::*};

use super::client::vertices;
use super::depth::DepthPlane;
use super::row::{BLOCK, Runs};
use super::schedule::Entry;
use super::{NO_TRIANGLE, Scanline, Source, Vertex};
use crate::geometry::Rect;
use crate::triangle::shape::Shape;
use crate::triangle::{Coverage, FillRule, Span};

/// Triangles are fetched this many at a time, so that their cache misses overlap.
const BATCH: usize = 64;

/// The nearest triangle, and its depth, at each pixel of a few rows.
pub(super) struct Band {
    level: Level,
    rule: Option<FillRule>,
    width: usize,
    /// Rows are padded, so that a vector can start at any pixel.
    stride: usize,
    rows: Range<u32>,
    /// The columns outside which nothing is drawn.
    touched: Range<usize>,
    depths: Vec<f32>,
    triangles: Vec<u32>,
    batch: Vec<(u32, [Vertex; 3])>,
    runs: Runs,
}

impl Band {
    pub fn new(width: u32, rule: Option<FillRule>) -> Self {
        let width = width as usize;
        Self {
            level: Level::new(),
            rule,
            width,
            stride: width.next_multiple_of(BLOCK) + BLOCK / 2,
            rows: 0..0,
            touched: 0..0,
            depths: Vec::new(),
            triangles: Vec::new(),
            batch: Vec::with_capacity(BATCH),
            runs: Runs::new(width),
        }
    }

    /// Replaces the band's contents with `rows` of the image.
    pub fn draw(&mut self, source: &impl Source, rows: Range<u32>, entries: &[Entry]) {
        self.reset(rows);
        for entries in entries.chunks(BATCH) {
            self.batch.clear();
            self.batch.extend(
                entries
                    .iter()
                    .map(|entry| (entry.triangle, vertices(source, entry.triangle as usize))),
            );
            self.draw_batch();
        }
    }

    /// Row `y` of the image, which must be in the band.
    pub fn row<'a, T>(&'a mut self, source: &'a T, y: u32) -> Scanline<'a, T> {
        let start = (y - self.rows.start) as usize * self.stride;
        let triangles = &self.triangles[start..][..self.stride];
        Scanline {
            source,
            y,
            runs: self.runs.find(self.level, triangles, self.touched.clone()),
            depths: &self.depths[start..][..self.width],
            triangles: &triangles[..self.width],
        }
    }

    fn reset(&mut self, rows: Range<u32>) {
        let depths = self.depths.chunks_exact_mut(self.stride);
        for (depths, triangles) in depths.zip(self.triangles.chunks_exact_mut(self.stride)) {
            depths[self.touched.clone()].fill(f32::INFINITY);
            triangles[self.touched.clone()].fill(NO_TRIANGLE);
        }
        self.depths.resize(rows.len() * self.stride, f32::INFINITY);
        self.triangles.resize(rows.len() * self.stride, NO_TRIANGLE);
        (self.rows, self.touched) = (rows, 0..0);
    }

    fn draw_batch(&mut self) {
        let batch = std::mem::take(&mut self.batch);
        dispatch!(self.level, simd => {
            for (triangle, vertices) in &batch {
                self.draw_triangle(simd, *triangle, vertices);
            }
        });
        self.batch = batch;
    }

    #[inline(always)]
    fn draw_triangle<S: Simd>(&mut self, simd: S, triangle: u32, vertices: &[Vertex; 3]) {
        let clip = Rect::new(0, self.rows.start.into(), self.width as i64, self.rows.end.into());
        let bounds = super::schedule::bounds(vertices, self.rule).intersection(clip);
        let (left, right) = (bounds.left as usize, bounds.right as usize);
        let first = if self.touched.is_empty() { left } else { self.touched.start.min(left) };
        self.touched = first..self.touched.end.max(right);

        let (shape, [top, middle, bottom]) =
            Shape::sort([vertices[0].position, vertices[1].position, vertices[2].position]);
        let depths = [vertices[top].depth, vertices[middle].depth, vertices[bottom].depth];
        let mut plane = DepthPlane::new(&shape, depths, bounds.top as i32);
        let mut coverage = Coverage::of_shape(&shape, self.rule, clip);
        let mut row_start = (bounds.top - clip.top) as usize * self.stride;
        let (depths, triangles) = (&mut self.depths[..], &mut self.triangles[..]);
        while let Some(span) = coverage.next_row() {
            test_span(simd, depths, triangles, row_start, span, clip, &plane, triangle);
            plane.step();
            row_start += self.stride;
        }
    }
}

/// Gives `triangle` each pixel of the span at which it is the nearest so far.
#[inline(always)]
fn test_span<S: Simd>(
    simd: S,
    depths: &mut [f32],
    triangles: &mut [u32],
    row_start: usize,
    span: Span,
    clip: Rect,
    plane: &DepthPlane,
    triangle: u32,
) {
    let lanes = S::f32s::LEN;
    let start = plane.at(span.left);
    let nearest = S::f32s::splat(simd, plane.nearest);
    let mut low = S::f64s::from_fn(simd, |lane| lane as f64);
    let mut high = low + (lanes / 2) as f64;
    let mut index = row_start + span.left.min(clip.right) as usize;
    let mut remaining = (span.right - span.left).max(0) as i32;
    loop {
        let depth = (low * plane.per_column + start).narrow(high * plane.per_column + start);
        let depth = depth.simd_lt(nearest).select(nearest, depth);
        let (depths, triangles) = (&mut depths[index..][..lanes], &mut triangles[index..][..lanes]);
        let held = S::f32s::from_slice(simd, depths);
        let wins =
            depth.simd_lt(held) & S::i32s::from_fn(simd, |lane| lane as i32).simd_lt(remaining);
        wins.select(depth, held).store_slice(depths);
        let held = S::u32s::from_slice(simd, triangles);
        wins.select(S::u32s::splat(simd, triangle), held).store_slice(triangles);
        remaining -= lanes as i32;
        if remaining <= 0 {
            break;
        }
        (index, low, high) = (index + lanes, low + lanes as f64, high + lanes as f64);
    }
}
