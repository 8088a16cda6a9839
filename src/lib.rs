//! See exactly which pixels a line or triangle lights, and why.
//!
//! Pixel (i, j) spans [i, i+1) × [j, j+1), its centre is (i+½, j+½), and y points down.

#![cfg_attr(not(feature = "std"), no_std)]

pub mod geometry;
pub mod line;
pub mod triangle;

#[cfg(feature = "embedded-graphics")]
pub mod embedded;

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
pub mod render;
#[cfg(feature = "scene")]
pub mod scene;
