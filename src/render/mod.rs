//! One scene, three renderers, and one way in to all of them: [`Renderer`].
//!
//! ```
//! use gridlit::image::Size;
//! use gridlit::render::{Format, Mode, Renderer, Settings};
//! use gridlit::scene::CameraOptions;
//!
//! let scene = gridlit::script::model::run("15 5 20 prism")?.scene;
//! let size = Size::new(640, 480)?;
//! let camera = scene.choose_camera(size, &CameraOptions::default())?;
//! let mut renderer = Renderer::new(scene);
//!
//! let wire = Settings { mode: Mode::Wire, ..Settings::default() };
//! assert_eq!(renderer.lines(&camera, size, &wire)?.visible.len(), 15);
//!
//! let mut file = Vec::new();
//! renderer.export(&camera, size, &Settings::default(), Format::Svg, &mut file)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod ray;
pub mod shaded;
pub mod wireframe;

mod compose;
mod distinct;
mod export;
mod frustum;
mod input;
mod renderer;
mod settings;
mod surfaces;
mod tolerance;

pub use export::Format;
pub use input::Input;
pub use renderer::{Picture, Renderer, Stage, Summary};
pub use settings::{Mode, Settings, Show};

/// Why nothing was drawn or written.
#[derive(Debug, thiserror::Error)]
pub enum RenderError {
    /// The model is past the limits for intersection lines.
    #[error(transparent)]
    Intersections(#[from] wireframe::TooManyIntersections),
    /// The paper leaves no room to draw.
    #[error(transparent)]
    Paper(#[from] wireframe::PaperError),
    /// Supersampling needs an image past the limits.
    #[error("too many samples for an image this large: {0}")]
    Samples(#[from] crate::image::SizeError),
    /// The shaded picture is past the scanline renderer's limits.
    #[error(transparent)]
    Shaded(#[from] crate::triangle::RenderError),
    /// A setting is out of range.
    #[error("{0}")]
    Setting(&'static str),
    /// Pixels were to be written in a format that holds none.
    #[error("a triangle script gives pixels only: write it as PNG or BMP")]
    PixelsOnly,
    /// A triangle script cannot be drawn.
    #[error(transparent)]
    Script(#[from] crate::script::ScriptError),
    /// Writing failed.
    #[error(transparent)]
    Io(#[from] std::io::Error),
}
