//! Finds out, from its pixels alone, which line rule a rasterizer follows.
//!
//! Have it draw the [`Battery`], [capture](Battery::capture) the picture, and take the [`best`] fit.
//!
//! ```
//! use gridlit::geometry::Bits;
//! use gridlit::image::Rgba;
//! use gridlit::line::{self, Algorithm, Options};
//! use gridlit::verify::fit::{self, Battery, Quality};
//!
//! let battery = Battery::default();
//! let mut picture = vec![0; (Battery::SIDE * Battery::SIDE) as usize];
//! let (secret, white) = (Algorithm::Parallelogram, Rgba::WHITE.0);
//! line::draw(secret, battery.segments(), Options::default(), white, &mut picture, Battery::SIDE)?;
//!
//! let fit = fit::best(&battery.capture(bytemuck::cast_slice(&picture)));
//! assert_eq!((fit.algorithm, fit.bits, fit.quality()), (secret, Bits::FOUR, Quality::Exact));
//! # Ok::<(), line::BatchError>(())
//! ```

use fastrand::Rng;

use super::diff::is_lit;
use crate::geometry::{Bits, Pixel, Point, Rect, Segment, YAxis};
use crate::image::Rgba;
use crate::line::{Algorithm, Family, Options};

/// Each segment has a square of this side to itself, so that one picture shows them all.
const CELL: u32 = 16;
const CELLS_ACROSS: u32 = 32;
/// Ends keep this many pixels from the sides of their cell.
const MARGIN: u32 = 2;

/// Segments that tell the rules apart: half at random, half on or just beside ties.
#[derive(Clone, Debug)]
pub struct Battery {
    segments: Vec<Segment>,
}

/// What a rasterizer lit for one segment.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub struct Observation {
    /// Where the segment starts.
    pub from: Point,
    /// Where it ends.
    pub to: Point,
    /// Whether it was chosen to lie on or beside a tie.
    pub tie: bool,
    /// The lit pixels, each once.
    pub pixels: Vec<Pixel>,
}

impl Default for Battery {
    fn default() -> Self {
        let mut rng = Rng::with_seed(1);
        let segments = (0..CELLS_ACROSS * CELLS_ACROSS).map(|cell| {
            let ends = if holds_tie(cell) { tied_ends(&mut rng) } else { lattice(&mut rng, 1) };
            let corner = corner_of(cell);
            let place = |x: i32, y: i32| {
                let inset = |steps: i32| f64::from(MARGIN) + f64::from(steps) / 256.0;
                Point::new(corner.x as f64 + inset(x), corner.y as f64 + inset(y))
            };
            Segment::new(place(ends[0], ends[1]), place(ends[2], ends[3]))
        });
        Self { segments: segments.collect() }
    }
}

impl Battery {
    /// The width and height of the picture to draw in.
    pub const SIDE: u32 = CELL * CELLS_ACROSS;

    /// The segments to draw. Every coordinate is a multiple of 1/256.
    pub fn segments(&self) -> &[Segment] {
        &self.segments
    }

    /// Reads each segment's pixels, in order of travel, from a picture on a transparent ground.
    ///
    /// # Panics
    ///
    /// If `picture` is not [`SIDE`](Self::SIDE) pixels square.
    pub fn capture(&self, picture: &[Rgba]) -> Vec<Observation> {
        let (side, cell_side) = (i64::from(Self::SIDE), i64::from(CELL));
        assert_eq!(picture.len() as i64, side * side, "the picture must be Battery::SIDE square");
        let observe = |(&Segment { from, to }, cell): (&Segment, u32)| {
            let corner = corner_of(cell);
            let mut pixels = Vec::new();
            let progress =
                |at: &Pixel| at.x as f64 * (to.x - from.x) + at.y as f64 * (to.y - from.y);
            for y in corner.y..corner.y + cell_side {
                for x in corner.x..corner.x + cell_side {
                    if is_lit(picture[(y * side + x) as usize]) {
                        let pixel = Pixel::new(x, y);
                        let place = pixels.partition_point(|at| progress(at) <= progress(&pixel));
                        pixels.insert(place, pixel);
                    }
                }
            }
            Observation { from, to, tie: holds_tie(cell), pixels }
        };
        self.segments.iter().zip(0..).map(observe).collect()
    }
}

fn corner_of(cell: u32) -> Pixel {
    Pixel::new((cell % CELLS_ACROSS * CELL).into(), (cell / CELLS_ACROSS * CELL).into())
}

fn holds_tie(cell: u32) -> bool {
    cell % 2 == 1
}

/// x0, y0, x1, y1 in 256ths of a pixel, each a multiple of `spacing`.
fn lattice(rng: &mut Rng, spacing: i32) -> [i32; 4] {
    let room = (CELL - 2 * MARGIN) as i32 * 256;
    std::array::from_fn(|_| rng.i32(0..=room / spacing) * spacing)
}

/// Ends on centres, edges and diamonds, which show how ties are broken. Some are then moved by a
/// power of two, which shows the precision: a move too small for it changes nothing.
fn tied_ends(rng: &mut Rng) -> [i32; 4] {
    let spacing = if rng.bool() { 128 } else { 64 };
    let mut ends = lattice(rng, spacing);
    match rng.u32(0..6) {
        0 => ends[2] = ends[0],
        1 => ends[3] = ends[1],
        2 => ends = [ends[0], ends[0], ends[2], ends[2]],
        3 => ends = [ends[0], ends[2], ends[2], ends[0]],
        _ => {}
    }
    if rng.bool() {
        let nudge = (if rng.bool() { 1 } else { -1 }) << rng.u32(0..5);
        let axis = rng.u32(0..2) as usize;
        ends[axis] += nudge;
        ends[axis + 2] += nudge;
    }
    ends
}

/// On how many segments a rule lights exactly the observed pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct Agreement {
    /// The segments on which it does.
    pub matched: u32,
    /// The segments tried.
    pub total: u32,
}

/// How well the best rule describes the rasterizer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Quality {
    /// Every segment matches.
    Exact,
    /// At least 95% of the generic segments match, and half of the ties.
    Close,
    /// The rasterizer follows no rule in the catalog.
    Poor,
}

/// A rule, and how well it agrees with what was observed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Fit {
    /// The rule.
    pub algorithm: Algorithm,
    /// Its sub-pixel precision.
    pub bits: Bits,
    /// [`YAxis::Up`] if it breaks ties as the rule's mirror image does.
    pub y_axis: YAxis,
    /// Its agreement on segments chosen at random.
    pub generic: Agreement,
    /// Its agreement on ties.
    pub ties: Agreement,
}

impl Fit {
    /// The options with which [`algorithm`](Self::algorithm) fits.
    pub fn options(&self) -> Options {
        Options { bits: Some(self.bits), y_axis: self.y_axis, ..Options::default() }
    }

    /// Whether the fit can be trusted.
    pub fn quality(&self) -> Quality {
        let reaches = |Agreement { matched, total }, percent: u64| {
            u64::from(matched) * 100 >= u64::from(total) * percent
        };
        match self.misses() {
            0 => Quality::Exact,
            _ if reaches(self.generic, 95) && reaches(self.ties, 50) => Quality::Close,
            _ => Quality::Poor,
        }
    }

    fn misses(&self) -> u32 {
        (self.generic.total - self.generic.matched) + (self.ties.total - self.ties.matched)
    }

    /// The rule's agreement, unless it misses `give_up_at` segments.
    fn scored(mut self, observations: &[Observation], give_up_at: u32) -> Option<Self> {
        for observation in observations {
            let matches = self.reproduces(observation);
            let agreement = if observation.tie { &mut self.ties } else { &mut self.generic };
            agreement.total += 1;
            agreement.matched += u32::from(matches);
            if self.misses() >= give_up_at {
                break;
            }
        }
        (self.misses() < give_up_at).then_some(self)
    }

    fn reproduces(&self, Observation { from, to, pixels, .. }: &Observation) -> bool {
        let (segment, options) = (Segment::new(*from, *to), self.options());
        let count_in = |clip| self.algorithm.count(segment, Options { clip, ..options });
        count_in(Rect::EVERYTHING) == Ok(pixels.len() as u64)
            && pixels.iter().all(|&Pixel { x, y }| count_in(Rect::new(x, y, x + 1, y + 1)) == Ok(1))
    }
}

/// The algorithm, precision and y direction that match the most segments exactly.
///
/// OpenGL's own rule, `diamond-exit` with y down, stands unless another misses a fifth fewer: a
/// rasterizer with quirks of its own at ties comes about as near to several rules, and chance would
/// choose among them. Of equal fits, a GPU rule wins, then y down, then the finer precision.
pub fn best(observations: &[Observation]) -> Fit {
    let standard = fewest_misses([(Algorithm::DiamondExit, YAxis::Down)], observations);
    let of = |family| Algorithm::ALL.iter().filter(move |rule| rule.info().family == family);
    let gpu_rules = of(Family::Gpu).flat_map(|&rule| [(rule, YAxis::Down), (rule, YAxis::Up)]);
    let others = of(Family::Bresenham).chain(of(Family::Dda)).map(|&rule| (rule, YAxis::Down));
    let rival = fewest_misses(gpu_rules.chain(others), observations);
    if u64::from(rival.misses()) * 5 < u64::from(standard.misses()) * 4 { rival } else { standard }
}

/// The best of `rules` at any precision.
fn fewest_misses(
    rules: impl IntoIterator<Item = (Algorithm, YAxis)>,
    observations: &[Observation],
) -> Fit {
    let mut best: Option<Fit> = None;
    for (algorithm, y_axis) in rules {
        for bits in Bits::all().rev() {
            let (generic, ties) = Default::default();
            let candidate = Fit { algorithm, bits, y_axis, generic, ties };
            let give_up_at = best.map_or(u32::MAX, |best| best.misses());
            best = candidate.scored(observations, give_up_at).or(best);
        }
    }
    best.expect("the first candidate is always scored")
}
