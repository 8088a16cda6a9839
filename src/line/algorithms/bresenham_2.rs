use super::prelude::*;

/// The error starts ½ lower, so the test is against zero.
pub fn bresenham_2(line: Line, probe: impl Probe) -> impl Iterator<Item = Pixel> {
    let octant = Octant::of(line);
    let (dx, dy) = (octant.dx as f64, octant.dy as f64);
    note!(probe, "Mirror and swap the line until 0 ≤ dy ≤ dx.", dx, dy);
    let (mut y, mut error) = (0, -0.5);
    note!(probe, "The error now counts from the far edge of the row.", y, error);

    (0..octant.dx + 1).map(move |x| {
        if x > 0 {
            error += dy / dx;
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
