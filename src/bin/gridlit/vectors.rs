use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use gridlit::format::jsonl::{self, Row};
use gridlit::geometry::Rect;
use gridlit::line::Algorithm;
use gridlit::verify::{DEFAULT_CASES, Rule, Standard, cases};

use crate::shapes::draw::parse_clip;
use crate::shapes::{Precision, RuleChoice};

#[derive(clap::Args)]
#[command(
    after_help = r#"Each row has "from" and "to", or with --fill "vertices". Add "pixels" to it, keep the other
fields, and give the rows to `gridlit check`. With --bits 0, every coordinate is a whole number.

Examples:
  gridlit vectors --count 5
  gridlit vectors --algorithm bresenham --bits 0 > cases.jsonl
  gridlit vectors --fill top-left | ./my-rasterizer | gridlit check -"#
)]
pub struct Args {
    #[command(flatten)]
    rule: RuleChoice,
    #[command(flatten)]
    precision: Precision,
    /// How many rows to write
    #[arg(long, value_name = "N", default_value_t = DEFAULT_CASES)]
    count: u64,
    /// Write only cases that lie inside an image of this size, for code that clips
    #[arg(long, value_name = "WxH", value_parser = parse_screen)]
    within: Option<Rect>,
    /// The same seed gives the same rows
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

/// The inside of the image, less the border pixels that a line near its edge could stray over.
fn parse_screen(text: &str) -> Result<Rect, &'static str> {
    let Rect { right, bottom, .. } = parse_clip(text)?;
    let is_roomy = right.min(bottom) >= 8;
    is_roomy.then_some(Rect::new(1, 1, right - 1, bottom - 1)).ok_or("the least size is 8x8")
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let rule = args.rule.chosen().unwrap_or(Rule::Line(Algorithm::default()));
    let standard = Standard { bits: args.precision.bits, ..rule.into() };
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let screen = args.within.unwrap_or(Rect::EVERYTHING);
    let fits = |row: &Row| row.shape.points().iter().all(|point| screen.contains(point.pixel()));
    for (_, row) in (0..args.count).zip(cases(standard, args.seed).filter(fits)) {
        jsonl::write(&mut out, &row)?;
    }
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}
