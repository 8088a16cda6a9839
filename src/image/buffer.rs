use crate::geometry::Rect;

/// The size of an image held whole in memory: at least 1×1, and within the limits below.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    width: u32,
    height: u32,
}

/// An image size of zero, or one past the limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "{width}x{height} is not a usable image size: each side must be 1 to {}, with at most {} pixels in all",
    Size::MAX_SIDE,
    Size::MAX_PIXELS
)]
pub struct SizeError {
    width: u32,
    height: u32,
}

impl Size {
    /// The longest side.
    pub const MAX_SIDE: u32 = 32_768;
    /// The most pixels: 16,384².
    pub const MAX_PIXELS: u64 = 1 << 28;

    /// `width` × `height`, if that is within the limits.
    pub fn new(width: u32, height: u32) -> Result<Self, SizeError> {
        let sides_fit = [width, height].iter().all(|side| (1..=Self::MAX_SIDE).contains(side));
        if sides_fit && u64::from(width) * u64::from(height) <= Self::MAX_PIXELS {
            Ok(Self { width, height })
        } else {
            Err(SizeError { width, height })
        }
    }

    /// The number of columns.
    pub const fn width(self) -> u32 {
        self.width
    }

    /// The number of rows.
    pub const fn height(self) -> u32 {
        self.height
    }

    /// The number of pixels.
    pub const fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// The image's pixels, as a clip rectangle.
    pub const fn rect(self) -> Rect {
        Rect::sized(self.width, self.height)
    }
}

/// A grid of values, top row first: [`Rgba`](super::Rgba) for colour, `f32` for depth.
#[derive(Clone, Debug, PartialEq)]
pub struct Image<T> {
    size: Size,
    pixels: Vec<T>,
}

impl<T: Copy> Image<T> {
    /// An image with `value` in every pixel.
    pub fn filled(size: Size, value: T) -> Self {
        Self { size, pixels: vec![value; size.area()] }
    }

    /// The width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The value in column x and row y, if that is inside.
    pub fn get(&self, x: u32, y: u32) -> Option<T> {
        (x < self.size.width && y < self.size.height)
            .then(|| self.pixels[y as usize * self.size.width as usize + x as usize])
    }

    /// All values, row after row.
    pub fn pixels(&self) -> &[T] {
        &self.pixels
    }

    /// All values, row after row, for writing.
    pub fn pixels_mut(&mut self) -> &mut [T] {
        &mut self.pixels
    }

    /// All values, row after row, without a copy.
    pub fn into_pixels(self) -> Vec<T> {
        self.pixels
    }
}
