//! The references, the JSON Lines format and the checker.

mod references;
mod rows;
mod support;
