//! What is drawn, and where.

use std::ops::RangeInclusive;

use crate::geometry::{Pixel, Rect};

/// The curve x = sin(a·t + δ), y = sin(b·t) for t from 0 to π, drawn twice: on the left with
/// sub-pixel ends, and on the right with ends snapped to pixel centres.
///
/// At 320×240 each figure has a radius of 50 pixels and stands 75 from the centre. Other sizes
/// scale that.
#[derive(Clone, Copy, Debug, PartialEq, serde::Deserialize)]
pub struct Scene {
    /// The picture's width.
    pub width: u32,
    /// The picture's height.
    pub height: u32,
    /// a and b.
    pub frequencies: [f64; 2],
    /// The number of segments in each figure.
    pub segments: u32,
}

impl Default for Scene {
    fn default() -> Self {
        Self { width: 320, height: 240, frequencies: [4.0, 6.0], segments: 50 }
    }
}

/// A setting that is out of range.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{setting} must be {} to {}, not {value}", allowed.start(), allowed.end())]
pub struct SceneError {
    setting: &'static str,
    value: f64,
    allowed: RangeInclusive<f64>,
}

pub(super) fn require(
    setting: &'static str,
    value: f64,
    allowed: RangeInclusive<f64>,
) -> Result<(), SceneError> {
    if allowed.contains(&value) { Ok(()) } else { Err(SceneError { setting, value, allowed }) }
}

impl Scene {
    pub(super) fn check(self) -> Result<(), SceneError> {
        require("the width", self.width.into(), 64.0..=1920.0)?;
        require("the height", self.height.into(), 48.0..=1080.0)?;
        require("the segment count", self.segments.into(), 1.0..=100_000.0)?;
        self.frequencies.iter().try_for_each(|&value| require("a frequency", value, 0.0..=100.0))
    }

    /// The pixels that are compared: both figures, and a margin round them.
    pub fn window(self) -> Rect {
        const MARGIN: i64 = 4;
        let reach = |distance: f64| distance.ceil() as i64 + MARGIN;
        let (across, down) = (reach(self.offset() + self.radius()), reach(self.radius()));
        let Pixel { x, y } = self.centre();
        Rect::new(x - across, y - down, x + across, y + down)
    }

    /// The pixel whose top-left corner is midway between the figures.
    pub(super) fn centre(self) -> Pixel {
        Pixel::new((self.width / 2).into(), (self.height / 2).into())
    }

    pub(super) fn radius(self) -> f64 {
        50.0 * self.scale()
    }

    pub(super) fn offset(self) -> f64 {
        75.0 * self.scale()
    }

    fn scale(self) -> f64 {
        (f64::from(self.width) / 320.0).min(f64::from(self.height) / 240.0)
    }
}
