//! The JavaScript boundary of gridlit: typed arrays in and out, never a call per pixel.

mod batch;
mod check;
mod convert;
mod gpu;
mod grid;
mod lines;
mod lissajous;
mod scanline;
#[cfg(feature = "studio")]
mod studio;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
