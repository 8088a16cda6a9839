use super::prelude::*;

/// Everything is multiplied by dx, so nothing divides at all.
pub fn bresenham_4(line: Line, probe: impl Probe) -> impl Iterator<Item = Pixel> {
    let octant = Octant::of(line);
    let (dx, dy) = (octant.dx as f64, octant.dy as f64);
    note!(probe, "Mirror and swap the line until 0 ≤ dy ≤ dx.", dx, dy);
    let (mut y, mut error) = (0, -0.5 * dx);
    note!(probe, "One pixel of error is now worth dx.", y, error);

    (0..octant.dx + 1).map(move |x| {
        if x > 0 {
            error += dy;
            note!(probe, "Move one column; the slope times dx is dy.", x, error);
            probe.sample(|| octant.sample(x, y, error / dx + 0.5));
        }
        if error > 0.0 {
            y += 1;
            error -= dx;
            note!(probe, "Past zero: step to the next row, which costs dx.", y, error);
            probe.sample(|| octant.sample(x, y, error / dx + 0.5));
        }
        probe.plot(octant.pixel(x, y))
    })
}
