//! One moment of the animation: its segments, both sides' pictures, and their differences.

use std::iter::zip;

use super::curve::Curve;
use super::scene::require;
use super::sheet::Sheet;
use super::{Scene, SceneError};
use crate::geometry::{Pixel, Rect, Segment};
use crate::image::Rgba;
use crate::line::{Algorithm, Options};
use crate::verify::diff::{self, LitBy, Palette, Tally};

/// The buffers for a [`Scene`], which each frame reuses.
pub struct Frame {
    scene: Scene,
    curve: Curve,
    segments: Vec<Segment>,
    /// The snapped figure's segments, less those that repeat the one before.
    distinct: Vec<Segment>,
    rule: (Algorithm, Options),
    cpu: Sheet,
    gpu: Vec<Rgba>,
    diff: Vec<Rgba>,
}

/// How the two sides' pictures of each figure compare.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct Comparison {
    /// The left figure.
    pub subpixel: Tally,
    /// The right figure.
    pub snapped: Tally,
}

impl Frame {
    /// Blank pictures of `scene`, posed at δ = 0.
    pub fn new(scene: Scene) -> Result<Self, SceneError> {
        scene.check()?;
        let Rect { left, top, right, bottom } = scene.window();
        let area = ((right - left) * (bottom - top)) as usize;
        let mut frame = Self {
            scene,
            curve: Curve::new(scene),
            segments: bytemuck::zeroed_vec(2 * scene.segments as usize),
            distinct: Vec::new(),
            rule: Default::default(),
            cpu: Sheet::new(scene),
            gpu: bytemuck::zeroed_vec(area),
            diff: bytemuck::zeroed_vec(area),
        };
        frame.pose(0.0)?;
        Ok(frame)
    }

    /// The scene that it was made for.
    pub fn scene(&self) -> Scene {
        self.scene
    }

    /// Moves the curve to the phase `delta`, in radians.
    pub fn pose(&mut self, delta: f64) -> Result<(), SceneError> {
        require("δ", delta, -1e6..=1e6)?;
        self.curve.trace(delta, &mut self.segments);
        Ok(())
    }

    /// The sub-pixel figure's segments, then the snapped one's, in multiples of 1/256.
    pub fn segments(&self) -> &[Segment] {
        &self.segments
    }

    /// Draws the CPU's picture, in an opaque `color` on a transparent ground.
    pub fn draw(&mut self, algorithm: Algorithm, options: Options, color: Rgba) {
        self.rule = (algorithm, options);
        self.cpu.clear(color);
        let (subpixel, snapped) = self.segments.split_at(self.scene.segments as usize);
        // Snapped, a fine curve is mostly runs of one zero-length segment, and one of each will do.
        self.distinct.clear();
        self.distinct.extend(snapped.chunk_by(PartialEq::eq).map(|run| run[0]));
        self.cpu.draw(algorithm, subpixel, options, color);
        self.cpu.draw(algorithm, &self.distinct, options, color);
    }

    /// The rows of the CPU's picture that cross the [window](Scene::window), at full width.
    pub fn cpu_band(&self) -> &[Rgba] {
        self.cpu.band()
    }

    /// The [window](Scene::window) of the GPU's picture, top row first.
    pub fn gpu_picture(&self) -> &[Rgba] {
        &self.gpu
    }

    /// The same, to be filled in.
    pub fn gpu_picture_mut(&mut self) -> &mut [Rgba] {
        &mut self.gpu
    }

    /// Counts the pixels that each side lights, and paints the [diff](Self::diff_picture).
    pub fn compare(&mut self, palette: Palette) -> Comparison {
        let width = self.window_width();
        let mut comparison = Comparison::default();
        let rows = zip(self.cpu.rows(), self.gpu.chunks_exact(width));
        for ((cpu, gpu), painted) in rows.zip(self.diff.chunks_exact_mut(width)) {
            let (left, right) = painted.split_at_mut(width / 2);
            comparison.subpixel += diff::paint(&cpu[..width / 2], &gpu[..width / 2], palette, left);
            comparison.snapped += diff::paint(&cpu[width / 2..], &gpu[width / 2..], palette, right);
        }
        comparison
    }

    /// The [window](Scene::window) as [`compare`](Self::compare) last painted it.
    pub fn diff_picture(&self) -> &[Rgba] {
        &self.diff
    }

    /// Which sides light `pixel`.
    pub fn lit_by(&self, pixel: Pixel) -> LitBy {
        let window = self.scene.window();
        if !window.contains(pixel) {
            return LitBy::Neither;
        }
        let row = (pixel.y - window.top) as usize;
        let cpu = self.cpu.band()[row * self.scene.width as usize + pixel.x as usize];
        LitBy::of(cpu, self.gpu[row * self.window_width() + (pixel.x - window.left) as usize])
    }

    /// The pixels that just one side lights, row by row.
    pub fn differences(&self) -> impl Iterator<Item = (Pixel, LitBy)> {
        let window = self.scene.window();
        let rows = zip(self.cpu.rows(), self.gpu.chunks_exact(self.window_width()));
        let rows = rows.zip(window.top..);
        rows.filter(|((cpu, gpu), _)| diff::count(cpu, gpu).differing() > 0).flat_map(
            move |((cpu, gpu), y)| {
                zip(zip(cpu, gpu), window.left..)
                    .map(move |((&cpu, &gpu), x)| (Pixel::new(x, y), LitBy::of(cpu, gpu)))
                    .filter(|(_, lit_by)| lit_by.differs())
            },
        )
    }

    /// The algorithm and options of the latest [`draw`](Self::draw).
    pub(super) fn rule(&self) -> (Algorithm, Options) {
        self.rule
    }

    pub(super) fn window_width(&self) -> usize {
        let window = self.scene.window();
        (window.right - window.left) as usize
    }
}
