//! What a check found, as data and as text.

mod example;

use std::fmt;

pub use example::Example;
use serde::Serialize;

use super::{FaultKind, Rule};
use crate::geometry::{Bits, YAxis};

/// What a check found. It prints as text for people.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Report {
    /// The rule checked against.
    pub rule: Rule,
    /// The precision checked at.
    pub bits: Bits,
    /// How many rows got each verdict.
    pub counts: Counts,
    /// Each kind of difference found, the one with the most violations first.
    pub faults: Vec<Fault>,
    /// The rule that the pixels are most like, if any row was small enough to compare.
    pub closest: Option<Closest>,
}

/// How many rows got each [`Verdict`](super::Verdict).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Counts {
    /// The same pixels as the rule's.
    pub exact: u64,
    /// Within OpenGL's tolerance.
    pub permitted: u64,
    /// Wrong.
    pub violating: u64,
}

/// One kind of difference from the rule. A row can have several.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Fault {
    /// Which kind.
    pub kind: FaultKind,
    /// Its name for people.
    pub title: &'static str,
    /// What it means.
    pub meaning: &'static str,
    /// The rows in which it breaks the rule.
    pub violating: u64,
    /// The rows in which it is within OpenGL's tolerance.
    pub permitted: u64,
    /// What all of those rows have in common beyond chance, such as "the line is steep".
    pub only_when: Vec<&'static str>,
    /// Its smallest, simplest case.
    pub example: Example,
}

/// The rule whose pixels differ least from the rasterizer's, over the first rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Closest {
    /// That rule.
    pub rule: Rule,
    /// Its precision, if that is not the one checked against.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bits: Option<Bits>,
    /// Its direction of y, if that is not the one checked against.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub y_axis: Option<YAxis>,
    /// How many rows were compared.
    pub compared: u64,
    /// In how many the pixels were the same.
    pub identical: u64,
    /// How many pixels only one of the two lit.
    pub differing_pixels: u64,
}

impl Counts {
    /// The number of rows.
    pub fn total(self) -> u64 {
        self.exact + self.permitted + self.violating
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.faults.iter().try_for_each(|fault| writeln!(f, "{fault}"))?;
        if !self.faults.is_empty() {
            writeln!(f, "{}\n", example::LEGEND)?;
        }
        if let Some(Closest { rule, bits, y_axis, compared, identical, .. }) = self.closest {
            let bits = bits.map(|bits| format!(" at {} bits", bits.get())).unwrap_or_default();
            let y_axis = match y_axis {
                Some(YAxis::Up) => " with y up",
                Some(YAxis::Down) => " with y down",
                None => "",
            };
            let agreement = format_args!("the same pixels in {identical} of {compared} compared");
            writeln!(f, "Closest to {rule}{bits}{y_axis}: {agreement}")?;
        }
        let Counts { exact, permitted, violating } = self.counts;
        let (rule, bits) = (self.rule, self.bits.get());
        let verdicts = format_args!("{exact} exact, {permitted} permitted, {violating} violating");
        write!(f, "Against {rule} at {bits} bits: {verdicts}")
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let counts = [(self.violating, "violating"), (self.permitted, "permitted")];
        let counts = counts.iter().filter(|(rows, _)| *rows > 0);
        let counts: Vec<_> = counts.map(|(rows, verdict)| format!("{rows} {verdict}")).collect();
        writeln!(f, "{} ({})\n  {}", self.title, counts.join(", "), self.meaning)?;
        if !self.only_when.is_empty() {
            writeln!(f, "  It happens only when {}.", self.only_when.join(" and "))?;
        }
        let Example { lines, description, difference, picture, .. } = &self.example;
        let place = match lines[..] {
            [] => String::new(),
            [line] => format!(" (line {line})"),
            [first, .., last] => format!(" (lines {first} to {last})"),
        };
        writeln!(f, "  Smallest case{place}: {description}\n  {difference}\n")?;
        picture.lines().try_for_each(|line| writeln!(f, "    {line}"))
    }
}
