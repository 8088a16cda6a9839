use std::ops::Range;

use super::Ramp;
use crate::geometry::FixedPoint;

/// How many mixing registers a [`Sink`] must have.
pub const REGISTERS: usize = 8;

/// A corner of a triangle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vertex {
    /// Where it is in the image.
    pub position: FixedPoint,
    /// Finite and not negative. Smaller is nearer.
    pub depth: f32,
}

impl Vertex {
    /// A vertex at the centre of pixel (x, y).
    #[inline]
    pub const fn new(x: i32, y: i32, depth: f32) -> Self {
        Self { position: FixedPoint::centre_of(x, y), depth }
    }
}

/// How a triangle's pixels get their values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shading {
    /// Each is a copy of the triangle's.
    Flat,
    /// Each is a mix of the corners'.
    Interpolated,
}

/// The read-only half of a client: the triangles. Its answers must not change during rendering.
pub trait Source {
    /// The image's width and height.
    fn size(&self) -> (u32, u32);

    /// How many triangles there are.
    fn triangle_count(&self) -> usize;

    /// Corner 0, 1 or 2 of a triangle.
    fn vertex(&self, triangle: usize, corner: usize) -> Vertex;

    /// How a triangle is shaded. Flat, unless overridden.
    fn shading(&self, _triangle: usize) -> Shading {
        Shading::Flat
    }
}

/// A triangle's three vertices.
#[derive(Clone, Copy, Default)]
pub(super) struct Corners {
    pub positions: [FixedPoint; 3],
    pub depths: [f32; 3],
}

impl Corners {
    #[inline(always)]
    pub fn of(source: &impl Source, triangle: usize) -> Self {
        let (a, b, c) =
            (source.vertex(triangle, 0), source.vertex(triangle, 1), source.vertex(triangle, 2));
        Self {
            positions: [a.position, b.position, c.position],
            depths: [a.depth, b.depth, c.depth],
        }
    }
}

/// The writing half of a client: one row of pixels and [`REGISTERS`] registers, of any type.
///
/// A row is cleared, then its visible spans arrive from left to right, so no pixel is drawn twice.
/// A client with only flat triangles can leave out `load`, `mix` and `store`, whose defaults panic.
pub trait Sink {
    /// Resets the row to the background.
    fn clear(&mut self);

    /// Overwrites a pixel with the triangle's value.
    fn flat(&mut self, pixel: usize, triangle: usize);

    /// Overwrites a register with the value at a triangle's corner.
    fn load(&mut self, _register: usize, triangle: usize, _corner: usize) {
        panic!("triangle {triangle} is interpolated, so the sink needs `load`");
    }

    /// Sets register `target` to (1 − t)·`a` + t·`b`. The three differ, and t is in [0, 1].
    fn mix(&mut self, _target: usize, _a: usize, _b: usize, _t: f64) {
        panic!("a triangle is interpolated, so the sink needs `mix`");
    }

    /// Overwrites a pixel with a register.
    fn store(&mut self, _pixel: usize, _register: usize) {
        panic!("a triangle is interpolated, so the sink needs `store`");
    }

    /// Draws a span of a flat triangle. Override it only for speed.
    #[inline]
    fn flat_span(&mut self, pixels: Range<usize>, triangle: usize) {
        pixels.for_each(|pixel| self.flat(pixel, triangle));
    }

    /// Draws a span of an interpolated triangle. Override it only for speed; `ramp` costs nothing
    /// unless it is called.
    #[inline]
    fn interpolated_span(
        &mut self,
        pixels: Range<usize>,
        triangle: usize,
        ramp: impl FnOnce() -> Ramp,
    ) {
        const PIXEL: usize = 5;
        let ramp = ramp();
        let [long, short] = ramp.mix_edges(self, triangle);
        for (offset, pixel) in pixels.enumerate() {
            self.mix(PIXEL, long, short, ramp.t(offset));
            self.store(pixel, PIXEL);
        }
    }
}
