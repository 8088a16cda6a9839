//! Where two pictures of the same thing differ. A pixel is lit unless it is fully transparent.
//!
//! ```
//! use gridlit::image::Rgba;
//! use gridlit::verify::diff::{self, Tally};
//!
//! let (on, off) = (Rgba::WHITE, Rgba::TRANSPARENT);
//! let tally = diff::count(&[on, on, off, off], &[on, off, off, off]);
//! assert_eq!(tally, Tally { cpu_only: 1, gpu_only: 0, both: 1 });
//! ```

use std::iter::zip;
use std::ops::AddAssign;

use crate::image::Rgba;

/// Which sides light a pixel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub enum LitBy {
    /// It is dark in both pictures.
    Neither,
    /// Only the rule under test lights it.
    CpuOnly,
    /// Only the observed picture has it.
    GpuOnly,
    /// It is lit in both pictures.
    Both,
}

impl LitBy {
    /// Compares one pixel of each picture.
    #[inline]
    pub fn of(cpu: Rgba, gpu: Rgba) -> Self {
        match (is_lit(cpu), is_lit(gpu)) {
            (false, false) => Self::Neither,
            (true, false) => Self::CpuOnly,
            (false, true) => Self::GpuOnly,
            (true, true) => Self::Both,
        }
    }

    /// Whether just one side lights it.
    pub fn differs(self) -> bool {
        matches!(self, Self::CpuOnly | Self::GpuOnly)
    }
}

/// Whether a pixel has any opacity.
#[inline]
pub fn is_lit(pixel: Rgba) -> bool {
    pixel.0 & Rgba::BLACK.0 != 0
}

/// How many pixels each side lights.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Tally {
    /// Lit by the rule under test alone.
    pub cpu_only: u32,
    /// Lit in the observed picture alone.
    pub gpu_only: u32,
    /// Lit in both.
    pub both: u32,
}

impl Tally {
    /// The pixels that just one side lights.
    pub fn differing(self) -> u32 {
        self.cpu_only + self.gpu_only
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.cpu_only += other.cpu_only;
        self.gpu_only += other.gpu_only;
        self.both += other.both;
    }
}

/// The colours of a picture of the differences. Pixels that neither side lights are transparent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette {
    /// For pixels lit by the rule under test alone.
    pub cpu_only: Rgba,
    /// For pixels lit in the observed picture alone.
    pub gpu_only: Rgba,
    /// For pixels lit in both.
    pub both: Rgba,
}

/// Compares two runs of pixels of the same length.
pub fn count(cpu: &[Rgba], gpu: &[Rgba]) -> Tally {
    tally(zip(cpu, gpu).map(|(&cpu, &gpu)| (is_lit(cpu), is_lit(gpu))))
}

/// The same as [`count`], and colours each pixel of `picture` by who lights it.
pub fn paint(cpu: &[Rgba], gpu: &[Rgba], palette: Palette, picture: &mut [Rgba]) -> Tally {
    tally(zip(zip(cpu, gpu), picture).map(|((&cpu, &gpu), painted)| {
        let (cpu, gpu) = (is_lit(cpu), is_lit(gpu));
        // Masks, not branches, so that the loop is vectorized.
        let only_if = |wanted: bool, color: Rgba| u32::from(wanted).wrapping_neg() & color.0;
        painted.0 = only_if(cpu & !gpu, palette.cpu_only)
            | only_if(gpu & !cpu, palette.gpu_only)
            | only_if(cpu & gpu, palette.both);
        (cpu, gpu)
    }))
}

#[inline(always)]
fn tally(pixels: impl Iterator<Item = (bool, bool)>) -> Tally {
    let (mut by_cpu, mut by_gpu, mut both) = (0, 0, 0);
    for (cpu, gpu) in pixels {
        by_cpu += u32::from(cpu);
        by_gpu += u32::from(gpu);
        both += u32::from(cpu & gpu);
    }
    Tally { cpu_only: by_cpu - both, gpu_only: by_gpu - both, both }
}
