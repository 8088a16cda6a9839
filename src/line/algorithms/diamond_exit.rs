use super::prelude::*;

/// OpenGL's rule: light each pixel whose diamond the line leaves. To settle ties, the line is
/// moved left by an infinitely small ε and down by the yet smaller ε².
#[inline(always)]
pub fn diamond_exit(line: Line, probe: impl Probe) -> Walk {
    let (from, to) = line.ends_y_down();
    let axes = Axes::new(from, to);
    let step = direction(axes.run);
    let (start, starts_inside) = locate(from);
    let (end, ends_inside) = locate(to);
    note!(probe, "Does each end lie inside a diamond?", starts_inside, ends_inside);

    let first = start.pending_column(starts_inside, axes.steep, step);
    let count = (end.pending_column(ends_inside, axes.steep, step) - first) * step;
    note!(probe, "Count the diamonds that the line leaves: one a column.", axes.steep, count);

    let tie = nudged_tie(axes);
    Walk::sampling(axes, first, count, tie, line.y_axis, probe)
}

/// Moving left takes a point on a diamond's right half inside, and any other point outside.
#[inline(always)]
pub fn locate(point: FixedPoint) -> (Place, bool) {
    let place = Place::new(point, false);
    (place, place.is_inside(place.dx > 0))
}

/// The nudge moves a steep line left, one that slopes like / up, and any other down.
#[inline(always)]
pub fn nudged_tie(axes: Axes) -> Tie {
    let slopes_up = axes.rise.signum() * axes.run.signum() < 0;
    if axes.steep | slopes_up { Tie::SmallerCoordinate } else { Tie::LargerCoordinate }
}
