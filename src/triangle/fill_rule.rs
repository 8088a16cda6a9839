use core::fmt;
use core::str::FromStr;

use crate::geometry::YAxis;

/// Which triangle owns a pixel whose centre lies exactly on an edge.
///
/// Functions that take an `Option<FillRule>` read `None` as no tie rule at all: every centre on an
/// edge is inside, so two triangles that share the edge both hit it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "std", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "std", serde(rename_all = "kebab-case"))]
pub enum FillRule {
    /// Left edges, and a horizontal edge above the rest of the triangle.
    #[default]
    TopLeft,
    /// Left edges, and a horizontal edge below the rest: what an upright WebGL picture shows.
    BottomLeft,
}

/// A name that is not the id of a [`FillRule`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown fill rule: choose top-left or bottom-left")]
pub struct UnknownFillRule;

impl FillRule {
    /// Both rules, the default first.
    pub const ALL: [Self; 2] = [Self::TopLeft, Self::BottomLeft];

    /// The name used on the command line, in JSON and in links.
    pub const fn id(self) -> &'static str {
        match self {
            Self::TopLeft => "top-left",
            Self::BottomLeft => "bottom-left",
        }
    }

    /// The rule that keeps the same edges on screen when coordinates run along `y_axis`.
    pub const fn seen_with(self, y_axis: YAxis) -> Self {
        match (y_axis, self) {
            (YAxis::Down, _) => self,
            (YAxis::Up, Self::TopLeft) => Self::BottomLeft,
            (YAxis::Up, Self::BottomLeft) => Self::TopLeft,
        }
    }
}

impl FromStr for FillRule {
    type Err = UnknownFillRule;

    fn from_str(id: &str) -> Result<Self, UnknownFillRule> {
        Self::ALL.into_iter().find(|rule| rule.id().eq_ignore_ascii_case(id)).ok_or(UnknownFillRule)
    }
}

impl fmt::Display for FillRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}
