//! A script or mesh, ready to be drawn many times.

use std::borrow::Cow;

use gridlit::image::{Image, Rgba};
use gridlit::load::LoadError;
use gridlit::render::wireframe::Stroke;
use gridlit::render::{Format, Input, Renderer, Summary};
use gridlit::scene::{Camera, Shape};
use gridlit::script::{decode, dhrender};
use gridlit::triangle::Source;
use js_sys::{Float64Array, Uint8ClampedArray};
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{ImageData, OffscreenCanvasRenderingContext2d};

use super::language::{Problem, located};
use super::options::Shot;
use super::report::PixelReport;
use crate::convert::{from_js, to_js};

/// A model script, a mesh or a `dhrender` script. It keeps its edges and indexes between
/// pictures, so draw many from one, and `free()` it when you are done.
#[wasm_bindgen]
pub struct Model {
    content: Content,
    warnings: Vec<Problem>,
}

enum Content {
    Scene(Box<Renderer>),
    Triangles(dhrender::Script),
}

/// The pixels of a view, and what was learnt in drawing them.
struct Drawn<'a> {
    image: Cow<'a, Image<Rgba>>,
    differing: Option<usize>,
    camera: Option<Camera>,
}

#[wasm_bindgen]
impl Model {
    /// Runs a script in either language. A fault throws a `ScriptError`.
    #[wasm_bindgen(js_name = fromScript)]
    pub fn from_script(text: &str) -> Result<Model, JsValue> {
        Self::from_file("", text.as_bytes())
    }

    /// Reads a file's contents: names that end in `.stl` or `.obj` are meshes, all else scripts.
    #[wasm_bindgen(js_name = fromFile)]
    pub fn from_file(name: &str, bytes: &[u8]) -> Result<Model, JsValue> {
        match Input::open(name, bytes) {
            Ok(Input::Triangles(script)) => {
                Ok(Self { content: Content::Triangles(script), warnings: Vec::new() })
            }
            Ok(Input::Model(model)) => {
                let locate = |warning| Problem::new(&decode(bytes), warning);
                let warnings = model.warnings.into_iter().map(locate).collect();
                Ok(Self { content: Content::Scene(Box::new(Renderer::new(model.scene))), warnings })
            }
            Err(LoadError::Script(error)) => Err(located(&decode(bytes), error)),
            Err(error) => Err(JsError::from(error).into()),
        }
    }

    /// Likely mistakes that did not stop the script.
    #[wasm_bindgen(getter, unchecked_return_type = "Problem[]")]
    pub fn warnings(&self) -> Result<JsValue, JsError> {
        to_js(&self.warnings)
    }

    /// What the model is made of. Unlike `info`, this costs next to nothing.
    #[wasm_bindgen(getter, unchecked_return_type = "Contents")]
    pub fn contents(&self) -> Result<JsValue, JsError> {
        #[derive(Default, Serialize)]
        struct Contents {
            triangles: usize,
            spheres: usize,
            up: Option<[f64; 3]>,
            camera: Option<Camera>,
            size: Option<(u32, u32)>,
        }
        let mut contents = Contents::default();
        match &self.content {
            Content::Triangles(script) => {
                (contents.triangles, contents.size) =
                    (script.triangle_count(), Some(script.size()));
            }
            Content::Scene(renderer) => {
                let scene = renderer.scene();
                contents.camera = scene.camera;
                contents.up = Some(scene.camera.map_or(scene.up, |camera| camera.up()).into());
                for renderable in &scene.renderables {
                    match &renderable.shape {
                        Shape::Mesh(mesh) => contents.triangles += mesh.triangles().len(),
                        _ => contents.spheres += 1,
                    }
                }
            }
        }
        to_js(&contents)
    }

    /// The numbers that `gridlit info` prints.
    #[wasm_bindgen(unchecked_return_type = "ModelInfo")]
    pub fn info(
        &mut self,
        #[wasm_bindgen(unchecked_optional_param_type = "ViewOptions")] options: Option<JsValue>,
    ) -> Result<JsValue, JsError> {
        let (renderer, shot) = self.shoot(options)?;
        to_js(&Summary::of(renderer.scene(), &shot.settings))
    }

    /// The camera that these options lead to, to be moved with `moveCamera`.
    #[wasm_bindgen(unchecked_return_type = "Camera")]
    pub fn camera(
        &mut self,
        #[wasm_bindgen(unchecked_optional_param_type = "ViewOptions")] options: Option<JsValue>,
    ) -> Result<JsValue, JsError> {
        to_js(&self.shoot(options)?.1.camera)
    }

    /// The pixels of a view.
    #[wasm_bindgen(unchecked_return_type = "Picture & { pixels: Uint8ClampedArray<ArrayBuffer> }")]
    pub fn render(
        &mut self,
        #[wasm_bindgen(unchecked_optional_param_type = "ViewOptions")] options: Option<JsValue>,
    ) -> Result<JsValue, JsError> {
        let drawn = self.draw(options)?;
        drawn.describe(Uint8ClampedArray::from(drawn.bytes()).into())
    }

    /// Draws a view at the top left of a canvas, straight from WebAssembly memory.
    #[wasm_bindgen(unchecked_return_type = "Picture")]
    pub fn paint(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Pick<CanvasImageData, 'putImageData'>")]
        context: &OffscreenCanvasRenderingContext2d,
        #[wasm_bindgen(unchecked_optional_param_type = "ViewOptions")] options: Option<JsValue>,
    ) -> Result<JsValue, JsValue> {
        let drawn = self.draw(options)?;
        let width = drawn.image.size().width();
        let data = ImageData::new_with_u8_clamped_array(Clamped(drawn.bytes()), width)?;
        context.put_image_data(&data, 0.0, 0.0)?;
        Ok(drawn.describe(JsValue::UNDEFINED)?)
    }

    /// The lines of a view, with no stroke twice.
    #[wasm_bindgen(unchecked_return_type = "Segments")]
    pub fn segments(
        &mut self,
        #[wasm_bindgen(unchecked_optional_param_type = "ViewOptions")] options: Option<JsValue>,
    ) -> Result<JsValue, JsError> {
        #[derive(Serialize)]
        struct Segments {
            #[serde(with = "preserve")]
            visible: Float64Array,
            #[serde(with = "preserve")]
            hidden: Float64Array,
        }
        let (renderer, Shot { camera, size, settings }) = self.shoot(options)?;
        let drawing = renderer.lines(&camera, size, &settings)?.without_overlaps();
        let flat = |strokes: &[Stroke]| {
            let numbers: Vec<f64> =
                strokes.iter().flat_map(|[a, b]| [a.x, a.y, b.x, b.y]).collect();
            Float64Array::from(numbers.as_slice())
        };
        to_js(&Segments { visible: flat(&drawing.visible), hidden: flat(&drawing.hidden) })
    }

    /// Follows the ray through the centre of the pixel in column `x` and row `y`.
    #[wasm_bindgen(unchecked_return_type = "PixelReport")]
    pub fn inspect(
        &mut self,
        x: u32,
        y: u32,
        #[wasm_bindgen(unchecked_optional_param_type = "ViewOptions")] options: Option<JsValue>,
    ) -> Result<JsValue, JsError> {
        let (renderer, Shot { camera, size, settings }) = self.shoot(options)?;
        if x >= size.width() || y >= size.height() {
            return Err(JsError::new("the pixel is outside the picture"));
        }
        let inspection = renderer.inspect(&camera.view(size), &settings, x, y);
        to_js(&PixelReport::new(renderer.scene(), inspection))
    }

    /// The bytes of the file that `gridlit render` would write.
    #[wasm_bindgen(unchecked_return_type = "Uint8Array<ArrayBuffer>")]
    pub fn export(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "ExportFormat")] format: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "ViewOptions")] options: Option<JsValue>,
    ) -> Result<Vec<u8>, JsError> {
        let (format, mut file): (Format, _) = (from_js(format)?, Vec::new());
        if let Content::Triangles(script) = &self.content {
            format.export_script(script, &mut file)?;
        } else {
            let (renderer, Shot { camera, size, settings }) = self.shoot(options)?;
            renderer.export(&camera, size, &settings, format, &mut file)?;
        }
        Ok(file)
    }
}

impl Model {
    fn shoot(&mut self, options: Option<JsValue>) -> Result<(&mut Renderer, Shot), JsError> {
        let Content::Scene(renderer) = &mut self.content else {
            return Err(JsError::new("a triangle script gives pixels only"));
        };
        let shot = Shot::read(renderer.scene(), options)?;
        Ok((renderer, shot))
    }

    fn draw(&mut self, options: Option<JsValue>) -> Result<Drawn<'_>, JsError> {
        if let Content::Triangles(script) = &self.content {
            let image = Cow::Owned(script.to_image()?);
            return Ok(Drawn { image, differing: None, camera: None });
        }
        let (renderer, Shot { camera, size, settings }) = self.shoot(options)?;
        let picture = renderer.image(&camera, size, &settings)?;
        let image = Cow::Borrowed(picture.image);
        Ok(Drawn { image, differing: picture.differing, camera: Some(camera) })
    }
}

impl Drawn<'_> {
    fn bytes(&self) -> &[u8] {
        bytemuck::cast_slice(self.image.pixels())
    }

    fn describe(&self, pixels: JsValue) -> Result<JsValue, JsError> {
        #[derive(Serialize)]
        struct Picture {
            width: u32,
            height: u32,
            differing: Option<usize>,
            camera: Option<Camera>,
            #[serde(with = "preserve")]
            pixels: JsValue,
        }
        let (size, differing, camera) = (self.image.size(), self.differing, self.camera);
        to_js(&Picture { width: size.width(), height: size.height(), differing, camera, pixels })
    }
}
