//! One object of options, split into what a `Renderer` takes.

use std::collections::BTreeMap;

use gridlit::image::Size;
use gridlit::render::Settings;
use gridlit::render::wireframe::Paper;
use gridlit::scene::{Camera, CameraOptions, DVec3, Scene};
use js_sys::{Array, Object};
use serde::Deserialize;
use serde::de::IgnoredAny;
use wasm_bindgen::prelude::*;

use crate::convert::options_from;

#[derive(Default, Deserialize)]
struct Options {
    width: Option<u32>,
    height: Option<u32>,
    eye: Option<[f64; 3]>,
    target: Option<[f64; 3]>,
    up: Option<[f64; 3]>,
    fov: Option<f64>,
    orthographic: Option<bool>,
    paper: Option<String>,
    landscape: Option<bool>,
    margin: Option<f64>,
    fit: Option<bool>,
    #[serde(flatten)]
    settings: Settings,
    #[serde(flatten)]
    unknown: BTreeMap<String, IgnoredAny>,
}

/// Everything about one picture of a scene.
pub struct Shot {
    pub camera: Camera,
    pub size: Size,
    pub settings: Settings,
}

impl Shot {
    pub fn read(scene: &Scene, value: Option<JsValue>) -> Result<Self, JsError> {
        let options: Options = options_from(value.map(without_undefined))?;
        if let Some(name) = options.unknown.keys().next() {
            return Err(JsError::new(&format!("`{name}` is not an option")));
        }
        let size = Size::new(options.width.unwrap_or(1280), options.height.unwrap_or(720))?;
        let [eye, target, up] =
            [options.eye, options.target, options.up].map(|v| v.map(DVec3::from));
        let orthographic = options.orthographic == Some(true);
        let camera = scene.choose_camera(
            size,
            &CameraOptions { eye, target, up, fov: options.fov, orthographic },
        )?;
        let composed = scene.camera.is_some() || eye.or(target).is_some();
        let fit = options.fit.unwrap_or(!composed);
        let settings = Settings { paper: options.paper()?, fit, ..options.settings };
        settings.check()?;
        Ok(Self { camera, size, settings })
    }
}

/// In JavaScript, an option that is `undefined` counts as left out.
fn without_undefined(options: JsValue) -> JsValue {
    let is_set = |entry: &JsValue| !Array::from(entry).get(1).is_undefined();
    let entries: Array =
        Object::entries(options.unchecked_ref::<Object>()).iter().filter(is_set).collect();
    Object::from_entries(&entries).map_or(options, Into::into)
}

impl Options {
    fn paper(&self) -> Result<Option<Paper>, JsError> {
        let Some(name) = &self.paper else { return Ok(None) };
        let paper: Paper = name.parse().map_err(|why| JsError::new(&format!("paper: {why}")))?;
        let paper = if self.landscape == Some(true) { paper.landscape() } else { paper };
        Ok(Some(Paper { margin: self.margin.unwrap_or(paper.margin), ..paper }))
    }
}
