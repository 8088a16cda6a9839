use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use gridlit::format::jsonl::Shape;
use gridlit::verify::{Checker, Report, Rule};

use crate::shapes::{Coordinates, Format, RuleChoice, input};

#[derive(clap::Args)]
#[command(after_help = "\
Without a rule, lines are held to diamond-exit and triangles to top-left. Pixel order does not
matter. The exit status is 1 if any row is violating.

Examples:
  gridlit vectors | ./my-rasterizer | gridlit check -
  gridlit check results.jsonl --algorithm bresenham
  gridlit check capture.jsonl --fill bottom-left --bits 4 --format json")]
pub struct Args {
    /// JSON Lines with your pixels filled in, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    rule: RuleChoice,
    #[command(flatten)]
    coordinates: Coordinates,
    /// Also fail on differences that OpenGL's tolerance permits
    #[arg(long)]
    exact: bool,
    /// A report for people, or JSON Lines that end with the counts
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Format,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let mut checker = None;
    input::for_each_row(&args.file, |row, place| {
        let rule = args.rule.chosen().unwrap_or(match row.shape {
            Shape::Line(_) => Rule::Line(Default::default()),
            Shape::Triangle(_) => Rule::Triangle(Default::default()),
        });
        let checker = checker.get_or_insert_with(|| Checker::new(args.coordinates.standard(rule)));
        checker.judge(&row, place.line)?;
        Ok(())
    })?;
    // A rasterizer that crashes at once writes nothing, and that must not pass.
    let no_rows = || format!("{}: there are no rows to check", input::name(&args.file));
    let report = checker.with_context(no_rows)?.report();

    // The verdict stands even if nobody reads to the end.
    print(&report, args.format).or_else(|error| {
        if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(error) }
    })?;
    let passed = report.counts.violating == 0 && !(args.exact && report.counts.permitted > 0);
    Ok(if passed { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn print(report: &Report, format: Format) -> io::Result<()> {
    let mut out = io::stdout().lock();
    if format == Format::Text {
        return writeln!(out, "{report}");
    }
    for fault in &report.faults {
        writeln!(out, r#"{{"fault":{}}}"#, serde_json::to_string(fault)?)?;
    }
    writeln!(out, r#"{{"closest":{}}}"#, serde_json::to_string(&report.closest)?)?;
    writeln!(out, "{}", serde_json::to_string(&report.counts)?)
}
