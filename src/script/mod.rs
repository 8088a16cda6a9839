//! The two script languages: triangle scripts for `dhrender`, and model scripts for the studio.

pub mod dhrender;
mod error;
#[cfg(feature = "scene")]
pub mod model;

pub use error::ScriptError;

/// The text of a script file: UTF-8, or what its byte-order mark says. A malformed sequence
/// becomes U+FFFD, which the parsers report with its place.
pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}
