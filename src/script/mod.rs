//! The two script languages: triangle scripts for `dhrender`, and model scripts for the studio.

pub mod dhrender;
mod error;
#[cfg(feature = "scene")]
pub mod model;

pub use error::ScriptError;
