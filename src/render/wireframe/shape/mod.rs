//! What is known about a model before any view is chosen.

mod box_tree;
mod cuts;
mod object;
mod topology;

pub use cuts::{Cut, TooManyIntersections, find_cuts};
pub use object::{Faces, Object, prepare};
pub use topology::Edge;
