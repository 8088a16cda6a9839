//! The scanline renderer.
//!
//! `schedule` sorts the triangles by the band of rows in which they start. `band` finds the nearest
//! triangle at each pixel of one band. `row` then hands the visible spans to the client, so a hidden
//! pixel is never shaded.

mod band;
mod client;
mod depth;
mod depth_buffer;
mod occlusion;
mod ramp;
mod renderer;
mod rgb;
mod row;
mod schedule;

pub use client::{REGISTERS, Shading, Sink, Source, Vertex};
pub use ramp::{EdgePoint, Ramp};
pub use renderer::{MAX_SIDE, MAX_WORK, RenderError, Renderer, Scanlines};
pub use rgb::{Paint, RgbRow, RgbSource, RgbTriangle, RgbTriangles};
pub use row::{NO_TRIANGLE, Scanline};
#[cfg(feature = "scene")]
pub(crate) use schedule::may_cover;

/// How ties are settled, in position and in depth.
#[derive(Clone, Copy)]
struct Rules {
    fill: Option<super::FillRule>,
    /// Whether the vertices were rounded from true positions in space. Depths may then be negative,
    /// and those within that rounding of each other tie, so that faces in one plane do not flicker.
    is_projected: bool,
}
