//! How the playground watches an algorithm at work. With `()` as the probe it all compiles away.

use super::Fragment;
use crate::geometry::{Pixel, Point};

/// A variable's value.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "std", derive(serde::Serialize), serde(untagged))]
pub enum Value {
    /// An integer.
    Integer(i64),
    /// A float.
    Float(f64),
    /// A boolean.
    Flag(bool),
}

impl From<i64> for Value {
    fn from(value: i64) -> Self {
        Self::Integer(value)
    }
}

impl From<f64> for Value {
    fn from(value: f64) -> Self {
        Self::Float(value)
    }
}

impl From<bool> for Value {
    fn from(value: bool) -> Self {
        Self::Flag(value)
    }
}

/// An observer. It is `Copy` so that each closure of an algorithm can hold it.
pub trait Probe: Copy {
    /// Describes the statement just above the call. Use it through `note!`.
    fn note<const N: usize>(self, _: &'static str, _: impl FnOnce() -> [(&'static str, Value); N]) {
    }

    /// Adds to the last note the point sampled, and the pixel that it is measured from.
    fn sample(self, _: impl FnOnce() -> (Point, Pixel)) {}

    /// Passes a lit pixel through.
    #[inline(always)]
    fn plot<F: Into<Fragment> + Copy>(self, fragment: F) -> F {
        fragment
    }
}

impl Probe for () {}

/// `note!(probe, "What just happened.", variable, …)`
macro_rules! note {
    ($probe:expr, $text:literal $(, $variable:expr)* $(,)?) => {
        $probe.note($text, || [$((stringify!($variable), $variable.into())),*])
    };
}
