//! One file for each algorithm. Students read these on the page.

pub mod bresenham;
pub mod bresenham_1;
pub mod bresenham_2;
pub mod bresenham_3;
pub mod bresenham_4;
pub mod dda;
pub mod diamond_exit;
pub mod diamond_exit_d3d;
pub mod parallelogram;
pub mod subpixel_bresenham;
pub mod subpixel_dda;
pub mod subpixel_dda_center;
pub mod supercover;
pub mod wu;

mod prelude {
    pub use crate::geometry::round::floor;
    pub use crate::geometry::{FixedPoint, Pixel, Point, YAxis};
    pub use crate::line::Fragment;
    pub use crate::line::axes::{Axes, HALF, ONE, Octant, cell, direction, swap_if};
    pub use crate::line::caps::Caps;
    pub use crate::line::diamond::Place;
    pub use crate::line::probe::Probe;
    pub use crate::line::request::Line;
    pub use crate::line::stroke::CappedWalk;
    pub use crate::line::walk::{Tie, Walk};
}
