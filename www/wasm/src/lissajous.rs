//! The Lissajous curve, on the CPU and on the GPU.

use gridlit::geometry::{Pixel, Rect, Segment};
use gridlit::image::Rgba;
use gridlit::lissajous::{Frame, Leaderboard, Standing};
use gridlit::verify::diff::{Palette, is_lit};
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, ImageData};

use crate::convert::{flatten, from_js, to_js};
use crate::gpu::Gpu;
use crate::lines::LineOptions;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("lissajous.d.ts");

/// A scene's frames. Each is posed, drawn by both sides, then compared. Colours are 0xRRGGBB.
#[wasm_bindgen]
pub struct Lissajous {
    frame: Frame,
    leaderboard: Option<Leaderboard>,
}

#[derive(serde::Serialize)]
struct Standings {
    frames: u32,
    rows: Vec<Standing>,
}

#[wasm_bindgen]
impl Lissajous {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "LissajousScene")] scene: JsValue,
    ) -> Result<Lissajous, JsError> {
        Ok(Self { frame: Frame::new(from_js(scene)?)?, leaderboard: None })
    }

    /// The pixels that are compared: both figures, and a margin round them.
    #[wasm_bindgen(unchecked_return_type = "Rect")]
    pub fn window(&self) -> Result<JsValue, JsError> {
        to_js(&self.frame.scene().window())
    }

    /// Moves the curve to the phase `delta`, in radians.
    pub fn pose(&mut self, delta: f64) -> Result<(), JsError> {
        Ok(self.frame.pose(delta)?)
    }

    /// A pixel that rides on the sub-pixel figure, as x, y.
    pub fn landmark(&self) -> Result<Vec<i32>, JsError> {
        let segments = self.frame.segments();
        flatten([segments[segments.len() / 12].from.pixel()])
    }

    #[wasm_bindgen(js_name = drawOnCpu)]
    pub fn draw_on_cpu(
        &mut self,
        color: u32,
        #[wasm_bindgen(unchecked_optional_param_type = "LineOptions")] options: Option<JsValue>,
    ) -> Result<(), JsError> {
        let (algorithm, options) = LineOptions::read(options)?;
        self.frame.draw(algorithm, options, Rgba::hex(color));
        Ok(())
    }

    /// Hands the segments to the GPU, without waiting for it.
    #[wasm_bindgen(js_name = drawOnGpu)]
    pub fn draw_on_gpu(&self, gpu: &mut Gpu, color: u32) -> Result<(), JsError> {
        gpu.draw_lines(self.frame.segments(), self.canvas(), Rgba::hex(color))
    }

    /// Waits for the GPU and takes its picture.
    #[wasm_bindgen(js_name = readBack)]
    pub fn read_back(&mut self, gpu: &Gpu) -> Result<(), JsError> {
        gpu.read(self.frame.scene().window(), self.frame.gpu_picture_mut())
    }

    /// Counts the pixels that each side lights, and paints the diff in these colours.
    #[wasm_bindgen(unchecked_return_type = "Comparison")]
    pub fn compare(&mut self, cpu_only: u32, gpu_only: u32, both: u32) -> Result<JsValue, JsError> {
        let [cpu_only, gpu_only, both] = [cpu_only, gpu_only, both].map(Rgba::hex);
        to_js(&self.frame.compare(Palette { cpu_only, gpu_only, both }))
    }

    /// Shows what was read back on a canvas of the scene's size.
    #[wasm_bindgen(js_name = showGpu)]
    pub fn show_gpu(&self, context: &CanvasRenderingContext2d) -> Result<(), JsValue> {
        show(context, self.frame.gpu_picture(), self.frame.scene().window())
    }

    /// Shows the CPU's picture on a canvas of the scene's size.
    #[wasm_bindgen(js_name = showCpu)]
    pub fn show_cpu(&self, context: &CanvasRenderingContext2d) -> Result<(), JsValue> {
        let band = Rect { top: self.frame.scene().window().top, ..self.canvas() };
        show(context, self.frame.cpu_band(), band)
    }

    /// Shows the diff on a canvas of the scene's size.
    #[wasm_bindgen(js_name = showDiff)]
    pub fn show_diff(&self, context: &CanvasRenderingContext2d) -> Result<(), JsValue> {
        show(context, self.frame.diff_picture(), self.frame.scene().window())
    }

    /// The first `limit` pixels that just one side lights, row by row.
    #[wasm_bindgen(unchecked_return_type = "[[number, number], LitBy][]")]
    pub fn differences(&self, limit: usize) -> Result<JsValue, JsError> {
        to_js(&self.frame.differences().take(limit).collect::<Vec<_>>())
    }

    /// Who lights each pixel of the square that reaches `radius` pixels from (x, y), row by row.
    #[wasm_bindgen(unchecked_return_type = "LitBy[]")]
    pub fn patch(&self, x: i32, y: i32, radius: u8) -> Result<JsValue, JsError> {
        let around =
            |middle: i32| (-i64::from(radius)..=radius.into()).map(move |by| by + middle as i64);
        let pixels = around(y).flat_map(|y| around(x).map(move |x| Pixel::new(x, y)));
        to_js(&pixels.map(|pixel| self.frame.lit_by(pixel)).collect::<Vec<_>>())
    }

    /// The segments that pass within `distance` of pixel (x, y), as x0, y0, x1, y1, ….
    #[wasm_bindgen(js_name = segmentsNear)]
    pub fn segments_near(&self, x: i32, y: i32, distance: f64) -> Vec<f64> {
        let near = self.frame.near(Pixel::new(x.into(), y.into()), distance);
        near.flat_map(|(_, segment)| bytemuck::cast::<_, [f64; 4]>(segment)).collect()
    }

    /// The segment behind pixel (x, y), if it differs. It draws on `spare` to find out.
    #[wasm_bindgen(unchecked_return_type = "Blame | undefined")]
    pub fn blame(&self, spare: &mut Gpu, x: i32, y: i32) -> Result<JsValue, JsError> {
        let pixel = Pixel::new(x.into(), y.into());
        let gpu_lights = |segments: &[Segment]| {
            spare.draw_lines(segments, self.canvas(), Rgba::WHITE)?;
            let picture =
                spare.picture_of(Rect::new(pixel.x, pixel.y, pixel.x + 1, pixel.y + 1))?;
            Ok::<_, JsError>(is_lit(picture[0]))
        };
        to_js(&self.frame.blame(pixel, gpu_lights)?)
    }

    /// Offers this frame to the leaderboard. The first one offered sets its bits and y direction.
    #[wasm_bindgen(js_name = offerToLeaderboard)]
    pub fn offer_to_leaderboard(&mut self) {
        self.leaderboard.get_or_insert_with(|| Leaderboard::new(&self.frame)).offer(&self.frame);
    }

    /// Does about a millisecond of scoring at most. Returns whether any is left.
    #[wasm_bindgen(js_name = advanceLeaderboard)]
    pub fn advance_leaderboard(&mut self) -> bool {
        self.leaderboard.as_mut().is_some_and(Leaderboard::advance)
    }

    #[wasm_bindgen(js_name = resetLeaderboard)]
    pub fn reset_leaderboard(&mut self) {
        self.leaderboard = None;
    }

    #[wasm_bindgen(unchecked_return_type = "Standings | undefined")]
    pub fn standings(&self) -> Result<JsValue, JsError> {
        let scored = self.leaderboard.as_ref().filter(|board| board.frames() > 0);
        to_js(&scored.map(|board| Standings { frames: board.frames(), rows: board.standings() }))
    }

    fn canvas(&self) -> Rect {
        let scene = self.frame.scene();
        Rect::sized(scene.width, scene.height)
    }
}

/// Puts `pixels`, straight from wasm memory, at the top left of `area` in rows of its width.
fn show(context: &CanvasRenderingContext2d, pixels: &[Rgba], area: Rect) -> Result<(), JsValue> {
    let bytes = Clamped(bytemuck::cast_slice(pixels));
    let image = ImageData::new_with_u8_clamped_array(bytes, (area.right - area.left) as u32)?;
    context.put_image_data(&image, area.left as _, area.top as _)
}
