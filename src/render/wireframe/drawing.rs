//! Strokes on the image, and the pixels that they light.

use glam::DVec2;

use crate::geometry::Segment;
use crate::image::{Image, Rgba};
use crate::line::{self, Algorithm};

/// The two ends of a straight line, in image coordinates.
pub type Stroke = [DVec2; 2];

/// A wireframe as straight lines, clipped to the image.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Drawing {
    /// The pieces that can be seen.
    pub visible: Vec<Stroke>,
    /// The pieces that lie behind something, if they were asked for.
    pub hidden: Vec<Stroke>,
}

/// Strokes run to the right of this direction, which is chosen to be rare in drawings.
pub(super) const SEAM: DVec2 = DVec2::new(0.929_712_3, 0.368_286_6);

/// Turns a stroke so that the strokes of a smooth curve run head to tail. Algorithms that omit
/// a line's last pixel would otherwise leave holes where two heads meet.
#[inline]
pub(super) fn forwards([a, b]: Stroke) -> Stroke {
    if SEAM.perp_dot(b - a) < 0.0 { [b, a] } else { [a, b] }
}

impl Drawing {
    /// The hidden pieces, cut into dashes that repeat every `period` pixels.
    ///
    /// The pattern is fixed to the image, along x or along y, whichever a stroke follows more. So
    /// it carries on around curves, and strokes on one line never fill each other's gaps.
    pub fn dashes(&self, period: f64) -> Vec<Stroke> {
        const INKED: f64 = 0.55;
        let mut dashes = Vec::new();
        for &[a, b] in &self.hidden {
            // The bias keeps rounding from choosing the axis of an exact diagonal.
            let axis = usize::from((b - a).y.abs() > (b - a).x.abs() * 1.001);
            let [a, b] = if a[axis] <= b[axis] { [a, b] } else { [b, a] };
            let (start, end) = (a[axis] / period, b[axis] / period);
            let at = |place: f64| a.lerp(b, (place - start) / (end - start));
            for dash in (start as i64..=end as i64).map(|dash| dash as f64) {
                let (from, to) = (dash.max(start), (dash + INKED).min(end));
                if from < to {
                    dashes.push(forwards([at(from), at(to)]));
                }
            }
        }
        dashes
    }

    /// Draws over `image`: the visible pieces in `ink`, the hidden ones dashed in `faint`.
    pub fn paint(&self, algorithm: Algorithm, [ink, faint]: [Rgba; 2], image: &mut Image<Rgba>) {
        const DASH_PIXELS: f64 = 8.0;
        let width = image.size().width();
        let pixels = bytemuck::cast_slice_mut(image.pixels_mut());
        for (strokes, color) in [(&self.dashes(DASH_PIXELS), faint), (&self.visible, ink)] {
            let segment = |[from, to]: &Stroke| Segment::new(from.to_array(), to.to_array());
            let segments: Vec<Segment> = strokes.iter().map(segment).collect();
            line::draw(algorithm, &segments, line::Options::default(), color.0, pixels, width)
                .expect("strokes are clipped to an image");
        }
    }
}
