use super::ramp::{FRACTION, MAX_SIDE, Ramp};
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

    #[inline(always)]
    fn walk(&mut self, mut walk: Walk) {
        if !Ramp::suits(walk) || walk.minor + walk.remaining > MAX_SIDE as i64 {
            return (0..walk.remaining).for_each(|_| self.plot(walk.step(()).into()));
        }
        let Ramp { first, mut row, slope } = Ramp::new(walk);
        let (column_stride, row_stride) = swap_if(walk.steep, 1, self.width);
        for column in first..first + walk.remaining {
            self.buffer
                [column as usize * column_stride + (row >> FRACTION) as usize * row_stride] =
                self.color;
            row += slope;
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
