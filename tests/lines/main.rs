//! The line algorithms against captured vectors, brute force and their own promises.

mod batch;
mod gpu_rules;
mod pictures;
mod support;
mod teaching;
mod tracing;
