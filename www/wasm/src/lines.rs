//! Line algorithms.

use gridlit::geometry::{Bits, Pixel, Rect, Segment, YAxis};
use gridlit::line::{Algorithm, Options};
use wasm_bindgen::prelude::*;

use crate::convert::{check_listable, flatten, options_from, to_js};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("lines.d.ts");

#[derive(Default, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct LineOptions {
    algorithm: Option<Algorithm>,
    bits: Option<Bits>,
    y_up: Option<bool>,
    clip: Option<Rect>,
}

impl LineOptions {
    pub fn read(value: Option<JsValue>) -> Result<(Algorithm, Options), JsError> {
        let Self { algorithm, bits, y_up, clip } = options_from(value)?;
        let y_axis = YAxis::up_if(y_up == Some(true));
        Ok((
            algorithm.unwrap_or_default(),
            Options { bits, y_axis, clip: clip.unwrap_or(Rect::EVERYTHING) },
        ))
    }
}

pub fn segments_in(coordinates: &[f64]) -> Result<&[Segment], JsError> {
    bytemuck::try_cast_slice(coordinates).map_err(|_| {
        JsError::new(&format!(
            "each segment is x0, y0, x1, y1, but there are {} numbers",
            coordinates.len()
        ))
    })
}

pub fn segment_in(coordinates: &[f64]) -> Result<Segment, JsError> {
    match segments_in(coordinates)? {
        &[segment] => Ok(segment),
        _ => Err(JsError::new("a segment is the four numbers [x0, y0, x1, y1]")),
    }
}

/// The catalog of line algorithms.
#[wasm_bindgen(unchecked_return_type = "AlgorithmInfo[]")]
pub fn algorithms() -> Result<JsValue, JsError> {
    to_js(&Algorithm::ALL.iter().map(|algorithm| algorithm.info()).collect::<Vec<_>>())
}

/// The pixels that a line lights, in order of travel, as x, y, x, y, ….
#[wasm_bindgen(js_name = linePixels)]
pub fn line_pixels(
    #[wasm_bindgen(unchecked_param_type = "Coordinates")] segment: &[f64],
    #[wasm_bindgen(unchecked_optional_param_type = "LineOptions")] options: Option<JsValue>,
) -> Result<Vec<i32>, JsError> {
    let (segment, (algorithm, options)) = (segment_in(segment)?, LineOptions::read(options)?);
    check_listable(algorithm.count(segment, options)?)?;
    flatten(algorithm.pixels(segment, options)?)
}

/// How strongly each pixel of `linePixels` is lit: above 0 and at most 1.
#[wasm_bindgen(js_name = lineCoverage)]
pub fn line_coverage(
    #[wasm_bindgen(unchecked_param_type = "Coordinates")] segment: &[f64],
    #[wasm_bindgen(unchecked_optional_param_type = "LineOptions")] options: Option<JsValue>,
) -> Result<Vec<f32>, JsError> {
    let (segment, (algorithm, options)) = (segment_in(segment)?, LineOptions::read(options)?);
    check_listable(algorithm.count(segment, options)?)?;
    Ok(algorithm.fragments(segment, options)?.map(|fragment| fragment.coverage).collect())
}

/// How many pixels a line lights, without listing them.
#[wasm_bindgen(js_name = countLinePixels)]
pub fn count_line_pixels(
    #[wasm_bindgen(unchecked_param_type = "Coordinates")] segment: &[f64],
    #[wasm_bindgen(unchecked_optional_param_type = "LineOptions")] options: Option<JsValue>,
) -> Result<f64, JsError> {
    let (algorithm, options) = LineOptions::read(options)?;
    Ok(algorithm.count(segment_in(segment)?, options)? as f64)
}

/// The line that the algorithm follows, after rounding its ends.
#[wasm_bindgen(js_name = roundedSegment)]
pub fn rounded_segment(
    #[wasm_bindgen(unchecked_param_type = "Coordinates")] segment: &[f64],
    #[wasm_bindgen(unchecked_optional_param_type = "LineOptions")] options: Option<JsValue>,
) -> Result<Vec<f64>, JsError> {
    let (algorithm, options) = LineOptions::read(options)?;
    Ok(bytemuck::cast_slice(&[algorithm.rounded(segment_in(segment)?, options)?]).to_vec())
}

/// A sentence on why pixel (x, y) is lit or dark.
#[wasm_bindgen(js_name = explainLine)]
pub fn explain_line(
    #[wasm_bindgen(unchecked_param_type = "Coordinates")] segment: &[f64],
    x: i32,
    y: i32,
    #[wasm_bindgen(unchecked_optional_param_type = "LineOptions")] options: Option<JsValue>,
) -> Result<String, JsError> {
    let (algorithm, options) = LineOptions::read(options)?;
    Ok(algorithm.explain(segment_in(segment)?, options, Pixel::new(x.into(), y.into()))?)
}

/// The steps that an algorithm takes, with its variables and source lines.
#[wasm_bindgen(js_name = traceLine, unchecked_return_type = "Trace")]
pub fn trace_line(
    #[wasm_bindgen(unchecked_param_type = "Coordinates")] segment: &[f64],
    #[wasm_bindgen(unchecked_optional_param_type = "LineOptions")] options: Option<JsValue>,
) -> Result<JsValue, JsError> {
    let (algorithm, options) = LineOptions::read(options)?;
    to_js(&algorithm.trace(segment_in(segment)?, options)?)
}

/// The Rust source file that a step of `traceLine` names.
#[wasm_bindgen(js_name = sourceListing, unchecked_return_type = "SourceLine[]")]
pub fn source_listing(
    #[wasm_bindgen(unchecked_param_type = "AlgorithmId")] algorithm: &str,
    file: &str,
) -> Result<JsValue, JsError> {
    to_js(&algorithm.parse::<Algorithm>()?.listing(file))
}
