//! Model scripts: Ostrich's stack language, with spheres, colour, light, loops and definitions.
//!
//! ```
//! let model = gridlit::script::model::run("3 [ 1 1 1 box  index 2 mul 0 0 translate ] repeat merge merge")?;
//! assert_eq!(model.scene.renderables.len(), 3);
//! assert_eq!(model.scene.bounds().max.x, 5.0);
//! # Ok::<(), gridlit::script::ScriptError>(())
//! ```

mod compile;
mod keywords;
mod machine;
mod objects;
mod tokens;
mod words;

pub use keywords::{KEYWORDS, Keyword};
pub use tokens::{Token, TokenKind, tokenize};

use super::ScriptError;
use crate::scene::Scene;

/// The longest script, in bytes.
pub const MAX_BYTES: usize = 64 << 20;
/// The most words that a script may run, counting every round of a loop.
pub const MAX_STEPS: u32 = 30_000_000;
/// How deep loops and defined words may nest.
pub const MAX_NESTING: usize = 1_000;
/// The most primitives in a model; also the most merges, and the most entries on each stack.
pub const MAX_OBJECTS: usize = 1_000_000;
/// The most lights.
pub const MAX_LIGHTS: usize = 64;

/// A scene, and what its author should know about it.
#[derive(Clone, Debug)]
pub struct Model {
    /// What to draw.
    pub scene: Scene,
    /// Likely mistakes that did not stop the script.
    pub warnings: Vec<ScriptError>,
}

/// Runs a script. The same script always gives the same model.
pub fn run(source: &str) -> Result<Model, ScriptError> {
    if source.len() > MAX_BYTES {
        let message = format!("the script is longer than the limit of {} MiB", MAX_BYTES >> 20);
        return Err(ScriptError::new(source, 0..0, message));
    }
    machine::execute(&compile::compile(source)?)
}

/// A word for a message: in backticks, cut short if long, with unprintable characters escaped.
fn quoted(word: &str) -> String {
    const LONGEST: usize = 40;
    let shown: String = word.chars().take(LONGEST).collect();
    format!("`{}{}`", shown.escape_debug(), if shown.len() < word.len() { "…" } else { "" })
}
