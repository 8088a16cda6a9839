//! The built-in client, whose pixels are colours.

mod list;
mod pixel_row;
mod plane;
mod vector_row;

pub use list::{Paint, RgbTriangle, RgbTriangles};
pub use pixel_row::RgbRow;
pub(super) use plane::PlaneCache;

use std::convert::identity;

use fearless_simd::{Level, dispatch};

use super::band::Band;
use super::schedule::Sweep;
use super::{Renderer, Scanline, Source};
use crate::image::{Image, Rgba, Size, SizeError};
use vector_row::VectorRow;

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
        self.draw_rgb(image.pixels_mut());
        Ok(image)
    }

    /// Draws the picture into `pixels`, row after row, for as many whole rows as there is room for.
    pub fn draw_rgb(&self, pixels: &mut [Rgba]) {
        self.draw_rgb_bands(&mut self.schedule.sweep(), &mut self.band_per_thread(), pixels);
    }

    fn draw_rgb_bands(&self, sweep: &mut Sweep, bands: &mut [Band], pixels: &mut [Rgba]) {
        let (source, rows) = (self.source, pixels.chunks_exact_mut(self.source.size().0 as usize));
        if !self.schedule.is_all_flat {
            let shade = |(): &mut (), band: &mut Band, y, row| band.row(source, y).shade_rgb(row);
            return self.draw_bands(sweep, bands, identity, rows, || (), shade);
        }
        // With their colours as labels, flat triangles need no shading. Inverting the bits makes the
        // label of an empty pixel transparent black.
        let label = |triangle: u32| !source.flat_color(triangle as usize).0;
        let copy = |(): &mut (), band: &mut Band, y, row: &mut [Rgba]| {
            row.iter_mut().zip(band.labels(y)).for_each(|(pixel, &label)| *pixel = Rgba(!label));
        };
        self.draw_bands(sweep, bands, label, rows, || (), copy);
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
            self.draw_rgb_bands(&mut sweep, &mut bands, &mut strip);
            write(&strip)
        })
    }
}

impl<T: RgbSource> Scanline<'_, T> {
    /// Draws the row's colours into `pixels`, which must be as long as the image is wide.
    ///
    /// The result is that of [`Scanline::shade`] on an [`RgbRow`], made with SIMD.
    pub fn shade_rgb(&self, pixels: &mut [Rgba]) {
        let (row, planes) = (RgbRow::new(self.source, pixels), &mut *self.planes.borrow_mut());
        planes.prepare(self.source, self.runs);
        dispatch!(Level::new(), simd => self.shade(&mut VectorRow { simd, row, y: self.y, planes }));
    }
}
