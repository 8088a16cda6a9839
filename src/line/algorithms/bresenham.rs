use super::prelude::*;

/// Doubling everything clears the last ½, and leaves only integers.
#[inline(always)]
pub fn bresenham(line: Line, probe: impl Probe) -> Walk {
    let Octant { dx, dy, start, steep, x_step, y_step } = Octant::of(line);
    note!(probe, "Mirror and swap the line until 0 ≤ dy ≤ dx.", dx, dy);
    let error = -dx;
    note!(probe, "Twice −½·dx is −dx.", error);
    let (increment, threshold) = (2 * dy, (2 * dx).max(1));
    note!(probe, "A column adds 2·dy; a step to the next row costs 2·dx.", increment, threshold);
    let (major, minor) = swap_if(steep, start.x, start.y);
    note!(probe, "Start on the start pixel. The major axis is the longer one.", major, minor);

    let (major_step, minor_step, remaining) = (x_step, y_step, dx + 1);
    Walk {
        steep,
        major,
        minor,
        major_step,
        minor_step,
        remaining,
        error,
        increment,
        threshold,
        drift: 0,
    }
}
