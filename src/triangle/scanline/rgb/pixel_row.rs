use super::RgbSource;
use crate::image::Rgba;
use crate::triangle::{REGISTERS, Sink};

/// Added to each channel on loading. It outweighs the error of mixing, so that a value exactly
/// halfway between two levels always rounds up, and is too small to move any other.
const NUDGE: f64 = 1.0 / (1u64 << 39) as f64;

/// Adding 2⁵² rounds a channel to the nearest level and leaves that in the low bits.
pub(super) const ROUNDER: f64 = (1u64 << 52) as f64;

/// The colour [`Sink`], a pixel at a time. Wrap it to watch the renderer at work.
pub struct RgbRow<'a, T> {
    pub(super) source: &'a T,
    pub(super) pixels: &'a mut [Rgba],
    pub(super) registers: [[f64; 3]; REGISTERS],
}

impl<'a, T: RgbSource> RgbRow<'a, T> {
    /// A sink that draws the colours of `source` into `pixels`.
    pub fn new(source: &'a T, pixels: &'a mut [Rgba]) -> Self {
        Self { source, pixels, registers: Default::default() }
    }

    /// The red, green and blue that a register holds, from 0 to 255.
    pub fn register(&self, register: usize) -> [f64; 3] {
        self.registers[register].map(|level| level - NUDGE)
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
        let [red, green, blue, _] = self.source.corner_color(triangle, corner).channels();
        self.registers[register] = [red, green, blue].map(|level| f64::from(level) + NUDGE);
    }

    #[inline(always)]
    fn mix(&mut self, target: usize, a: usize, b: usize, t: f64) {
        let (a, b) = (self.registers[a], self.registers[b]);
        self.registers[target] = std::array::from_fn(|i| t * (b[i] - a[i]) + a[i]);
    }

    #[inline(always)]
    fn store(&mut self, pixel: usize, register: usize) {
        let [red, green, blue] = self.registers[register].map(|v| (v + ROUNDER).to_bits() as u8);
        self.pixels[pixel] = Rgba::new(red, green, blue, u8::MAX);
    }
}
