use super::prelude::*;

/// Xiaolin Wu's anti-aliased line: the two pixels nearest the line share each column's light.
pub fn wu(line: Line, probe: impl Probe) -> impl Iterator<Item = Fragment> {
    let axes = Axes::new(line.from, line.to);
    let (start, end) = (axes.major, axes.major + axes.run);
    let (low, high) = (start.min(end), start.max(end));
    let count = if low == high { 0 } else { cell(high - 1) - cell(low) + 1 };
    let first = if start < end { cell(low) } else { cell(high - 1) };
    note!(probe, "Find the columns (rows, if steep) that the line spans.", axes.steep, count);

    (0..count).flat_map(move |index| {
        let column = first + index * direction(axes.run);
        let spanned = high.min((column + 1) * ONE) - low.max(column * ONE);
        let light = spanned as f64 / ONE as f64;
        note!(probe, "A column gets as much light as the line spans of it.", column, light);

        let height = axes.height_at(column) - 0.5;
        let row = cell(axes.minor) + floor(height);
        let fraction = height - floor(height) as f64;
        note!(probe, "The line is this fraction of the way between two centres.", row, fraction);
        probe.sample(|| (axes.point(column, row as f64 + 0.5 + fraction), axes.pixel(column, row)));

        (0..1 + i64::from(fraction > 0.0)).map(move |next| {
            let coverage = (light * if next == 0 { 1.0 - fraction } else { fraction }) as f32;
            probe.plot(Fragment { pixel: axes.pixel(column, row + next), coverage })
        })
    })
}
