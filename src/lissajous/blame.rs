//! From a differing pixel back to the segment that caused it.

use super::Frame;
use crate::geometry::{Pixel, Point, Rect, Segment};
use crate::line::Options;
use crate::verify::diff::LitBy;

/// The segment behind a differing pixel.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub struct Blame {
    /// Whether it belongs to the figure whose ends are snapped to pixel centres.
    pub snapped: bool,
    /// Its place in its figure, from 0.
    pub index: usize,
    /// The segment.
    pub segment: Segment,
    /// Why the CPU's algorithm lights the pixel or leaves it dark, in a sentence.
    pub reason: String,
}

impl Frame {
    /// The segments that pass within `distance` of the centre of `pixel`, with their places in
    /// [`segments`](Self::segments).
    pub fn near(&self, pixel: Pixel, distance: f64) -> impl Iterator<Item = (usize, Segment)> {
        let numbered = self.segments().iter().copied().enumerate();
        numbered.filter(move |&(_, segment)| passes_within(segment, pixel.centre(), distance))
    }

    /// The segment with which one side alone lights `pixel`, if that is so.
    ///
    /// The GPU's picture does not say which segment lit what, so `gpu_lights` is asked, for a few
    /// sets of segments, whether they light the pixel.
    pub fn blame<E>(
        &self,
        pixel: Pixel,
        mut gpu_lights: impl FnMut(&[Segment]) -> Result<bool, E>,
    ) -> Result<Option<Blame>, E> {
        /// No rule strays further from its line, even after rounding the ends to whole pixels.
        const REACH: f64 = 3.0;

        let lit_by = self.lit_by(pixel);
        if !lit_by.differs() {
            return Ok(None);
        }
        let (algorithm, options) = self.rule();
        let clip = Rect::new(pixel.x, pixel.y, pixel.x + 1, pixel.y + 1);
        let (places, suspects): (Vec<_>, Vec<_>) = self.near(pixel, REACH).unzip();
        let found = if lit_by == LitBy::CpuOnly {
            let lights = |&segment: &Segment| algorithm.count(segment, Options { clip, ..options });
            suspects.iter().position(|segment| lights(segment) == Ok(1))
        } else {
            bisect(&suspects, &mut gpu_lights)?
        };
        Ok(found.map(|found| {
            let (segment, per_figure) = (suspects[found], self.scene().segments as usize);
            let reason = algorithm.explain(segment, options, pixel);
            Blame {
                snapped: places[found] >= per_figure,
                index: places[found] % per_figure,
                segment,
                reason: reason.expect("the curve stays inside the picture"),
            }
        }))
    }
}

/// The first of `suspects` that lights the pixel, given that one does.
fn bisect<E>(
    suspects: &[Segment],
    lights: &mut impl FnMut(&[Segment]) -> Result<bool, E>,
) -> Result<Option<usize>, E> {
    let mut range = 0..suspects.len();
    while range.len() > 1 {
        let middle = range.start.midpoint(range.end);
        let in_first_half = lights(&suspects[range.start..middle])?;
        range = if in_first_half { range.start..middle } else { middle..range.end };
    }
    Ok(range.next())
}

fn passes_within(Segment { from, to }: Segment, point: Point, distance: f64) -> bool {
    let (x, y) = (point.x - from.x, point.y - from.y);
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    let along = ((x * dx + y * dy) / (dx * dx + dy * dy + f64::MIN_POSITIVE)).clamp(0.0, 1.0);
    let (off_x, off_y) = (x - along * dx, y - along * dy);
    off_x * off_x + off_y * off_y <= distance * distance
}
