//! JavaScript's arrays of triangles, as a client of the scanline renderer.

use gridlit::geometry::{Bits, FixedPoint, Point};
use gridlit::image::Rgba;
use gridlit::triangle::{FillRule, RgbSource, Shading, Source, Vertex};
use wasm_bindgen::prelude::*;

use crate::convert::from_js;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Triangles")]
    #[derive(Clone)]
    pub type Triangles;

    #[wasm_bindgen(method, getter)]
    fn vertices(this: &Triangles) -> Option<Vec<f64>>;
    #[wasm_bindgen(method, getter)]
    fn indices(this: &Triangles) -> Option<Vec<i32>>;
    #[wasm_bindgen(method, getter, js_name = vertexColors)]
    fn vertex_colors(this: &Triangles) -> Option<Vec<i32>>;
    #[wasm_bindgen(method, getter, js_name = triangleColors)]
    fn triangle_colors(this: &Triangles) -> Option<Vec<i32>>;
}

/// The fields of [`Triangles`] that are not arrays.
#[derive(serde::Deserialize)]
struct Settings {
    width: u32,
    height: u32,
    fill: Option<FillRule>,
    bits: Option<Bits>,
}

const WHITE: i32 = 0xffffff;
/// The colour of a triangle that takes its vertices'.
const INTERPOLATED: i32 = -1;

pub struct TriangleList {
    pub fill: FillRule,
    size: (u32, u32),
    vertices: Vec<Vertex>,
    vertex_colors: Vec<i32>,
    /// Three vertex numbers and a colour.
    triangles: Vec<[i32; 4]>,
}

impl TriangleList {
    pub fn read(input: &Triangles) -> Result<Self, JsError> {
        let Settings { width, height, fill, bits } = from_js(input.clone().into())?;
        let numbers = input.vertices().ok_or_else(|| JsError::new("`vertices` is missing"))?;
        let mut vertices = Vec::with_capacity(numbers.len() / 3);
        for (index, &[x, y, depth]) in
            triples(&numbers, "numbers in `vertices`")?.iter().enumerate()
        {
            let position = FixedPoint::nearest(Point::new(x, y), bits.unwrap_or_default())
                .map_err(|error| JsError::new(&format!("vertex {index}: {error}")))?;
            vertices.push(Vertex { position, depth: depth as f32 });
        }

        let count = vertices.len() as i32;
        let indices = input.indices().unwrap_or_else(|| (0..count).collect());
        if let Some(place) = indices.iter().position(|index| !(0..count).contains(index)) {
            let (triangle, index) = (place / 3, indices[place]);
            return Err(JsError::new(&format!(
                "triangle {triangle} names vertex {index}, but there are {count}"
            )));
        }
        let indices = triples(&indices, "corners")?;

        let vertex_colors = input.vertex_colors();
        let (unset, least) =
            if vertex_colors.is_some() { (INTERPOLATED, INTERPOLATED) } else { (WHITE, 0) };
        let triangle_colors = input.triangle_colors().unwrap_or_else(|| vec![unset; indices.len()]);
        check_colors("triangleColors", &triangle_colors, indices.len(), least)?;
        if let Some(colors) = &vertex_colors {
            check_colors("vertexColors", colors, vertices.len(), 0)?;
        }
        let triangles =
            indices.iter().zip(triangle_colors).map(|(&[a, b, c], color)| [a, b, c, color]);
        Ok(Self {
            fill: fill.unwrap_or_default(),
            size: (width, height),
            vertices,
            vertex_colors: vertex_colors.unwrap_or_default(),
            triangles: triangles.collect(),
        })
    }
}

fn triples<'a, T>(values: &'a [T], what: &str) -> Result<&'a [[T; 3]], JsError> {
    match values.as_chunks() {
        (triples, []) => Ok(triples),
        _ => Err(JsError::new(&format!(
            "there are {} {what}, but they must come in threes",
            values.len()
        ))),
    }
}

fn check_colors(name: &str, colors: &[i32], count: usize, least: i32) -> Result<(), JsError> {
    if colors.len() != count {
        return Err(JsError::new(&format!(
            "`{name}` needs {count} colours, but has {}",
            colors.len()
        )));
    }
    match colors.iter().position(|color| !(least..=WHITE).contains(color)) {
        Some(index) => {
            Err(JsError::new(&format!("`{name}[{index}]` is not a colour of the form 0xRRGGBB")))
        }
        None => Ok(()),
    }
}

impl Source for TriangleList {
    fn size(&self) -> (u32, u32) {
        self.size
    }

    fn triangle_count(&self) -> usize {
        self.triangles.len()
    }

    #[inline]
    fn vertex(&self, triangle: usize, corner: usize) -> Vertex {
        self.vertices[self.triangles[triangle][corner] as usize]
    }

    #[inline]
    fn shading(&self, triangle: usize) -> Shading {
        if self.triangles[triangle][3] == INTERPOLATED {
            Shading::Interpolated
        } else {
            Shading::Flat
        }
    }
}

impl RgbSource for TriangleList {
    #[inline]
    fn flat_color(&self, triangle: usize) -> Rgba {
        Rgba::hex(self.triangles[triangle][3] as u32)
    }

    #[inline]
    fn corner_color(&self, triangle: usize, corner: usize) -> Rgba {
        Rgba::hex(self.vertex_colors[self.triangles[triangle][corner] as usize] as u32)
    }
}
