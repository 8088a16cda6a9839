use super::prelude::*;

/// Bresenham's loop, with a first error that knows where in its pixel the line starts.
#[inline(always)]
pub fn subpixel_bresenham(line: Line, probe: impl Probe) -> CappedWalk {
    let axes = Axes::new(line.from, line.to);
    let (first, count) = axes.inner_columns();
    note!(probe, "Find the columns (rows, if steep) between the ends.", axes.steep, first, count);

    let walk = Walk::sampling(axes, first, count, Tie::LargerCoordinate, YAxis::Down, probe);
    let outermost = (count > 0).then(|| (walk.pixel(), walk.skipped(count - 1).pixel()));
    CappedWalk(walk, Caps::new(axes, outermost, false))
}
