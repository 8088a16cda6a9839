//! Running an algorithm, and naming one.

use core::fmt;

use super::request::Line;
use super::stroke::{Rule, Stroke, Surface, Visitor};
use super::walk::Walk;
use super::{Algorithm, Fragment, LineError, Options};
use crate::geometry::{Pixel, Rect, Segment};

impl Algorithm {
    /// The pixels that `segment` lights, in order of travel.
    ///
    /// ```
    /// use gridlit::geometry::{Rect, Segment};
    /// use gridlit::line::{Algorithm, Options};
    ///
    /// // Only the 64 visible pixels of these four thousand million cost anything.
    /// let segment = Segment::new((-2e9, 10.0), (2e9, 20.0));
    /// let options = Options { clip: Rect::sized(64, 64), ..Options::default() };
    /// assert_eq!(Algorithm::DiamondExit.pixels(segment, options)?.count(), 64);
    /// # Ok::<(), gridlit::line::LineError>(())
    /// ```
    #[inline(always)]
    pub fn pixels(
        self,
        segment: Segment,
        options: Options,
    ) -> Result<impl Iterator<Item = Pixel>, LineError> {
        Ok(self.fragments(segment, options)?.map(|fragment| fragment.pixel))
    }

    /// The same pixels with their coverage, for anti-aliased lines.
    #[inline(always)]
    pub fn fragments(
        self,
        segment: Segment,
        options: Options,
    ) -> Result<impl Iterator<Item = Fragment>, LineError> {
        let line = Line::new(self, segment, options)?;
        Ok(self.run(line, options.clip.intersection(Rect::EVERYTHING), ()))
    }

    /// How many pixels `segment` lights. For an algorithm that takes any length, in constant time.
    pub fn count(self, segment: Segment, options: Options) -> Result<u64, LineError> {
        Line::new(self, segment, options)?;
        Ok(self.visit(Counter { segment, options, count: 0 }))
    }

    /// The line that this algorithm follows: the ends rounded to its precision, or moved to pixel
    /// centres if it ignores sub-pixel positions.
    pub fn rounded(self, segment: Segment, options: Options) -> Result<Segment, LineError> {
        Line::new(self, segment, options)
            .map(|line| line.followed_by(self))
            .map(|(from, to)| Segment::new(from, to))
    }

    /// The algorithm with this id, in any letter case.
    pub fn by_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|algorithm| algorithm.info().id.eq_ignore_ascii_case(id))
    }
}

struct Counter {
    segment: Segment,
    options: Options,
    count: u64,
}

impl Visitor for Counter {
    type Output = u64;

    fn visit<R: Rule>(mut self) -> u64 {
        let line = Line::in_range(R::ALGORITHM, self.segment, self.options);
        R::stroke(line).draw(self.options.clip.intersection(Rect::EVERYTHING), &mut self);
        self.count
    }
}

impl Surface for Counter {
    fn plot(&mut self, _: Fragment) {
        self.count += 1;
    }

    fn walk(&mut self, walk: Walk) {
        self.count += walk.remaining as u64;
    }
}

/// An id that is not in the catalog. Its message lists those that are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnknownAlgorithm;

impl fmt::Display for UnknownAlgorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "unknown algorithm; choose from {}", Algorithm::ALL[0])?;
        Algorithm::ALL[1..].iter().try_for_each(|algorithm| write!(f, ", {algorithm}"))
    }
}

impl core::error::Error for UnknownAlgorithm {}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.info().id)
    }
}

impl core::str::FromStr for Algorithm {
    type Err = UnknownAlgorithm;

    fn from_str(id: &str) -> Result<Self, UnknownAlgorithm> {
        Self::by_id(id).ok_or(UnknownAlgorithm)
    }
}

#[cfg(feature = "std")]
impl TryFrom<String> for Algorithm {
    type Error = UnknownAlgorithm;

    fn try_from(id: String) -> Result<Self, UnknownAlgorithm> {
        id.parse()
    }
}

impl From<Algorithm> for &'static str {
    fn from(algorithm: Algorithm) -> Self {
        algorithm.info().id
    }
}
