//! Checks a line rasterizer that has a bug, and prints the diagnosis.
//!
//! Run it with `cargo run --example check_closure`.

use gridlit::geometry::Segment;
use gridlit::line::Algorithm;
use gridlit::verify::{Options, check_lines};

/// Bresenham's line, except that `as` rounds towards zero where `floor` was needed.
fn my_line(Segment { from, to }: Segment) -> Vec<[i64; 2]> {
    let (mut at, end) = ([from.x as i64, from.y as i64], [to.x as i64, to.y as i64]);
    let delta = [end[0] - at[0], end[1] - at[1]];
    let (major, minor) = if delta[0].abs() >= delta[1].abs() { (0, 1) } else { (1, 0) };
    let mut error = -delta[major].abs();
    let mut pixels = vec![at];
    while at != end {
        at[major] += delta[major].signum();
        error += 2 * delta[minor].abs();
        if error > 0 {
            at[minor] += delta[minor].signum();
            error -= 2 * delta[major].abs();
        }
        pixels.push(at);
    }
    pixels
}

fn main() {
    println!("{}", check_lines(Algorithm::Bresenham, Options::default(), my_line));
}
