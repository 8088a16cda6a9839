use crate::geometry::Segment;
use crate::image::Rgba;
use crate::line::axes::swap_if;
use crate::line::request::Line;
use crate::line::stroke::{Rule, Stroke, Surface, Visitor};
use crate::line::walk::Walk;
use crate::line::{Fragment, Options};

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

    /// Walks through the buffer's indices, where a step in y is a step of one row.
    #[inline(always)]
    fn walk(&mut self, walk: Walk) {
        let (major_stride, minor_stride) = swap_if(walk.steep, 1, self.width as i64);
        let mut walk = Walk {
            steep: false,
            major: walk.major * major_stride,
            minor: walk.minor * minor_stride,
            major_step: walk.major_step * major_stride,
            minor_step: walk.minor_step * minor_stride,
            ..walk
        };
        for _ in 0..walk.remaining {
            let offsets = walk.step(());
            self.buffer[(offsets.x + offsets.y) as usize] = self.color;
        }
    }
}

/// Draws checked segments.
pub struct DirectJob<'a> {
    pub surface: Direct<'a>,
    pub segments: &'a [Segment],
    pub options: Options,
}

impl Visitor for DirectJob<'_> {
    type Output = ();

    fn visit<R: Rule>(mut self) {
        for &segment in self.segments {
            R::stroke(Line::in_range(R::ALGORITHM, segment, self.options))
                .draw(self.options.clip, &mut self.surface);
        }
    }
}
