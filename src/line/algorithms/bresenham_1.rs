use super::prelude::*;

/// The error is the line's distance from the centre of the current row.
pub fn bresenham_1(line: Line, probe: impl Probe) -> impl Iterator<Item = Pixel> {
    let octant = Octant::of(line);
    let (dx, dy) = (octant.dx as f64, octant.dy as f64);
    note!(probe, "Mirror and swap the line until 0 ≤ dy ≤ dx.", dx, dy);
    let (mut y, mut error) = (0, 0.0);
    note!(probe, "The line starts on a centre, so there is no error yet.", y, error);

    (0..octant.dx + 1).map(move |x| {
        if x > 0 {
            error += dy / dx;
            note!(probe, "Move one column; the line climbs by its slope.", x, error);
            probe.sample(|| octant.sample(x, y, error));
        }
        if error > 0.5 {
            y += 1;
            error -= 1.0;
            note!(probe, "Past ½, the next row is nearer: step to it.", y, error);
            probe.sample(|| octant.sample(x, y, error));
        }
        probe.plot(octant.pixel(x, y))
    })
}
