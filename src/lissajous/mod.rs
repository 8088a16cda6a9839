//! The Lissajous curve and its frames.
