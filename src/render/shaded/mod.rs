//! A scene through the scanline renderer.
