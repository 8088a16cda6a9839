//! Renders a triangle script to a PNG file.

mod shared;

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow, ensure};
use clap::Parser;
use clap::builder::{PathBufValueParser, TypedValueParser};
use gridlit::script::dhrender::{self, WriteError};

use shared::{decoded, exit_status, located, replace_file};

const EXAMPLE: &str = "\
Example:
  cat > triangle.txt <<'END'
  %dhrender; %dim 64 48; %shade vertex;
  3 4 1 {ff0000} v   60 9 2 {00ff00} v   20 44 3 {0000ff} v
  0 1 2 t
  |;
END
  dhrender triangle.png triangle.txt";

/// Renders a triangle script to a PNG file.
#[derive(Parser)]
#[command(name = "dhrender", version, after_help = EXAMPLE)]
struct Arguments {
    /// The picture to write. An existing file is replaced only on success
    #[arg(value_name = "OUT.png", value_parser = PathBufValueParser::new().try_map(png_name))]
    out: PathBuf,
    /// The script to read
    script: PathBuf,
}

fn png_name(path: PathBuf) -> Result<PathBuf, &'static str> {
    let is_png = path.to_string_lossy().to_ascii_lowercase().ends_with(".png");
    is_png.then_some(path).ok_or("the picture's name comes first, and must end in .png")
}

/// Reads a whole script, refusing one of more than `limit` bytes.
fn read_text(path: &Path, limit: usize) -> Result<String> {
    let read = || -> Result<String> {
        let file = File::open(path)?;
        let length = file.metadata()?.len();
        let over_limit = || format!("it is over the limit of {limit} bytes");
        ensure!(length <= limit as u64, over_limit());
        let mut text = String::with_capacity(length as usize);
        // A pipe has no length to check beforehand.
        decoded(file).take(limit as u64 + 1).read_to_string(&mut text)?;
        ensure!(text.len() <= limit, over_limit());
        Ok(text)
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}

fn run(Arguments { out, script: path }: Arguments) -> Result<ExitCode> {
    let text = read_text(&path, dhrender::MAX_BYTES)?;
    let script = dhrender::parse(&text).map_err(|error| located(&path, &text, &error))?;
    // The text is larger than everything else together.
    drop(text);
    replace_file(&out, |file| {
        script.write_png(file).map_err(|error| match error {
            WriteError::Script(error) => anyhow!("{}: {error}", path.display()),
            WriteError::Io(error) => error.into(),
        })
    })?;
    Ok(ExitCode::SUCCESS)
}

fn main() -> ExitCode {
    exit_status(run(Arguments::parse()))
}
