use super::lines::Course;
use crate::format::jsonl::{Row, Shape};
use crate::geometry::{FixedPoint, Pixel, Rect};
use crate::line::Fragment;
use crate::verify::{DrawError, Rule, Standard};

/// The most pixels that one checked line or triangle may light.
pub const MAX_CHECKED_PIXELS: usize = 10_000_000;

/// Plotted coordinates are clamped to this, far outside any shape, so that no sum overflows.
const FAR: i64 = 1 << 40;
/// One step of an 8-bit channel, and room for the rounding of `f32`.
const COVERAGE_TOLERANCE: f32 = 1.001 / 255.0;

/// Why a row could not be judged.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum CheckError {
    /// The rule cannot draw the shape.
    #[error(transparent)]
    Draw(#[from] DrawError),
    /// The row's pixels were never filled in.
    #[error(r#"the row has no "pixels": add those that your rasterizer lights, as [[x,y],…]"#)]
    NoPixels,
    /// `coverage` and `pixels` differ in length.
    #[error(r#""coverage" must have one number for each of "pixels""#)]
    CoverageLength,
    /// The shape is past [`MAX_CHECKED_PIXELS`].
    #[error("the shape is too large to check: the limit is {MAX_CHECKED_PIXELS} pixels")]
    TooLarge,
}

/// A shape as its rule sees it, after rounding.
#[derive(Clone, Copy)]
pub enum Geometry {
    Line(Course),
    Triangle([FixedPoint; 3]),
}

/// A row, beside what it should have been.
#[derive(Clone)]
pub struct Drawing {
    /// The caller's number for the row.
    pub number: u64,
    pub shape: Shape,
    pub polyline: Option<i64>,
    pub geometry: Geometry,
    /// Sorted.
    pub ideal: Vec<Pixel>,
    /// Sorted, with any repeats.
    pub actual: Vec<Pixel>,
    /// The first pixel whose coverage is off, with what it should be.
    pub wrong_coverage: Option<(Fragment, f32)>,
}

impl Drawing {
    pub fn new(standard: Standard, row: &Row, number: u64) -> Result<Self, CheckError> {
        let fragments = standard.draw(row.shape, Rect::EVERYTHING)?;
        let pixels = row.pixels.as_ref().ok_or(CheckError::NoPixels)?;
        if Standard::effort(row.shape, Rect::EVERYTHING) > MAX_CHECKED_PIXELS as f64 {
            return Err(CheckError::TooLarge);
        }
        let mut ideal = Vec::with_capacity(pixels.len());
        fragments.for_each(|fragment| ideal.push(fragment.pixel));
        ideal.sort_unstable();

        let (mut actual, wrong_coverage) = match &row.coverage {
            Some(coverage) if standard.is_antialiased() => shaded(standard, row, pixels, coverage)?,
            _ => (pixels.clone(), None),
        };
        for pixel in &mut actual {
            *pixel = Pixel::new(pixel.x.clamp(-FAR, FAR), pixel.y.clamp(-FAR, FAR));
        }
        actual.sort_unstable();

        let geometry = geometry(standard, row.shape)?;
        let Row { shape, polyline, .. } = *row;
        Ok(Self { number, shape, polyline, geometry, ideal, actual, wrong_coverage })
    }

    pub fn is_exact(&self) -> bool {
        self.actual == self.ideal && self.wrong_coverage.is_none()
    }

    /// The pixels that are lit, but should be dark.
    pub fn extra(&self) -> impl Iterator<Item = Pixel> {
        unmatched(&self.actual, &self.ideal)
    }

    /// The pixels that are dark, but should be lit.
    pub fn missing(&self) -> impl Iterator<Item = Pixel> {
        unmatched(&self.ideal, &self.actual)
    }
}

/// The pixels of one sorted list that are not in another.
pub fn unmatched(pixels: &[Pixel], others: &[Pixel]) -> impl Iterator<Item = Pixel> {
    let mut others = others.iter().peekable();
    pixels.iter().copied().filter(move |pixel| {
        while others.next_if(|other| *other < pixel).is_some() {}
        others.peek() != Some(&pixel)
    })
}

fn geometry(standard: Standard, shape: Shape) -> Result<Geometry, DrawError> {
    match (standard.rule, shape) {
        (Rule::Line(algorithm), Shape::Line(segment)) => {
            let rounded = algorithm.rounded(segment, standard.line_options(Rect::EVERYTHING))?;
            Ok(Geometry::Line(Course::new(algorithm, rounded)))
        }
        (Rule::Triangle(fill), Shape::Line(_)) => Err(DrawError::NotATriangle(fill)),
        (_, Shape::Triangle(vertices)) => Ok(Geometry::Triangle(standard.round(vertices)?)),
    }
}

type Shaded = (Vec<Pixel>, Option<(Fragment, f32)>);

/// The pixels that get any light, and the first whose share of it is wrong.
fn shaded(
    standard: Standard,
    row: &Row,
    pixels: &[Pixel],
    coverage: &[f32],
) -> Result<Shaded, CheckError> {
    if pixels.len() != coverage.len() {
        return Err(CheckError::CoverageLength);
    }
    let mut ideal: Vec<_> = standard.draw(row.shape, Rect::EVERYTHING)?.collect();
    ideal.sort_unstable_by_key(|fragment| fragment.pixel);
    let given = pixels.iter().zip(coverage).map(|(&pixel, &coverage)| Fragment { pixel, coverage });
    let lit = given.filter(|fragment| fragment.coverage != 0.0);
    let wrong = lit.clone().find_map(|fragment| {
        let due = ideal[ideal.binary_search_by_key(&fragment.pixel, |it| it.pixel).ok()?].coverage;
        let is_right = (fragment.coverage - due).abs() <= COVERAGE_TOLERANCE;
        (!is_right).then_some((fragment, due))
    });
    Ok((lit.map(|fragment| fragment.pixel).collect(), wrong))
}
