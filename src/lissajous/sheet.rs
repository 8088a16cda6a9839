//! The buffer that the CPU draws in.

use super::Scene;
use crate::geometry::{Rect, Segment};
use crate::image::Rgba;
use crate::line::{self, Algorithm, Options};

/// A picture's rows down to the foot of its window. Only the window is ever touched.
pub struct Sheet {
    pixels: Vec<Rgba>,
    width: u32,
    window: Rect,
}

impl Sheet {
    pub fn new(scene: Scene) -> Self {
        let window = scene.window();
        let pixels = bytemuck::zeroed_vec(scene.width as usize * window.bottom as usize);
        Self { pixels, width: scene.width, window }
    }

    /// The ground is `color` with no opacity, so that anti-aliased lines fade without darkening.
    pub fn clear(&mut self, color: Rgba) {
        let [red, green, blue, _] = color.channels();
        let Rect { left, top, right, .. } = self.window;
        for row in self.pixels.chunks_exact_mut(self.width as usize).skip(top as usize) {
            row[left as usize..right as usize].fill(Rgba::new(red, green, blue, 0));
        }
    }

    pub fn draw(
        &mut self,
        algorithm: Algorithm,
        segments: &[Segment],
        options: Options,
        ink: Rgba,
    ) {
        let options = Options { clip: self.window, ..options };
        let buffer = bytemuck::cast_slice_mut(&mut self.pixels);
        line::draw(algorithm, segments, options, ink.0, buffer, self.width)
            .expect("the curve stays inside the picture");
    }

    /// The window's rows, at the picture's full width.
    pub fn band(&self) -> &[Rgba] {
        &self.pixels[self.window.top as usize * self.width as usize..]
    }

    /// The window's rows, cut to its width.
    pub fn rows(&self) -> impl Iterator<Item = &[Rgba]> {
        let columns = self.window.left as usize..self.window.right as usize;
        self.band().chunks_exact(self.width as usize).map(move |row| &row[columns.clone()])
    }
}
