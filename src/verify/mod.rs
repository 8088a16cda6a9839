//! Is a rasterizer right, and if not, what is wrong with it?
//!
//! [`check_lines`] and [`check_triangles`] put thousands of cases to a closure. [`Checker`] takes
//! rows that were drawn elsewhere. Both give a [`Report`].
//!
//! ```
//! use gridlit::line::Algorithm;
//! use gridlit::verify::{FaultKind, Options, check_lines};
//!
//! // Bresenham's line, less its last pixel.
//! let report = check_lines(Algorithm::Bresenham, Options::default(), |segment| {
//!     let pixels = Algorithm::Bresenham.pixels(segment, Default::default()).unwrap();
//!     pixels.filter(move |&pixel| pixel != segment.to.pixel())
//! });
//! assert_eq!(report.faults[0].kind, FaultKind::WrongEndPixel);
//! println!("{report}");
//! ```

mod cases;
mod check;
pub mod diff;
mod extent;
mod fault;
pub mod fit;
mod judge;
mod picture;
pub mod reference;
mod report;
mod standard;

pub use cases::{DEFAULT_CASES, cases};
pub use check::{Checker, Options, check_lines, check_triangles, try_check};
pub use fault::{FaultKind, Verdict};
pub use judge::{CheckError, MAX_CHECKED_PIXELS};
pub use picture::Picture;
pub use report::{Closest, Counts, Example, Fault, Report};
pub use standard::{DrawError, Rule, Standard, UnknownRule};
