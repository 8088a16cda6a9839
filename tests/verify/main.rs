//! The references, the JSON Lines format and the checker.

mod broken_lines;
mod broken_triangles;
mod cases;
mod references;
mod rows;
mod support;
mod verdicts;
