//! Sheets of paper, in millimetres.

use std::str::FromStr;

use glam::DVec2;
use serde::{Deserialize, Serialize};

const NAMED: [(&str, f64, f64); 10] = [
    ("a0", 841.0, 1189.0),
    ("a1", 594.0, 841.0),
    ("a2", 420.0, 594.0),
    ("a3", 297.0, 420.0),
    ("a4", 210.0, 297.0),
    ("a5", 148.0, 210.0),
    ("a6", 105.0, 148.0),
    ("letter", 215.9, 279.4),
    ("legal", 215.9, 355.6),
    ("tabloid", 279.4, 431.8),
];

/// A sheet of paper, in millimetres.
///
/// ```
/// use gridlit::render::wireframe::Paper;
///
/// let paper: Paper = "A4".parse()?;
/// assert_eq!((paper.width, paper.height), (210.0, 297.0));
/// assert_eq!("297x210mm".parse(), Ok(paper.landscape()));
/// # Ok::<(), gridlit::render::wireframe::PaperError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Paper {
    /// From left to right.
    pub width: f64,
    /// From top to bottom.
    pub height: f64,
    /// The blank border on each side.
    pub margin: f64,
}

/// Why a sheet of paper was refused.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum PaperError {
    /// Neither a known name nor a size.
    #[error("expected a0 to a6, letter, legal, tabloid, or millimetres such as 300x200")]
    Unknown,
    /// A side that is zero, negative or past [`Paper::MAX_SIDE`].
    #[error("each side of the paper must be more than 0 and at most {} mm", Paper::MAX_SIDE)]
    Side,
    /// A margin that is negative, or leaves nothing to draw on.
    #[error("a margin of {} mm does not fit on paper of {}x{} mm", .0.margin, .0.width, .0.height)]
    Margin(Paper),
}

impl Paper {
    /// The longest side: 10 m.
    pub const MAX_SIDE: f64 = 10_000.0;

    /// A sheet with a margin of 10 mm, or a tenth of its shorter side if that is less.
    pub fn new(width: f64, height: f64) -> Self {
        Self { width, height, margin: (width.min(height) / 10.0).min(10.0) }
    }

    /// The same sheet with its longer side across.
    pub fn landscape(self) -> Self {
        Self { width: self.width.max(self.height), height: self.width.min(self.height), ..self }
    }

    /// The width and height inside the margin.
    pub fn printable(self) -> Result<DVec2, PaperError> {
        if ![self.width, self.height].iter().all(|&side| side > 0.0 && side <= Self::MAX_SIDE) {
            return Err(PaperError::Side);
        }
        let inside = DVec2::new(self.width, self.height) - 2.0 * self.margin;
        let fits = self.margin >= 0.0 && inside.min_element() > 0.0;
        fits.then_some(inside).ok_or(PaperError::Margin(self))
    }
}

impl FromStr for Paper {
    type Err = PaperError;

    fn from_str(text: &str) -> Result<Self, PaperError> {
        let text = text.trim().to_lowercase();
        if let Some(&(_, width, height)) = NAMED.iter().find(|(name, ..)| *name == text) {
            return Ok(Self::new(width, height));
        }
        let side = |text: &str| text.trim().trim_end_matches("mm").trim_end().parse().ok();
        let sides = text.split_once(['x', '×']).and_then(|(w, h)| side(w).zip(side(h)));
        let (width, height) = sides.ok_or(PaperError::Unknown)?;
        let paper = Self::new(width, height);
        paper.printable().map(|_| paper)
    }
}
