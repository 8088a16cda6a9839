use std::process::ExitCode;

use gridlit::format::jsonl::Shape;
use gridlit::triangle::FillRule;
use gridlit::verify::Rule;

use crate::shapes::{self, draw};

#[derive(clap::Args)]
#[command(
    override_usage = "gridlit triangle [OPTIONS] <X0> <Y0> <X1> <Y1> <X2> <Y2>\n       gridlit triangle [OPTIONS] --batch <FILE>",
    after_help = r#"Examples:
  gridlit triangle 0.5 0.5 8.5 0.5 3 6
  gridlit triangle -4 -1 8 1 3 6 --fill bottom-left --bits 4 --format json
  echo '{"vertices":[[0,0],[4,0],[0,4]]}' | gridlit triangle --batch -"#
)]
pub struct Args {
    #[command(flatten)]
    first_two: draw::TwoPoints,
    /// x of the third
    #[arg(allow_hyphen_values = true, required_unless_present = "batch")]
    x2: Option<f64>,
    /// y of the third
    #[arg(allow_hyphen_values = true, required_unless_present = "batch")]
    y2: Option<f64>,
    /// Which edges own the pixel centres that lie on them
    #[arg(long, value_name = "RULE", value_parser = shapes::fill_rules(), ignore_case = true, default_value_t)]
    fill: FillRule,
    #[command(flatten)]
    options: draw::Options,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let vertices = args.first_two.given().zip(args.x2.zip(args.y2));
    let shape = vertices.map(|([a, b], c)| Shape::Triangle([a, b, c.into()]));
    draw::run(Rule::Triangle(args.fill), shape, args.options)
}
