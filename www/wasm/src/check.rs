//! The checker, with a JavaScript function as the rasterizer.

use std::cell::RefCell;
use std::rc::Rc;

use gridlit::geometry::{Bits, Pixel, YAxis};
use gridlit::line::Algorithm;
use gridlit::triangle::FillRule;
use gridlit::verify::{self, DEFAULT_CASES, Rule};
use js_sys::{Array, Function, Reflect};
use wasm_bindgen::prelude::*;

use crate::convert::{options_from, to_js};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("check.d.ts");

/// Far more than any case lights, so that a loop that never ends is stopped.
const MAX_PLOTS: usize = 1_000_000;

#[derive(Default, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
struct CheckOptions {
    algorithm: Option<Algorithm>,
    fill: Option<FillRule>,
    bits: Option<Bits>,
    y_up: Option<bool>,
    count: Option<u32>,
    seed: Option<u32>,
}

/// Runs thousands of lines through `line`, and reports how it differs from an algorithm.
/// Whatever `line` throws is thrown on.
#[wasm_bindgen(js_name = checkLines, unchecked_return_type = "Report")]
pub fn check_lines(
    #[wasm_bindgen(unchecked_param_type = "LineRasterizer")] line: &Function,
    #[wasm_bindgen(unchecked_optional_param_type = "CheckOptions & { algorithm?: AlgorithmId }")]
    options: Option<JsValue>,
) -> Result<JsValue, JsValue> {
    let options: CheckOptions = options_from(options)?;
    check(Rule::Line(options.algorithm.unwrap_or_default()), &options, line)
}

/// Runs thousands of triangles through `triangle`, and reports how it differs from a fill rule.
/// Whatever `triangle` throws is thrown on.
#[wasm_bindgen(js_name = checkTriangles, unchecked_return_type = "Report")]
pub fn check_triangles(
    #[wasm_bindgen(unchecked_param_type = "TriangleRasterizer")] triangle: &Function,
    #[wasm_bindgen(unchecked_optional_param_type = "CheckOptions & { fill?: string }")]
    options: Option<JsValue>,
) -> Result<JsValue, JsValue> {
    let options: CheckOptions = options_from(options)?;
    check(Rule::Triangle(options.fill.unwrap_or_default()), &options, triangle)
}

fn check(rule: Rule, options: &CheckOptions, draw: &Function) -> Result<JsValue, JsValue> {
    if !draw.is_function() {
        return Err(JsError::new("the rasterizer to check must be a function").into());
    }
    let options = verify::Options {
        bits: options.bits,
        y_axis: YAxis::up_if(options.y_up == Some(true)),
        count: options.count.map_or(DEFAULT_CASES, u64::from),
        seed: options.seed.unwrap_or(0).into(),
    };
    let plotted = Rc::new(RefCell::new(Vec::new()));
    let plot: Closure<dyn Fn(f64, f64) -> Result<(), JsError>> = Closure::new({
        let plotted = Rc::clone(&plotted);
        move |x, y| record(&mut plotted.borrow_mut(), x, y)
    });
    let report = verify::try_check(rule, options, |shape| {
        let coordinates = shape.points().iter().flat_map(|point| [point.x, point.y]);
        let arguments: Array = coordinates.map(JsValue::from).collect();
        arguments.push(plot.as_ref());
        draw.apply(&JsValue::UNDEFINED, &arguments).map(|_| plotted.take())
    })?;

    let value = to_js(&report)?;
    Reflect::set(&value, &"text".into(), &report.to_string().into())?;
    Ok(value)
}

fn record(plotted: &mut Vec<Pixel>, x: f64, y: f64) -> Result<(), JsError> {
    if x.fract() != 0.0 || y.fract() != 0.0 {
        return Err(JsError::new(&format!("plot({x}, {y}) needs whole numbers")));
    }
    if plotted.len() == MAX_PLOTS {
        return Err(JsError::new(&format!("over {MAX_PLOTS} pixels were plotted for one shape")));
    }
    plotted.push(Pixel::new(x as i64, y as i64));
    Ok(())
}
