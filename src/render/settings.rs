//! Everything about a picture except its scene, camera and size.

use serde::{Deserialize, Serialize};

use super::RenderError;
use super::wireframe::{self, Edges, HiddenLines, Paper};
use crate::image::Rgba;
use crate::line::Algorithm;

/// Which renderer draws.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    /// Edges, seen through the model.
    Wire,
    /// Edges with hidden lines removed.
    #[default]
    Hidden,
    /// Lit triangles, from the scanline renderer.
    Shaded,
    /// Lit surfaces, from the ray caster.
    Rays,
}

impl Mode {
    /// Whether the mode draws lines, and not surfaces.
    pub fn is_lines(self) -> bool {
        matches!(self, Self::Wire | Self::Hidden)
    }
}

/// What the pixels of a surface show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Show {
    /// The lit colour.
    #[default]
    Color,
    /// Distance as grey, with the nearest surface white.
    Depth,
    /// The normal as a colour.
    Normal,
}

/// How to draw. In JSON the names are camelCase, and any may be left out.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Settings {
    /// Which renderer draws.
    pub mode: Mode,

    /// Which edges are drawn.
    pub edges: Edges,
    /// The least bend, from 0 to 180 degrees, that makes an edge of a mesh a crease.
    pub crease_angle: f64,
    /// Back-face culling, in [`Mode::Wire`].
    pub cull: bool,
    /// With hidden lines removed, adds the lines where solids cut through each other.
    pub intersections: bool,
    /// Shows hidden lines dashed.
    pub dashed: bool,
    /// What turns lines into pixels.
    pub algorithm: Algorithm,
    /// Red, green and blue of the lines. By default #F4115D in [`Mode::Wire`], otherwise black.
    pub ink: Option<[u8; 3]>,
    /// Red, green and blue behind the lines.
    pub background: [u8; 3],

    /// What the pixels of a surface show.
    pub show: Show,
    /// Cast shadows, in [`Mode::Rays`].
    pub shadows: bool,
    /// Supersampling of surfaces: this many samples each way, up to [`Settings::MAX_SAMPLES`].
    pub samples: u32,
    /// Smooths the normals of meshes, in [`Mode::Shaded`].
    pub smooth: bool,
    /// Draws the visible edges on top of surfaces.
    pub outline: bool,

    /// A second mode, shown to the right of [`split`](Self::split).
    pub compare: Option<Mode>,
    /// Where the second mode begins, from 0 at the left to 1 at the right.
    pub split: f64,
    /// Shows where the two modes differ, in place of the split.
    pub diff: bool,

    /// Gives an SVG a real size. Without it, the SVG is as large as the image.
    pub paper: Option<Paper>,
    /// Fills the paper with the strokes, and not with the whole image around them.
    pub fit: bool,
}

impl Default for Settings {
    fn default() -> Self {
        let lines = wireframe::Options::default();
        Self {
            mode: Mode::default(),
            edges: lines.edges,
            crease_angle: lines.crease_angle,
            cull: false,
            intersections: lines.intersections,
            dashed: false,
            algorithm: Algorithm::default(),
            ink: None,
            background: [255; 3],
            show: Show::default(),
            shadows: false,
            samples: 1,
            smooth: false,
            outline: false,
            compare: None,
            split: 0.5,
            diff: false,
            paper: None,
            fit: false,
        }
    }
}

impl Settings {
    /// The most samples each way in a pixel.
    pub const MAX_SAMPLES: u32 = super::ray::Options::MAX_SAMPLES;

    /// Refuses values that are out of range.
    pub fn check(&self) -> Result<(), RenderError> {
        let require = |holds: bool, rule| holds.then_some(()).ok_or(RenderError::Setting(rule));
        require((0.0..=180.0).contains(&self.crease_angle), "the crease angle must be 0 to 180")?;
        require((1..=Self::MAX_SAMPLES).contains(&self.samples), "samples must be 1 to 8")?;
        require((0.0..=1.0).contains(&self.split), "the split must be 0 to 1")?;
        self.paper.map(Paper::printable).transpose()?;
        Ok(())
    }

    pub(super) fn wireframe(&self) -> wireframe::Options {
        let hidden_lines = match self.mode {
            Mode::Wire if self.cull => HiddenLines::Culled,
            Mode::Wire => HiddenLines::Drawn,
            _ if self.dashed => HiddenLines::Separated,
            _ => HiddenLines::Removed,
        };
        let Self { edges, crease_angle, intersections, .. } = *self;
        wireframe::Options { edges, crease_angle, hidden_lines, intersections }
    }

    pub(super) fn background(&self) -> Rgba {
        opaque(self.background)
    }

    /// The colours of visible and of hidden lines.
    pub(super) fn inks(&self) -> [Rgba; 2] {
        // In a diff, lines that are in both pictures must be alike.
        let usual =
            if self.mode == Mode::Wire && !self.diff { Rgba::hex(0xf4115d) } else { Rgba::BLACK };
        let ink = self.ink.map_or(usual, opaque);
        [ink, ink.blend(self.background(), 0.55)]
    }
}

fn opaque([red, green, blue]: [u8; 3]) -> Rgba {
    Rgba::new(red, green, blue, 255)
}
