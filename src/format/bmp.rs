//! BMP output.
