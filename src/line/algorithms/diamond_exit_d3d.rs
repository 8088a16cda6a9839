use super::prelude::*;

/// Direct3D's rule: light each pixel whose diamond the line leaves. To settle ties, each diamond
/// owns a part of its boundary.
#[inline(always)]
pub fn diamond_exit_d3d(line: Line, probe: impl Probe) -> Walk {
    let (from, to) = line.ends_y_down();
    let axes = Axes::new(from, to);
    let step = direction(axes.run);
    let (start, starts_inside) = locate(from, axes.steep);
    let (end, ends_inside) = locate(to, axes.steep);
    note!(probe, "Does each end lie inside a diamond?", starts_inside, ends_inside);

    let first = start.pending_column(starts_inside, axes.steep, step);
    let count = (end.pending_column(ends_inside, axes.steep, step) - first) * step;
    note!(probe, "Count the diamonds that the line leaves: one a column.", axes.steep, count);

    // Between two pixels the line meets a bottom or right corner, so the upper or left one wins.
    Walk::sampling(axes, first, count, Tie::SmallerCoordinate, line.y_axis, probe)
}

/// A diamond owns its lower edges and bottom corner and, for a steep line, its right corner.
#[inline(always)]
pub fn locate(point: FixedPoint, steep: bool) -> (Place, bool) {
    let place = Place::new(point, true);
    (place, place.is_inside((place.dy > 0) | (steep & (place.dy == 0))))
}
