//! One interface to the line algorithms and the fill rules.

use std::fmt;

use super::extent::{bounds, signed_area};
use crate::format::jsonl::Shape;
use crate::geometry::{Bits, FixedPoint, GeometryError, Point, Rect, YAxis};
use crate::line::{self, Algorithm, Fragment, LineError};
use crate::triangle::{Coverage, FillRule};

/// A line algorithm or a fill rule. It is written, parsed and serialized as its id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(untagged)]
pub enum Rule {
    /// For lines.
    Line(Algorithm),
    /// For triangles.
    Triangle(FillRule),
}

/// An id that names no [`Rule`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}, or a fill rule: top-left, bottom-left", line::UnknownAlgorithm)]
pub struct UnknownRule;

impl std::str::FromStr for Rule {
    type Err = UnknownRule;

    fn from_str(id: &str) -> Result<Self, UnknownRule> {
        id.parse().map(Self::Line).or(id.parse().map(Self::Triangle)).map_err(|_| UnknownRule)
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Line(algorithm) => algorithm.fmt(f),
            Self::Triangle(fill) => fill.fmt(f),
        }
    }
}

/// Why a shape was not drawn.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum DrawError {
    /// A vertex is not finite, or is out of range.
    #[error(transparent)]
    Vertex(#[from] GeometryError),
    /// The algorithm refused the line.
    #[error(transparent)]
    Line(#[from] LineError),
    /// A triangle was given to a line algorithm.
    #[error("this is a triangle, but {0} draws lines")]
    NotALine(Algorithm),
    /// A line was given to a fill rule.
    #[error("this is a line, but {0} is a rule for triangles")]
    NotATriangle(FillRule),
}

/// A rule with its settings: all that decides which pixels are right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standard {
    /// The line algorithm or fill rule.
    pub rule: Rule,
    /// The sub-pixel precision, or `None` for the rule's own.
    pub bits: Option<Bits>,
    /// Which way y points.
    pub y_axis: YAxis,
}

impl From<Rule> for Standard {
    fn from(rule: Rule) -> Self {
        Self { rule, bits: None, y_axis: YAxis::Down }
    }
}

impl Standard {
    /// The precision in force.
    pub fn precision(self) -> Bits {
        self.bits.unwrap_or(match self.rule {
            Rule::Line(algorithm) => algorithm.info().bits,
            Rule::Triangle(_) => Bits::MAX,
        })
    }

    /// Whether pixels can be partly lit.
    pub fn is_antialiased(self) -> bool {
        matches!(self.rule, Rule::Line(algorithm) if algorithm.info().antialiased)
    }

    /// What `shape` lights within `clip`: a line in order of travel, a triangle row by row.
    pub fn draw(
        self,
        shape: Shape,
        clip: Rect,
    ) -> Result<impl Iterator<Item = Fragment>, DrawError> {
        let (line, triangle) = match (self.rule, shape) {
            (Rule::Line(algorithm), Shape::Line(segment)) => {
                (Some(algorithm.fragments(segment, self.line_options(clip))?), None)
            }
            (Rule::Triangle(fill), Shape::Triangle(vertices)) => {
                let coverage =
                    Coverage::new(self.round(vertices)?, fill.seen_with(self.y_axis), clip);
                (None, Some(coverage.pixels().map(Fragment::from)))
            }
            (Rule::Line(algorithm), _) => return Err(DrawError::NotALine(algorithm)),
            (Rule::Triangle(fill), _) => return Err(DrawError::NotATriangle(fill)),
        };
        Ok(line.into_iter().flatten().chain(triangle.into_iter().flatten()))
    }

    /// About how many steps drawing `shape` within `clip` takes, found without drawing it.
    pub fn effort(shape: Shape, clip: Rect) -> f64 {
        let visible = bounds(shape.points()).intersection(clip);
        let width = visible.right.saturating_sub(visible.left).max(0) as f64;
        let height = visible.bottom.saturating_sub(visible.top).max(0) as f64;
        let area = match shape {
            Shape::Line(_) => 0.0,
            Shape::Triangle(vertices) => signed_area(vertices).abs(),
        };
        area.max(width).max(height).min(width * height)
    }

    pub(super) fn line_options(self, clip: Rect) -> line::Options {
        line::Options { bits: self.bits, y_axis: self.y_axis, clip }
    }

    pub(super) fn round(self, vertices: [Point; 3]) -> Result<[FixedPoint; 3], GeometryError> {
        let [a, b, c] = vertices.map(|vertex| FixedPoint::nearest(vertex, self.precision()));
        Ok([a?, b?, c?])
    }
}
