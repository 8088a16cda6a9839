use std::ops::Range;

use super::client::Corners;
use super::{MAX_WORK, RenderError, Rules, Shading, Source};
use crate::geometry::{FixedPoint, Rect};
use crate::triangle::FillRule;
use crate::triangle::shape::side;
use crate::triangle::walk::{columns_between, rows_between};

/// A band's depths and triangle ids, at 8 bytes a pixel, should stay in the second-level cache.
const BAND_PIXELS: u32 = 1 << 16;
const MAX_BAND_ROWS: u32 = 32;

/// Starting on a row costs about as much as testing this many pixels.
const WORK_PER_ROW: u64 = 32;

/// The triangles that can touch the image, grouped by the band in which they start.
pub(super) struct Schedule {
    pub band_rows: u32,
    pub is_all_flat: bool,
    height: u32,
    entries: Vec<Entry>,
    /// Where each band's entries end.
    ends: Vec<u32>,
}

#[derive(Clone, Copy, Default)]
struct Entry {
    triangle: u32,
    last_band: u32,
}

impl Schedule {
    /// Also checks every depth, and the size of the job.
    pub fn new(source: &impl Source, rules: Rules) -> Result<Self, RenderError> {
        let least_depth = if rules.is_projected { f32::MIN } else { 0.0 };
        let (width, height) = source.size();
        let shift = (BAND_PIXELS / width).clamp(1, MAX_BAND_ROWS).ilog2();
        let band_count = height.div_ceil(1 << shift);
        let mut ends = vec![0; band_count as usize];
        let mut starts = Vec::with_capacity(source.triangle_count());
        let (mut work, mut is_all_flat) = (0u64, true);

        for triangle in 0..source.triangle_count() {
            let Corners { positions, depths } = Corners::of(source, triangle);
            let mut depths = depths.into_iter();
            if let Some(depth) = depths.find(|depth| !(least_depth..=f32::MAX).contains(depth)) {
                return Err(RenderError::Depth { triangle, depth });
            }
            is_all_flat &= source.shading(triangle) == Shading::Flat;
            let bounds = bounds(positions, rules.fill).intersection(Rect::sized(width, height));
            if bounds.left < bounds.right && bounds.top < bounds.bottom {
                work = work.saturating_add(estimate_work(positions, bounds));
                let (first_band, last_band) = (bounds.top >> shift, (bounds.bottom - 1) >> shift);
                let entry = Entry { triangle: triangle as u32, last_band: last_band as u32 };
                starts.push((first_band as u32, entry));
                ends[first_band as usize] += 1;
            }
        }
        if work > MAX_WORK {
            return Err(RenderError::TooMuchWork(work));
        }

        // A counting sort, which keeps each band's triangles in index order.
        let mut total = 0;
        for count in &mut ends {
            total += std::mem::replace(count, total);
        }
        let mut entries = vec![Entry::default(); starts.len()];
        for (band, entry) in starts {
            entries[ends[band as usize] as usize] = entry;
            ends[band as usize] += 1;
        }
        Ok(Self { band_rows: 1 << shift, is_all_flat, height, entries, ends })
    }

    /// A pass over the bands, from the top.
    pub fn sweep(&self) -> Sweep<'_> {
        Sweep { schedule: self, next_band: 0, next_entry: 0, active: Vec::new() }
    }
}

/// A quick test that fails for most triangles too small to cover a pixel under the top-left rule.
#[cfg(feature = "scene")]
#[inline]
pub(crate) fn may_cover(positions: [FixedPoint; 3]) -> bool {
    let bounds = bounds(positions, Some(FillRule::TopLeft));
    (bounds.left < bounds.right) & (bounds.top < bounds.bottom)
}

/// A box around every pixel that the triangle can cover.
#[inline(always)]
fn bounds([a, b, c]: [FixedPoint; 3], rule: Option<FillRule>) -> Rect {
    let rows = rows_between(a.y().min(b.y()).min(c.y()), a.y().max(b.y()).max(c.y()), rule);
    let columns = columns_between([a.x(), b.x(), c.x()]);
    Rect::new(columns.start, rows.start, columns.end, rows.end)
}

#[inline(always)]
fn estimate_work([a, b, c]: [FixedPoint; 3], bounds: Rect) -> u64 {
    let rows = (bounds.bottom - bounds.top) as u64;
    let mut pixels = rows * (bounds.right - bounds.left) as u64;
    if pixels > u64::from(BAND_PIXELS) {
        let area = side::<i128>(a, b, c).unsigned_abs();
        pixels = pixels
            .min((area / (2 * FixedPoint::ONE.pow(2)) as u128).try_into().unwrap_or(u64::MAX));
    }
    pixels + rows * WORK_PER_ROW
}

/// Keeps the list of triangles that touch the current band.
pub(super) struct Sweep<'a> {
    schedule: &'a Schedule,
    next_band: u32,
    next_entry: usize,
    active: Vec<Entry>,
}

impl Sweep<'_> {
    /// Moves to the next band and gives its rows. `triangles` becomes the list of those that touch
    /// it, in index order, which is what settles depth ties.
    pub fn advance(&mut self, triangles: &mut Vec<u32>) -> Option<Range<u32>> {
        let Schedule { band_rows, height, ref entries, ref ends, .. } = *self.schedule;
        let band = self.next_band;
        let end = *ends.get(band as usize)? as usize;
        self.active.extend(&entries[self.next_entry..end]);
        // Two sorted runs, which the stable sort merges in linear time.
        self.active.sort_by_key(|entry| entry.triangle);
        triangles.clear();
        triangles.extend(self.active.iter().map(|entry| entry.triangle));
        // `retain` would branch on each entry, unpredictably.
        let mut kept = 0;
        for index in 0..self.active.len() {
            let entry = self.active[index];
            self.active[kept] = entry;
            kept += usize::from(entry.last_band > band);
        }
        self.active.truncate(kept);
        (self.next_band, self.next_entry) = (band + 1, end);
        Some(band * band_rows..height.min((band + 1) * band_rows))
    }
}
