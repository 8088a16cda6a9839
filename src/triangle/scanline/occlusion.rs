use std::ops::Range;

use fearless_simd::{Level, dispatch, prelude::*};

use super::depth::DepthPlane;
use super::depth_buffer::DepthBuffer;

/// The width of a tile, which is as tall as the band.
pub(super) const TILE: usize = 32;

/// Remembers the farthest depth in each tile of a band, so that hidden parts of triangles can be
/// skipped. It changes no result: depths only shrink, so an old reading is merely less useful.
#[derive(Default)]
pub(super) struct Occlusion {
    /// Empty until enough has been drawn to make a reading worth its cost.
    farthest: Vec<f32>,
    /// About how many pixels have been drawn, and at how many the next reading is due.
    drawn: u64,
    due: u64,
}

impl Occlusion {
    pub fn reset(&mut self, buffer: &DepthBuffer) {
        self.farthest.clear();
        (self.drawn, self.due) = (0, 4 * buffer.depths.len() as u64);
    }

    /// Counts pixels as drawn, and says whether it is time to [`read`](Self::read).
    #[inline(always)]
    pub fn is_due_after(&mut self, pixels: i64) -> bool {
        self.drawn += pixels as u64;
        self.drawn >= self.due
    }

    pub fn read(&mut self, level: Level, buffer: &DepthBuffer) {
        // Each further layer changes less of the picture, so readings grow rarer.
        self.due = self.drawn + self.drawn / 4;
        self.farthest.resize((buffer.area.right as usize).div_ceil(TILE), 0.0);
        dispatch!(level, simd => read_tiles(simd, buffer, &mut self.farthest));
    }

    #[inline(always)]
    pub fn has_read(&self) -> bool {
        !self.farthest.is_empty()
    }

    /// `columns` without the tiles at either end in which the plane's next `rows` rows are hidden.
    #[inline(always)]
    pub fn trim(&self, columns: Range<i64>, rows: i64, plane: &DepthPlane) -> Range<i64> {
        let within = |tile: usize| {
            columns.start.max((tile * TILE) as i64)..columns.end.min((tile * TILE + TILE) as i64)
        };
        let shows = |&tile: &usize| plane.least(within(tile), rows) < self.farthest[tile];
        let mut tiles =
            (columns.start as usize / TILE..(columns.end as usize).div_ceil(TILE)).filter(shows);
        let Some(first) = tiles.next() else { return 0..0 };
        within(first).start..within(tiles.next_back().unwrap_or(first)).end
    }
}

#[inline(always)]
fn read_tiles<S: Simd>(simd: S, buffer: &DepthBuffer, farthest: &mut [f32]) {
    for (tile, farthest) in farthest.iter_mut().enumerate() {
        // As integers, for speed in WebAssembly. Negative floats are ordered against their bits,
        // so if the greatest is negative, the farthest is the least.
        let (mut least, mut greatest) =
            (S::i32s::splat(simd, i32::MAX), S::i32s::splat(simd, i32::MIN));
        for row in buffer.depths.chunks_exact(buffer.stride) {
            for depths in row[tile * TILE..][..TILE].chunks_exact(S::f32s::LEN) {
                let bits: S::i32s = S::f32s::from_slice(simd, depths).bitcast();
                (least, greatest) = (least.min(bits), greatest.max(bits));
            }
        }
        let greatest = greatest.reduce_max();
        *farthest = f32::from_bits(if greatest < 0 { least.reduce_min() } else { greatest } as u32);
    }
}
