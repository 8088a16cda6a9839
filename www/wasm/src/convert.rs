//! Between JavaScript's values and the crate's.

use gridlit::geometry::Pixel;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

/// The most pixels returned as a list, which is 128 MB of them.
pub const MAX_LISTED_PIXELS: u64 = 1 << 24;

/// Reads an optional options object.
pub fn options_from<T: DeserializeOwned + Default>(value: Option<JsValue>) -> Result<T, JsError> {
    value.map_or_else(|| Ok(T::default()), from_js)
}

pub fn from_js<T: DeserializeOwned>(value: JsValue) -> Result<T, JsError> {
    serde_wasm_bindgen::from_value(value)
        .map_err(|error| JsError::new(error.to_string().trim_start_matches("Error: ")))
}

pub fn to_js(value: &impl Serialize) -> Result<JsValue, JsError> {
    Ok(serde_wasm_bindgen::to_value(value)?)
}

/// Refuses a list of pixels that would not fit in memory.
pub fn check_listable(count: u64) -> Result<(), JsError> {
    if count > MAX_LISTED_PIXELS {
        let advice = format!(
            "{count} pixels is over the limit of {MAX_LISTED_PIXELS} for a list; pass `clip`"
        );
        return Err(JsError::new(&advice));
    }
    Ok(())
}

/// x, y, x, y, … for an `Int32Array`.
pub fn flatten(pixels: impl IntoIterator<Item = Pixel>) -> Result<Vec<i32>, JsError> {
    let mut flat = Vec::new();
    for pixel in pixels {
        let (Ok(x), Ok(y)) = (i32::try_from(pixel.x), i32::try_from(pixel.y)) else {
            return Err(JsError::new(&format!(
                "pixel {pixel} does not fit an Int32Array; pass `clip`"
            )));
        };
        flat.extend([x, y]);
    }
    Ok(flat)
}

/// The reverse of [`flatten`].
pub fn unflatten(flat: &[i32]) -> impl Iterator<Item = Pixel> + Clone {
    flat.as_chunks().0.iter().map(|&[x, y]| Pixel::new(x.into(), y.into()))
}
