//! A viewport through which coordinates reach the rasterizer unchanged.
//!
//! WebGL takes vertices in clip space and scales them back to pixels in `f32`. Both steps are exact
//! for multiples of 1/256 only if the viewport's side is a power of two. It must also hold every
//! vertex, since clipping would move an end.

use gridlit::geometry::{Pixel, Point, Rect};
use wasm_bindgen::JsError;
use web_sys::WebGl2RenderingContext as Gl;

/// Past this side, an `f32` has too few bits left for the fraction.
const MAX_SIDE: i64 = 1 << 14;

/// A square with a side that is a power of two, centred on the canvas.
#[derive(Clone, Copy)]
pub struct Viewport {
    centre: Pixel,
    radius: i64,
}

impl Viewport {
    /// The smallest that holds `points` and is twice the size of `shown`, if `largest` allows.
    pub fn around(shown: Rect, points: &[Point], largest: i64) -> Result<Self, JsError> {
        let centre = Pixel::new((shown.left + shown.right) >> 1, (shown.top + shown.bottom) >> 1);
        let radius_for = |area: Rect| {
            let across = (centre.x - area.left).max(area.right - centre.x);
            across.max(centre.y - area.top).max(area.bottom - centre.y)
        };
        let needed = radius_for(shown).max(radius_for(reach_of(points)));
        let limit = 1 << (largest.min(MAX_SIDE).ilog2() - 1);
        if needed > limit {
            return Err(JsError::new(&format!(
                "this reaches {needed} pixels from the middle of the view, and WebGL here draws \
                 only {limit} without clipping"
            )));
        }
        let roomy = needed.max(2 * radius_for(shown)) as u64;
        Ok(Self { centre, radius: limit.min(roomy.next_power_of_two() as i64) })
    }

    /// Sets it on a canvas that shows `shown`. WebGL measures from the bottom-left corner.
    pub fn apply(self, gl: &Gl, shown: Rect) {
        let left = self.centre.x - self.radius - shown.left;
        let bottom = shown.bottom - (self.centre.y + self.radius);
        let side = 2 * self.radius as i32;
        gl.viewport(left as i32, bottom as i32, side, side);
    }

    /// Where `point` is in clip space, whose y points up.
    #[inline]
    pub fn clip_space(self, point: Point) -> [f32; 2] {
        let offset = [point.x - self.centre.x as f64, self.centre.y as f64 - point.y];
        offset.map(|distance| (distance / self.radius as f64) as f32)
    }
}

/// Every pixel that a shape with these vertices could light, with some to spare.
pub fn reach_of(points: &[Point]) -> Rect {
    const SPARE: i64 = 2;
    let (mut min, mut max) = ([Point::LIMIT; 2], [-Point::LIMIT; 2]);
    for point in points {
        min = [min[0].min(point.x), min[1].min(point.y)];
        max = [max[0].max(point.x), max[1].max(point.y)];
    }
    let (min, max) = (Point::from(min).pixel(), Point::from(max).pixel());
    Rect::new(min.x - SPARE, min.y - SPARE, max.x + 1 + SPARE, max.y + 1 + SPARE)
}
