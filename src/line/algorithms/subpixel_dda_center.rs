use super::prelude::*;

/// Leaves out the end pixel, which the next line of a polyline lights.
pub fn exclusive(line: Line, probe: impl Probe) -> impl Iterator<Item = Pixel> {
    sample_centres(line, false, probe)
}

/// Lights the end pixel too.
pub fn inclusive(line: Line, probe: impl Probe) -> impl Iterator<Item = Pixel> {
    sample_centres(line, true, probe)
}

/// Samples the true line at the centre of each column between the end pixels.
fn sample_centres(line: Line, with_end: bool, probe: impl Probe) -> impl Iterator<Item = Pixel> {
    let axes = Axes::new(line.from, line.to);
    let (first, count) = axes.inner_columns();
    note!(probe, "Find the columns (rows, if steep) between the ends.", axes.steep, first, count);

    let start_row = cell(axes.minor);
    let sample = move |index: i64| {
        let column = first + index * direction(axes.run);
        let height = axes.height_at(column);
        (column, height, axes.pixel(column, start_row + floor(height)))
    };
    let outermost = (count > 0).then(|| (sample(0).2, sample(count - 1).2));

    let sampled = (0..count).map(move |index| {
        let (column, height, pixel) = sample(index);
        note!(probe, "Sample at the centre; height counts from the start's row.", column, height);
        probe.sample(|| (axes.point(column, start_row as f64 + height), pixel));
        probe.plot(pixel)
    });
    Caps::new(axes, outermost, with_end).around(sampled, probe)
}
