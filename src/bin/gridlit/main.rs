//! The `gridlit` command.

fn main() {}
