use super::prelude::*;

/// Walks from the true start to the true end in equal steps.
pub fn subpixel_dda(line: Line, probe: impl Probe) -> impl Iterator<Item = Pixel> {
    let (from, to) = (Point::from(line.from), Point::from(line.to));
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    let (start, end) = (line.from.pixel(), line.to.pixel());
    let steps = (end.x - start.x).abs().max((end.y - start.y).abs());
    note!(probe, "The end pixels give the count; the true ends give the deltas.", dx, dy, steps);

    // Measuring from the start pixel's corner keeps every bit of the fraction.
    let corner = Point::new(start.x as f64, start.y as f64);
    (0..steps + 1).map(move |step| {
        let x = from.x - corner.x + step as f64 * dx / steps.max(1) as f64;
        let y = from.y - corner.y + step as f64 * dy / steps.max(1) as f64;
        let pixel = Pixel::new(start.x + floor(x), start.y + floor(y));
        note!(probe, "Sample the line.", step, x, y);
        probe.sample(|| (Point::new(corner.x + x, corner.y + y), pixel));
        probe.plot(pixel)
    })
}
