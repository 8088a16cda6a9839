//! Which line rule this GPU follows.

use gridlit::geometry::Rect;
use gridlit::image::Rgba;
use gridlit::verify::fit::{self, Battery, Fit, Observation, Quality};
use wasm_bindgen::prelude::*;

use super::Gpu;
use crate::convert::to_js;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("fit.d.ts");

#[derive(serde::Serialize)]
struct Survey {
    fit: Fit,
    quality: Quality,
    capture: Vec<Observation>,
}

#[wasm_bindgen]
impl Gpu {
    /// Draws a battery of segments, reads them back, and finds the rule that matches the most.
    #[wasm_bindgen(unchecked_return_type = "Survey")]
    pub fn survey(&mut self) -> Result<JsValue, JsError> {
        let battery = Battery::default();
        let area = Rect::sized(Battery::SIDE, Battery::SIDE);
        self.draw_lines(battery.segments(), area, Rgba::WHITE)?;
        let capture = battery.capture(&self.picture_of(area)?);
        let fit = fit::best(&capture);
        to_js(&Survey { fit, quality: fit.quality(), capture })
    }
}
