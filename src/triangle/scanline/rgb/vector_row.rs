use std::ops::Range;

use fearless_simd::prelude::*;

use super::pixel_row::ROUNDER;
use super::{PlaneCache, RgbRow, RgbSource};
use crate::image::Rgba;
use crate::triangle::{Ramp, Sink};

/// [`RgbRow`] with its spans drawn a vector at a time.
pub(super) struct VectorRow<'a, T, S> {
    pub simd: S,
    pub row: RgbRow<'a, T>,
    pub y: u32,
    pub planes: &'a mut PlaneCache,
}

impl<T, S: Simd> VectorRow<'_, T, S> {
    /// Fills `pixels` with `base + t * change`, where t is `start + step * offset`.
    #[inline(always)]
    fn fill_mixed(
        &mut self,
        pixels: Range<usize>,
        base: [f64; 3],
        change: [f64; 3],
        [start, step]: [f64; 2],
    ) {
        let half = S::f64s::LEN as f64;
        let mut offsets = S::f64s::from_fn(self.simd, |lane| lane as f64);
        self.fill(
            pixels,
            #[inline(always)]
            || {
                let low = mixed::<S>(offsets * step + start, base, change);
                let high = mixed::<S>((offsets + half) * step + start, base, change);
                offsets += 2.0 * half;
                low.narrow(high) | Rgba::BLACK.0
            },
        );
    }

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
            None => store_part::<S>(last, &mut row[x..pixels.end]),
        }
    }
}

#[cold]
#[inline(never)]
fn store_part<S: Simd>(vector: S::u32s, pixels: &mut [u32]) {
    pixels.copy_from_slice(&vector.as_slice()[..pixels.len()]);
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
    fn interpolated_span(
        &mut self,
        pixels: Range<usize>,
        triangle: usize,
        ramp: impl FnOnce() -> Ramp,
    ) {
        if let Some(plane) = self.planes.get(self.row.source, triangle) {
            let (base, change) = (plane.at(pixels.start as u32, self.y), plane.per_column);
            // Adding −0 changes no number, so the compiler leaves it out.
            return self.fill_mixed(pixels, base, change, [-0.0, 1.0]);
        }
        let ramp = ramp();
        let [long, short] = ramp.mix_edges(&mut self.row, triangle);
        let (long, short) = (self.row.registers[long], self.row.registers[short]);
        self.fill_mixed(
            pixels,
            long,
            std::array::from_fn(|i| short[i] - long[i]),
            [ramp.start, ramp.step],
        );
    }
}

/// Red, green and blue, packed in the low half of each lane.
#[inline(always)]
fn mixed<S: Simd>(t: S::f64s, base: [f64; 3], change: [f64; 3]) -> S::u64s {
    let red = (t * change[0] + base[0] + ROUNDER).to_bits();
    let green = (t * change[1] + base[1] + ROUNDER).to_bits();
    let blue = (t * change[2] + base[2] + ROUNDER).to_bits();
    let shift = |red, green, blue| Rgba::new(red, green, blue, 0).0.ilog2();
    red << shift(1, 0, 0) | green << shift(0, 1, 0) | blue << shift(0, 0, 1)
}
