use std::io::{self, Write};

use super::body::{Body, ScriptVertex};
use super::header::Header;
use crate::format::png;
use crate::image::{Image, Rgba};
use crate::script::ScriptError;
use crate::triangle::{FillRule, Renderer, RgbSource, Shading, Source, Vertex};

/// A script that has been [`parse`](super::parse)d. It is a client of the scanline renderer.
#[derive(Clone, Debug)]
pub struct Script {
    pub(super) header: Header,
    pub(super) body: Body,
}

/// Why a script's picture was not written.
#[derive(Debug, thiserror::Error)]
pub enum WriteError {
    /// The picture is too costly to draw. Nothing was written.
    #[error(transparent)]
    Script(#[from] ScriptError),
    /// The writer failed.
    #[error("the PNG is incomplete")]
    Io(#[from] io::Error),
}

impl Script {
    /// A renderer for the picture, unless it is past [`MAX_WORK`](crate::triangle::MAX_WORK).
    pub fn renderer(&self) -> Result<Renderer<'_, Self>, ScriptError> {
        Renderer::new(self, FillRule::TopLeft).map_err(|error| self.too_costly(error))
    }

    /// The whole picture, if it is small enough for an [`Image`].
    pub fn to_image(&self) -> Result<Image<Rgba>, ScriptError> {
        self.renderer()?.to_image().map_err(|error| self.too_costly(error))
    }

    /// Streams the picture into a PNG, holding only a few rows at a time.
    pub fn write_png(&self, out: impl Write) -> Result<(), WriteError> {
        let renderer = self.renderer()?;
        let (width, height) = self.size();
        Ok(png::write_rows(width, height, out, |png| renderer.stream(|rows| png.write(rows)))?)
    }

    fn too_costly(&self, reason: impl ToString) -> ScriptError {
        ScriptError { message: reason.to_string(), ..self.header.size_place.clone() }
    }

    #[inline]
    fn corner(&self, triangle: usize, corner: usize) -> &ScriptVertex {
        &self.body.vertices[self.body.triangles[triangle].corners[corner] as usize]
    }
}

impl Source for Script {
    fn size(&self) -> (u32, u32) {
        self.header.size
    }

    fn triangle_count(&self) -> usize {
        self.body.triangles.len()
    }

    #[inline]
    fn vertex(&self, triangle: usize, corner: usize) -> Vertex {
        let vertex = self.corner(triangle, corner);
        Vertex::new(vertex.x, vertex.y, vertex.depth)
    }

    #[inline]
    fn shading(&self, _triangle: usize) -> Shading {
        self.header.shading
    }
}

impl RgbSource for Script {
    #[inline]
    fn flat_color(&self, triangle: usize) -> Rgba {
        self.body.triangles[triangle].color
    }

    #[inline]
    fn corner_color(&self, triangle: usize, corner: usize) -> Rgba {
        self.corner(triangle, corner).color
    }
}
