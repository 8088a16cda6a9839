//! Triangle coverage, the scanline renderer, `dhrender` and PNG output.

mod command;
mod contract;
mod coverage;
mod png_output;
mod random;
mod renderer;
mod scripts;
