//! A few triangles, seen through a window on the grid.

use gridlit::geometry::{Bits, FixedPoint, Pixel, Point, Rect, YAxis};
use gridlit::image::{Image, Rgba, Size};
use gridlit::triangle::{
    self, Coverage, FillRule, Paint, Renderer, RgbTriangle, RgbTriangles, Vertex,
};
use wasm_bindgen::prelude::*;

use crate::convert::{check_listable, flatten, from_js};

#[derive(serde::Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct GridTriangles {
    corners: Vec<[f64; 6]>,
    depths: Vec<[f32; 3]>,
    colors: Vec<Vec<u32>>,
    fill: Option<FillRule>,
    bits: Option<Bits>,
    y_up: bool,
}

impl GridTriangles {
    /// The rule for y-down coordinates. With y up, what looks like a top edge is a bottom one.
    pub fn rule(&self) -> Option<FillRule> {
        let y_axis = YAxis::up_if(self.y_up);
        self.fill.map(|rule| rule.seen_with(y_axis))
    }

    /// Each triangle's corners, rounded and then measured from `origin`.
    fn rounded(&self, origin: Pixel) -> Result<Vec<[FixedPoint; 3]>, JsError> {
        let round = |x: f64, y: f64| {
            let point =
                Point::from(FixedPoint::nearest(Point::new(x, y), self.bits.unwrap_or_default())?);
            FixedPoint::nearest(
                Point::new(point.x - origin.x as f64, point.y - origin.y as f64),
                Bits::MAX,
            )
        };
        let corners = |&[ax, ay, bx, by, cx, cy]: &[f64; 6]| {
            Ok([round(ax, ay)?, round(bx, by)?, round(cx, cy)?])
        };
        self.corners.iter().map(corners).collect()
    }

    /// The renderer's source for an image that is just the window.
    pub fn source(&self, window: Rect) -> Result<RgbTriangles, JsError> {
        let size = size_of(window)?;
        let rounded = self.rounded(Pixel::new(window.left, window.top))?;
        let triangles = rounded.iter().zip(&self.depths).zip(&self.colors).map(
            |((corners, depths), colors)| {
                let vertices = [0, 1, 2].map(|i| Vertex { position: corners[i], depth: depths[i] });
                match colors[..] {
                    [color] => Ok(RgbTriangle { vertices, paint: Paint::Flat(Rgba::hex(color)) }),
                    [a, b, c] => Ok(RgbTriangle {
                        vertices,
                        paint: Paint::Corners([a, b, c].map(Rgba::hex)),
                    }),
                    _ => Err(JsError::new("a triangle has one colour or three")),
                }
            },
        );
        let triangles = triangles.collect::<Result<_, _>>()?;
        Ok(RgbTriangles { width: size.width(), height: size.height(), triangles })
    }

    /// How many triangles cover each pixel of the window.
    fn hits(&self, window: Rect) -> Result<Image<u8>, JsError> {
        let size = size_of(window)?;
        let mut hits = Image::filled(size, 0_u8);
        for corners in self.rounded(Pixel::new(window.left, window.top))? {
            for span in Coverage::new(corners, self.rule(), size.rect()) {
                let row = &mut hits.pixels_mut()[span.y as usize * size.width() as usize..];
                row[span.left as usize..span.right as usize]
                    .iter_mut()
                    .for_each(|n| *n = n.saturating_add(1));
            }
        }
        Ok(hits)
    }
}

fn size_of(window: Rect) -> Result<Size, JsError> {
    let side = |from: i64, to: i64| u32::try_from(to.saturating_sub(from)).unwrap_or(0);
    Ok(Size::new(side(window.left, window.right), side(window.top, window.bottom))?)
}

/// The window's RGBA pixels in colour, or with `depthColors` (near, far) by depth.
#[wasm_bindgen(js_name = paintGridTriangles)]
pub fn paint_grid_triangles(
    #[wasm_bindgen(unchecked_param_type = "GridTriangles")] triangles: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Rect")] window: JsValue,
    #[wasm_bindgen(js_name = depthColors)] depth_colors: Option<Vec<u32>>,
) -> Result<Vec<u32>, JsError> {
    let triangles: GridTriangles = from_js(triangles)?;
    let source = triangles.source(from_js(window)?)?;
    let renderer = Renderer::new(&source, triangles.rule())?;
    let Some(&[near, far]) = depth_colors.as_deref() else {
        return Ok(renderer.to_image()?.pixels().iter().map(|color| color.0).collect());
    };
    let depths = triangles.depths.as_flattened().iter().copied();
    let (least, most) = (depths.clone().fold(f32::MAX, f32::min), depths.fold(0.0, f32::max));
    let shade = |&depth: &f32| match depth {
        f32::INFINITY => Rgba::TRANSPARENT.0,
        _ => {
            Rgba::hex(near)
                .blend(Rgba::hex(far), (depth - least) / (most - least).max(f32::MIN_POSITIVE))
                .0
        }
    };
    let (mut rows, mut pixels) = (renderer.scanlines(), Vec::new());
    while let Some(row) = rows.next_row() {
        pixels.extend(row.depths().iter().map(shade));
    }
    Ok(pixels)
}

/// How many pixels of the window are covered at all, and how many more than once.
#[wasm_bindgen(js_name = countGridTriangles)]
pub fn count_grid_triangles(
    #[wasm_bindgen(unchecked_param_type = "GridTriangles")] triangles: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Rect")] window: JsValue,
) -> Result<Vec<u32>, JsError> {
    let hits = from_js::<GridTriangles>(triangles)?.hits(from_js(window)?)?;
    Ok([1, 2].map(|least| hits.pixels().iter().filter(|&&n| n >= least).count() as u32).into())
}

/// The pixels that each triangle covers in the window, as x, y, x, y, ….
#[wasm_bindgen(js_name = listGridTriangles)]
pub fn list_grid_triangles(
    #[wasm_bindgen(unchecked_param_type = "GridTriangles")] triangles: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Rect")] window: JsValue,
) -> Result<Vec<js_sys::Int32Array>, JsError> {
    let (triangles, window): (GridTriangles, Rect) = (from_js(triangles)?, from_js(window)?);
    check_listable(size_of(window)?.area() as u64)?;
    let list = |corners| {
        Ok(flatten(Coverage::new(corners, triangles.rule(), window).pixels())?[..].into())
    };
    triangles.rounded(Pixel::default())?.into_iter().map(list).collect()
}

/// For each triangle, a sentence on why it does or does not cover pixel (x, y).
#[wasm_bindgen(js_name = explainGridTriangles)]
pub fn explain_grid_triangles(
    #[wasm_bindgen(unchecked_param_type = "GridTriangles")] triangles: JsValue,
    x: i32,
    y: i32,
) -> Result<Vec<String>, JsError> {
    let triangles: GridTriangles = from_js(triangles)?;
    let pixel = Pixel::new(x.into(), y.into());
    let explain = |corners: [FixedPoint; 3]| {
        if !triangles.y_up {
            return triangle::explain(corners, triangles.fill, pixel);
        }
        // "Top" must mean what is on top on the screen.
        let mirrored = Pixel::new(pixel.x, -1 - pixel.y);
        let sentence =
            triangle::explain(corners.map(FixedPoint::mirrored), triangles.fill, mirrored);
        sentence.replacen(&mirrored.to_string(), &pixel.to_string(), 1)
    };
    Ok(triangles.rounded(Pixel::default())?.into_iter().map(explain).collect())
}
