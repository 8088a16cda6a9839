//! One scanline of the real renderer, watched through a client that takes notes.

use gridlit::geometry::Rect;
use gridlit::image::Rgba;
use gridlit::triangle::{NO_TRIANGLE, Renderer, RgbRow, RgbSource, RgbTriangles, Sink};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::triangles::GridTriangles;
use crate::convert::{from_js, to_js};

#[derive(Serialize)]
struct RowTrace<'a> {
    spans: Vec<Span>,
    depths: &'a [f32],
    x: Option<i64>,
    calls: Vec<Call>,
}

#[derive(Serialize)]
struct Span {
    left: i64,
    right: i64,
    triangle: u32,
}

#[derive(Clone, Serialize)]
struct Call {
    call: String,
    register: Option<usize>,
    color: [f64; 3],
}

/// Keeps the last call that wrote each register, until the watched pixel is drawn.
struct Watcher<'a> {
    source: &'a RgbTriangles,
    row: RgbRow<'a, RgbTriangles>,
    watched: Option<usize>,
    left: i64,
    calls: Vec<Call>,
}

impl Watcher<'_> {
    fn wrote(&mut self, register: usize, call: impl FnOnce() -> String) {
        if self.watched.is_some() {
            self.calls.retain(|call| call.register != Some(register));
            self.calls.push(Call {
                call: call(),
                register: Some(register),
                color: self.row.register(register),
            });
        }
    }

    fn is_watched(&mut self, pixel: usize) -> bool {
        self.watched.take_if(|watched| *watched == pixel).is_some()
    }
}

impl Sink for Watcher<'_> {
    fn clear(&mut self) {
        self.row.clear();
    }

    fn flat(&mut self, pixel: usize, triangle: usize) {
        if self.is_watched(pixel) {
            let [red, green, blue, _] = self.source.flat_color(triangle).channels().map(f64::from);
            let call = format!("flat(x {}, triangle {triangle})", self.left + pixel as i64);
            self.calls = vec![Call { call, register: None, color: [red, green, blue] }];
        }
    }

    fn load(&mut self, register: usize, triangle: usize, corner: usize) {
        self.row.load(register, triangle, corner);
        self.wrote(register, || format!("load(triangle {triangle}, corner {corner})"));
    }

    fn mix(&mut self, target: usize, a: usize, b: usize, t: f64) {
        self.row.mix(target, a, b, t);
        self.wrote(target, || format!("mix(r{a}, r{b}, {t:.3})"));
    }

    fn store(&mut self, pixel: usize, register: usize) {
        if self.is_watched(pixel) {
            let call = format!("store(x {}, r{register})", self.left + pixel as i64);
            self.calls.push(Call { call, register: None, color: self.row.register(register) });
        }
    }
}

/// The spans and depths of the window's top row, and the calls that colour pixel `x` of it (or,
/// if that is not covered, the first that is).
#[wasm_bindgen(js_name = traceGridRow, unchecked_return_type = "RowTrace")]
pub fn trace_grid_row(
    #[wasm_bindgen(unchecked_param_type = "GridTriangles")] triangles: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Rect")] window: JsValue,
    x: Option<i32>,
) -> Result<JsValue, JsError> {
    let (triangles, window): (GridTriangles, Rect) = (from_js(triangles)?, from_js(window)?);
    let source = triangles.source(window)?;
    let renderer = Renderer::new(&source, triangles.rule())?;
    let mut rows = renderer.scanlines();
    let scanline = rows.next_row().ok_or_else(|| JsError::new("the window has no rows"))?;
    let ids = scanline.triangles();

    let asked = x.and_then(|x| usize::try_from(i64::from(x) - window.left).ok());
    let covered = |&column: &usize| ids.get(column).is_some_and(|&id| id != NO_TRIANGLE);
    let watched = asked.into_iter().chain(0..ids.len()).find(covered);
    let mut pixels = vec![Rgba::TRANSPARENT; ids.len()];
    let row = RgbRow::new(&source, &mut pixels);
    let mut watcher =
        Watcher { source: &source, row, watched, left: window.left, calls: Vec::new() };
    scanline.shade(&mut watcher);

    let mut right = window.left;
    let spans = ids.chunk_by(u32::eq).map(|run| {
        right += run.len() as i64;
        Span { left: right - run.len() as i64, right, triangle: run[0] }
    });
    to_js(&RowTrace {
        spans: spans.filter(|span| span.triangle != NO_TRIANGLE).collect(),
        depths: scanline.depths(),
        x: watched.map(|column| window.left + column as i64),
        calls: watcher.calls,
    })
}
