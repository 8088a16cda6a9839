//! Triangle coverage, the scanline renderer, `dhrender` and PNG output.

mod coverage;
mod png_output;
