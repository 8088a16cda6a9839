//! The verdicts, and the kinds of fault in plain words.

/// How one line or triangle compares with the rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    /// The same pixels, in any order.
    Exact,
    /// Different, but within OpenGL's tolerance. Only `diamond-exit` has one.
    Permitted,
    /// Wrong.
    Violating,
}

/// A kind of fault. In JSON it is in kebab case: `wrong-end-pixel`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum FaultKind {
    /// Faults of any kind that appear only at negative coordinates.
    NegativeCoordinates,
    /// A hole in a line.
    Gap,
    /// A pixel plotted more than once.
    RepeatedPixel,
    /// Two pixels in a column (or row) where one is due.
    ThickLine,
    /// A pixel beyond an end.
    Overshoot,
    /// The first or last pixel is missing, extra or moved.
    WrongEndPixel,
    /// A tie broken the other way.
    TieDirection,
    /// A pixel that the line or triangle should have lit.
    MissingPixel,
    /// A pixel off the line or outside the triangle.
    StrayPixel,
    /// An anti-aliased pixel that is too bright or too dim.
    WrongCoverage,
    /// A hole where two segments join.
    JointGap,
    /// A pixel lit by both segments at a joint.
    JointRepeat,
    /// A pixel lit by neither of two triangles that share an edge.
    Crack,
    /// A pixel lit by both of two triangles that share an edge.
    DoubleHit,
}

use FaultKind::*;

const WORDS: [(FaultKind, &str, &str); 14] = [
    (
        NegativeCoordinates,
        "Wrong for negative coordinates",
        "These differences vanish away from zero. Look for a cast, division or remainder that \
         rounds towards zero where it should round down.",
    ),
    (Gap, "Gap", "The line has a hole: one pixel does not touch the next."),
    (RepeatedPixel, "Repeated pixel", "A pixel is plotted twice, which shows when blending."),
    (ThickLine, "Thick line", "A column (a row, if steep) has more pixels than it should."),
    (Overshoot, "Overshoot", "A pixel is lit beyond an end of the line."),
    (WrongEndPixel, "Wrong end pixel", "The first or last pixel is missing, extra or moved."),
    (
        TieDirection,
        "Tie direction",
        "An exact tie goes the other way: a line midway between two pixels, or a centre on an edge.",
    ),
    (MissingPixel, "Missing pixel", "A part of the shape is left dark."),
    (StrayPixel, "Stray pixel", "A pixel is lit that the rule leaves dark, and it is no tie."),
    (WrongCoverage, "Wrong coverage", "A pixel's coverage is off by more than 1/255."),
    (JointGap, "Gap at a joint", "Two joined segments leave a hole between them."),
    (JointRepeat, "Repeated pixel at a joint", "Two joined segments both light a pixel."),
    (Crack, "Crack", "Two triangles share an edge, and neither lights a pixel on it."),
    (DoubleHit, "Double hit", "Two triangles share an edge, and both light a pixel on it."),
];

impl FaultKind {
    /// Its name for people.
    pub fn title(self) -> &'static str {
        WORDS[self as usize].1
    }

    /// What it means, in a sentence or two.
    pub fn meaning(self) -> &'static str {
        WORDS[self as usize].2
    }
}

/// A set of [`FaultKind`]s.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Kinds(u16);

impl Kinds {
    /// The faults that take more than one shape to show.
    pub const BETWEEN_SHAPES: Self = Self::of(&[JointGap, JointRepeat, Crack, DoubleHit]);

    pub const fn of(kinds: &[FaultKind]) -> Self {
        match kinds {
            [] => Self(0),
            [first, rest @ ..] => Self(1 << *first as u16 | Self::of(rest).0),
        }
    }

    pub fn add_if(&mut self, found: bool, kind: FaultKind) {
        self.0 |= u16::from(found) << kind as u16;
    }

    pub fn has(self, kind: FaultKind) -> bool {
        self.0 >> kind as u16 & 1 == 1
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn iter(self) -> impl Iterator<Item = FaultKind> {
        WORDS.iter().map(|words| words.0).filter(move |&kind| self.has(kind))
    }
}

impl FromIterator<FaultKind> for Kinds {
    fn from_iter<I: IntoIterator<Item = FaultKind>>(kinds: I) -> Self {
        Self(kinds.into_iter().fold(0, |set, kind| set | 1 << kind as u16))
    }
}

impl std::ops::BitOr for Kinds {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

#[test]
fn the_words_are_in_the_order_of_the_kinds() {
    assert!(WORDS.iter().enumerate().all(|(index, words)| words.0 as usize == index));
}
