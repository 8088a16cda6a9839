//! What the commands about lines and triangles have in common.

pub mod draw;
pub mod input;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use gridlit::geometry::{Bits, YAxis};
use gridlit::line::Algorithm;
use gridlit::triangle::FillRule;
use gridlit::verify::{Rule, Standard};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Format {
    Text,
    Json,
}

#[derive(Clone, Copy, clap::Args)]
pub struct Precision {
    /// Sub-pixel precision, 0 to 8 [default: 8, or 4 for parallelogram]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).try_map(Bits::new))]
    pub bits: Option<Bits>,
}

#[derive(Clone, Copy, clap::Args)]
pub struct Coordinates {
    #[command(flatten)]
    precision: Precision,
    /// y points up, as in OpenGL's window coordinates
    #[arg(long)]
    y_up: bool,
}

impl Coordinates {
    pub fn standard(self, rule: Rule) -> Standard {
        let y_axis = YAxis::up_if(self.y_up);
        Standard { rule, bits: self.precision.bits, y_axis }
    }
}

#[derive(Clone, Copy, clap::Args)]
#[group(multiple = false)]
pub struct RuleChoice {
    /// The rule for lines [default: diamond-exit]
    #[arg(long, value_name = "ID", value_parser = algorithms(), ignore_case = true)]
    algorithm: Option<Algorithm>,
    /// The rule for triangles
    #[arg(long, value_name = "RULE", value_parser = fill_rules(), ignore_case = true)]
    fill: Option<FillRule>,
}

impl RuleChoice {
    pub fn chosen(self) -> Option<Rule> {
        self.algorithm.map(Rule::Line).or(self.fill.map(Rule::Triangle))
    }
}

pub fn algorithms() -> impl TypedValueParser<Value = Algorithm> {
    let value = |it: &Algorithm| PossibleValue::new(it.info().id).help(it.info().summary);
    PossibleValuesParser::new(Algorithm::ALL.iter().map(value)).try_map(|id| id.parse())
}

pub fn fill_rules() -> impl TypedValueParser<Value = FillRule> {
    PossibleValuesParser::new(FillRule::ALL.map(FillRule::id)).try_map(|id| id.parse())
}
