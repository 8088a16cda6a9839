//! The scanline renderer and triangle scripts.

mod buffers;
mod list;

use gridlit::script::dhrender;
use gridlit::triangle::{Renderer, Source};
use wasm_bindgen::prelude::*;

use buffers::Buffers;
use list::{TriangleList, Triangles};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("scanline.d.ts");

/// Draws triangles with a depth test. The nearest shows, and on a tie the earliest.
#[wasm_bindgen(js_name = renderTriangles, unchecked_return_type = "TrianglePicture")]
pub fn render_triangles(triangles: &Triangles) -> Result<Buffers, JsError> {
    let list = TriangleList::read(triangles)?;
    Buffers::picture(&Renderer::new(&list, list.fill)?, list.size())
}

/// Like `renderTriangles`, but fills whichever arrays you pass. It is faster for animation.
#[wasm_bindgen(js_name = renderTrianglesInto)]
pub fn render_triangles_into(
    triangles: &Triangles,
    #[wasm_bindgen(unchecked_param_type = "Partial<TriangleBuffers>")] buffers: &Buffers,
) -> Result<(), JsError> {
    let list = TriangleList::read(triangles)?;
    buffers.fill(&Renderer::new(&list, list.fill)?, list.size())
}

/// Draws a `dhrender` script. A fault throws an error that gives its line and column.
#[wasm_bindgen(js_name = renderTriangleScript, unchecked_return_type = "TrianglePicture")]
pub fn render_triangle_script(text: &str) -> Result<Buffers, JsError> {
    let script = dhrender::parse(text)?;
    Buffers::picture(&script.renderer()?, script.size())
}
