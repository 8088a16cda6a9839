//! From verdicts on rows to a report on a rasterizer.

mod checker;
mod circumstance;
mod closest;
mod closure;
mod shrink;
mod tally;
mod witness;

pub use checker::Checker;
pub use closure::{Options, check_lines, check_triangles, try_check};
