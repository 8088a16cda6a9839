use std::cell::RefCell;
use std::hint::black_box;
use std::ops::Range;

use fearless_simd::Level;

use super::client::Corners;
use super::depth::DepthPlane;
use super::depth_buffer::{DepthBuffer, Setup};
use super::occlusion::{Occlusion, TILE};
use super::rgb::PlaneCache;
use super::row::Runs;
use super::{Rules, Scanline, Source};
use crate::geometry::Rect;
use crate::triangle::shape::Shape;
use crate::triangle::walk::{Walk, at_or_after, columns_between};
use crate::triangle::word::Word;

/// Triangles are fetched, set up and drawn this many at a time. The first two stages are then
/// loops without surprises, in which the processor overlaps the cache misses and divisions.
const BATCH: usize = 64;

/// Everything that one thread needs to render a few rows at a time.
pub(super) struct Band {
    level: Level,
    rules: Rules,
    buffer: DepthBuffer,
    occlusion: Occlusion,
    waiting: Vec<Setup<i64>>,
    runs: Runs,
    planes: RefCell<PlaneCache>,
}

impl Band {
    pub fn new(width: u32, rules: Rules) -> Self {
        Self {
            level: Level::new(),
            rules,
            buffer: DepthBuffer::new(width),
            occlusion: Occlusion::default(),
            waiting: Vec::with_capacity(BATCH),
            runs: Runs::new(width as usize),
            planes: RefCell::default(),
        }
    }

    /// Replaces the band's contents with `rows` of the image, which `triangles` touch. Each pixel
    /// gets the `label` of its nearest triangle.
    pub fn draw(
        &mut self,
        source: &impl Source,
        rows: Range<u32>,
        triangles: &[u32],
        label: impl Fn(u32) -> u32,
    ) {
        self.buffer.reset(rows);
        self.occlusion.reset(&self.buffer);
        let mut batch = [(0, Corners::default()); BATCH];
        for triangles in triangles.chunks(BATCH) {
            // The triangles are scattered in memory. Touching both ends of each in one tight loop
            // overlaps the cache misses, which would otherwise stall fetching and shading in turn.
            for &triangle in triangles {
                black_box(source.vertex(triangle as usize, 0).position.x());
                black_box(source.shading(triangle as usize));
            }
            for (fetched, &triangle) in batch.iter_mut().zip(triangles) {
                *fetched = (label(triangle), Corners::of(source, triangle as usize));
            }
            self.draw_batch(&batch[..triangles.len()]);
        }
    }

    /// The labels along row `y` of the image, which must be in the band.
    pub fn labels(&self, y: u32) -> &[u32] {
        &self.buffer.labels[self.buffer.row(y)]
    }

    /// The same row, if the labels are the triangles' indices.
    pub fn row<'a, T>(&'a mut self, source: &'a T, y: u32) -> Scanline<'a, T> {
        let (DepthBuffer { touched, depths, labels, .. }, row) = (&self.buffer, self.buffer.row(y));
        Scanline {
            source,
            y,
            depths: &depths[row.clone()],
            triangles: &labels[row.clone()],
            runs: self.runs.find(self.level, &labels[row.start..], touched.clone()),
            planes: &self.planes,
        }
    }

    fn draw_batch(&mut self, batch: &[(u32, Corners)]) {
        for &(label, ref corners) in batch {
            let (shape, [top, middle, bottom]) = Shape::sort(&corners.positions);
            let depths = [corners.depths[top], corners.depths[middle], corners.depths[bottom]];
            if !shape.fits_i64() {
                self.draw_huge(label, corners);
            } else if let Some(setup) = self.set_up(label, &shape, depths) {
                self.waiting.push(setup);
            }
        }
        self.draw_waiting();
    }

    #[cold]
    fn draw_huge(&mut self, label: u32, corners: &Corners) {
        let (shape, order) = Shape::sort(&corners.positions);
        self.draw_waiting();
        let setup = self.set_up::<i128>(label, &shape, order.map(|corner| corners.depths[corner]));
        self.buffer.draw(self.level, setup.as_slice());
    }

    fn draw_waiting(&mut self) {
        self.buffer.draw(self.level, &self.waiting);
        self.waiting.clear();
    }

    /// Prepares a triangle, unless it is sure to be unseen in this band.
    #[inline(always)]
    fn set_up<W: Word>(&mut self, label: u32, shape: &Shape, depths: [f32; 3]) -> Option<Setup<W>> {
        let area = self.buffer.area;
        let mut walk = Walk::<W>::new(shape, self.rules.fill, area);
        let mut columns = columns_between([shape.top.x(), shape.middle.x(), shape.bottom.x()]);
        if columns.end - columns.start > 4 * TILE as i64 {
            columns = self.columns_in_band::<W>(*shape, walk.rows.clone())?;
        }
        let mut columns = columns.start.max(0)..columns.end.min(area.right);
        let rows = walk.rows.end - walk.rows.start;
        if columns.is_empty() | (rows <= 0) {
            return None;
        }

        let plane = DepthPlane::new::<W>(shape, depths, walk.rows.start as i32);
        let lead = if self.rules.is_projected { plane.uncertainty(depths) } else { 0.0 };
        if self.occlusion.has_read() {
            columns = self.occlusion.trim(columns, rows, &plane);
            if columns.is_empty() {
                return None;
            }
        }
        if self.occlusion.is_due_after(rows * (columns.end - columns.start)) {
            self.draw_waiting();
            self.occlusion.read(self.level, &self.buffer);
        }
        let touched = &mut self.buffer.touched;
        *touched = touched.start.min(columns.start as usize)..touched.end.max(columns.end as usize);
        walk.columns = columns;
        Some(Setup { label, walk, plane, lead })
    }

    /// A triangle is widest on the first of `rows`, on the last, or at its middle vertex.
    #[inline(never)]
    fn columns_in_band<W: Word>(&self, shape: Shape, rows: Range<i64>) -> Option<Range<i64>> {
        let span =
            |y| Walk::<W>::new(&shape, self.rules.fill, Rect { top: y, ..self.buffer.area }).next();
        let (first, last) = (span(rows.start)?, span(rows.end - 1)?);
        let columns = first.left.min(last.left)..first.right.max(last.right);
        if !rows.contains(&at_or_after(shape.middle.y())) {
            return Some(columns);
        }
        let middle = columns_between([shape.middle.x(); 3]);
        Some(columns.start.min(middle.start)..columns.end.max(middle.end))
    }
}
