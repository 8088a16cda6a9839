//! Renders a triangle script to a PNG file.

mod shared;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, anyhow};
use clap::Parser;
use clap::builder::{PathBufValueParser, TypedValueParser};
use gridlit::script::dhrender::{self, WriteError};

use shared::{exit_status, located, read_text, replace_file};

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
