//! What an algorithm returns, and how each kind is clipped.

use super::Algorithm;
use super::caps::Caps;
use super::probe::Probe;
use super::request::Line;
use super::walk::Walk;
use crate::geometry::{Pixel, Rect};

/// A lit pixel and how strongly it is lit.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "std", derive(serde::Serialize))]
pub struct Fragment {
    /// The pixel.
    pub pixel: Pixel,
    /// Above 0 and at most 1. It is 1 unless the algorithm is anti-aliased.
    pub coverage: f32,
}

impl From<Pixel> for Fragment {
    fn from(pixel: Pixel) -> Self {
        Self { pixel, coverage: 1.0 }
    }
}

/// Somewhere to draw, which may take a whole walk faster than its pixels one by one.
pub trait Surface {
    fn plot(&mut self, fragment: Fragment);
    fn walk(&mut self, walk: Walk);
}

/// One algorithm, as a type.
pub trait Rule {
    const ALGORITHM: Algorithm;

    fn stroke(line: Line) -> impl Stroke;
}

/// A job that is generic over the algorithm. See [`Algorithm::visit`].
pub trait Visitor {
    type Output;

    fn visit<R: Rule>(self) -> Self::Output;
}

/// The pixels of one line, before clipping.
pub trait Stroke: Sized {
    /// The walk, if that is all there is to it.
    #[cfg(feature = "std")]
    #[inline(always)]
    fn as_walk(&self) -> Option<Walk> {
        None
    }

    fn fragments(self, clip: Rect, probe: impl Probe) -> impl Iterator<Item = Fragment>;

    #[inline(always)]
    fn draw(self, clip: Rect, surface: &mut impl Surface) {
        self.fragments(clip, ()).for_each(|fragment| surface.plot(fragment));
    }
}

/// A plain loop visits every pixel, so clipping it is filtering.
impl<I: Iterator<Item: Into<Fragment>>> Stroke for I {
    #[inline(always)]
    fn fragments(self, clip: Rect, _: impl Probe) -> impl Iterator<Item = Fragment> {
        self.map(Into::into).filter(move |fragment| clip.contains(fragment.pixel))
    }
}

#[inline(always)]
fn steps(mut walk: Walk, probe: impl Probe) -> impl Iterator<Item = Pixel> {
    (0..walk.remaining).map(move |_| walk.step(probe))
}

impl Stroke for Walk {
    #[cfg(feature = "std")]
    #[inline(always)]
    fn as_walk(&self) -> Option<Walk> {
        Some(*self)
    }

    #[inline(always)]
    fn fragments(self, clip: Rect, probe: impl Probe) -> impl Iterator<Item = Fragment> {
        steps(self.clipped(clip), probe).map(Fragment::from)
    }

    #[inline(always)]
    fn draw(self, clip: Rect, surface: &mut impl Surface) {
        surface.walk(self.clipped(clip));
    }
}

/// A walk with its end pixels.
pub struct CappedWalk(pub Walk, pub Caps);

impl Stroke for CappedWalk {
    #[inline(always)]
    fn fragments(self, clip: Rect, probe: impl Probe) -> impl Iterator<Item = Fragment> {
        let caps = self.1.filtered(|&pixel| clip.contains(pixel));
        caps.around(steps(self.0.clipped(clip), probe), probe).map(Fragment::from)
    }

    #[inline(always)]
    fn draw(self, clip: Rect, surface: &mut impl Surface) {
        self.0.draw(clip, surface);
        self.1.around(core::iter::empty(), ()).draw(clip, surface);
    }
}
