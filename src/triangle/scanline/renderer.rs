use std::convert::identity;
use std::ops::Range;
use std::sync::Mutex;

use super::band::Band;
use super::schedule::{Schedule, Sweep};
use super::{NO_TRIANGLE, Rules, Scanline, Source};
use crate::parallel;
use crate::triangle::FillRule;

/// The longest side of an image that is rendered row by row.
pub const MAX_SIDE: u32 = 1_000_000;

/// The most pixel tests in one picture, estimated beforehand: each triangle counts its area, or its
/// bounding box within the image if that is less, and 32 for each row.
pub const MAX_WORK: u64 = 1_000_000_000_000;

/// Why triangles cannot be rendered.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum RenderError {
    /// A side of 0, or one past [`MAX_SIDE`].
    #[error("{0}x{1} is not a usable image size: each side must be 1 to {MAX_SIDE}")]
    Size(u32, u32),
    /// A vertex's depth is negative, infinite or NaN.
    #[error("triangle {triangle} has a depth of {depth}: depths must be finite and not negative")]
    Depth {
        /// The triangle's index.
        triangle: usize,
        /// The depth.
        depth: f32,
    },
    /// More triangles than there are 32-bit ids.
    #[error("{0} triangles are too many: the limit is {NO_TRIANGLE}")]
    TooManyTriangles(usize),
    /// The job is past [`MAX_WORK`].
    #[error("the triangles need about {0} pixel tests: the limit is {MAX_WORK}")]
    TooMuchWork(u64),
}

/// Draws triangles with a depth test, a row at a time, knowing nothing of what a pixel holds.
///
/// The nearest triangle shows, and on a tie the one with the lower index. Otherwise neither the
/// order of the triangles, that of their vertices, nor the number of threads changes the result.
///
/// ```
/// use gridlit::triangle::{FillRule, Renderer, Sink, Source, Vertex};
///
/// struct Corner;
/// impl Source for Corner {
///     fn size(&self) -> (u32, u32) { (4, 2) }
///     fn triangle_count(&self) -> usize { 1 }
///     fn vertex(&self, _triangle: usize, corner: usize) -> Vertex {
///         [Vertex::new(0, 0, 1.0), Vertex::new(3, 0, 4.0), Vertex::new(0, 3, 1.0)][corner]
///     }
/// }
///
/// struct Text([u8; 4]);
/// impl Sink for Text {
///     fn clear(&mut self) { self.0.fill(b'.') }
///     fn flat(&mut self, pixel: usize, _triangle: usize) { self.0[pixel] = b'#' }
/// }
///
/// let renderer = Renderer::new(&Corner, FillRule::TopLeft)?;
/// let (mut scanlines, mut text) = (renderer.scanlines(), Text([0; 4]));
/// while let Some(row) = scanlines.next_row() {
///     row.shade(&mut text);
///     assert_eq!(&text.0, [b"###.", b"##.."][row.y() as usize]);
///     assert_eq!(row.depths()[1], 2.0);
/// }
/// # Ok::<(), gridlit::triangle::RenderError>(())
/// ```
pub struct Renderer<'a, T> {
    pub(super) source: &'a T,
    rules: Rules,
    pub(super) schedule: Schedule,
}

impl<'a, T: Source> Renderer<'a, T> {
    /// Checks and sorts the triangles. After this, nothing can fail.
    ///
    /// `rule` is a [`FillRule`], or `None` to count every centre on an edge as inside.
    pub fn new(source: &'a T, rule: impl Into<Option<FillRule>>) -> Result<Self, RenderError> {
        Self::with_rules(source, Rules { fill: rule.into(), is_projected: false })
    }

    /// A renderer for triangles that a camera has projected; see [`Rules::is_projected`].
    #[cfg(feature = "scene")]
    pub(crate) fn projected(source: &'a T) -> Result<Self, RenderError> {
        Self::with_rules(source, Rules { fill: Some(FillRule::TopLeft), is_projected: true })
    }

    fn with_rules(source: &'a T, rules: Rules) -> Result<Self, RenderError> {
        let (width, height) = source.size();
        if ![width, height].iter().all(|side| (1..=MAX_SIDE).contains(side)) {
            return Err(RenderError::Size(width, height));
        }
        if u32::try_from(source.triangle_count()).is_err() {
            return Err(RenderError::TooManyTriangles(source.triangle_count()));
        }
        Ok(Self { source, rules, schedule: Schedule::new(source, rules)? })
    }

    /// The rows from the top, one at a time on this thread.
    pub fn scanlines(&self) -> Scanlines<'_, T> {
        Scanlines {
            source: self.source,
            sweep: self.schedule.sweep(),
            band: self.band(),
            rows: 0..0,
        }
    }

    fn band(&self) -> Band {
        Band::new(self.source.size().0, self.rules)
    }
}

impl<T: Source + Sync> Renderer<'_, T> {
    /// Calls `draw` on every row, with bands of rows spread over threads.
    ///
    /// `targets` yields what each row is drawn into, top first, such as `pixels.chunks_mut(width)`.
    /// Rendering stops when it runs out.
    pub fn for_each_row<Target>(
        &self,
        targets: impl Iterator<Item = Target> + Send,
        draw: impl Fn(Scanline<T>, Target) + Sync,
    ) {
        self.for_each_row_with(targets, || (), |(), row, target| draw(row, target));
    }

    /// [`Renderer::for_each_row`], with a value from `scratch` for each thread, such as its sink.
    pub fn for_each_row_with<Target, Scratch>(
        &self,
        targets: impl Iterator<Item = Target> + Send,
        scratch: impl Fn() -> Scratch + Sync + Send,
        draw: impl Fn(&mut Scratch, Scanline<T>, Target) + Sync,
    ) {
        self.draw_bands(
            &mut self.schedule.sweep(),
            &mut self.band_per_thread(),
            identity,
            targets,
            scratch,
            |scratch, band, y, target| draw(scratch, band.row(self.source, y), target),
        );
    }

    pub(super) fn band_per_thread(&self) -> Vec<Band> {
        let band_count = self.source.size().1.div_ceil(self.schedule.band_rows) as usize;
        (0..parallel::thread_count().min(band_count)).map(|_| self.band()).collect()
    }

    /// Continues `sweep` for as many bands as there are targets.
    pub(super) fn draw_bands<Target, Scratch>(
        &self,
        sweep: &mut Sweep,
        bands: &mut [Band],
        label: impl Fn(u32) -> u32 + Sync,
        targets: impl Iterator<Item = Target> + Send,
        scratch: impl Fn() -> Scratch + Sync + Send,
        draw: impl Fn(&mut Scratch, &mut Band, u32, Target) + Sync,
    ) {
        let queue = Mutex::new((sweep, targets.fuse()));
        let work = |scratch: &mut Scratch, band: &mut Band| {
            let (mut triangles, mut targets) = (Vec::new(), Vec::new());
            loop {
                // A poisoned lock means that another thread has panicked, which ends the job.
                let mut queue = queue.lock().ok()?;
                targets.extend(queue.1.by_ref().take(self.schedule.band_rows as usize));
                targets.first()?;
                let rows = queue.0.advance(&mut triangles)?;
                drop(queue);

                band.draw(self.source, rows.clone(), &triangles, &label);
                for (y, target) in rows.zip(targets.drain(..)) {
                    draw(scratch, band, y, target);
                }
            }
        };
        let _: Vec<Option<()>> = parallel::map_with(bands, scratch, work);
    }
}

/// The rows of a picture, from [`Renderer::scanlines`].
pub struct Scanlines<'a, T> {
    source: &'a T,
    sweep: Sweep<'a>,
    band: Band,
    /// The band's rows that are still to come.
    rows: Range<u32>,
}

impl<T: Source> Scanlines<'_, T> {
    /// The next row, or `None` after the last.
    pub fn next_row(&mut self) -> Option<Scanline<'_, T>> {
        if self.rows.is_empty() {
            let mut triangles = Vec::new();
            self.rows = self.sweep.advance(&mut triangles)?;
            self.band.draw(self.source, self.rows.clone(), &triangles, identity);
        }
        Some(self.band.row(self.source, self.rows.next()?))
    }
}
