//! Drawing lines into JavaScript's buffer, of which wasm can see only a copy.

use gridlit::geometry::Segment;
use gridlit::line::{self, Algorithm, Mask};
use js_sys::Uint32Array;
use wasm_bindgen::prelude::*;

use crate::lines::{LineOptions, segments_in};

/// Listing a pixel for JavaScript to write costs about as much as copying this many in and out.
const COST_OF_LISTING: f64 = 12.0;

#[wasm_bindgen(inline_js = "export function scatter(buffer, indices, value) {
    for (let i = 0; i < indices.length; i++) buffer[indices[i]] = value;
}")]
extern "C" {
    fn scatter(buffer: &Uint32Array, indices: &[u32], value: u32);
}

/// Draws segments (x0, y0, x1, y1, …) in one colour into rows of `width` pixels.
#[wasm_bindgen(js_name = drawLines)]
pub fn draw_lines(
    buffer: &Uint32Array,
    width: u32,
    #[wasm_bindgen(unchecked_param_type = "Coordinates")] segments: &[f64],
    color: u32,
    #[wasm_bindgen(unchecked_optional_param_type = "LineOptions")] options: Option<JsValue>,
) -> Result<(), JsError> {
    if !buffer.has_type::<Uint32Array>() {
        return Err(JsError::new("the buffer must be a Uint32Array"));
    }
    let (segments, (algorithm, options)) = (segments_in(segments)?, LineOptions::read(options)?);
    let length = buffer.length() as usize;
    if let Some(count) = few_pixels(algorithm, segments, length) {
        let mut indices = Vec::with_capacity(count);
        let list = |index: usize, _| indices.push(index as u32);
        line::plot(algorithm, segments, options, length, width, list)?;
        scatter(buffer, &indices, color);
    } else if let Some(mask) = Mask::new(algorithm, segments, options, length, width)? {
        // A band stays in the cache on its way in and out.
        let mut copy = vec![0; length.min(Mask::BAND_ROWS * width as usize)];
        for (band, start) in (0..length).step_by(copy.len().max(1)).enumerate() {
            copy.truncate(length - start);
            let rows = buffer.subarray(start as u32, (start + copy.len()) as u32);
            rows.copy_to(&mut copy);
            mask.paint(band, color, &mut copy);
            rows.copy_from(&copy);
        }
    } else {
        let mut copy = buffer.to_vec();
        line::draw(algorithm, segments, options, color, &mut copy, width)?;
        buffer.copy_from(&copy);
    }
    Ok(())
}

/// About how many pixels the lines light, if listing those beats copying a buffer of `length`.
fn few_pixels(algorithm: Algorithm, segments: &[Segment], length: usize) -> Option<usize> {
    /// Setting a line up costs about as much as this many of its pixels.
    const SET_UP: f64 = 8.0;
    let most = length as f64 / COST_OF_LISTING;
    let count = segments.iter().try_fold(
        SET_UP * segments.len() as f64,
        |count, Segment { from, to }| {
            let count = count + (to.x - from.x).abs().max((to.y - from.y).abs());
            (count < most).then_some(count)
        },
    )?;
    // Blending needs what the buffer holds.
    (!algorithm.info().antialiased).then_some(count as usize)
}
