//! A case that shows a fault, and what makes one case simpler than another.

use super::circumstance::{self, DEGENERATE, TURNED};
use crate::format::jsonl::Shape;
use crate::geometry::{Bits, Point, YAxis};
use crate::verify::judge::Drawing;

/// Smaller is simpler. The fields are compared in order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Complexity {
    /// A shape of no size is the smallest, but on the grid it shows the least.
    degenerate: bool,
    /// Widths and heights, in whole pixels.
    size: u64,
    /// Binary places, over all coordinates.
    digits: u32,
    /// Ways of not running right, down and shallow, as lines in textbooks do.
    turns: u32,
    /// Distances from the origin, in 256ths. Negative ones count double.
    distance: u64,
}

impl Complexity {
    pub fn of(shapes: impl Iterator<Item = Shape>) -> Self {
        let mut sum = Self { degenerate: false, size: 0, digits: 0, turns: 0, distance: 0 };
        for shape in shapes {
            let features = circumstance::of(shape, YAxis::Down);
            sum.degenerate |= features & DEGENERATE != 0;
            sum.turns += (features & TURNED).count_ones();
            for axis in [0, 1] {
                let values = || shape.points().iter().map(|&point| <[f64; 2]>::from(point)[axis]);
                let extent = values().fold(f64::MIN, f64::max) - values().fold(f64::MAX, f64::min);
                sum.size += extent.ceil() as u64;
                for value in values() {
                    let steps = value * 256.0;
                    let is_on_the_lattice = steps == (steps as i64) as f64;
                    let zeros = (steps as i64).trailing_zeros().min(Bits::MAX.get());
                    sum.digits += if is_on_the_lattice { Bits::MAX.get() - zeros } else { 16 };
                    sum.distance += steps.max(-2.0 * steps) as u64;
                }
            }
        }
        sum
    }
}

/// The rows that show a fault: one, or several that are joined.
#[derive(Clone)]
pub struct Witness {
    pub drawings: Vec<Drawing>,
    pub rank: Rank,
}

/// A violation makes a better example than any permitted difference.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    pub permitted: bool,
    pub complexity: Complexity,
}

impl Rank {
    pub fn of(drawings: &[Drawing], violating: bool) -> Self {
        let complexity = Complexity::of(drawings.iter().map(|drawing| drawing.shape));
        Self { permitted: !violating, complexity }
    }
}

/// A polyline's points, or each triangle's three.
pub fn points(drawings: &[Drawing]) -> Vec<Point> {
    let new_points = drawings.iter().enumerate().flat_map(|(index, drawing)| {
        let is_joined = index > 0 && matches!(drawing.shape, Shape::Line(_));
        &drawing.shape.points()[usize::from(is_joined)..]
    });
    new_points.copied().collect()
}

pub fn has_negative(drawings: &[Drawing]) -> bool {
    drawings.iter().flat_map(|it| it.shape.points()).any(|point| point.x.min(point.y) < 0.0)
}
