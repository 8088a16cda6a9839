//! Which pixels a line lights.
//!
//! ```
//! use gridlit::geometry::{Pixel, Segment};
//! use gridlit::line::{Algorithm, Options};
//!
//! let segment = Segment::new((0.5, 0.5), (2.5, 1.5));
//! let pixels = Algorithm::Bresenham.pixels(segment, Options::default())?;
//! assert!(pixels.eq([Pixel::new(0, 0), Pixel::new(1, 0), Pixel::new(2, 1)]));
//! # Ok::<(), gridlit::line::LineError>(())
//! ```

#[macro_use]
mod probe;

mod algorithm;
mod algorithms;
mod axes;
mod caps;
mod catalog;
mod clip;
mod diamond;
mod dispatch;
mod request;
mod stroke;
mod walk;

#[cfg(feature = "std")]
mod batch;
#[cfg(feature = "std")]
mod trace;
#[cfg(feature = "std")]
mod why;

pub use algorithm::UnknownAlgorithm;
#[cfg(feature = "std")]
pub use batch::{BatchError, Mask, draw, plot};
pub use catalog::{Algorithm, Ends, Family, Info};
#[cfg(feature = "std")]
pub use probe::Value;
pub use request::{LineError, MAX_STEPPED_LENGTH, Options};
pub use stroke::Fragment;
#[cfg(feature = "std")]
pub use trace::{MAX_TRACED_STEPS, Sample, SourceLine, Step, Trace, Variable};
