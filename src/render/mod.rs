//! One scene, three renderers.

pub mod ray;
pub mod shaded;
pub mod wireframe;
