//! `gridlit info`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, bail};
use gridlit::render::{Input, Settings, Summary};

use crate::render::{EdgeArgs, open, with_progress_bar};

const EXAMPLES: &str = "\
Examples:
  gridlit info model.stl
  gridlit info city.txt --format json
  gridlit info bunny.obj --edges all

`edges` counts the distinct edges that are drawn from every point of view, so it leaves out
silhouettes and intersection lines.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A model script, or a .stl or .obj file
    input: PathBuf,
    /// How to print the answer
    #[arg(long, value_enum, default_value_t = Format::Text, ignore_case = true)]
    format: Format,
    #[command(flatten)]
    edges: EdgeArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let summary = with_progress_bar(|bar| {
        let Input::Model(model) = open(&args.input, bar)? else {
            bail!("{} is a triangle script, and not a 3D model", args.input.display());
        };
        bar.set_message("counting");
        Ok(Summary::of(&model.scene, &args.edges.apply(Settings::default())))
    })?;
    let text = match args.format {
        Format::Json => serde_json::to_string(&summary)?,
        Format::Text => {
            let Summary { triangles, edges, min, max } = summary;
            let [min, max] = [min, max].map(|corner| corner.map(brief).join(", "));
            format!(
                "triangles  {triangles}\nedges      {edges}\nmin        {min}\nmax        {max}"
            )
        }
    };
    writeln!(io::stdout(), "{text}")?;
    Ok(ExitCode::SUCCESS)
}

/// Twelve digits keep a far-off position and drop the noise of rounding. A number from a file of
/// 32-bit floats is shown as that file meant it.
fn brief(value: f64) -> String {
    let single = value as f32;
    let digits =
        if f64::from(single) == value { single.to_string() } else { format!("{value:.11e}") };
    let shown = format!("{:?}", digits.parse().unwrap_or(value));
    shown.trim_end_matches(".0").to_owned()
}
