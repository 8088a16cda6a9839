//! Brute-force references, and the checker built on them.

pub mod reference;
