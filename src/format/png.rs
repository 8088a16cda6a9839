//! PNG output: 8-bit RGBA, compressed for speed.

use std::cell::Cell;
use std::io::{self, Write};

use crate::image::{Image, Rgba};

const CHUNK_BYTES: usize = 1 << 16;

/// Writes a whole image.
///
/// ```
/// use gridlit::image::{Image, Rgba, Size};
///
/// let mut file = Vec::new();
/// gridlit::format::png::write(&Image::filled(Size::new(4, 3)?, Rgba::WHITE), &mut file)?;
/// assert!(file.starts_with(b"\x89PNG"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write(image: &Image<Rgba>, out: impl Write) -> io::Result<()> {
    let size = image.size();
    write_rows(size.width(), size.height(), out, |rows| rows.write(image.pixels()))
}

/// Writes an image as it is made, holding only a few rows. `draw` must pass on every row, top first.
pub fn write_rows(
    width: u32,
    height: u32,
    out: impl Write,
    draw: impl FnOnce(&mut RowWriter) -> io::Result<()>,
) -> io::Result<()> {
    let failure = Cell::new(None);
    let mut encoder = png::Encoder::new(Watched { out, failure: &failure }, width, height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fast);
    encoder.set_filter(png::Filter::Up);
    let mut file = encoder.write_header()?;
    let mut stream = file.stream_writer_with_size(CHUNK_BYTES)?;
    draw(&mut RowWriter { stream: &mut stream, failure: &failure })?;
    stream.finish()?;
    file.finish()?;
    failure.take().map_or(Ok(()), Err)
}

/// Takes the rows of an image for [`write_rows`].
pub struct RowWriter<'a> {
    stream: &'a mut dyn Write,
    failure: &'a Cell<Option<io::Error>>,
}

impl RowWriter<'_> {
    /// Appends one or more rows.
    pub fn write(&mut self, rows: &[Rgba]) -> io::Result<()> {
        self.stream.write_all(bytemuck::cast_slice(rows))?;
        self.failure.take().map_or(Ok(()), Err)
    }
}

/// Holds write errors back from the encoder, which loses one in its last chunk and panics on one
/// in its checksum.
struct Watched<'a, W> {
    out: W,
    failure: &'a Cell<Option<io::Error>>,
}

impl<W: Write> Write for Watched<'_, W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.failure.set(self.failure.take().or_else(|| self.out.write_all(bytes).err()));
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.failure.set(self.failure.take().or_else(|| self.out.flush().err()));
        Ok(())
    }
}
