//! Lines stamped as bits, 16 pixels at a time, and painted in one pass at the end.
//!
//! Scattered writes to a full-size buffer miss the cache on nearly every pixel. A stencil is an
//! eighth of the size, and is laid out so that 16 steps of any line are 16 adjacent words.

use fearless_simd::{Level, dispatch, f32x16, i32x16, mask32x16, prelude::*, u32x16};

use crate::line::Fragment;
use crate::line::stroke::Surface;
use crate::line::walk::Walk;
use crate::parallel;

const LANES: usize = 16;

/// Two layers of bits: one for flat lines and one, transposed, for steep ones.
///
/// A layer is cut into strips that start every 16 rows and are 32 rows tall, so that 16 steps
/// always fit in one strip. A strip has a word for each column. The first strip starts at row −16.
pub struct Stencil {
    words: Vec<u32>,
    layers: [Layer; 2],
}

#[derive(Clone, Copy)]
struct Layer {
    start: usize,
    strip_length: usize,
    strips: usize,
}

impl Layer {
    fn new(start: usize, columns: usize, rows: usize) -> Self {
        let strip_length = columns.next_multiple_of(LANES) + LANES;
        Self { start, strip_length, strips: rows.div_ceil(LANES) + 1 }
    }

    fn end(self) -> usize {
        self.start + self.strips * self.strip_length
    }

    #[inline(always)]
    fn word(self, strip: usize, column: usize) -> usize {
        self.start + strip * self.strip_length + column
    }
}

impl Stencil {
    /// Rows must fit the whole part of [`Stamper`]'s fixed-point numbers.
    pub const MAX_SIDE: usize = 32_768;

    pub fn new(width: usize, height: usize) -> Self {
        let flat = Layer::new(0, width, height);
        let steep = Layer::new(flat.end(), height, width);
        Self { words: vec![0; steep.end()], layers: [flat, steep] }
    }

    /// The pixels that a stencil has room for.
    pub fn padded_area(width: usize, height: usize) -> usize {
        (width + 2 * LANES) * (height + 2 * LANES)
    }

    /// A word for each of 16 columns, whose low 16 bits are the rows of `band`.
    #[inline(always)]
    fn tile<S: Simd>(&self, simd: S, steep: bool, band: usize, column: usize) -> u32x16<S> {
        let layer = self.layers[usize::from(steep)];
        let above = u32x16::from_slice(simd, &self.words[layer.word(band, column)..][..LANES]);
        let own = u32x16::from_slice(simd, &self.words[layer.word(band + 1, column)..][..LANES]);
        (own & 0xffff) | (above >> 16)
    }
}

pub struct Stamper<'a, S> {
    simd: S,
    words: &'a mut [u32],
    layers: [Layer; 2],
}

impl<'a, S: Simd> Stamper<'a, S> {
    /// Fraction bits of a row within the image, and of a row within a strip.
    const IMAGE_BITS: u32 = 47;
    const STRIP_BITS: u32 = 27;
    /// A walk's heights are multiples of 1/threshold. Taken half a multiple high, they keep their
    /// row under any error below 2⁻²², and sixteen roundings to 2⁻²⁷ stay below that.
    const MAX_THRESHOLD: i64 = 1 << 21;

    #[inline(always)]
    pub fn new(simd: S, stencil: &'a mut Stencil) -> Self {
        Self { simd, words: &mut stencil.words, layers: stencil.layers }
    }
}

impl<S: Simd> Surface for Stamper<'_, S> {
    #[inline(always)]
    fn plot(&mut self, Fragment { pixel, .. }: Fragment) {
        let (x, y) = (pixel.x as usize, pixel.y as usize);
        self.words[self.layers[0].word(y / LANES + 1, x)] |= 1 << (y % LANES);
    }

    #[inline(always)]
    fn walk(&mut self, mut walk: Walk) {
        if (walk.remaining <= 0) | (walk.threshold > Self::MAX_THRESHOLD) | (walk.drift != 0) {
            while walk.remaining > 0 {
                self.plot(walk.step(()).into());
            }
            return;
        }
        let simd = self.simd;
        let unit = (1_i64 << Self::IMAGE_BITS) as f64 / walk.threshold as f64;
        let scaled = |value: f64| crate::geometry::round::nearest(value * unit) * walk.minor_step;
        let from_centre = scaled((2 * walk.error + walk.threshold - 1) as f64 * 0.5);
        let slope = scaled(walk.increment as f64);
        let centre = (2 * (walk.minor + LANES as i64) + 1) << (Self::IMAGE_BITS - 1);

        // Stamp from left to right, whichever way the line runs.
        let rewind = (walk.remaining - 1) * i64::from(walk.major_step < 0);
        let mut row = (centre + from_centre + rewind * slope) as u64;
        let mut column = (walk.major - rewind) as usize;
        let slope = slope * walk.major_step;

        let narrow = Self::IMAGE_BITS - Self::STRIP_BITS;
        let lane = i32x16::from_fn(simd, |lane| lane as i32);
        let climbs = (lane * (slope >> narrow) as i32).cast_unsigned();
        let to_lowest = (slope * (LANES as i64 - 1)).min(0);
        let layer = self.layers[usize::from(walk.steep)];
        let mut remaining = walk.remaining as i32;
        while remaining > 0 {
            let strip = row.wrapping_add_signed(to_lowest) >> (Self::IMAGE_BITS + LANES.ilog2());
            let in_strip = (row >> narrow) - (strip << (Self::STRIP_BITS + LANES.ilog2()));
            let rows = (climbs + in_strip as u32) >> Self::STRIP_BITS;
            // 1 << rows, by way of a float's exponent: wasm cannot shift each lane differently.
            let bits: i32x16<S> = f32x16::from_bits((rows + 127) << 23).to_int();
            let bits = lane.simd_lt(remaining).select(bits, i32x16::splat(simd, 0));

            let words = &mut self.words[layer.word(strip as usize, column)..][..LANES];
            (u32x16::from_slice(simd, words) | bits.cast_unsigned()).store_slice(words);
            row = row.wrapping_add_signed(slope * LANES as i64);
            column += LANES;
            remaining -= LANES as i32;
        }
    }
}

/// Gives `color` to every pixel that is set in one of the stencils.
pub fn paint(level: Level, stencils: &[Stencil], color: u32, buffer: &mut [u32], width: usize) {
    let bands = buffer.chunks_mut(LANES * width).enumerate();
    parallel::map(
        bands,
        || (),
        |_, (band, rows)| {
            dispatch!(level, simd => paint_band(simd, stencils, color, band, rows, width));
        },
    );
}

#[inline(always)]
fn paint_band<S: Simd>(
    simd: S,
    stencils: &[Stencil],
    color: u32,
    band: usize,
    rows: &mut [u32],
    width: usize,
) {
    let none = u32x16::splat(simd, 0);
    let column_bit = u32x16::from_fn(simd, |lane| 1 << lane);
    for left in (0..width).step_by(LANES) {
        let (mut by_column, mut by_row) = (none, none);
        for stencil in stencils {
            by_column |= stencil.tile(simd, false, band, left);
            by_row |= stencil.tile(simd, true, left / LANES, band * LANES);
        }
        if (by_column | by_row).simd_eq(none).all_true() {
            continue;
        }
        for ((y, row), row_bits) in rows.chunks_exact_mut(width).enumerate().zip(by_row.to_array())
        {
            let lit: mask32x16<S> =
                ((by_column & (1 << y)) | (column_bit & row_bits)).simd_ne(none);
            if let Some(pixels) = row[left..].first_chunk_mut::<LANES>() {
                let painted =
                    lit.select(u32x16::splat(simd, color), u32x16::from_slice(simd, pixels));
                painted.store_slice(pixels);
            } else {
                let lit = lit.to_bitmask();
                for (_, pixel) in
                    row[left..].iter_mut().enumerate().filter(|(x, _)| lit >> x & 1 == 1)
                {
                    *pixel = color;
                }
            }
        }
    }
}
