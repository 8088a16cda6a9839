//! Files in and out.

pub mod jsonl;
pub mod png;

#[cfg(feature = "scene")]
pub mod bmp;
#[cfg(feature = "scene")]
mod lines;
#[cfg(feature = "scene")]
pub mod obj;
#[cfg(feature = "scene")]
pub mod stl;
#[cfg(feature = "scene")]
pub mod svg;
