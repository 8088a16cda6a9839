//! Pixel lists compared with each other.

use gridlit::geometry::{PixelSet, Segment};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::convert::{from_js, to_js, unflatten};
use crate::lines::segment_in;

#[derive(Serialize)]
struct Runs {
    runs: Vec<i64>,
    count: usize,
}

impl From<PixelSet> for Runs {
    fn from(set: PixelSet) -> Self {
        let runs = set.runs().flat_map(|(first, length)| [first.x, first.y, length as i64]);
        Self { runs: runs.collect(), count: set.pixels().len() }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Overlay {
    only_a: Runs,
    only_b: Runs,
    both: Runs,
}

#[derive(Serialize)]
struct Tally {
    lit: Runs,
    doubled: Runs,
    gaps: Vec<usize>,
}

fn pixels_of(lists: &[js_sys::Int32Array]) -> PixelSet {
    unflatten(&lists.iter().flat_map(js_sys::Int32Array::to_vec).collect::<Vec<_>>()).collect()
}

/// Sorts the pixels of two pictures, each a list for every shape, by which of them lights it.
#[wasm_bindgen(js_name = overlayPixels, unchecked_return_type = "Overlay")]
pub fn overlay_pixels(
    a: Vec<js_sys::Int32Array>,
    b: Vec<js_sys::Int32Array>,
) -> Result<JsValue, JsError> {
    let (a, b) = (pixels_of(&a), pixels_of(&b));
    let ((both, only_a), (_, only_b)) = (a.split_by(&b), b.split_by(&a));
    to_js(&Overlay { only_a: only_a.into(), only_b: only_b.into(), both: both.into() })
}

/// Finds the doubled pixels and the gaps where a chain of shapes is joined.
#[wasm_bindgen(js_name = tallyPixels, unchecked_return_type = "Tally")]
pub fn tally_pixels(lists: Vec<js_sys::Int32Array>) -> Result<JsValue, JsError> {
    let (mut doubled, mut gaps) = (Vec::new(), Vec::new());
    let mut previous: Option<PixelSet> = None;
    // A segment too short to light anything leaves its neighbours to meet each other.
    for (index, list) in lists.iter().enumerate().filter(|(_, list)| list.length() > 0) {
        let (set, repeats) = PixelSet::with_repeats(unflatten(&list.to_vec()));
        doubled.extend(repeats.pixels());
        if let Some(previous) = &previous {
            doubled.extend(set.split_by(previous).0.pixels());
            gaps.extend((!set.touches(previous)).then_some(index));
        }
        previous = Some(set);
    }
    to_js(&Tally {
        lit: pixels_of(&lists).into(),
        doubled: PixelSet::from_iter(doubled).into(),
        gaps,
    })
}

/// The part of a segment inside a rectangle, or an empty array.
#[wasm_bindgen(js_name = segmentWithin)]
pub fn segment_within(
    #[wasm_bindgen(unchecked_param_type = "Coordinates")] segment: &[f64],
    #[wasm_bindgen(unchecked_param_type = "Rect")] rect: JsValue,
) -> Result<Vec<f64>, JsError> {
    let part: Option<Segment> = segment_in(segment)?.within(from_js(rect)?);
    Ok(bytemuck::cast_slice(part.as_slice()).to_vec())
}
