//! Which lines a wireframe shows.

use serde::{Deserialize, Serialize};

use super::shape::{Edge, Object};
use crate::scene::MeshKind;

/// Which edges are drawn. A box or prism always shows the outlines of its faces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Edges {
    /// Creases, borders and silhouettes.
    #[default]
    Crease,
    /// The sides of every polygon.
    All,
}

/// What becomes of lines that lie behind something.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum HiddenLines {
    /// Nothing hides anything.
    Drawn,
    /// Back-face culling: an edge is drawn if a face beside it faces the camera.
    Culled,
    /// Only the visible pieces are drawn.
    #[default]
    Removed,
    /// The hidden pieces are listed apart from the visible ones.
    Separated,
}

/// How to draw a [`Wireframe`](super::Wireframe).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Options {
    /// Which edges are drawn.
    pub edges: Edges,
    /// An edge of a mesh is a crease if its faces bend by at least this many degrees.
    pub crease_angle: f64,
    /// What becomes of lines that lie behind something.
    pub hidden_lines: HiddenLines,
    /// Whether hidden-line removal adds the lines where solids cut through each other.
    pub intersections: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            edges: Edges::Crease,
            crease_angle: 30.0,
            hidden_lines: HiddenLines::Removed,
            intersections: true,
        }
    }
}

/// Picks the edges that are drawn from any point of view.
#[derive(Clone, Copy)]
pub(super) struct EdgeRule {
    all: bool,
    crease_cosine: f64,
}

impl EdgeRule {
    pub fn new(options: &Options) -> Self {
        // A twelve-sided tube bends by exactly 30°, and rounding must not pick among its edges.
        // At 0°, the same slack leaves out the edges within a flat face.
        const SLACK_DEGREES: f64 = 0.02;
        let angle = (options.crease_angle - SLACK_DEGREES).clamp(SLACK_DEGREES, 180.0);
        Self { all: options.edges == Edges::All, crease_cosine: libm::cos(angle.to_radians()) }
    }

    #[inline]
    pub fn draws(self, object: &Object, edge: &Edge) -> bool {
        match object.mesh.kind() {
            MeshKind::Primitive => true,
            MeshKind::Smooth => self.all,
            MeshKind::Free if !edge.manifold || (self.all && edge.outline) => true,
            MeshKind::Free => {
                let [a, b] = object.planes_beside(edge);
                a.truncate().dot(b.truncate()) <= self.crease_cosine
            }
        }
    }
}
