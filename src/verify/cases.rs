//! Test cases, heavy in the situations where rasterizers go wrong.

use fastrand::Rng;

use super::extent::signed_area;
use super::{Rule, Standard};
use crate::format::jsonl::{Row, Shape};
use crate::geometry::{Point, Segment};

/// How many cases a check runs unless told otherwise.
pub const DEFAULT_CASES: u64 = 10_000;

/// An endless supply of rows without pixels, the same for one seed on every platform.
///
/// Lines cover all octants, ties, short and zero lengths, negative coordinates and polylines.
/// Triangles cover both windings, ties, slivers, zero area and pairs that share an edge.
/// Coordinates are multiples of the standard's precision, so its rounding changes none.
pub fn cases(standard: Standard, seed: u64) -> impl Iterator<Item = Row> {
    let mut rng = Rng::with_seed(seed);
    let finest = 1 << standard.precision().get();
    (1..).flat_map(move |number| {
        let mut lattice = Lattice::new(rng.fork(), finest);
        let points = match standard.rule {
            Rule::Line(_) if number % 8 == 0 => lattice.polyline(),
            Rule::Line(_) => lattice.line(),
            Rule::Triangle(_) if number % 3 == 0 => lattice.neighbours(),
            Rule::Triangle(_) => lattice.triangle(),
        };
        rows_through(standard.rule, &lattice.place(&points), number / 8)
    })
}

/// The segments between `points`, joined as polyline `number` if there are several; or a triangle
/// for each three.
pub(super) fn rows_through(rule: Rule, points: &[Point], number: i64) -> Vec<Row> {
    match rule {
        Rule::Line(_) => {
            let polyline = (points.len() > 2).then_some(number);
            let lines = points.windows(2).map(|ends| Shape::Line(Segment::new(ends[0], ends[1])));
            lines.map(|line| Row { polyline, ..line.into() }).collect()
        }
        Rule::Triangle(_) => {
            points.as_chunks().0.iter().map(|&vertices| Shape::Triangle(vertices).into()).collect()
        }
    }
}

/// A position in steps of a [`Lattice`].
type Node = [i32; 2];

/// The positions that one case is built from. Coarse lattices make ties.
struct Lattice {
    rng: Rng,
    steps_per_pixel: i32,
    /// Whether nodes are at pixel centres.
    centred: bool,
    /// The longest side of a line, in steps.
    reach: i32,
}

impl Lattice {
    fn new(mut rng: Rng, finest: i32) -> Self {
        let steps_per_pixel = pick(&mut rng, [1, 1, 2, 2, 4, 16, 256, 256]).min(finest);
        let centred = steps_per_pixel == 1 && finest > 1 && rng.bool();
        let pixels = if rng.u32(..64) == 0 { 100 } else { pick(&mut rng, [1, 2, 3, 5, 9, 24]) };
        Self { rng, steps_per_pixel, centred, reach: pixels * steps_per_pixel }
    }

    fn delta(&mut self) -> i32 {
        self.rng.i32(-self.reach..=self.reach)
    }

    fn offset(&mut self) -> Node {
        let (a, b, sign) = (self.delta(), self.delta(), pick(&mut self.rng, [-1, 1]));
        match self.rng.u32(..40) {
            0 => [0, 0],
            1..=3 => [a, 0],
            4..=6 => [0, b],
            7..=11 => [a, a * sign],
            12..=13 => [a / 2 * 2, a / 2 * sign],
            14..=15 => [a / 2 * sign, a / 2 * 2],
            _ => [a, b],
        }
    }

    fn line(&mut self) -> Vec<Node> {
        vec![[0, 0], self.offset()]
    }

    /// Most joints keep the major axis and its direction, since only those are bound by a rule.
    fn polyline(&mut self) -> Vec<Node> {
        let (steep, forward) = (self.rng.bool(), pick(&mut self.rng, [-1, 1]));
        let mut nodes = vec![[0, 0]];
        for index in 0..self.rng.u32(2..=4) as usize {
            let [a, b] = self.offset();
            let (major, minor) = if a.abs() >= b.abs() { (a, b) } else { (b, a) };
            let [dx, dy] = match (self.rng.u32(..8), steep) {
                (0, _) => [a, b],
                (_, false) => [major.abs() * forward, minor],
                (_, true) => [minor, major.abs() * forward],
            };
            nodes.push([nodes[index][0] + dx, nodes[index][1] + dy]);
        }
        nodes
    }

    fn triangle(&mut self) -> Vec<Node> {
        let mut nodes = vec![[0, 0], self.offset(), self.offset()];
        nodes.rotate_left(self.rng.u32(..3) as usize);
        nodes
    }

    /// Two triangles of one winding on either side of an edge, as in a mesh.
    fn neighbours(&mut self) -> Vec<Node> {
        loop {
            let (a, b, c, d) = ([0, 0], self.offset(), self.offset(), self.offset());
            let area = |apex| signed_area([a, b, apex].map(|node| node.map(f64::from).into()));
            if area(c) * area(d) < 0.0 {
                let mut nodes = vec![a, b, c, b, a, d];
                nodes.chunks_mut(3).for_each(|it| it.rotate_left(self.rng.u32(..3) as usize));
                return nodes;
            }
        }
    }

    /// Moves the nodes to positive coordinates, or to where x, y or both start below zero.
    fn place(&mut self, nodes: &[Node]) -> Vec<Point> {
        let spread = pick(&mut self.rng, [1, 3, 40]);
        let negative = pick(&mut self.rng, [0, 0, 0, 0, 0, 0b01, 0b10, 0b11]);
        let shift = [0, 1].map(|axis| {
            let pixel = match negative >> axis & 1 {
                0 => self.rng.i32(0..=spread + 1),
                _ => self.rng.i32(-spread..0),
            };
            let least = nodes.iter().map(|node| node[axis]).min().unwrap_or(0);
            pixel * self.steps_per_pixel + self.rng.i32(0..self.steps_per_pixel) - least
        });
        let phase = if self.centred { 0.5 } else { 0.0 };
        let to_pixels = |steps: i32| f64::from(steps) / f64::from(self.steps_per_pixel) + phase;
        nodes.iter().map(|[x, y]| [x + shift[0], y + shift[1]].map(to_pixels).into()).collect()
    }
}

/// `Rng::choice` draws a `usize`, which would differ on wasm32.
fn pick<const N: usize>(rng: &mut Rng, choices: [i32; N]) -> i32 {
    choices[rng.u32(..N as u32) as usize]
}
