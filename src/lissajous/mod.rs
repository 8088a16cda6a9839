//! A moving Lissajous curve, drawn by a line algorithm and compared with a GPU's picture of it.
//!
//! ```
//! use gridlit::image::Rgba;
//! use gridlit::line::{Algorithm, Options};
//! use gridlit::lissajous::{Frame, Scene};
//! use gridlit::verify::diff::Palette;
//!
//! let mut frame = Frame::new(Scene::default())?;
//! frame.pose(std::f64::consts::FRAC_PI_4)?;
//! frame.draw(Algorithm::DiamondExit, Options::default(), Rgba::WHITE);
//! // Here a GPU would draw `frame.segments()` and fill `frame.gpu_picture_mut()`.
//! let palette = Palette { cpu_only: Rgba::WHITE, gpu_only: Rgba::WHITE, both: Rgba::BLACK };
//! let comparison = frame.compare(palette);
//! assert!(comparison.subpixel.cpu_only > 500 && comparison.subpixel.both == 0);
//! # Ok::<(), gridlit::lissajous::SceneError>(())
//! ```

mod blame;
mod curve;
mod frame;
mod leaderboard;
mod scene;
mod sheet;

pub use blame::Blame;
pub use frame::{Comparison, Frame};
pub use leaderboard::{Leaderboard, Standing};
pub use scene::{Scene, SceneError};
