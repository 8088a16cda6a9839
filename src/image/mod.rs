//! Colour and depth buffers.

mod buffer;
mod color;

pub use buffer::{Image, Size, SizeError};
pub use color::Rgba;
