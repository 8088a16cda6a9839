//! Which pixels a triangle covers, and the scanline renderer.
