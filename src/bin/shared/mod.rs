//! What `gridlit` and `dhrender` have in common.

pub mod files;
mod report;

pub use files::{read_text, replace_file};
pub use report::{exit_status, located};
