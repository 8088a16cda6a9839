//! What `gridlit` and `dhrender` have in common.

mod files;
mod report;

pub use files::{decoded, replace_file};
pub use report::{exit_status, located};
