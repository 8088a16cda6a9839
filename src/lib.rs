//! See exactly which pixels a line or triangle lights, and why.
//!
//! Pixel (i, j) spans [i, i+1) × [j, j+1), its centre is (i+½, j+½), and y points down.
//!
//! | Module | For | Feature |
//! |---|---|---|
//! | [`line`](mod@line) | Fifteen line algorithms, among them the exact rules of GPUs | none; batches need `std` |
//! | [`triangle`] | Coverage by fill rule, and a scanline renderer | none; the renderer needs `std` |
//! | `verify` | Checking your own rasterizer | `std` |
//! | `load`, `script`, `scene`, `render`, `format` | Models, drawn as hidden lines, shaded or by rays | `scene` |
//! | `embedded` | Drawing on embedded-graphics targets | `embedded-graphics` |
//!
//! Without default features the crate needs neither `std` nor an allocator. `threads` spreads large
//! jobs over the current rayon pool; the default, `cli`, adds the programs.

#![cfg_attr(not(feature = "std"), no_std)]

pub mod geometry;
pub mod line;
pub mod triangle;

#[cfg(feature = "embedded-graphics")]
pub mod embedded;

#[cfg(feature = "std")]
mod blend;
#[cfg(feature = "std")]
mod compare;
#[cfg(feature = "std")]
pub mod format;
#[cfg(feature = "std")]
pub mod image;
#[cfg(feature = "std")]
pub mod lissajous;
#[cfg(feature = "std")]
mod parallel;
#[cfg(feature = "std")]
pub mod script;
#[cfg(feature = "std")]
pub mod verify;

#[cfg(feature = "scene")]
pub mod load;
#[cfg(feature = "scene")]
pub mod render;
#[cfg(feature = "scene")]
pub mod scene;

/// The manual's Rust examples, run as doctests.
#[cfg(doctest)]
#[doc = include_str!("../docs/algorithms.md")]
#[doc = include_str!("../docs/checking.md")]
#[doc = include_str!("../docs/drawings.md")]
#[doc = include_str!("../docs/model-scripts.md")]
#[doc = include_str!("../docs/rays.md")]
#[doc = include_str!("../docs/scanline.md")]
mod manual {}
