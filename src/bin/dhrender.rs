//! Renders a triangle script to a PNG file.

fn main() {}
