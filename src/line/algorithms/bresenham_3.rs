use super::prelude::*;

/// The slope is computed once, so the loop does not divide.
pub fn bresenham_3(line: Line, probe: impl Probe) -> impl Iterator<Item = Pixel> {
    let octant = Octant::of(line);
    let (dx, dy) = (octant.dx as f64, octant.dy as f64);
    note!(probe, "Mirror and swap the line until 0 ≤ dy ≤ dx.", dx, dy);
    let slope = dy / dx.max(1.0);
    note!(probe, "Divide once, before the loop.", slope);
    let (mut y, mut error) = (0, -0.5);
    note!(probe, "The error counts from the far edge of the row.", y, error);

    (0..octant.dx + 1).map(move |x| {
        if x > 0 {
            error += slope;
            note!(probe, "Move one column; the line climbs by its slope.", x, error);
            probe.sample(|| octant.sample(x, y, error + 0.5));
        }
        if error > 0.0 {
            y += 1;
            error -= 1.0;
            note!(probe, "Past zero, the line is in the next row: step to it.", y, error);
            probe.sample(|| octant.sample(x, y, error + 0.5));
        }
        probe.plot(octant.pixel(x, y))
    })
}
