//! Reading the input file.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use gridlit::load::{InputKind, LoadError};
use gridlit::render::Input;
use gridlit::script::{decode, dhrender, model};
use indicatif::ProgressBar;

use crate::shared::located;

/// Above a binary STL file with the most triangles that a mesh may have.
const MAX_MESH_BYTES: u64 = 2 << 30;
/// Enough of a script to tell its language.
const HEAD_BYTES: u64 = 1 << 20;

/// Reads any input, prints its warnings, and gives a fault its place.
pub fn open(path: &Path, bar: &ProgressBar) -> Result<Input> {
    bar.set_message("reading");
    let name = path.to_string_lossy();
    let bytes = read(path, &name).with_context(|| format!("cannot read {name}"))?;
    let input = Input::open(&name, &bytes).map_err(|error| match error {
        LoadError::Script(error) => located(path, &decode(&bytes), &error),
        other => anyhow!("{name}: {other}"),
    })?;
    if let Input::Model(model) = &input {
        for warning in &model.warnings {
            // A warning that cannot be shown is no reason to stop.
            let _ = bar.suspend(|| writeln!(io::stderr(), "warning: {name}: {warning}"));
        }
    }
    Ok(input)
}

fn read(path: &Path, name: &str) -> Result<Vec<u8>> {
    let (file, mut bytes) = (File::open(path)?, Vec::new());
    (&file).take(HEAD_BYTES).read_to_end(&mut bytes)?;
    let limit = match InputKind::of(name) {
        InputKind::Script if Input::is_triangle_script(name, &bytes) => dhrender::MAX_BYTES as u64,
        InputKind::Script => model::MAX_BYTES as u64,
        InputKind::Stl | InputKind::Obj => MAX_MESH_BYTES,
    };
    // A pipe has no length, so the limit is checked both before and after.
    let length = file.metadata()?.len();
    if length <= limit {
        bytes.try_reserve_exact((length as usize).saturating_sub(bytes.len()))?;
        file.take(limit + 1 - bytes.len() as u64).read_to_end(&mut bytes)?;
    }
    ensure!(length.max(bytes.len() as u64) <= limit, "it is over the limit of {limit} bytes");
    Ok(bytes)
}
