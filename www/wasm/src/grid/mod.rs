//! What the pixel grid page shows beyond one shape's pixels.

mod marks;
mod row_trace;
mod triangles;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("grid.d.ts");
