use super::diamond_exit::nudged_tie;
use super::prelude::*;

/// SwiftShader's rule: light a pixel in each column whose centre the line spans, as if filling a
/// parallelogram one pixel tall.
#[inline(always)]
pub fn parallelogram(line: Line, probe: impl Probe) -> Walk {
    let steep = is_steep(line);
    note!(probe, "Choose the major axis before the ends are rounded.", steep);
    let (from, to) = line.ends_y_down();
    let axes = Axes::along(steep, from, to);

    // A column's centre counts if min ≤ x < max; a row's if min < y ≤ max.
    let centres_before = |major: i64| cell(major + HALF - i64::from(!steep));
    let (start, end) = (centres_before(axes.major), centres_before(axes.major + axes.run));
    let (first, count) = (start - i64::from(axes.run < 0), (end - start).abs());
    note!(probe, "Count the centres between the ends.", count);

    Walk::sampling(axes, first, count, nudged_tie(axes), line.y_axis, probe)
}

/// At exactly 45°, a line that runs to the left counts as steep.
#[inline(always)]
pub fn is_steep(line: Line) -> bool {
    let (from, to) = (line.unrounded.from, line.unrounded.to);
    let (dx, dy) = (to.x - from.x, (to.y - from.y).abs());
    (dy > dx.abs()) | ((dy == dx.abs()) & (dx <= 0.0))
}
