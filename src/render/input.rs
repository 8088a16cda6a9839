//! Telling models from triangle scripts.

use crate::load::{InputKind, LoadError, load};
use crate::script::model::Model;
use crate::script::{decode, dhrender};

/// Anything that can be drawn.
pub enum Input {
    /// A model script or a mesh, for a [`Renderer`](super::Renderer).
    Model(Box<Model>),
    /// A `dhrender` script, which sets its own size and has no camera.
    Triangles(dhrender::Script),
}

impl Input {
    /// Whether a file with this name that starts with these bytes is a triangle script.
    pub fn is_triangle_script(name: &str, bytes: &[u8]) -> bool {
        InputKind::of(name) == InputKind::Script && dhrender::recognises(&decode(bytes))
    }

    /// Reads a file's contents: `.stl` and `.obj` are meshes, and all else is a script in one
    /// language or the other.
    pub fn open(name: &str, bytes: &[u8]) -> Result<Self, LoadError> {
        if Self::is_triangle_script(name, bytes) {
            Ok(Self::Triangles(dhrender::parse(&decode(bytes))?))
        } else {
            Ok(Self::Model(Box::new(load(name, bytes)?)))
        }
    }
}
