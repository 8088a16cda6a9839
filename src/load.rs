//! A scene from any kind of input file.

use std::path::Path;

use glam::DVec3;

use crate::format::{obj, stl};
use crate::scene::{Material, Mesh, Scene};
use crate::script::model::{self, Model};
use crate::script::{ScriptError, decode};

/// The kinds of input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputKind {
    /// A model script.
    Script,
    /// Text or binary STL.
    Stl,
    /// Wavefront OBJ.
    Obj,
}

impl InputKind {
    /// By extension, in any letter case. All but `.stl` and `.obj` are scripts.
    pub fn of(name: &str) -> Self {
        match Path::new(name).extension() {
            Some(extension) if extension.eq_ignore_ascii_case("stl") => Self::Stl,
            Some(extension) if extension.eq_ignore_ascii_case("obj") => Self::Obj,
            _ => Self::Script,
        }
    }
}

/// Why a file gave no scene.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LoadError {
    /// A fault in a script. Its span refers to the [`decode`]d text.
    #[error(transparent)]
    Script(#[from] ScriptError),
    /// A mesh in another format, or some other binary file.
    #[error("this is neither a script nor an STL or OBJ mesh")]
    Unsupported,
    /// A broken STL file.
    #[error(transparent)]
    Stl(#[from] stl::StlError),
    /// A broken OBJ file.
    #[error(transparent)]
    Obj(#[from] obj::ObjError),
}

/// The scene in a file with this name and these contents.
///
/// ```
/// let model = gridlit::load::load("tile.obj", b"v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3")?;
/// assert_eq!(model.scene.bounds().max.to_array(), [1.0, 1.0, 0.0]);
/// # Ok::<(), gridlit::load::LoadError>(())
/// ```
pub fn load(name: &str, bytes: &[u8]) -> Result<Model, LoadError> {
    Ok(match InputKind::of(name) {
        InputKind::Script => {
            let text = decode(bytes);
            let is_foreign = || text.contains('\0') || text.lines().next() == Some("ply");
            model::run(&text)
                .map_err(|error| if is_foreign() { LoadError::Unsupported } else { error.into() })?
        }
        InputKind::Stl => model_of(stl::read(bytes)?, DVec3::Z),
        InputKind::Obj => model_of(obj::read(bytes)?, DVec3::Y),
    })
}

fn model_of(mesh: Mesh, up: DVec3) -> Model {
    let mut scene = Scene { up, ..Scene::default() };
    scene.add(mesh, Material::default());
    Model { scene, warnings: Vec::new() }
}
