//! Which pixels a triangle covers, and the scanline renderer.
//!
//! [`Coverage`] gives one triangle's pixels as spans, and needs neither `std` nor allocation.
#![cfg_attr(feature = "std", doc = "[`Renderer`] draws many, with a depth test, row by row.")]

mod coverage;
mod fill_rule;
mod shape;
mod walk;
mod word;

#[cfg(feature = "std")]
mod explain;
#[cfg(feature = "std")]
mod scanline;

pub use coverage::{Coverage, Span};
pub use fill_rule::{FillRule, UnknownFillRule};

#[cfg(feature = "std")]
pub use {explain::explain, scanline::*};
