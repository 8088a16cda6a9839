use super::RgbSource;
use crate::image::Rgba;
use crate::triangle::{Shading, Source, Vertex};

/// A plain list of coloured triangles: the simplest [`RgbSource`].
///
/// ```
/// use gridlit::image::Rgba;
/// use gridlit::triangle::{FillRule, Paint, Renderer, RgbTriangle, RgbTriangles, Vertex};
///
/// let triangle = RgbTriangle {
///     vertices: [Vertex::new(0, 0, 1.0), Vertex::new(4, 0, 1.0), Vertex::new(0, 4, 1.0)],
///     paint: Paint::Corners([0xff0000, 0x00ff00, 0x0000ff].map(Rgba::hex)),
/// };
/// let list = RgbTriangles { width: 8, height: 8, triangles: vec![triangle] };
/// let image = Renderer::new(&list, FillRule::TopLeft)?.to_image()?;
/// assert_eq!(image.get(2, 0), Some(Rgba::hex(0x808000)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct RgbTriangles {
    /// The image's width.
    pub width: u32,
    /// The image's height.
    pub height: u32,
    /// The triangles.
    pub triangles: Vec<RgbTriangle>,
}

/// A triangle and its colours.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RgbTriangle {
    /// Its corners, in either winding.
    pub vertices: [Vertex; 3],
    /// Its colours.
    pub paint: Paint,
}

/// The colours of one triangle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    /// One colour all over.
    Flat(Rgba),
    /// A colour at each corner, interpolated.
    Corners([Rgba; 3]),
}

impl Source for RgbTriangles {
    fn size(&self) -> (u32, u32) {
        (self.width, self.height)
    }

    fn triangle_count(&self) -> usize {
        self.triangles.len()
    }

    #[inline]
    fn vertex(&self, triangle: usize, corner: usize) -> Vertex {
        self.triangles[triangle].vertices[corner]
    }

    #[inline]
    fn shading(&self, triangle: usize) -> Shading {
        match self.triangles[triangle].paint {
            Paint::Flat(_) => Shading::Flat,
            Paint::Corners(_) => Shading::Interpolated,
        }
    }
}

impl RgbSource for RgbTriangles {
    #[inline]
    fn flat_color(&self, triangle: usize) -> Rgba {
        self.corner_color(triangle, 0)
    }

    #[inline]
    fn corner_color(&self, triangle: usize, corner: usize) -> Rgba {
        match &self.triangles[triangle].paint {
            Paint::Flat(color) => *color,
            Paint::Corners(colors) => colors[corner],
        }
    }
}
