use std::process::ExitCode;

use gridlit::format::jsonl::Shape;
use gridlit::geometry::Segment;
use gridlit::line::Algorithm;
use gridlit::verify::Rule;

use crate::shapes::{self, draw};

#[derive(clap::Args)]
#[command(
    override_usage = "gridlit line [OPTIONS] <X0> <Y0> <X1> <Y1>\n       gridlit line [OPTIONS] --batch <FILE>",
    after_help = r#"Examples:
  gridlit line 1.2 2.5 9.4 5.1
  gridlit line 0 0 -7 3 --algorithm bresenham --format json
  gridlit line -2e9 10 2e9 20 --clip 64x32
  echo '{"from":[0.5,0.5],"to":[4.5,1.5]}' | gridlit line --batch -"#
)]
pub struct Args {
    /// Start x
    #[arg(allow_hyphen_values = true, required_unless_present = "batch")]
    x0: Option<f64>,
    /// Start y
    #[arg(allow_hyphen_values = true, required_unless_present = "batch")]
    y0: Option<f64>,
    /// End x
    #[arg(allow_hyphen_values = true, required_unless_present = "batch")]
    x1: Option<f64>,
    /// End y
    #[arg(allow_hyphen_values = true, required_unless_present = "batch")]
    y1: Option<f64>,
    /// How to choose the pixels
    #[arg(long, value_name = "ID", value_parser = shapes::algorithms(), ignore_case = true, default_value_t)]
    algorithm: Algorithm,
    #[command(flatten)]
    options: draw::Options,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let segment = || Some(Segment::new(args.x0.zip(args.y0)?, args.x1.zip(args.y1)?));
    draw::run(Rule::Line(args.algorithm), segment().map(Shape::Line), args.options)
}
