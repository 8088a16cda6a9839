use crate::image::Rgba;
use crate::line::Fragment;
use crate::line::stroke::Surface;
use crate::line::walk::Walk;

/// Writes each pixel straight into the buffer.
pub struct Direct<'a> {
    pub buffer: &'a mut [u32],
    pub width: usize,
    pub color: u32,
}

impl Surface for Direct<'_> {
    #[inline(always)]
    fn plot(&mut self, Fragment { pixel, coverage }: Fragment) {
        let value = &mut self.buffer[pixel.y as usize * self.width + pixel.x as usize];
        *value = if coverage < 1.0 {
            Rgba(*value).blend(Rgba(self.color), coverage).0
        } else {
            self.color
        };
    }

    #[inline(always)]
    fn walk(&mut self, mut walk: Walk) {
        while walk.remaining > 0 {
            self.plot(walk.step(()).into());
        }
    }
}
