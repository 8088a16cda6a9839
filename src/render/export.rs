//! Writing a view to a file.

use std::io::Write;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::wireframe::{Drawing, Placement, Stroke};
use super::{RenderError, Renderer, Settings, Stage};
use crate::format::{bmp, png, stl, svg};
use crate::image::Size;
use crate::scene::Camera;
use crate::script::dhrender::{Script, WriteError};

/// The kinds of output.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    /// Pixels.
    Png,
    /// Pixels.
    Bmp,
    /// Lines, as paths for a plotter.
    Svg,
    /// Lines, as `{"segments":[[x0,y0,x1,y1],…]}` in image coordinates. If hidden lines are
    /// dashed, `"hidden"` lists those in the same way.
    Json,
    /// The model's triangles.
    Stl,
}

impl Format {
    /// By a file's extension, in any letter case.
    pub fn of(path: impl AsRef<Path>) -> Option<Self> {
        match path.as_ref().extension()?.to_ascii_lowercase().to_str()? {
            "png" => Some(Self::Png),
            "bmp" => Some(Self::Bmp),
            "svg" => Some(Self::Svg),
            "json" => Some(Self::Json),
            "stl" => Some(Self::Stl),
            _ => None,
        }
    }

    /// Whether the format holds pixels.
    pub fn is_pixels(self) -> bool {
        matches!(self, Self::Png | Self::Bmp)
    }

    /// Draws a triangle script in this format, which must hold pixels.
    pub fn export_script(self, script: &Script, out: impl Write) -> Result<(), RenderError> {
        match self {
            Self::Png => script.write_png(out).map_err(|error| match error {
                WriteError::Script(error) => error.into(),
                WriteError::Io(error) => error.into(),
            }),
            Self::Bmp => Ok(bmp::write(&script.to_image()?, out)?),
            _ => Err(RenderError::PixelsOnly),
        }
    }
}

impl Renderer {
    /// Draws and writes a view. SVG and JSON hold [`Renderer::lines`], with no stroke twice.
    ///
    /// Returns [`Picture::differing`](super::Picture::differing), if there is such a count.
    pub fn export(
        &mut self,
        camera: &Camera,
        size: Size,
        settings: &Settings,
        format: Format,
        out: impl Write,
    ) -> Result<Option<usize>, RenderError> {
        self.forget_other_views(&camera.view(size));
        match format {
            Format::Png | Format::Bmp => {
                let differing = self.image(camera, size, settings)?.differing;
                self.report(Stage::Writing, 0.0);
                let write = if format == Format::Png { png::write } else { bmp::write };
                write(self.last_image(), out)?;
                return Ok(differing);
            }
            Format::Svg => {
                let drawing = self.lines(camera, size, settings)?;
                let placement = match settings.paper {
                    None => Placement::Image(size),
                    Some(paper) if settings.fit => Placement::StrokesOnPaper(paper),
                    Some(paper) => Placement::ImageOnPaper(size, paper),
                };
                self.report(Stage::Writing, 0.0);
                svg::write(&drawing.plot(placement, settings.inks())?, out)?;
            }
            Format::Json => {
                let drawing = self.lines(camera, size, settings)?;
                self.report(Stage::Writing, 0.0);
                write_json(&drawing.without_overlaps(), settings.dashed, out)?;
            }
            Format::Stl => {
                self.report(Stage::Writing, 0.0);
                stl::write(self.scene(), out)?;
            }
        }
        Ok(None)
    }
}

fn write_json(drawing: &Drawing, with_hidden: bool, mut out: impl Write) -> std::io::Result<()> {
    #[derive(Serialize)]
    struct Lines {
        segments: Vec<[f64; 4]>,
        #[serde(skip_serializing_if = "Option::is_none")]
        hidden: Option<Vec<[f64; 4]>>,
    }
    let rows = |strokes: &[Stroke]| strokes.iter().map(|[a, b]| [a.x, a.y, b.x, b.y]).collect();
    let lines = Lines {
        segments: rows(&drawing.visible),
        hidden: with_hidden.then(|| rows(&drawing.hidden)),
    };
    serde_json::to_writer(&mut out, &lines)?;
    writeln!(out)
}
