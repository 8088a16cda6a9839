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
