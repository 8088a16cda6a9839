//! The verdict on one row, and the kinds of fault in it.

mod drawing;
mod joints;
mod lines;
mod tolerance;
mod triangles;

pub use drawing::{CheckError, Drawing, MAX_CHECKED_PIXELS, unmatched};

use super::fault::Kinds;
use super::{FaultKind, Rule, Standard, Verdict};
use crate::format::jsonl::Row;
use crate::line::Algorithm;
use drawing::Geometry;

/// How many segments in a row may light nothing, and the joint across them still be checked.
const MAX_RUN: usize = 64;

/// What is wrong with a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Judgement {
    pub found: Kinds,
    /// Those of `found` that make the row a violation.
    pub violating: Kinds,
}

impl Judgement {
    pub fn verdict(self) -> Verdict {
        match (self.found.is_empty(), self.violating.is_empty()) {
            (true, _) => Verdict::Exact,
            (false, true) => Verdict::Permitted,
            (false, false) => Verdict::Violating,
        }
    }
}

/// Judges rows in turn, holding only what the next one can join.
pub struct Judge {
    standard: Standard,
    run: Vec<Drawing>,
}

impl Judge {
    pub fn new(standard: Standard) -> Self {
        Self { standard, run: Vec::new() }
    }

    pub fn judge(&mut self, row: &Row, number: u64) -> Result<Judgement, CheckError> {
        let drawing = Drawing::new(self.standard, row, number)?;
        self.forget_what_is_not_joined(&drawing);
        let alone = self.alone(&drawing);
        let between = if drawing.is_exact() && self.run.iter().all(Drawing::is_exact) {
            Kinds::default()
        } else {
            match drawing.geometry {
                Geometry::Line(_) => joints::faults(&self.run, &drawing),
                Geometry::Triangle(_) => triangles::seam_faults(&self.run, &drawing),
            }
        };
        self.run.push(drawing);
        Ok(Judgement { found: alone.found | between, violating: alone.violating | between })
    }

    /// The drawings that show these faults of the latest row, which comes last.
    pub fn evidence(&self, kinds: Kinds) -> &[Drawing] {
        let first = if kinds.meets(Kinds::BETWEEN_SHAPES) { 0 } else { self.run.len() - 1 };
        &self.run[first..]
    }

    fn forget_what_is_not_joined(&mut self, next: &Drawing) {
        let keep = match next.geometry {
            Geometry::Triangle(_) => 1,
            Geometry::Line(_) if !joints::continues(&self.run, next) => 0,
            Geometry::Line(_) if self.run.last().is_some_and(|last| !last.actual.is_empty()) => 1,
            Geometry::Line(_) if self.run.len() > MAX_RUN => 1,
            Geometry::Line(_) => self.run.len(),
        };
        self.run.drain(..self.run.len().saturating_sub(keep));
    }

    fn alone(&self, drawing: &Drawing) -> Judgement {
        if drawing.is_exact() {
            return Judgement::default();
        }
        let mut found = Kinds::default();
        found.add_if(drawing.actual.windows(2).any(|w| w[0] == w[1]), FaultKind::RepeatedPixel);
        found.add_if(drawing.wrong_coverage.is_some(), FaultKind::WrongCoverage);
        match drawing.geometry {
            Geometry::Triangle(vertices) => {
                let found = found | triangles::faults(vertices, drawing);
                Judgement { found, violating: found }
            }
            Geometry::Line(course) => {
                let line = lines::Flattened::new(course, drawing);
                let found = found | line.faults();
                let is_tolerant = self.standard.rule == Rule::Line(Algorithm::DiamondExit);
                let violating =
                    if is_tolerant { tolerance::violating(&line, found) } else { found };
                Judgement { found, violating }
            }
        }
    }
}
