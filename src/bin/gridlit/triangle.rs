use std::process::ExitCode;

use gridlit::format::jsonl::Shape;
use gridlit::geometry::Point;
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
    /// x of the first vertex
    #[arg(allow_hyphen_values = true, required_unless_present = "batch")]
    x0: Option<f64>,
    /// y of the first vertex
    #[arg(allow_hyphen_values = true, required_unless_present = "batch")]
    y0: Option<f64>,
    /// x of the second
    #[arg(allow_hyphen_values = true, required_unless_present = "batch")]
    x1: Option<f64>,
    /// y of the second
    #[arg(allow_hyphen_values = true, required_unless_present = "batch")]
    y1: Option<f64>,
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
    let vertices = || Some([args.x0.zip(args.y0)?, args.x1.zip(args.y1)?, args.x2.zip(args.y2)?]);
    let shape = vertices().map(|vertices| Shape::Triangle(vertices.map(Point::from)));
    draw::run(Rule::Triangle(args.fill), shape, args.options)
}
