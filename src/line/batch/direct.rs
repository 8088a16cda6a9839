use super::ramp::{FRACTION, MAX_SIDE, Ramp};
use crate::geometry::Segment;
use crate::line::axes::swap_if;
use crate::line::request::Line;
use crate::line::stroke::{Rule, Stroke, Surface, Visitor};
use crate::line::walk::Walk;
use crate::line::{Fragment, Options};

/// Hands each pixel straight to `plot`, as an index into rows of `width` and a coverage.
pub struct Direct<F> {
    pub width: usize,
    pub plot: F,
}

impl<F: FnMut(usize, f32)> Surface for Direct<F> {
    #[inline(always)]
    fn plot(&mut self, Fragment { pixel, coverage }: Fragment) {
        (self.plot)(pixel.y as usize * self.width + pixel.x as usize, coverage);
    }

    #[inline(always)]
    fn walk(&mut self, mut walk: Walk) {
        if !Ramp::suits(walk) || walk.minor + walk.remaining > MAX_SIDE as i64 {
            return (0..walk.remaining).for_each(|_| self.plot(walk.step(()).into()));
        }
        let Ramp { first, mut row, slope } = Ramp::new(walk);
        let (column_stride, row_stride) = swap_if(walk.steep, 1, self.width);
        for column in first..first + walk.remaining {
            (self.plot)(
                column as usize * column_stride + (row >> FRACTION) as usize * row_stride,
                1.0,
            );
            row += slope;
        }
    }
}

/// Draws checked segments.
pub struct DirectJob<'a, F> {
    pub surface: Direct<F>,
    pub segments: &'a [Segment],
    pub options: Options,
}

impl<F: FnMut(usize, f32)> Visitor for DirectJob<'_, F> {
    type Output = ();

    fn visit<R: Rule>(mut self) {
        for &segment in self.segments {
            R::stroke(Line::in_range(R::ALGORITHM, segment, self.options))
                .draw(self.options.clip, &mut self.surface);
        }
    }
}
