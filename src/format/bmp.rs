//! BMP output.

use std::io::{self, Write};

use ::image::ExtendedColorType;
use ::image::codecs::bmp::BmpEncoder;

use crate::image::{Image, Rgba};

/// Writes a 24-bit BMP, the kind that every program reads. Alpha is dropped.
pub fn write(image: &Image<Rgba>, mut out: impl Write) -> io::Result<()> {
    let without_alpha = |pixel: &Rgba| {
        let [red, green, blue, _] = pixel.channels();
        [red, green, blue]
    };
    let pixels: Vec<[u8; 3]> = image.pixels().iter().map(without_alpha).collect();
    let (width, height) = (image.size().width(), image.size().height());
    BmpEncoder::new(&mut out)
        .encode(pixels.as_flattened(), width, height, ExtendedColorType::Rgb8)
        .map_err(io::Error::other)
}
