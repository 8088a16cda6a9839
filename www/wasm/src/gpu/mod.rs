//! Asks this browser's WebGL which pixels it lights.

mod fit;
mod program;
mod viewport;

use gridlit::geometry::{Pixel, Point, Rect, Segment};
use gridlit::image::Rgba;
use gridlit::verify::diff::is_lit;
use js_sys::Int32Array;
use wasm_bindgen::prelude::*;
use web_sys::{
    HtmlCanvasElement, WebGl2RenderingContext as Gl, WebGlContextAttributes, WebGlSync,
    WebGlUniformLocation,
};

use self::viewport::Viewport;
use crate::convert::{flatten, from_js};
use crate::lines::segment_in;

const MISSING: &str = "WebGL is switched off or not available in this browser";
const LOST: &str = "the browser has taken the WebGL context away";

/// What each run of vertices makes.
#[derive(Clone, Copy)]
#[repr(u32)]
enum Primitive {
    Lines = Gl::LINES,
    Triangles = Gl::TRIANGLES,
}

/// A WebGL context that draws without anti-aliasing, and reads its pixels back.
#[wasm_bindgen]
pub struct Gpu {
    canvas: HtmlCanvasElement,
    gl: Gl,
    color: Option<WebGlUniformLocation>,
    largest_viewport: i64,
    /// The pixels that the canvas shows.
    shown: Rect,
    vertices: Vec<[f32; 2]>,
    /// Marks the end of the latest drawing, once `finished` has been asked about it.
    fence: Option<WebGlSync>,
}

#[wasm_bindgen]
impl Gpu {
    /// Takes over a canvas. Once its context is lost, make a new `Gpu`.
    #[wasm_bindgen(constructor)]
    pub fn new(canvas: HtmlCanvasElement) -> Result<Gpu, JsError> {
        let attributes = WebGlContextAttributes::new();
        attributes.set_antialias(false);
        attributes.set_depth(false);
        // A slow picture is read back in a later task.
        attributes.set_preserve_drawing_buffer(true);
        let context = canvas.get_context_with_context_options("webgl2", &attributes);
        let gl: Gl = context.ok().flatten().ok_or_else(|| JsError::new(MISSING))?.unchecked_into();
        let color = program::install(&gl).map_err(|problem| failure(&gl, &problem))?;
        let limits = gl.get_parameter(Gl::MAX_VIEWPORT_DIMS).ok();
        let limits = limits.and_then(|limits| limits.dyn_into::<Int32Array>().ok());
        let limits = limits.ok_or_else(|| JsError::new(LOST))?;
        let largest_viewport = limits.get_index(0).min(limits.get_index(1)).into();
        let shown = Rect::sized(0, 0);
        Ok(Self { canvas, gl, color, largest_viewport, shown, vertices: Vec::new(), fence: None })
    }

    /// Whether the browser has taken the context away.
    #[wasm_bindgen(getter)]
    pub fn lost(&self) -> bool {
        self.gl.is_context_lost()
    }

    /// Whether the latest drawing can be read back without waiting. Ask again in a later task.
    pub fn finished(&mut self) -> bool {
        let gl = &self.gl;
        if self.fence.is_none() {
            self.fence = gl.fence_sync(Gl::SYNC_GPU_COMMANDS_COMPLETE, 0);
            gl.flush();
        }
        let status = |fence| gl.client_wait_sync_with_u32(fence, 0, 0);
        self.fence.as_ref().is_none_or(|fence| status(fence) != Gl::TIMEOUT_EXPIRED)
    }

    /// The pixels inside `window` that a line lights, row by row, as x, y, x, y, ….
    #[wasm_bindgen(js_name = linePixels)]
    pub fn line_pixels(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Coordinates")] segment: &[f64],
        #[wasm_bindgen(unchecked_param_type = "Rect")] window: JsValue,
    ) -> Result<Vec<i32>, JsError> {
        let segment = segment_in(segment)?;
        self.pixels_of(Primitive::Lines, &[segment.from, segment.to], from_js(window)?)
    }

    /// The pixels inside `window` that a triangle lights, row by row, as x, y, x, y, ….
    #[wasm_bindgen(js_name = trianglePixels)]
    pub fn triangle_pixels(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Coordinates")] vertices: &[f64],
        #[wasm_bindgen(unchecked_param_type = "Rect")] window: JsValue,
    ) -> Result<Vec<i32>, JsError> {
        let Ok(points @ [_, _, _]) = bytemuck::try_cast_slice(vertices) else {
            return Err(JsError::new("a triangle is the six numbers [x0, y0, x1, y1, x2, y2]"));
        };
        self.pixels_of(Primitive::Triangles, points, from_js(window)?)
    }
}

impl Gpu {
    /// Makes the canvas show the pixels of `shown`, upright, and draws on a transparent ground.
    pub fn draw_lines(
        &mut self,
        segments: &[Segment],
        shown: Rect,
        color: Rgba,
    ) -> Result<(), JsError> {
        self.draw(Primitive::Lines, bytemuck::cast_slice(segments), shown, color)
    }

    fn draw(
        &mut self,
        primitive: Primitive,
        points: &[Point],
        shown: Rect,
        color: Rgba,
    ) -> Result<(), JsError> {
        let viewport = Viewport::around(shown, points, self.largest_viewport)?;
        self.show(shown)?;
        self.vertices.clear();
        self.vertices.extend(points.iter().map(|&point| viewport.clip_space(point)));

        let gl = &self.gl;
        if let Some(fence) = self.fence.take() {
            gl.delete_sync(Some(&fence));
        }
        viewport.apply(gl, shown);
        let color = color.channels().map(|channel| f32::from(channel) / 255.0);
        gl.uniform4fv_with_f32_array(self.color.as_ref(), &color);
        let bytes = bytemuck::cast_slice(&self.vertices);
        gl.buffer_data_with_u8_array(Gl::ARRAY_BUFFER, bytes, Gl::STREAM_DRAW);
        gl.clear(Gl::COLOR_BUFFER_BIT);
        gl.draw_arrays(primitive as u32, 0, points.len() as i32);
        Ok(())
    }

    /// Copies `area` of what was just drawn into `pixels`, top row first.
    pub fn read(&self, area: Rect, pixels: &mut [Rgba]) -> Result<(), JsError> {
        let (width, height) = sides_of(area);
        let outcome = self.gl.read_pixels_with_opt_u8_array(
            (area.left - self.shown.left) as i32,
            (self.shown.bottom - area.bottom) as i32,
            width as i32,
            height as i32,
            Gl::RGBA,
            Gl::UNSIGNED_BYTE,
            Some(bytemuck::cast_slice_mut(pixels)),
        );
        if outcome.is_err() || self.lost() {
            return Err(failure(&self.gl, "WebGL would not give its pixels back"));
        }
        // WebGL returns the bottom row first.
        let mut rows = pixels.chunks_exact_mut(width as usize);
        while let (Some(upper), Some(lower)) = (rows.next(), rows.next_back()) {
            upper.swap_with_slice(lower);
        }
        Ok(())
    }

    /// The same, in a new buffer.
    pub fn picture_of(&self, area: Rect) -> Result<Vec<Rgba>, JsError> {
        let (width, height) = sides_of(area);
        let mut picture = vec![Rgba::TRANSPARENT; width as usize * height as usize];
        self.read(area, &mut picture)?;
        Ok(picture)
    }

    fn show(&mut self, shown: Rect) -> Result<(), JsError> {
        let (width, height) = sides_of(shown);
        if (self.canvas.width(), self.canvas.height()) != (width, height) {
            self.canvas.set_width(width);
            self.canvas.set_height(height);
        }
        self.shown = shown;
        let granted = (self.gl.drawing_buffer_width(), self.gl.drawing_buffer_height());
        if granted != (width as i32, height as i32) {
            return Err(failure(&self.gl, &format!("WebGL has no room for {width}×{height}")));
        }
        Ok(())
    }

    fn pixels_of(
        &mut self,
        primitive: Primitive,
        points: &[Point],
        window: Rect,
    ) -> Result<Vec<i32>, JsError> {
        /// Resizing a canvas is slow, so its sides change in steps of this.
        const STEP: u32 = 128;

        points.iter().try_for_each(|point| point.checked().map(drop))?;
        let area = window.intersection(viewport::reach_of(points));
        if area.left >= area.right || area.top >= area.bottom {
            return Ok(Vec::new());
        }
        // Refused here, a vast area is never allocated.
        Viewport::around(area, points, self.largest_viewport)?;
        let (width, height) = sides_of(area);
        let stepped = |side: u32| i64::from(side.next_multiple_of(STEP));
        let (right, bottom) = (area.left + stepped(width), area.top + stepped(height));
        self.draw(primitive, points, Rect { right, bottom, ..area }, Rgba::WHITE)?;

        let picture = self.picture_of(area)?;
        let rows = picture.chunks_exact(width as usize).zip(area.top..);
        flatten(rows.flat_map(|(row, y)| {
            let lit = row.iter().zip(area.left..).filter(|(value, _)| is_lit(**value));
            lit.map(move |(_, x)| Pixel::new(x, y))
        }))
    }
}

fn sides_of(area: Rect) -> (u32, u32) {
    ((area.right - area.left) as u32, (area.bottom - area.top) as u32)
}

/// Everything fails on a lost context, so that is the cause to name.
fn failure(gl: &Gl, problem: &str) -> JsError {
    JsError::new(if gl.is_context_lost() { LOST } else { problem })
}
