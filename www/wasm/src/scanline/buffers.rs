//! Rows go straight into JavaScript's arrays, so no picture is ever held in wasm memory.

use gridlit::image::{Rgba, Size};
use gridlit::triangle::{Renderer, RgbSource};
use js_sys::{Float32Array, Int32Array, Object, Uint8ClampedArray};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(extends = Object)]
    pub type Buffers;

    #[wasm_bindgen(method, getter)]
    fn color(this: &Buffers) -> Option<Uint8ClampedArray>;
    #[wasm_bindgen(method, getter)]
    fn depth(this: &Buffers) -> Option<Float32Array>;
    #[wasm_bindgen(method, getter)]
    fn triangle(this: &Buffers) -> Option<Int32Array>;

    #[wasm_bindgen(method, indexing_setter)]
    fn set(this: &Buffers, name: &str, value: JsValue);
}

impl Buffers {
    /// New arrays of all three kinds, filled.
    pub fn picture(
        renderer: &Renderer<impl RgbSource + Sync>,
        (width, height): (u32, u32),
    ) -> Result<Self, JsError> {
        let area = Size::new(width, height)?.area() as u32;
        let picture: Self = Object::new().unchecked_into();
        picture.set("width", width.into());
        picture.set("height", height.into());
        picture.set("color", Uint8ClampedArray::new_with_length(4 * area).into());
        picture.set("depth", Float32Array::new_with_length(area).into());
        picture.set("triangle", Int32Array::new_with_length(area).into());
        picture.fill(renderer, (width, height))?;
        Ok(picture)
    }

    /// Fills those of the arrays that are there.
    pub fn fill(
        &self,
        renderer: &Renderer<impl RgbSource + Sync>,
        (width, height): (u32, u32),
    ) -> Result<(), JsError> {
        let area = Size::new(width, height)?.area() as u32;
        let (color, depth, triangle) = (self.color(), self.depth(), self.triangle());
        check(&color, Uint8ClampedArray::length, 4 * area, "`color` must be a Uint8ClampedArray")?;
        check(&depth, Float32Array::length, area, "`depth` must be a Float32Array")?;
        check(&triangle, Int32Array::length, area, "`triangle` must be an Int32Array")?;
        if depth.is_none() && triangle.is_none() {
            let Some(color) = color else {
                return Err(JsError::new(
                    "pass the arrays to fill as { color, depth, triangle }, or some of them",
                ));
            };
            let mut start = 0;
            return renderer.stream(|rows| {
                let end = start + size_of_val(rows) as u32;
                color.subarray(start, end).copy_from(bytemuck::cast_slice(rows));
                start = end;
                Ok(())
            });
        }

        let (mut scanlines, mut pixels) =
            (renderer.scanlines(), vec![Rgba::TRANSPARENT; width as usize]);
        while let Some(row) = scanlines.next_row() {
            let (start, end) = (row.y() * width, (row.y() + 1) * width);
            if let Some(color) = &color {
                row.shade_rgb(&mut pixels);
                color.subarray(4 * start, 4 * end).copy_from(bytemuck::cast_slice(&pixels));
            }
            if let Some(depth) = &depth {
                depth.subarray(start, end).copy_from(row.depths());
            }
            if let Some(triangle) = &triangle {
                triangle.subarray(start, end).copy_from(bytemuck::cast_slice(row.triangles()));
            }
        }
        Ok(())
    }
}

fn check<T: JsCast>(
    array: &Option<T>,
    length: fn(&T) -> u32,
    wanted: u32,
    rule: &str,
) -> Result<(), JsError> {
    match array {
        Some(array) if !array.has_type::<T>() || length(array) != wanted => {
            Err(JsError::new(&format!("{rule} of length {wanted}")))
        }
        _ => Ok(()),
    }
}
