//! 3D: models, their pictures and files, camera moves, and what an editor needs.

mod camera;
mod language;
mod model;
mod options;
mod report;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");
