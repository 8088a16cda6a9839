//! From stencils to pixels.

use fearless_simd::{Level, dispatch, prelude::*, u32x16};

use super::stencil::{LANES, Layer, Stencil};
use crate::parallel;

/// 16 × 16 pixels: a word for each column from the flat layers, and for each row from the steep.
#[derive(Clone, Copy, Default)]
struct Tile {
    columns: [u32; LANES],
    rows: [u32; LANES],
}

/// The pixels that a batch of lines lights, for a buffer that can be reached only a few rows at a time.
///
/// ```
/// use gridlit::geometry::Segment;
/// use gridlit::line::{Algorithm, Mask, Options};
///
/// let segments = [Segment::new((0.5, 0.5), (0.5, 16.5))];
/// let mask = Mask::new(Algorithm::Bresenham, &segments, Options::default(), 2 * 18, 2)?.unwrap();
/// let mut last_two_rows = [0; 2 * 2];
/// mask.paint(1, 7, &mut last_two_rows);
/// assert_eq!(last_two_rows, [7, 0, 0, 0]);
/// # Ok::<(), gridlit::line::BatchError>(())
/// ```
pub struct Mask {
    pub(super) level: Level,
    pub(super) stencils: Vec<Stencil>,
    pub(super) width: usize,
}

impl Mask {
    /// How many rows make a band.
    pub const BAND_ROWS: usize = LANES;

    /// Gives `color` to the lit pixels in `rows`, which start at the top of a band and end within the image.
    pub fn paint(&self, first_band: usize, color: u32, rows: &mut [u32]) {
        let Self { level, ref stencils, width } = *self;
        let bands = (first_band..).zip(rows.chunks_mut(LANES * width));
        let scratch = || vec![Tile::default(); width.div_ceil(LANES)];
        parallel::map_with(bands, scratch, |tiles, (band, pixels)| {
            dispatch!(level, simd => {
                gather(simd, stencils, band, tiles);
                for (y, row) in pixels.chunks_exact_mut(width).enumerate() {
                    paint_row(simd, tiles, y, color, row);
                }
            });
        });
    }
}

#[inline(always)]
fn gather<S: Simd>(simd: S, stencils: &[Stencil], band: usize, tiles: &mut [Tile]) {
    for (across, tile) in tiles.iter_mut().enumerate() {
        let (mut columns, mut rows) = (u32x16::splat(simd, 0), u32x16::splat(simd, 0));
        for stencil in stencils {
            columns |= square(simd, &stencil.words, stencil.flat, band, across);
            rows |= square(simd, &stencil.words, stencil.steep, across, band);
        }
        *tile = Tile { columns: columns.to_array(), rows: rows.to_array() };
    }
}

/// A square of a layer, from the two strips that overlap there.
#[inline(always)]
fn square<S: Simd>(simd: S, words: &[u32], layer: Layer, down: usize, across: usize) -> u32x16<S> {
    let above = u32x16::from_slice(simd, &words[layer.word(down, across * LANES)..][..LANES]);
    let own = u32x16::from_slice(simd, &words[layer.word(down + 1, across * LANES)..][..LANES]);
    (own & 0xffff) | (above >> 16)
}

#[inline(always)]
fn paint_row<S: Simd>(simd: S, tiles: &[Tile], y: usize, color: u32, row: &mut [u32]) {
    let (whole, rest) = row.as_chunks_mut::<LANES>();
    for (pixels, tile) in whole.iter_mut().zip(tiles) {
        paint_lanes(simd, tile, y, color, pixels);
    }
    if let Some(tile) = tiles.get(whole.len()) {
        let mut padded = [0; LANES];
        padded[..rest.len()].copy_from_slice(rest);
        paint_lanes(simd, tile, y, color, &mut padded);
        rest.copy_from_slice(&padded[..rest.len()]);
    }
}

#[inline(always)]
fn paint_lanes<S: Simd>(simd: S, tile: &Tile, y: usize, color: u32, pixels: &mut [u32; LANES]) {
    let column_bit = u32x16::from_fn(simd, |lane| 1 << lane);
    let bits =
        (u32x16::load_array(simd, tile.columns) & (1 << y)) | (column_bit & tile.rows[y % LANES]);
    bits.simd_eq(0)
        .select(u32x16::load_array(simd, *pixels), u32x16::splat(simd, color))
        .store_array(pixels);
}
