use super::prelude::*;

/// Walks from the start pixel's centre to the end pixel's in equal steps.
pub fn dda(line: Line, probe: impl Probe) -> impl Iterator<Item = Pixel> {
    let (start, end) = (line.from.pixel(), line.to.pixel());
    let (dx, dy) = (end.x - start.x, end.y - start.y);
    let steps = dx.abs().max(dy.abs());
    note!(probe, "One step for each pixel of the longer side.", dx, dy, steps);

    (0..steps + 1).map(move |step| {
        // Adding a rounded increment each time would drift; multiplying first does not.
        let x = 0.5 + (step * dx) as f64 / steps.max(1) as f64;
        let y = 0.5 + (step * dy) as f64 / steps.max(1) as f64;
        let pixel = Pixel::new(start.x + floor(x), start.y + floor(y));
        note!(probe, "Sample the line, measuring from the start pixel's corner.", step, x, y);
        probe.sample(|| (Point::new(start.x as f64 + x, start.y as f64 + y), pixel));
        probe.plot(pixel)
    })
}
