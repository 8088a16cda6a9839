//! Drawing many lines into a caller's buffer.

mod direct;
mod paint;
mod ramp;
mod stamp;
mod stencil;
#[cfg(test)]
mod tests;

use fearless_simd::{Level, dispatch};

use self::direct::{Direct, DirectJob};
pub use self::paint::Mask;
use self::stamp::{CHUNK, StampJob};
use self::stencil::Stencil;
use super::request::Line;
use super::{Algorithm, LineError, Options};
use crate::geometry::{Point, Rect, Segment};
use crate::image::Rgba;
use crate::parallel;

/// Why a batch was refused. Nothing has been drawn.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum BatchError {
    /// The buffer is not made of whole rows.
    #[error("a buffer of {length} pixels is not a whole number of rows of {width}")]
    Buffer {
        /// The buffer's length.
        length: usize,
        /// The width given.
        width: u32,
    },
    /// One of the lines is bad.
    #[error("segment {index}: {error}")]
    Segment {
        /// Its position in the batch, from 0.
        index: usize,
        /// What is wrong with it.
        error: LineError,
    },
}

/// Draws `segments` in one colour into `buffer`, which holds rows of `width` pixels.
///
/// Lines are clipped to the buffer. An anti-aliased line blends each of a pixel's four bytes
/// towards those of `color`. Large batches use SIMD, and threads if that feature is on.
///
/// ```
/// use gridlit::geometry::Segment;
/// use gridlit::line::{self, Algorithm, Options};
///
/// let mut buffer = [0; 3 * 2];
/// let segments = [Segment::new((0.5, 0.5), (2.5, 1.5))];
/// line::draw(Algorithm::Bresenham, &segments, Options::default(), 7, &mut buffer, 3)?;
/// assert_eq!(buffer, [7, 7, 0, 0, 0, 7]);
/// # Ok::<(), line::BatchError>(())
/// ```
pub fn draw(
    algorithm: Algorithm,
    segments: &[Segment],
    options: Options,
    color: u32,
    buffer: &mut [u32],
    width: u32,
) -> Result<(), BatchError> {
    let batch = Batch::new(algorithm, options, buffer.len(), width)?;
    match batch.stencils_worth_using(segments) {
        0 => batch.plot(segments, move |index, coverage| {
            let value = &mut buffer[index];
            *value =
                if coverage < 1.0 { Rgba(*value).blend(Rgba(color), coverage).0 } else { color };
        }),
        stencils => {
            batch.stamp(Level::new(), stencils, segments).map(|mask| mask.paint(0, color, buffer))
        }
    }
}

/// Like [`draw`], for a buffer of any kind that holds `length` pixels: calls `plot` with the index
/// and coverage of each pixel lit. A line's pixels come in no promised order.
///
/// ```
/// use gridlit::geometry::Segment;
/// use gridlit::line::{self, Algorithm, Options};
///
/// let mut hits = [0_u8; 3 * 2];
/// let segments = [Segment::new((0.5, 0.5), (2.5, 0.5)), Segment::new((2.5, 0.5), (2.5, 9.5))];
/// line::plot(Algorithm::Bresenham, &segments, Options::default(), hits.len(), 3, |index, _| {
///     hits[index] += 1;
/// })?;
/// assert_eq!(hits, [1, 1, 2, 0, 0, 1]);
/// # Ok::<(), line::BatchError>(())
/// ```
pub fn plot(
    algorithm: Algorithm,
    segments: &[Segment],
    options: Options,
    length: usize,
    width: u32,
    plot: impl FnMut(usize, f32),
) -> Result<(), BatchError> {
    Batch::new(algorithm, options, length, width)?.plot(segments, plot)
}

impl Mask {
    /// The mask for a buffer of `length` pixels. There is none for an anti-aliased algorithm, or for
    /// a side of more than 32,768 pixels.
    pub fn new(
        algorithm: Algorithm,
        segments: &[Segment],
        options: Options,
        length: usize,
        width: u32,
    ) -> Result<Option<Self>, BatchError> {
        let batch = Batch::new(algorithm, options, length, width)?;
        let stencils = batch.stencils_worth_using(segments).max(1);
        batch.suits_stencils().then(|| batch.stamp(Level::new(), stencils, segments)).transpose()
    }
}

#[derive(Clone, Copy)]
struct Batch {
    algorithm: Algorithm,
    options: Options,
    width: usize,
    height: usize,
}

impl Batch {
    fn new(
        algorithm: Algorithm,
        options: Options,
        length: usize,
        width: u32,
    ) -> Result<Self, BatchError> {
        if width == 0 || !length.is_multiple_of(width as usize) {
            return Err(BatchError::Buffer { length, width });
        }
        let (width, height) = (width as usize, length / width as usize);
        let clip = options.clip.intersection(Rect::new(0, 0, width as i64, height as i64));
        Ok(Self { algorithm, options: Options { clip, ..options }, width, height })
    }

    fn suits_stencils(self) -> bool {
        !self.algorithm.info().antialiased && self.width.max(self.height) <= ramp::MAX_SIDE
    }

    /// A stencil costs a pass over the whole image, which enough lit pixels repay.
    fn stencils_worth_using(self, segments: &[Segment]) -> usize {
        const SAMPLES: usize = 64;
        /// Setting a line up costs about as much as this many of its pixels.
        const SET_UP: f64 = 8.0;
        /// A stencil pays once the lines amount to this fraction of the image.
        const BREAK_EVEN: f64 = 0.25;

        let (width, height) = (self.width as f64, self.height as f64);
        let cost = |&Segment { from, to }: &Segment| {
            let dx = to.x.clamp(0.0, width) - from.x.clamp(0.0, width);
            let dy = to.y.clamp(0.0, height) - from.y.clamp(0.0, height);
            SET_UP + dx.abs().max(dy.abs())
        };
        if !self.suits_stencils() {
            return 0;
        }
        let stride = segments.len() / SAMPLES + 1;
        let work = segments.iter().step_by(stride).map(cost).sum::<f64>() * stride as f64;
        let repaid = work / (BREAK_EVEN * Stencil::padded_area(self.width, self.height) as f64);
        (repaid as usize).min(parallel::thread_count())
    }

    fn plot(self, segments: &[Segment], plot: impl FnMut(usize, f32)) -> Result<(), BatchError> {
        self.check(segments, 0)?;
        let surface = Direct { width: self.width, plot };
        self.algorithm.visit(DirectJob { surface, segments, options: self.options });
        Ok(())
    }

    fn stamp(self, level: Level, count: usize, segments: &[Segment]) -> Result<Mask, BatchError> {
        let share = segments.len().div_ceil(count).max(1);
        let stamp = |(number, share_of_segments): (usize, &[Segment])| {
            let mut stencil = Stencil::new(self.width, self.height);
            // Checking a chunk at a time leaves it in the cache for stamping.
            for (chunk, segments) in share_of_segments.chunks(CHUNK).enumerate() {
                self.check(segments, number * share + chunk * CHUNK)?;
                self.algorithm.visit(StampJob {
                    level,
                    stencil: &mut stencil,
                    segments,
                    options: self.options,
                });
            }
            Ok(stencil)
        };
        let stencils = parallel::map(segments.chunks(share).enumerate(), stamp);
        let stencils = stencils.into_iter().collect::<Result<Vec<_>, _>>()?;
        Ok(Mask { level, stencils, width: self.width })
    }

    fn check(self, segments: &[Segment], first_index: usize) -> Result<(), BatchError> {
        let coordinates: &[f64] = bytemuck::cast_slice(segments);
        // Without an early exit, this loop runs in SIMD.
        let all_in_range = |so_far: bool, value: &f64| so_far & (value.abs() <= Point::LIMIT);
        let in_range = dispatch!(Level::new(), _ => coordinates.iter().fold(true, all_in_range));
        if in_range && self.algorithm.info().any_length {
            return Ok(());
        }
        (first_index..).zip(segments).try_for_each(|(index, &segment)| {
            let line = Line::new(self.algorithm, segment, self.options);
            line.map(drop).map_err(|error| BatchError::Segment { index, error })
        })
    }
}
