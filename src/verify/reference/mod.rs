//! The GPU rules and the fill rules, stated by brute force.
//!
//! Each function puts its rule's definition to every pixel near the shape, in exact arithmetic,
//! and shares no code with [`line`](crate::line) or [`triangle`](crate::triangle). The cost is the
//! area of the shape's bounding box, so give a huge shape a small window.
//!
//! ```
//! use gridlit::geometry::{Pixel, Segment};
//! use gridlit::verify::reference::{self, Grid};
//!
//! let pixels = reference::diamond_exit(Segment::new((0.5, 0.5), (2.5, 0.5)), Grid::default())?;
//! assert_eq!(pixels, [Pixel::new(0, 0), Pixel::new(1, 0)]);
//! # Ok::<(), gridlit::geometry::GeometryError>(())
//! ```

mod lines;
mod region;
mod triangles;

pub use lines::{diamond_exit, diamond_exit_d3d, parallelogram};
pub use triangles::triangle;

use crate::geometry::{Bits, GeometryError, Pixel, Point, Rect, YAxis};

/// A position or a direction in 256ths of a pixel, y down.
type Vector = [i128; 2];

const ONE: i128 = 256;
const HALF: i128 = 128;

/// The pixels that a rule is put to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    /// The precision that input is rounded to.
    pub bits: Bits,
    /// Which way y points.
    pub y_axis: YAxis,
    /// Pixels outside are not considered.
    pub window: Rect,
}

impl Default for Grid {
    fn default() -> Self {
        Self { bits: Bits::MAX, y_axis: YAxis::Down, window: Rect::EVERYTHING }
    }
}

impl Grid {
    /// Where `point` is on the screen, after rounding.
    fn place(self, point: Point) -> Result<Vector, GeometryError> {
        let Point { x, y } = point.checked()?;
        let steps = 1 << self.bits.get();
        let round = |value: f64| (value * steps as f64).round_ties_even() as i128 * (ONE / steps);
        Ok(self.on_screen([round(x), round(y)]))
    }

    fn on_screen(self, [x, y]: Vector) -> Vector {
        if self.y_axis == YAxis::Up { [x, -y] } else { [x, y] }
    }

    fn centre(self, pixel: Pixel) -> Vector {
        self.on_screen([pixel.x, pixel.y].map(|index| i128::from(index) * ONE + HALF))
    }

    /// The pixels around `points` whose centres pass `is_lit`, row by row.
    fn select(self, points: &[Point], is_lit: impl Fn(Vector) -> bool) -> Vec<Pixel> {
        // Rounding moves a point by up to half a pixel, and a line can light the pixel beside it.
        let around = |along: fn(&Point) -> f64| {
            let values = || points.iter().map(along).map(|value| value.floor() as i64);
            (values().min().unwrap_or(0) - 2, values().max().unwrap_or(0) + 3)
        };
        let ((left, right), (top, bottom)) = (around(|point| point.x), around(|point| point.y));
        let area = self.window.intersection(Rect::new(left, top, right, bottom));
        (area.top..area.bottom)
            .flat_map(|y| (area.left..area.right).map(move |x| Pixel::new(x, y)))
            .filter(|&pixel| is_lit(self.centre(pixel)))
            .collect()
    }
}

fn minus(a: Vector, b: Vector) -> Vector {
    [a[0] - b[0], a[1] - b[1]]
}

fn dot(a: Vector, b: Vector) -> i128 {
    a[0] * b[0] + a[1] * b[1]
}
