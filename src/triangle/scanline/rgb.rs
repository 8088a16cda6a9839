//! The built-in client, whose pixels are colours.

use std::ops::Range;

use fearless_simd::{Level, dispatch, prelude::*};

use super::{REGISTERS, Ramp, Renderer, Scanline, Sink, Source};
use crate::image::{Image, Rgba, Size, SizeError};

/// Added to each channel on loading. It outweighs the error of mixing, so that a value exactly
/// halfway between two levels always rounds up, and is too small to move any other.
const NUDGE: f64 = 1.0 / (1u64 << 38) as f64;

/// Adding 2⁵² rounds a channel to the nearest level and leaves that in the low bits.
const ROUNDER: f64 = (1u64 << 52) as f64;

/// How many pixels a thread draws between two hand-overs of a streamed image.
const STRIP_PIXELS: usize = 1 << 18;

/// Triangles that have colours. Where there is none, the picture is transparent black.
pub trait RgbSource: Source {
    /// The colour of a flat triangle.
    fn flat_color(&self, triangle: usize) -> Rgba;

    /// The colour at a corner of an interpolated triangle, which is always drawn opaque.
    fn corner_color(&self, triangle: usize, corner: usize) -> Rgba;
}

impl<T: RgbSource + Sync> Renderer<'_, T> {
    /// The whole picture, if it is small enough for an [`Image`].
    pub fn to_image(&self) -> Result<Image<Rgba>, SizeError> {
        let (width, height) = self.source.size();
        let mut image = Image::filled(Size::new(width, height)?, Rgba::TRANSPARENT);
        let rows = image.pixels_mut().chunks_mut(width as usize);
        self.for_each_row(rows, |row, pixels| row.shade_rgb(pixels));
        Ok(image)
    }

    /// Passes the picture to `write` a few whole rows at a time, top first, until that fails.
    pub fn stream<E>(&self, mut write: impl FnMut(&[Rgba]) -> Result<(), E>) -> Result<(), E> {
        let (width, height) = self.source.size();
        let (width, height) = (width as usize, height as usize);
        let (mut sweep, mut bands) = (self.schedule.sweep(), self.band_per_thread());
        let thread_rows = STRIP_PIXELS.div_ceil(width);
        let strip_rows =
            thread_rows.next_multiple_of(self.schedule.band_rows as usize) * bands.len();
        let mut strip = vec![Rgba::TRANSPARENT; strip_rows.min(height) * width];
        (0..height).step_by(strip_rows).try_for_each(|top| {
            strip.truncate(strip_rows.min(height - top) * width);
            let rows = strip.chunks_mut(width);
            self.draw_bands(&mut sweep, &mut bands, rows, &|row, pixels| row.shade_rgb(pixels));
            write(&strip)
        })
    }
}

impl<T: RgbSource> Scanline<'_, T> {
    /// Draws the row's colours into `pixels`, which must be as long as the image is wide.
    ///
    /// The result is that of [`Scanline::shade`] on an [`RgbRow`], made with SIMD.
    pub fn shade_rgb(&self, pixels: &mut [Rgba]) {
        let row = RgbRow::new(self.source, pixels);
        dispatch!(Level::new(), simd => self.shade(&mut VectorRow { simd, row }));
    }
}

/// The colour [`Sink`], a pixel at a time. Wrap it to watch the renderer at work.
pub struct RgbRow<'a, T> {
    source: &'a T,
    pixels: &'a mut [Rgba],
    registers: [[f64; 4]; REGISTERS],
}

impl<'a, T: RgbSource> RgbRow<'a, T> {
    /// A sink that draws the colours of `source` into `pixels`.
    pub fn new(source: &'a T, pixels: &'a mut [Rgba]) -> Self {
        Self { source, pixels, registers: Default::default() }
    }

    /// The red, green and blue that a register holds, from 0 to 255.
    pub fn register(&self, register: usize) -> [f64; 3] {
        std::array::from_fn(|channel| self.registers[register][channel] - NUDGE)
    }
}

impl<T: RgbSource> Sink for RgbRow<'_, T> {
    #[inline(always)]
    fn clear(&mut self) {
        self.pixels.fill(Rgba::TRANSPARENT);
    }

    #[inline(always)]
    fn flat(&mut self, pixel: usize, triangle: usize) {
        self.pixels[pixel] = self.source.flat_color(triangle);
    }

    #[inline(always)]
    fn load(&mut self, register: usize, triangle: usize, corner: usize) {
        let channels = self.source.corner_color(triangle, corner).channels();
        self.registers[register] = channels.map(|level| f64::from(level) + NUDGE);
    }

    #[inline(always)]
    fn mix(&mut self, target: usize, a: usize, b: usize, t: f64) {
        let (a, b) = (self.registers[a], self.registers[b]);
        self.registers[target] = std::array::from_fn(|i| t * (b[i] - a[i]) + a[i]);
    }

    #[inline(always)]
    fn store(&mut self, pixel: usize, register: usize) {
        let [red, green, blue, _] = self.registers[register].map(|v| (v + ROUNDER).to_bits() as u8);
        self.pixels[pixel] = Rgba::new(red, green, blue, u8::MAX);
    }
}

/// [`RgbRow`] with its spans drawn a vector at a time, by the same arithmetic.
struct VectorRow<'a, T, S> {
    simd: S,
    row: RgbRow<'a, T>,
}

impl<T, S: Simd> VectorRow<'_, T, S> {
    /// Fills `pixels` with successive vectors. The last one puts background after the span's end,
    /// which is what lies there: later spans are further right.
    #[inline(always)]
    fn fill(&mut self, pixels: Range<usize>, mut next: impl FnMut() -> S::u32s) {
        let lanes = S::u32s::LEN;
        let row: &mut [u32] = bytemuck::cast_slice_mut(self.row.pixels);
        let mut x = pixels.start;
        while x + lanes < pixels.end {
            next().store_slice(&mut row[x..][..lanes]);
            x += lanes;
        }
        let inside =
            S::i32s::from_fn(self.simd, |lane| lane as i32).simd_lt((pixels.end - x) as i32);
        let last = inside.select(next(), S::u32s::splat(self.simd, Rgba::TRANSPARENT.0));
        match row.get_mut(x..x + lanes) {
            Some(room) => last.store_slice(room),
            None => row[x..pixels.end].copy_from_slice(&last.as_slice()[..pixels.end - x]),
        }
    }
}

impl<T: RgbSource, S: Simd> Sink for VectorRow<'_, T, S> {
    #[inline(always)]
    fn clear(&mut self) {
        self.row.clear();
    }

    fn flat(&mut self, pixel: usize, triangle: usize) {
        self.row.flat(pixel, triangle);
    }

    #[inline(always)]
    fn flat_span(&mut self, pixels: Range<usize>, triangle: usize) {
        let color = S::u32s::splat(self.simd, self.row.source.flat_color(triangle).0);
        self.fill(
            pixels,
            #[inline(always)]
            || color,
        );
    }

    #[inline(always)]
    fn interpolated_span(&mut self, pixels: Range<usize>, triangle: usize, ramp: &Ramp) {
        let simd = self.simd;
        let [long, short] = ramp.mix_edges(&mut self.row, triangle);
        let ends = [self.row.registers[long], self.row.registers[short]];
        let half = S::f64s::LEN as f64;
        let mut offsets = S::f64s::from_fn(simd, |lane| lane as f64);
        self.fill(
            pixels,
            #[inline(always)]
            || {
                let low = colors(simd, offsets, ramp, &ends);
                let high = colors(simd, offsets + half, ramp, &ends);
                offsets += 2.0 * half;
                low.narrow(high) | Rgba::BLACK.0
            },
        );
    }
}

/// The red, green and blue at each offset into a span, packed in the low half of a lane.
#[inline(always)]
fn colors<S: Simd>(simd: S, offsets: S::f64s, ramp: &Ramp, [a, b]: &[[f64; 4]; 2]) -> S::u64s {
    let (zero, one) = (S::f64s::splat(simd, 0.0), S::f64s::splat(simd, 1.0));
    let t = offsets * ramp.step + ramp.start;
    let t = t.simd_lt(zero).select(zero, t);
    let t = one.simd_lt(t).select(one, t);
    let mut packed = S::u64s::splat(simd, 0);
    for (i, unit) in
        [Rgba::new(1, 0, 0, 0), Rgba::new(0, 1, 0, 0), Rgba::new(0, 0, 1, 0)].iter().enumerate()
    {
        packed |= (t * (b[i] - a[i]) + a[i] + ROUNDER).to_bits() << unit.0.ilog2();
    }
    packed
}
