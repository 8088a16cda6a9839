//! The JavaScript boundary of gridlit: typed arrays in and out, never a call per pixel.
