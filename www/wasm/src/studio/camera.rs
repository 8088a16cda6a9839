//! Moving a camera.

use gridlit::image::Size;
use gridlit::scene::{Camera, DVec3, Pivot};
use wasm_bindgen::prelude::*;

use crate::convert::{from_js, to_js};

#[derive(Default, serde::Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Move {
    turn: Option<[f64; 3]>,
    pan: [f64; 2],
    advance: f64,
    focal_length: Option<f64>,
    pivot: Pivot,
}

/// The camera after a move. A move that is not possible changes nothing.
#[wasm_bindgen(js_name = moveCamera, unchecked_return_type = "Camera")]
pub fn move_camera(
    #[wasm_bindgen(unchecked_param_type = "Camera")] camera: JsValue,
    #[wasm_bindgen(unchecked_param_type = "CameraMove")] by: JsValue,
) -> Result<JsValue, JsError> {
    let mut camera: Camera = from_js(camera)?;
    let Move { turn, pan: [x, y], advance, focal_length, pivot } = from_js(by)?;
    if let Some(radians) = turn {
        camera = camera.turned(radians.into(), pivot);
    }
    let (side, distance) = (extent(&camera)?, camera.distance());
    camera = camera.shifted(DVec3::new(x * side, y * side, -advance * distance), pivot);
    to_js(&focal_length.map_or(camera, |length| camera.with_focal_length(length)))
}

/// The camera's field of view as a focal length, for a film 9 units across. The default is 10.
#[wasm_bindgen(js_name = focalLength)]
pub fn focal_length(
    #[wasm_bindgen(unchecked_param_type = "Camera")] camera: JsValue,
) -> Result<f64, JsError> {
    Ok(from_js::<Camera>(camera)?.focal_length())
}

/// How many model units the image's longer side spans at the camera's target.
#[wasm_bindgen(js_name = viewExtent)]
pub fn view_extent(
    #[wasm_bindgen(unchecked_param_type = "Camera")] camera: JsValue,
) -> Result<f64, JsError> {
    extent(&from_js(camera)?)
}

fn extent(camera: &Camera) -> Result<f64, JsError> {
    Ok(camera.view(Size::new(1, 1)?).pixels_per_unit(camera.distance()).recip())
}
