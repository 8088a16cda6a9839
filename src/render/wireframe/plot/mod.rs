//! From strokes to a page for a pen plotter.

mod join;
mod order;
mod overlap;
mod paper;

use glam::DVec2;

pub use self::paper::{Paper, PaperError};
use super::{Drawing, Stroke};
use crate::format::svg::{Layer, Page, Unit};
use crate::image::{Rgba, Size};

/// Where a drawing goes on a page.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Placement {
    /// The page is the image, in pixels.
    Image(Size),
    /// The whole image is centred on paper, as large as the margin allows.
    ImageOnPaper(Size, Paper),
    /// The strokes alone are centred on paper, as large as the margin allows.
    StrokesOnPaper(Paper),
}

impl Drawing {
    /// The drawing as paths for a plotter: no stroke twice, with as few pen lifts as possible, and
    /// ordered to cut pen travel. Hidden pieces become dashes on a second layer.
    ///
    /// ```
    /// use gridlit::image::Rgba;
    /// use gridlit::render::wireframe::{Drawing, Paper, Placement};
    /// use gridlit::scene::DVec2;
    ///
    /// let [a, b, c] = [DVec2::ZERO, DVec2::X, DVec2::Y];
    /// let drawing = Drawing { visible: vec![[a, b], [c, b], [b, a]], hidden: vec![] };
    /// let page = drawing.plot(Placement::StrokesOnPaper("a4".parse()?), [Rgba::BLACK; 2])?;
    /// assert_eq!(page.layers[0].paths.len(), 1);
    /// # Ok::<(), gridlit::render::wireframe::PaperError>(())
    /// ```
    pub fn plot(&self, placement: Placement, [ink, faint]: [Rgba; 2]) -> Result<Page, PaperError> {
        let drawing = self.without_overlaps();
        let frame =
            |size: Size| [DVec2::ZERO, DVec2::new(size.width().into(), size.height().into())];
        let ([min, max], paper) = match placement {
            Placement::Image(size) => (frame(size), None),
            Placement::ImageOnPaper(size, paper) => (frame(size), Some(paper)),
            Placement::StrokesOnPaper(paper) => (drawing.extent(), Some(paper)),
        };
        let (size, unit, scale, dash_period) = match paper {
            None => (max, Unit::Pixel, 1.0, 8.0),
            Some(paper) => {
                let scale = (paper.printable()? / (max - min)).min_element();
                (DVec2::new(paper.width, paper.height), Unit::Millimetre, scale, 2.5)
            }
        };
        let layer = |name, color, strokes: &[Stroke]| {
            let mut paths = join::join(strokes);
            for point in paths.iter_mut().flatten() {
                *point = size / 2.0 + (*point - min.midpoint(max)) * scale;
            }
            Layer { name, color, paths: order::order(paths) }
        };
        let mut layers = vec![layer("visible", ink, &drawing.visible)];
        if !drawing.hidden.is_empty() {
            layers.push(layer("hidden", faint, &drawing.dashes(dash_period / scale)));
        }
        Ok(Page { size, unit, layers })
    }

    fn extent(&self) -> [DVec2; 2] {
        let points = self.visible.iter().chain(&self.hidden).flatten();
        points
            .fold([DVec2::INFINITY, DVec2::NEG_INFINITY], |[min, max], &p| [min.min(p), max.max(p)])
    }
}
