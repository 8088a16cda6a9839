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
    #[command(flatten)]
    ends: draw::TwoPoints,
    /// How to choose the pixels
    #[arg(long, value_name = "ID", value_parser = shapes::algorithms(), ignore_case = true, default_value_t)]
    algorithm: Algorithm,
    #[command(flatten)]
    options: draw::Options,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let shape = args.ends.given().map(|[from, to]| Shape::Line(Segment { from, to }));
    draw::run(Rule::Line(args.algorithm), shape, args.options)
}
