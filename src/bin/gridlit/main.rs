//! The `gridlit` command.

mod check;
mod info;
mod line;
mod render;
mod shapes;
#[path = "../shared/mod.rs"]
mod shared;
mod triangle;
mod vectors;

use std::process::ExitCode;

use clap::Parser;

/// See exactly which pixels a line or triangle lights, and draw 3D models.
#[derive(Parser)]
#[command(
    version,
    after_help = "\
Examples:
  gridlit line 1.2 2.5 9.4 5.1
  gridlit triangle 0 0 8 1 3 6 --fill bottom-left
  gridlit vectors | ./my-rasterizer | gridlit check -
  gridlit render model.stl -o model.svg --paper a4

Exit status: 0 success; 1 bad input, or `check` found a violation; 2 bad usage."
)]
enum Command {
    /// Print the pixels that a line lights
    Line(line::Args),
    /// Print the pixels that a triangle covers
    Triangle(triangle::Args),
    /// Write test cases for your own rasterizer
    Vectors(vectors::Args),
    /// Judge your rasterizer's pixels against a rule
    Check(check::Args),
    /// Draw a model script, a triangle script, or an STL or OBJ mesh
    Render(Box<render::Args>),
    /// Count a model's triangles and edges, and give its bounds
    Info(info::Args),
}

fn main() -> ExitCode {
    shared::exit_status(match Command::parse() {
        Command::Line(args) => line::run(args),
        Command::Triangle(args) => triangle::run(args),
        Command::Vectors(args) => vectors::run(args),
        Command::Check(args) => check::run(args),
        Command::Render(args) => render::run(*args),
        Command::Info(args) => info::run(args),
    })
}
